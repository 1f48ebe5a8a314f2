"""Type a time as a 24-hour clock shows it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.figures.day.model import both_clocks, twenty_four_hour_hint
from clockwidget.questions.figures.figure import TimeFigure
from clockwidget.questions.hints import Hint
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import FigureQuestion, typed_digits


@dataclass(frozen=True)
class TypeTwentyFour(FigureQuestion[TimeFigure, str]):
    """The answer is four digits, such as `0730`."""

    kind = "24-hour"
    shows = ("am-pm",)

    @property
    def right_answer(self) -> str:
        return self._with_hour(self.figure.time.hour)

    def typed(self, draft: str, digit: str) -> str:
        """The draft after a digit. No hour begins with 3 to 9, so those get a zero in front."""
        return f"0{digit}" if not draft and digit > "2" else (draft + digit)[:4]

    def answer_from(self, saved: Any) -> str:
        return typed_digits(saved, 4)

    def predictions(self) -> Iterator[tuple[Mistake, str]]:
        time = self.figure.time
        if time.dial_hour == 12:
            yield Mistake.NOON_AND_MIDNIGHT, self._with_hour(12 - time.hour)
            yield Mistake.NOON_AND_MIDNIGHT, self._with_hour(24)
        elif time.pm:
            yield Mistake.MINUS_TEN, self._with_hour(time.dial_hour + 10)

    def prompt(self, wording: Catalogue) -> str:
        return wording("ask.twenty_four")

    def hint(self, mistake: Mistake | None, wording: Catalogue) -> Hint:
        return twenty_four_hour_hint(self.figure.time, wording, mistake)

    def solution(self, wording: Catalogue) -> str:
        return both_clocks(self.figure.time, wording)

    def answer_text(self, wording: Catalogue) -> str:
        return self.figure.time.digits(24)

    def _with_hour(self, hour: int) -> str:
        return f"{hour:02}{self.figure.time.minute:02}"
