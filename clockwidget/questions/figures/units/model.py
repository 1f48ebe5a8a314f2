"""Figures that show a length of time: in seconds, minutes, hours or days, or as part of a dial."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from clockwidget.clock.time import Time
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.questions.figures.figure import Figure
from clockwidget.questions.hints import Hint, counting_aid
from clockwidget.questions.mistakes import Mistake

PARTS_OF_AN_HOUR = (15, 30, 45)


class Unit(StrEnum):
    """From the shortest to the longest."""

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


@dataclass(frozen=True)
class Length(Figure):
    """`90 seconds`"""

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

    def number_solution(self, wording: Catalogue) -> str:
        return wording(
            "solved.conversion",
            count=self.amount,
            given=self.spoken(wording),
            answer=self.in_smaller_units.spoken(wording),
        )


@dataclass(frozen=True)
class Conversion(Figure):
    """`2 minutes = ? seconds`"""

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
