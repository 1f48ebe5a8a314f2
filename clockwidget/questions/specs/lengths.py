"""Specs for time going by: counts on and back, stories, parts of an hour, and lengths."""

from dataclasses import dataclass
from typing import Self, cast

from clockwidget.clock.time import Time
from clockwidget.core.errors import UserError
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.questions.figures.durations.model import Later, Span
from clockwidget.questions.figures.figure import Figure
from clockwidget.questions.figures.stories.model import (
    STARTING_HOURS,
    Story,
    Unknown,
    timetable_story,
)
from clockwidget.questions.figures.units.model import (
    PARTS_OF_AN_HOUR,
    Conversion,
    Length,
    PartOfAnHour,
    Unit,
)
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.specs.spec import FigureSpec, Subject
from clockwidget.questions.specs.times import read_minutes

_USUAL_LENGTHS = (10, 15, 20, 30)
_WHOLE_HOURS = {"1 hour": [60], **{f"{hours} hours": [60 * hours] for hours in range(2, 6)}}
_LARGER_UNITS = (Unit.MINUTES, Unit.HOURS, Unit.DAYS)
# From short to long. Each rung is in another unit than the one before.
_LADDER = (
    (Unit.SECONDS, (20, 30, 45)),
    (Unit.MINUTES, (1,)),
    (Unit.SECONDS, (80, 90, 100)),
    (Unit.MINUTES, (2, 3, 5)),
    (Unit.HOURS, (1,)),
    (Unit.MINUTES, (80, 90, 100)),
    (Unit.HOURS, (2, 3, 5)),
    (Unit.DAYS, (1,)),
    (Unit.HOURS, (30, 36, 40)),
    (Unit.DAYS, (2, 3, 5)),
)


@dataclass(frozen=True)
class CountSpec(FigureSpec):
    """The minute is the given time's. The hour is the one reached, which is where a card goes."""

    minutes: tuple[int, ...]
    lengths: tuple[int, ...]

    @classmethod
    def read(cls, name: str, table: FileTable) -> Self:
        lengths = table.numbers("length", 2, 59, _WHOLE_HOURS) or _USUAL_LENGTHS
        return cls(name, read_minutes(table), lengths)

    def make(self, number: int, random: SeededRandom) -> Figure:
        minute = random.pick(self.minutes)
        length = random.pick(self.lengths) * (-1 if self.name == "earlier" else 1)
        reached = Time(number, (minute + length) % 60)
        return Span(reached, length) if self.name == "span" else Later(reached, length)


@dataclass(frozen=True)
class StorySpec(FigureSpec):
    """Its name is a setting and what is unknown, as in `timetable-end`."""

    minutes: tuple[int, ...]
    lengths: tuple[int, ...]
    about: tuple[str, ...]
    own: Story | None = None  # An author's, whose words fix its times.

    @classmethod
    def read(cls, name: str, table: FileTable) -> Self:
        table.refuse("hour", "number")
        lengths = table.numbers("length", 2, 59) or _USUAL_LENGTHS
        about = table.choices("about", STARTING_HOURS) if name.startswith("story") else ()
        own = _own_story(name, table, about) if name.startswith("story") else None
        return cls(name, read_minutes(table), lengths, about or tuple(STARTING_HOURS), own)

    def make(self, number: int, random: SeededRandom) -> Figure:
        if self.own:
            return self.own.figure()
        setting, _, part = self.name.partition("-")
        unknown, minute = cast("Unknown", part), random.pick(self.minutes)
        length = random.pick(self.lengths)
        if setting == "timetable":
            return timetable_story(minute, length, unknown, random).figure()
        doing = self.about[number % len(self.about)]  # A section seldom repeats a number.
        start = Time(random.pick(STARTING_HOURS[doing]), minute)
        return Story(doing, start, length, unknown).figure()


def _own_story(name: str, table: FileTable, about: tuple[str, ...]) -> Story | None:
    words, question = table.authors_text("story"), table.authors_text("question")
    start, lengths = table.time("start"), table.numbers("length", 2, 59)
    if not (words or question or start):
        return None
    if not (words and start and len(lengths) == 1):
        raise UserError("file.own_story", key=table.name("story"))
    table.refuse("minute")
    unknown, doing = cast("Unknown", name.partition("-")[2]), about[0] if about else "school"
    return Story(doing, start, lengths[0], unknown, own_words=words, own_question=question)


@dataclass(frozen=True)
class PartSpec(FigureSpec):
    minutes: tuple[int, ...]

    @classmethod
    def read(cls, name: str, table: FileTable) -> Self:
        table.refuse("hour", "number")
        return cls(name, table.choices("minute", PARTS_OF_AN_HOUR) or PARTS_OF_AN_HOUR)

    def make(self, number: int, random: SeededRandom) -> Figure:
        return PartOfAnHour(random.pick(self.minutes), shaded=self.name == "shaded")


@dataclass(frozen=True)
class LengthSpec(FigureSpec):
    amounts: tuple[int, ...] = (1, 2, 3)
    units: tuple[Unit, ...] = _LARGER_UNITS

    @classmethod
    def read(cls, name: str, table: FileTable) -> Self:
        table.refuse("hour", "number")
        allowed = tuple(Unit) if name == "length" else _LARGER_UNITS  # Seconds have no smaller.
        units = tuple(map(Unit, table.choices("unit", [*map(str, allowed)])))
        return cls(name, table.numbers("amount", 1, 5) or cls.amounts, units or cls.units)

    def length(self, random: SeededRandom) -> Length:
        return Length(random.pick(self.amounts), random.pick(self.units))

    def make(self, number: int, random: SeededRandom) -> Figure:
        length = self.length(random)
        return length if self.name == "length" else Conversion(length)

    def alike(self, number: int, count: int, random: SeededRandom) -> list[Subject]:
        first = random.below(len(_LADDER) - count + 1)
        rungs = _LADDER[first : first + count]
        return [Subject(LengthSpec(self.name, amounts, (unit,)), number) for unit, amounts in rungs]
