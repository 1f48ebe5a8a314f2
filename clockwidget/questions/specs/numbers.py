"""Specs for numbers, and for the months and days that are counted like them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from clockwidget.core.errors import UserError
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.prose import AuthorsText
from clockwidget.questions.figures.cycles.model import Month, Neighbour, Weekday
from clockwidget.questions.figures.figure import Figure
from clockwidget.questions.figures.numbers.model import (
    Dots,
    Heard,
    MinuteMark,
    NumberWord,
    Numeral,
    Roman,
    Star,
)
from clockwidget.questions.figures.own_faces.model import MAX_LETTERS, OwnWords
from clockwidget.questions.figures.tens import model as tens
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.specs.spec import FigureSpec, Subject

MAX_SCATTERED = 10  # More scattered dots would test patience, so they go in frames.
_DAYS_IN_ANY_WEEK = 6  # Sunday is first in some calendars, and last in others.

_OF_A_NUMBER: dict[str, Callable[[int], Figure]] = {
    "numeral": Numeral,
    "heard": Heard,
    "number-word": NumberWord,
    "roman": Roman,
    "dice": lambda number: Dots(number, "dice"),
    "frames": lambda number: Dots(number, "frames"),
    "minute-mark": lambda number: MinuteMark(number * 5 % 60),
    "number-after": lambda number: Neighbour.of(Numeral(number), after=True),
    "number-before": lambda number: Neighbour.of(Numeral(number), after=False),
    "month": Month,
    "month-after": lambda number: Neighbour.of(Month(number), after=True),
    "month-before": lambda number: Neighbour.of(Month(number), after=False),
    "star": lambda number: Star(),
}
_OF_A_VALUE: dict[str, Callable[[int], Figure]] = {
    "two-digits": tens.TwoDigits,
    "blocks": tens.Blocks,
    "heard-to-60": tens.HeardTwoDigits,
}


@dataclass(frozen=True)
class NumberSpec(FigureSpec):
    def make(self, number: int, random: SeededRandom) -> Figure:
        if self.name != "scatter":
            return _OF_A_NUMBER[self.name](number)
        if number > MAX_SCATTERED:
            return Dots(number, "frames")
        return Dots(number, "scatter", random.below(1000))


@dataclass(frozen=True)
class TextSpec(FigureSpec):
    """An author's own words or sum, whose answer is the question's one `number`."""

    text: AuthorsText

    @classmethod
    def read(cls, name: str, table: FileTable) -> Self:
        text = table.authors_text("text", MAX_LETTERS)
        if text is None or len(table.numbers("number", 1, 12)) != 1:
            raise UserError("file.own_text", key=table.name("text"))
        return cls(name, text)

    def make(self, number: int, random: SeededRandom) -> Figure:
        return OwnWords(number, self.text)


@dataclass(frozen=True)
class WeekdaySpec(FigureSpec):
    def make(self, number: int, random: SeededRandom) -> Figure:
        day = Weekday((number - 1) % 7 + 1)
        return day if self.name == "day" else Neighbour.of(day, after=self.name == "day-after")

    def alike(self, number: int, count: int, random: SeededRandom) -> list[Subject]:
        first = 1 + random.below(_DAYS_IN_ANY_WEEK - count + 1)
        return [Subject(self, day) for day in range(first, first + count)]


@dataclass(frozen=True)
class To60Spec(FigureSpec):
    values: tuple[int, ...] = tuple(range(13, tens.HIGHEST + 1))

    @classmethod
    def read(cls, name: str, table: FileTable) -> Self:
        table.refuse("hour", "number")
        return cls(name, table.numbers("value", 1, tens.HIGHEST) or cls.values)

    def make(self, number: int, random: SeededRandom) -> Figure:
        return _OF_A_VALUE[self.name](random.pick(self.values))

    def alike(self, number: int, count: int, random: SeededRandom) -> list[Subject]:
        """Such as 04, 14, 40, 42 and 24."""
        digit, other = random.shuffled((2, 3, 4, 5))[:2]
        values = (digit, 10 + digit, 10 * digit, 10 * digit + other, 10 * other + digit)
        chosen = random.shuffled(values)[:count]
        return [Subject(replace(self, values=(value,)), number) for value in chosen]
