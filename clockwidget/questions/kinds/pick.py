"""What the kinds with a few choices of their own have in common."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any

from clockwidget.core.checks import whole_number
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.question import Question


@dataclass(frozen=True)
class Pick(Question[int]):
    """A question whose answer is the place of a choice, counting from 0."""

    @abstractmethod
    def choice_texts(self, wording: Catalogue) -> list[str]: ...

    def answer_text(self, wording: Catalogue) -> str:
        return self.choice_texts(wording)[self.right_answer]

    def answer_from(self, saved: Any) -> int:
        return whole_number("choice", saved, 0, 3)

    def spoken(self, wording: Catalogue) -> str:
        return ""

    def described(self, wording: Catalogue) -> str:
        return self.spoken(wording)

    def ruled_out(self, answer: int | None) -> set[int]:
        return set() if answer is None else {answer}
