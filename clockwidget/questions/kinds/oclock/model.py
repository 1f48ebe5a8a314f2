"""Is it o'clock, or not?"""

from dataclasses import dataclass
from typing import Any

from clockwidget.core.checks import flag
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.figures.figure import TimeFigure
from clockwidget.questions.figures.spec import Sort, names_of
from clockwidget.questions.hints import Aid, Hint, Sweep, counting_aid
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import FigureQuestion


@dataclass(frozen=True)
class IsItOClock(FigureQuestion[TimeFigure, bool]):
    kind = "oclock"
    shows = follows = names_of(Sort.CLOCK)

    @property
    def right_answer(self) -> bool:
        return self.figure.time.minute == 0

    def answer_from(self, saved: Any) -> bool:
        return flag("answer", saved)

    def prompt(self, wording: Catalogue) -> str:
        return self.figure.worded("ask.oclock", wording)

    def hint(self, mistake: Mistake | None, wording: Catalogue) -> Hint:
        time = self.figure.time
        if self.right_answer:
            return Hint(wording("method.is_oclock"), counting_aid(time))
        away_from_the_top = Aid(
            time=time, wound=time.minute, sweeps=(Sweep(0, time.minute),), counted=(0,)
        )
        return Hint(wording("method.not_oclock"), away_from_the_top)

    def solution(self, wording: Catalogue) -> str:
        return self.figure.worded(
            "solved.oclock" if self.right_answer else "solved.not_oclock", wording
        )

    def answer_text(self, wording: Catalogue) -> str:
        return self.choice_texts(wording)[0 if self.right_answer else 1]

    def choice_texts(self, wording: Catalogue) -> list[str]:
        digits = f"{self.figure.number}:00"
        return [digits, wording("figure.not", digits=digits)]

    def ruled_out(self, answer: bool | None) -> set[int]:
        return set() if answer is None else {0 if answer else 1}
