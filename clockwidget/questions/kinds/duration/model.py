"""Type a length of time in two units: hours and minutes, or minutes and seconds."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from clockwidget.language.catalogue import Catalogue
from clockwidget.language.telling import in_short_units
from clockwidget.questions.figures.figure import Figure
from clockwidget.questions.figures.spec import Sort, names_of
from clockwidget.questions.hints import Hint
from clockwidget.questions.kinds.read.model import Typed
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import FigureQuestion, typed_digits


@dataclass(frozen=True)
class TypeDuration(FigureQuestion[Figure, Typed]):
    """`Typed.hour` is the first box, which holds one digit of the larger unit."""

    kind = "duration"
    shows = names_of(Sort.LENGTH_TO_TYPE)

    @property
    def right_answer(self) -> Typed:
        return _typed(*divmod(self.figure.length, 60))

    def typed(self, draft: Typed, key: str) -> Typed:
        return Typed(draft.hour, (draft.minutes + key)[:2]) if draft.hour else Typed(key)

    def answer_from(self, saved: Any) -> Typed:
        larger, smaller = saved
        return Typed(typed_digits(larger, 1), typed_digits(smaller, 2))

    def matches(self, answer: Typed, expected: Typed) -> bool:
        return answer.digits == expected.digits

    def is_right(self, answer: Typed) -> bool:
        """75 minutes is as true as 1 hour 15, unless changing it over is what was asked."""
        if self.figure.needs_trading or not answer.digits:
            return super().is_right(answer)
        return 60 * answer.digits.hour + answer.digits.minute == self.figure.length

    def predictions(self) -> Iterator[tuple[Mistake, Typed]]:
        return ((mistake, _typed(*parts)) for mistake, parts in self.figure.misread_lengths())

    def head_start(self, mistake: Mistake | None) -> Typed:
        return Typed(self.right_answer.hour)

    def prompt(self, wording: Catalogue) -> str:
        return self.figure.length_prompt(wording)

    def hint(self, mistake: Mistake | None, wording: Catalogue) -> Hint:
        return self.figure.number_help(mistake, wording)

    def solution(self, wording: Catalogue) -> str:
        return self.figure.number_solution(wording)

    def answer_text(self, wording: Catalogue) -> str:
        parts = zip(divmod(self.figure.length, 60), self.figure.units, strict=True)
        return in_short_units(parts, wording)


def _typed(larger: int, smaller: int) -> Typed:
    return Typed(str(larger), str(smaller))
