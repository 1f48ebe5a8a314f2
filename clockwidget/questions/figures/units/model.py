"""Figures that show a length of time: in seconds, minutes, hours or days, or as part of a dial."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import Self

from clockwidget.clock.time import Time
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.questions.figures.figure import Figure
from clockwidget.questions.figures.spec import FigureSpec, Show, Sort, Subject
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.hints import Hint, counting_aid
from clockwidget.questions.mistakes import Mistake

PARTS_OF_AN_HOUR = (15, 30, 45)


class Unit(StrEnum):
    """The units of time, from the shortest to the longest."""

    SECONDS = "seconds"
    MINUTES = "minutes"
    HOURS = "hours"
    DAYS = "days"

    @property
    def seconds(self) -> int:
        return (1, 60, 3600, 86_400)[list(Unit).index(self)]

    @property
    def smaller(self) -> "Unit":
        return list(Unit)[max(0, list(Unit).index(self) - 1)]

    @property
    def parts(self) -> int:
        """How many of the next smaller unit make one of these."""
        return self.seconds // self.smaller.seconds


_LARGER_UNITS = (Unit.MINUTES, Unit.HOURS, Unit.DAYS)
# Lengths to put in order, from short to long. Each is in another unit than the one before.
_RISING_LENGTHS = (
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
class Length(Figure):
    """A length of time, such as `90 seconds`."""

    amount: int
    unit: Unit

    @property
    def number(self) -> int:
        return self.amount

    @property
    def worth(self) -> int:
        return self.amount * self.unit.seconds

    @property
    def in_smaller_units(self) -> "Length":
        return Length(self.amount * self.unit.parts, self.unit.smaller)

    def clue(self, wording: Catalogue) -> str:
        return self.in_smaller_units.spoken(wording)

    def unit_name(self, wording: Catalogue) -> str:
        return wording(f"unit_name.{self.unit}", count=self.amount)

    def spoken(self, wording: Catalogue) -> str:
        return wording(f"unit.{self.unit}", count=self.amount)

    def written(self, wording: Catalogue) -> str:
        return self.spoken(wording)

    def told(self, wording: Catalogue) -> str:
        return self.number_solution(wording) if self.unit is Unit.HOURS else self.spoken(wording)

    def number_solution(self, wording: Catalogue) -> str:
        return wording(
            "solved.conversion",
            count=self.amount,
            given=self.spoken(wording),
            answer=self.in_smaller_units.spoken(wording),
        )


@dataclass(frozen=True)
class Conversion(Figure):
    """A length to change into the next smaller unit: `2 minutes = ? seconds`."""

    given: Length

    @property
    def number(self) -> int:
        return self.given.in_smaller_units.amount

    def described(self, wording: Catalogue) -> str:
        return self.given.spoken(wording)

    def number_prompt(self, wording: Catalogue) -> str:
        return wording(f"ask.convert.{self.given.unit}", given=self.given.spoken(wording))

    def number_solution(self, wording: Catalogue) -> str:
        return self.given.number_solution(wording)

    def number_hint(self, wording: Catalogue) -> Hint:
        return Hint(wording(f"method.unit.{self.given.unit}"))

    def misread_numbers(self) -> Iterator[tuple[Mistake, int]]:
        if self.given.unit.parts == 60:
            yield Mistake.HUNDRED_FOR_SIXTY, 100 * self.given.amount

    def mistake_hint(self, mistake: Mistake, wording: Catalogue) -> Hint:
        return Hint(sentences(wording("hint.hundred_for_sixty"), self.number_hint(wording).words))


@dataclass(frozen=True)
class PartOfAnHour(Figure):
    """A half, or some quarters: in words, or `shaded` on a dial. It stands for its minutes."""

    minutes: int
    shaded: bool = False

    @property
    def number(self) -> int:
        return self.minutes

    def name(self, wording: Catalogue) -> str:
        return wording(f"figure.part.{self.minutes}")

    def described(self, wording: Catalogue) -> str:
        return (
            wording("figure.shaded", numeral=self.minutes // 5)
            if self.shaded
            else self.name(wording)
        )

    def number_prompt(self, wording: Catalogue) -> str:
        return wording("ask.shaded")

    def number_solution(self, wording: Catalogue) -> str:
        return wording(f"solved.part.{self.minutes}")

    def number_hint(self, wording: Catalogue) -> Hint:
        words = wording(f"method.part.{self.minutes}")
        return Hint(words, counting_aid(Time(12, self.minutes)))

    def misread_numbers(self) -> Iterator[tuple[Mistake, int]]:
        if self.minutes != 30:
            yield Mistake.MONEY_QUARTER, self.minutes // 15 * 25

    def mistake_hint(self, mistake: Mistake, wording: Catalogue) -> Hint:
        return Hint(wording("hint.money_quarter"), self.number_hint(wording).aid)


@dataclass(frozen=True)
class PartSpec(FigureSpec):
    minutes: tuple[int, ...]

    @classmethod
    def read(cls, name: str, table: FileTable) -> Self:
        table.refuse("hour", "number")
        return cls(name, table.choices("minute", PARTS_OF_AN_HOUR) or PARTS_OF_AN_HOUR)

    def arguments(self, number: int, random: SeededRandom) -> tuple[int]:
        return (random.pick(self.minutes),)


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

    def arguments(self, number: int, random: SeededRandom) -> tuple[Length]:
        return (self.length(random),)

    @classmethod
    def arguments_after(cls, start: Time, minutes: int) -> tuple[Length]:
        hours, rest = divmod(minutes, 60)
        return (Length(hours, Unit.HOURS) if hours and not rest else Length(minutes, Unit.MINUTES),)

    def alike(self, number: int, count: int, random: SeededRandom) -> list[Subject]:
        first = random.below(len(_RISING_LENGTHS) - count + 1)
        in_a_row = _RISING_LENGTHS[first : first + count]
        return [
            Subject(LengthSpec(self.name, amounts, (unit,)), number) for unit, amounts in in_a_row
        ]


SHOWS = (
    Show("part", PartOfAnHour, PartSpec),
    Show("shaded", partial(PartOfAnHour, shaded=True), PartSpec, Sort.NUMBER_TO_TYPE),
    Show(
        "length",
        lambda length: length,
        LengthSpec,
        Sort.FOLLOWS_A_HAND,
        order="lengths",
        order_mistake=Mistake.BIGGER_NUMBER,
    ),
    Show("conversion", Conversion, LengthSpec, Sort.NUMBER_TO_TYPE),
)
