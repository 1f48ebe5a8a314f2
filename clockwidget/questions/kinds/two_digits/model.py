"""Type a number up to 60 as its tens and its ones, so that seven is 07."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.figures.tens.model import TwoDigits
from clockwidget.questions.hints import Hint
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import FigureQuestion, typed_digits


@dataclass(frozen=True)
class TypeTwoDigits(FigureQuestion[TwoDigits, str]):
    kind = "two-digits"
    shows = ("blocks", "heard-to-60")

    @property
    def right_answer(self) -> str:
        return self.figure.digits

    def answer_from(self, saved: Any) -> str:
        return typed_digits(saved, 2)

    def predictions(self) -> Iterator[tuple[Mistake, str]]:
        return ((mistake, f"{number:02}") for mistake, number in self.figure.misread_numbers())

    def prompt(self, wording: Catalogue) -> str:
        return wording("ask.two_digits")

    def hint(self, mistake: Mistake | None, wording: Catalogue) -> Hint:
        return self.figure.number_help(mistake, wording)

    def solution(self, wording: Catalogue) -> str:
        return self.figure.number_solution(wording)

    def answer_text(self, wording: Catalogue) -> str:
        return self.right_answer
