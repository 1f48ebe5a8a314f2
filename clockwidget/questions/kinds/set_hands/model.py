"""Move a clock's hands to a time."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

from clockwidget.clock.hands import HOUR_NOTCH, OVERLAP, Hands, gap, turn_between
from clockwidget.clock.time import Time
from clockwidget.clock.turning import geared_minutes, turned_freely
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.language.telling import hour_hand_place
from clockwidget.questions.figures.durations.model import Later
from clockwidget.questions.figures.figure import TimeFigure
from clockwidget.questions.figures.spec import Sort, names_of
from clockwidget.questions.figures.times.model import HourHandInWords, TimeInWords
from clockwidget.questions.hints import Hint, counting_aid, hour_aid, time_facts
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import FigureQuestion

HOUR_TOLERANCE = 11  # Degrees: about a fingertip, at the end of the short hand on a tablet.
_ON_A_NUMERAL = 3  # Degrees.
_WELL_PAST = 20  # Minutes. Any nearer to the hour, and a numeral is within a fingertip.
_LONG_HAND_MISTAKES = (Mistake.MINUTES_AS_NUMERAL, Mistake.FIVES_OFF_BY_ONE)
_SHORT_HAND_MISTAKES = (Mistake.PARKED_HOUR_HAND, Mistake.NEXT_HOUR, Mistake.SWAPPED_HANDS)


@dataclass(frozen=True)
class SetHands(FigureQuestion[TimeFigure, Hands]):
    """A time to set. The hands move alike in an example and a check, so what is shown works."""

    kind = "set"
    shows = names_of(Sort.TIME_TO_SET)
    follows = names_of(Sort.TIME_TO_SET | Sort.DIAL_TIME)

    short_hand: bool = True

    @classmethod
    def after_the_hour(cls, figure: TimeFigure) -> Self:
        return cls(figure, short_hand=False)

    @property
    def long_hand(self) -> bool:
        return not isinstance(self.figure, HourHandInWords)

    @property
    def geared(self) -> bool:
        """Whether the short hand follows the long one, as it must to show time going by."""
        return isinstance(self.figure, Later)

    @property
    def step(self) -> int:
        """The minutes between the long hand's stops."""
        return 1 if self.figure.time.minute % 5 or self.start.minute % 30 else 5

    @property
    def start(self) -> Hands:
        """Where the hands begin. Neither is already right, even at o'clock or half past."""
        time = self.figure.time
        if isinstance(self.figure, Later):
            return Hands.at(self.figure.start)
        short = 270 if gap(time.hour_angle, 270) > 45 else 210
        return Hands(short, 60 if time.minute in (0, 30) else 0)

    @property
    def right_answer(self) -> Hands:
        return Hands.at(self.figure.time)

    def turned(self, hands: Hands, degrees: float, *, hour_hand: bool) -> Hands:
        if not self.geared:
            return turned_freely(hands, degrees, self.step, hour_hand=hour_hand)
        time = hands.reading()
        return Hands.at(time + geared_minutes(time, degrees, self.step, hour_hand=hour_hand))

    def answer_from(self, saved: Any) -> Hands:
        hour, minute = saved
        if not (0 <= hour < 360 and 0 <= minute < 360):
            raise ValueError("A hand is off the dial")
        return Hands(hour, minute)

    def is_right(self, answer: Hands) -> bool:
        return self.long_hand_is_right(answer) and self.short_hand_is_right(answer)

    def long_hand_is_right(self, hands: Hands) -> bool:
        return self._long_hand_matches(hands, self.right_answer)

    def short_hand_is_right(self, hands: Hands) -> bool:
        time = self.figure.time
        if not self.short_hand:
            return True
        if not self.long_hand:  # Its place is the whole question, so it gets no slack.
            return gap(hands.hour, time.hour_angle) < HOUR_NOTCH
        into_hour = turn_between(time.dial_hour * 30, hands.hour)
        in_this_hour = time.minute < 10 or -_ON_A_NUMERAL <= into_hour <= 30 + _ON_A_NUMERAL
        close = gap(hands.hour, time.hour_angle) <= HOUR_TOLERANCE
        return close and in_this_hour and not _is_parked(hands.hour, time)

    def matches(self, answer: Hands, expected: Hands) -> bool:
        # A child with one mistake may park the short hand as well, so its hour is enough.
        same_hour = not self.short_hand or _hour_meant(answer) == _hour_meant(expected)
        return self._long_hand_matches(answer, expected) and same_hour

    def diagnose(self, answer: Hands) -> list[Mistake]:
        others: list[Mistake] = [
            m for m in super().diagnose(answer) if m is not Mistake.PARKED_HOUR_HAND
        ]
        parked = (
            self.short_hand
            and self.long_hand_is_right(answer)
            and _is_parked(answer.hour, self.figure.time)
        )
        return [Mistake.PARKED_HOUR_HAND, *others] if parked else others

    def predictions(self) -> Iterator[tuple[Mistake, Hands]]:
        time = self.figure.time
        for mistake, digits in self.figure.misreadings():
            if digits.minute < 60:
                yield mistake, Hands.at(Time(*digits))
        if self.geared:
            return
        if self.long_hand and 0 < time.minute <= 12:
            yield Mistake.MINUTES_AS_NUMERAL, Hands(time.hour_angle, time.minute * 30)
        if self.short_hand and time.minute >= _WELL_PAST:
            yield Mistake.PARKED_HOUR_HAND, Hands(time.dial_hour * 30, time.minute_angle)
        if self.short_hand and time.minute >= 30:
            yield Mistake.NEXT_HOUR, Hands.at(time + 60)
        if (
            self.short_hand
            and self.long_hand
            and gap(time.hour_angle, time.minute_angle) >= OVERLAP
        ):
            yield Mistake.SWAPPED_HANDS, Hands(time.minute_angle, time.dial_hour * 30)
            yield Mistake.SWAPPED_HANDS, Hands(time.minute_angle, time.hour_angle)
        if self.long_hand and time.minute % 30:
            for slip in (-30, 30):
                yield Mistake.FIVES_OFF_BY_ONE, Hands(time.hour_angle, time.minute_angle + slip)

    def draft_after_miss(self, answer: Hands) -> Hands:
        return answer

    def head_start(self, mistake: Mistake | None) -> Hands | None:
        if self.geared or not (self.short_hand and self.long_hand):
            return None
        if mistake in _LONG_HAND_MISTAKES:
            return replace(self.start, hour=self.right_answer.hour)
        return replace(self.start, minute=self.right_answer.minute)

    def prompt(self, wording: Catalogue) -> str:
        if isinstance(self.figure, Later):
            return self.figure.count_worded(f"ask.set_{self.figure.way}", wording)
        if not self.long_hand:
            return wording("ask.set_short")
        return wording("ask.set" if self.short_hand else "ask.set_long")

    def hint(self, mistake: Mistake | None, wording: Catalogue) -> Hint:
        """The child's hands may be anywhere, so a hint says where they go, not where they are."""
        time = self.figure.time
        facts = time_facts(time, wording)
        names_the_next = isinstance(self.figure, TimeInWords) and self.figure.counts_back(wording)
        if mistake is Mistake.NEXT_HOUR and names_the_next:
            return self.figure.number_hint(wording)
        if mistake in _SHORT_HAND_MISTAKES and self.long_hand:
            return Hint(wording(f"hint.set.{mistake}", **facts), hour_aid(time))
        if mistake in _LONG_HAND_MISTAKES:
            return Hint(wording(f"hint.{mistake}", **facts), counting_aid(time))
        short_hand_goes = wording("method.set_short", **facts)
        if not self.long_hand:
            return Hint(short_hand_goes, hour_aid(time))
        if mistake:
            return self.figure.mistake_hint(mistake, wording)
        minutes = self.figure.minutes_hint(wording)
        if self.geared or not (self.short_hand and minutes.aid):
            return minutes
        aid = replace(minutes.aid, hour=time.dial_hour, ring=time.dial_hour)
        return Hint(sentences(minutes.words, short_hand_goes), aid)

    def solution(self, wording: Catalogue) -> str:
        if self.long_hand:
            return self.figure.time_solution(wording)
        return wording("hands.short", place=self.answer_text(wording))

    def answer_text(self, wording: Catalogue) -> str:
        time = self.figure.time
        return time.digits() if self.long_hand else hour_hand_place(time.hour_angle, wording)

    def _long_hand_matches(self, hands: Hands, expected: Hands) -> bool:
        """Whether the long hand is nearer to the expected stop than to any other."""
        return not self.long_hand or gap(hands.minute, expected.minute) < self.step * 3


def _hour_meant(hands: Hands) -> int:
    """The hour that a child meant. A short hand that is parked on a numeral means that hour."""
    just_short = HOUR_NOTCH if hands.nearest_minute < 15 else 0
    return int((hands.hour + just_short) // 30) % 12


def _is_parked(angle: float, time: Time) -> bool:
    """Whether the short hand sits on a numeral when it should be well between two."""
    on_its_own = gap(angle, time.dial_hour * 30) <= _ON_A_NUMERAL
    on_the_next = gap(angle, time.dial_hour * 30 + 30) <= _ON_A_NUMERAL
    return time.minute >= _WELL_PAST and (
        on_its_own or (on_the_next and time.minute <= 60 - _WELL_PAST)
    )
