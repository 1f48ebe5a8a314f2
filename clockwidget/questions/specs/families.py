"""Which spec reads each figure's name."""

from collections.abc import Iterable

from clockwidget.questions import figure_names as names
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.specs import lengths, numbers, times
from clockwidget.questions.specs.spec import FigureSpec

_FAMILIES: dict[type[FigureSpec], tuple[str, ...]] = {
    numbers.NumberSpec: (*names.NUMBERS, *names.MONTHS, "star"),
    numbers.TextSpec: ("text",),
    numbers.WeekdaySpec: names.DAYS,
    numbers.To60Spec: names.TO_60,
    times.DialTimeSpec: (*names.DIAL_TIMES, *names.SHORT_HAND),
    times.DayTimeSpec: names.DAY_TIMES,
    times.EventSpec: names.EVENTS,
    lengths.CountSpec: names.COUNTS,
    lengths.StorySpec: names.STORIES,
    lengths.PartSpec: names.PARTS,
    lengths.LengthSpec: names.LENGTHS,
}
_BY_NAME = {name: family for family, members in _FAMILIES.items() for name in members}


def shown_figure(table: FileTable, allowed: Iterable[str]) -> FigureSpec:
    name = table.choice("show", allowed)
    return _BY_NAME[name].read(name, table)


def shown_set(table: FileTable, allowed: Iterable[str]) -> FigureSpec:
    """For a question that draws several figures that are alike."""
    name = table.choice("show", allowed)
    return _BY_NAME[name].read_for_a_set(name, table)


def offered(table: FileTable, shown: FigureSpec, sorts: Iterable[tuple[str, ...]]) -> str:
    """The picture to answer with: another of the same sort, so that it can't be copied."""
    sort = next(sort for sort in sorts if shown.name in sort)
    name = table.choice("offer", [name for name in sort if name != shown.name])
    shown.check_shown_as(name, table)
    return name
