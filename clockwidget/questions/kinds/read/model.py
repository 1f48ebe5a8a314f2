"""Type a time in digits."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.questions.figures.figure import Digits, TimeFigure
from clockwidget.questions.figures.spec import Sort, names_of
from clockwidget.questions.hints import Hint
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import FigureQuestion, Question, typed_digits


@dataclass(frozen=True)
class Typed:
    """The two boxes of a digital time, as they are being filled."""

    hour: str = ""
    minutes: str = ""

    @classmethod
    def of(cls, digits: Digits) -> "Typed":
        return cls(str(digits.hour), f"{digits.minute:02}")

    @property
    def digits(self) -> Digits | None:
        """The time that was typed, or None while a box is empty. `4:5` is five past four."""
        return Digits(int(self.hour), int(self.minutes)) if self.hour and self.minutes else None


@dataclass(frozen=True)
class ReadTime(FigureQuestion[TimeFigure, Typed]):
    kind = "read"
    shows = names_of(Sort.TIME_TO_READ)
    follows = names_of(Sort.TIME_TO_READ, but=Sort.DAY_TIME)  # Their minutes could be copied.

    hour_given: bool = False

    @classmethod
    def leads_to(cls, follower: type[Question[Any]]) -> bool:
        return follower.kind == "half-day"

    @classmethod
    def after_the_hour(cls, figure: TimeFigure) -> Self:
        return cls(figure, hour_given=True)

    @property
    def right_answer(self) -> Typed:
        return Typed.of(Digits.of(self.figure.time))

    @property
    def blank(self) -> Typed:
        return Typed(self.right_answer.hour if self.hour_given else "")

    def typed(self, draft: Typed, key: str) -> Typed:
        """The draft after a key from 0 to 12. A key that has no room changes nothing."""
        if not draft.hour:
            return draft if key == "0" else replace(draft, hour=key)
        minutes = draft.minutes + key
        if len(minutes) <= 2:
            return replace(draft, minutes=minutes)
        # The hour was filled in, but someone who types the whole time, 5, 2, 0, means 5:20.
        if self.hour_given and minutes.startswith(draft.hour):
            return replace(draft, minutes=minutes.removeprefix(draft.hour))
        # Someone who types 1, 2, 3, 0 means 12:30, though it showed as 1:23 on the way.
        two_digit_hour = draft.hour + minutes[0]
        if not self.hour_given and two_digit_hour in ("10", "11", "12") and len(minutes) == 3:
            return Typed(two_digit_hour, minutes[1:])
        return draft

    def erased(self, draft: Typed) -> Typed:
        return replace(draft, minutes=draft.minutes[:-1]) if draft.minutes else self.blank

    def answer_from(self, saved: Any) -> Typed:
        hour, minutes = saved
        return Typed(typed_digits(hour, 2), typed_digits(minutes, 2))

    def matches(self, answer: Typed, expected: Typed) -> bool:
        return answer.digits == expected.digits

    def predictions(self) -> Iterator[tuple[Mistake, Typed]]:
        for mistake, digits in self.figure.misreadings():
            if not self.hour_given or digits.hour == self.figure.number:
                yield mistake, Typed.of(digits)

    def head_start(self, mistake: Mistake | None) -> Typed:
        right = self.right_answer
        wrong_hours = (wrong.hour != right.hour for m, wrong in self.predictions() if m is mistake)
        return Typed(minutes=right.minutes) if any(wrong_hours) else Typed(hour=right.hour)

    def prompt(self, wording: Catalogue) -> str:
        if self.hour_given:
            return self.figure.minutes_prompt(wording)
        return self.figure.time_prompt(wording)

    def hint(self, mistake: Mistake | None, wording: Catalogue) -> Hint:
        if mistake:
            return self.figure.mistake_hint(mistake, wording)
        hour, minutes = self.figure.number_hint(wording), self.figure.minutes_hint(wording)
        if self.hour_given or not minutes.aid:
            return minutes
        words = sentences(*dict.fromkeys((hour.words, minutes.words)))
        return Hint(words, replace(minutes.aid, hour=self.figure.number, ring=self.figure.number))

    def solution(self, wording: Catalogue) -> str:
        return self.figure.time_solution(wording)

    def answer_text(self, wording: Catalogue) -> str:
        return self.figure.time.digits()
