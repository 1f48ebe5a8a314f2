"""Colour in a half of the dial, or some quarters of it."""

from dataclasses import dataclass
from typing import Any

from clockwidget.core.checks import whole_number
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.figures.units.model import PartOfAnHour
from clockwidget.questions.hints import Hint
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import FigureQuestion

QUARTERS = 4

Quarters = frozenset[int]  # Those that are coloured, counting clockwise from 0 at the top right.


@dataclass(frozen=True)
class Shade(FigureQuestion[PartOfAnHour, Quarters]):
    """A part of the dial to colour. Any quarters will do, if there are the right number of them."""

    kind = "shade"
    shows = ("part",)

    @property
    def right_answer(self) -> Quarters:
        return frozenset(range(self.figure.minutes // 15))

    def answer_from(self, saved: Any) -> Quarters:
        return frozenset(whole_number("quarter", each, 0, QUARTERS - 1) for each in saved)

    def matches(self, answer: Quarters, expected: Quarters) -> bool:
        return len(answer) == len(expected)

    def draft_after_miss(self, answer: Quarters) -> Quarters:
        return answer

    def prompt(self, wording: Catalogue) -> str:
        return wording(f"ask.shade.{self.figure.minutes}")

    def hint(self, mistake: Mistake | None, wording: Catalogue) -> Hint:
        return Hint(wording(f"method.shade.{self.figure.minutes}"))

    def solution(self, wording: Catalogue) -> str:
        return self.figure.number_solution(wording)

    def answer_text(self, wording: Catalogue) -> str:
        return f"{len(self.right_answer)}/{QUARTERS}"
