"""Type the number that a figure stands for."""

from collections.abc import Iterator
from dataclasses import dataclass

from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.figure import Figure
from clockwidget.questions.figure_specs import NUMBERS
from clockwidget.questions.hints import Hint
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import FigureQuestion


@dataclass(frozen=True)
class GiveNumber(FigureQuestion[Figure, int]):
    """What typing a number and tapping a card's pile have in common."""

    leads = True

    @property
    def right_answer(self) -> int:
        return self.figure.number

    def prompt(self, wording: Catalogue) -> str:
        return self.figure.number_prompt(wording)

    def predictions(self) -> Iterator[tuple[Mistake, int]]:
        return self.figure.misread_numbers()

    def hint(self, mistake: Mistake | None, wording: Catalogue) -> Hint:
        if mistake:
            return self.figure.mistake_hint(mistake, wording)
        return self.figure.number_hint(wording)

    def solution(self, wording: Catalogue) -> str:
        return self.figure.number_solution(wording)

    def answer_text(self, wording: Catalogue) -> str:
        return str(self.right_answer)


@dataclass(frozen=True)
class TypeNumber(GiveNumber):
    kind = "number"
    shows = (*NUMBERS, "short-hand", "clock", "roman-clock", "span")

    def typed(self, draft: int | None, digit: int) -> int:
        """The number with one more digit, unless the box is full."""
        longer = (draft or 0) * 10 + digit
        # 21 is twelve backwards. Anything larger can only be a key that was tapped twice.
        largest = 21 if self.right_answer <= 12 else 999
        return longer if longer <= largest else longer // 10
