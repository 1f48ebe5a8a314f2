"""Which of a table's columns hold the pupil and the code, judged by their cells and headings."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from clockwidget.core.checks import quoted
from clockwidget.core.errors import UserError
from clockwidget.course.lesson import Course
from clockwidget.learner.any_code import parsed_or_none
from clockwidget.learner.players import Player
from clockwidget.teacher.results import headings
from clockwidget.teacher.results.finding_codes import near_code, take_codes

MAX_COLUMNS = 200
DATE = re.compile(r"\d[/:.-]\d")
ADDRESS = re.compile(r"[^\s@]+@[^\s@]+")

_SAMPLE = 200  # Rows. More would tell nothing new.


@dataclass(frozen=True)
class ChosenColumns:
    """The columns that a teacher has chosen, counted from 0. An empty field is guessed."""

    pupil: tuple[int, ...] = ()
    code: tuple[int, ...] = ()


@dataclass(frozen=True)
class Columns:
    """The columns that a table is read by, counted from 0. With no `code`, lines are free text."""

    pupil: tuple[int, ...] = ()
    code: tuple[int, ...] = ()
    account: int | None = None  # An email address, which tells two Sams apart.
    player: int | None = None  # Such as "Lion 7".
    seat: int | None = None
    school_class: int | None = None
    examples: tuple[int, ...] = ()  # Each has the same sentence on every row, with a code in it.


@dataclass(frozen=True)
class _Column:
    place: int
    heading: str
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def variety(self) -> int:
        return len({cell.casefold() for cell in self.filled})

    def mostly(self, test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(cell)) for cell in self.filled) > len(self.filled)


def found_columns(
    heading: Sequence[str], body: Sequence[Sequence[str]], choice: ChosenColumns, course: Course
) -> Columns:
    by_place = zip_longest(heading, *body[:_SAMPLE], fillvalue="")
    columns = [_Column(n, title, tuple(cells)) for n, (title, *cells) in enumerate(by_place)]
    columns = columns[:MAX_COLUMNS]
    examples = tuple(column.place for column in columns if _quotes_an_example(column, course))
    code = choice.code or _code_columns([c for c in columns if c.place not in examples], course)
    others = [c for c in columns if c.place not in (*code, *examples) and c.filled]
    player = next((column for column in others if column.mostly(Player.called)), None)
    addresses = next((c for c in others if any(map(ADDRESS.fullmatch, c.filled))), None)
    named = _name_columns([column for column in others if column not in (player, addresses)])
    if choice.pupil:
        named = [column for column in columns if column.place in choice.pupil]
    elif not named or headings.pupil_rank(named[0].heading) >= headings.UNKNOWN:
        named = [column for column in (player, addresses) if column][:1] or named
    is_personal = addresses and not (named and _is_shared(addresses, named[0]))
    return Columns(
        pupil=tuple(column.place for column in named),
        code=code,
        account=addresses.place if addresses and is_personal else None,
        player=player.place if player else None,
        seat=next(
            (c.place for c in others if c not in named and headings.is_a_seat(c.heading)), None
        ),
        school_class=next(
            (c.place for c in others if c not in named and headings.is_a_class(c.heading)), None
        ),
        examples=examples,
    )


def column_called(text: str, titles: Sequence[str]) -> int:
    """The place of the column with this heading, number or letter."""
    wanted = text.strip().casefold()
    for place, title in enumerate(titles):
        if wanted == title.casefold():
            return place
    for place in range(len(titles)):
        if wanted in (str(place + 1), column_letter(place).casefold()):
            return place
    listed = ", ".join(f"{place + 1} {title[:40]}".strip() for place, title in enumerate(titles))
    raise UserError("list.no_column", value=quoted(text), columns=listed)


def column_letter(place: int) -> str:
    """A column's letter in a spreadsheet: 0 is A, and 26 is AA."""
    before, last = divmod(place, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)


def _code_columns(columns: list[_Column], course: Course) -> tuple[int, ...]:
    def holds_codes(column: _Column) -> bool:
        """Whether it has codes by themselves or in most cells, or says "code" and has near ones."""
        if headings.suggests_codes(column.heading) and any(map(near_code, column.filled)):
            return True
        is_of_names = headings.pupil_rank(column.heading) < headings.UNKNOWN
        if not is_of_names and any(parsed_or_none(cell, course) for cell in column.filled):
            return True
        return column.mostly(lambda cell: take_codes(cell, course)[0])

    by_cells = [column.place for column in columns if holds_codes(column)]
    by_heading = [column.place for column in columns if headings.suggests_codes(column.heading)]
    return tuple(by_cells or by_heading[:1])


def _quotes_an_example(column: _Column, course: Course) -> bool:
    if column.variety != 1 or len(column.filled) < max(2, len(column.cells)):
        return False
    codes, rest = take_codes(column.filled[0], course)
    return bool(codes) and len(rest.split()) > 1


def _name_columns(columns: list[_Column]) -> list[_Column]:
    """The likeliest column of pupils' names, with any column of family names too."""
    possible = [column for column in columns if _may_be_names(column)]
    if not possible:
        return []
    most_varied = max((c.variety for c in possible if not headings.is_a_seat(c.heading)), default=0)

    def likeliest_first(column: _Column) -> tuple[bool, bool, int, int]:
        rank = headings.pupil_rank(column.heading)
        is_sparse = 2 * len(column.filled) < len(column.cells)
        # Names repeat when a whole class is signed in to a few accounts.
        is_repetitive = 2 * column.variety <= most_varied
        unnamed = rank == headings.UNKNOWN
        return unnamed, is_sparse or is_repetitive, rank, -column.variety * unnamed

    ranked = sorted(possible, key=likeliest_first)
    named = [column for column in ranked if headings.pupil_rank(column.heading) < headings.UNKNOWN]
    all_headings = [column.heading for column in named]
    family = [c for c in named if headings.is_a_family_name(c.heading, beside=all_headings)]
    first = [column for column in named if column not in family]
    return sorted([*first[:1], *family], key=lambda column: column.place) or ranked[:1]


def _may_be_names(column: _Column) -> bool:
    """Whether a column could identify pupils.

    Numbers count only under a heading such as "Seat". Otherwise they number the form's responses.
    """
    rank = headings.pupil_rank(column.heading)
    if rank == headings.SOMEONE_ELSE or column.mostly(DATE.search):
        return False
    if rank < headings.UNKNOWN:
        return column.mostly(lambda cell: any(map(str.isalnum, cell)))
    return column.mostly(lambda cell: any(map(str.isalpha, cell)))


def _is_shared(addresses: _Column, names: _Column) -> bool:
    """Whether the addresses are those of tablets, each of which several children use."""
    pairs = {
        (address.casefold(), name.casefold())
        for address, name in zip(addresses.cells, names.cells, strict=True)
        if address and name
    }
    return 2 * len(pairs) > 3 * addresses.variety
