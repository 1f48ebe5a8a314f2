"""Figures that show a time: on a dial, in digits, in words, or as a moment of a child's day."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, replace

from clockwidget.clock.daylight import sky_name
from clockwidget.clock.hands import OVERLAP, Hands, gap, snapped
from clockwidget.clock.time import dial_hour
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.telling import (
    counts_back,
    hands_description,
    hour_hand_place,
    time_words,
    with_half_day,
)
from clockwidget.questions.figure import Digits, TimeFigure
from clockwidget.questions.hints import Aid, Hint, Sweep, counting_aid, hour_aid
from clockwidget.questions.mistakes import Mistake

_HOUR_MISTAKES = (Mistake.WRAP_AT_12, Mistake.NEXT_HOUR, Mistake.SWAPPED_HANDS)


@dataclass(frozen=True)
class Analog(TimeFigure):
    """A clock."""

    _: KW_ONLY
    long_hand: bool = True
    roman: bool = False

    def described(self, wording: Catalogue) -> str:
        hands = hands_description(Hands.at(self.time), wording, minute_hand=self.long_hand)
        return wording("figure.roman_clock" if self.roman else "figure.clock", hands=hands)

    def number_prompt(self, wording: Catalogue) -> str:
        return wording("ask.clock_hour")

    def number_hint(self, wording: Catalogue) -> Hint:
        key = "method.hour_passed" if self.time.minute else "method.hour_on"
        return Hint(self.told(key, wording), hour_aid(self.time))

    def misreadings(self) -> Iterator[tuple[Mistake, Digits]]:
        hour, minute = Digits.of(self.time)
        if hour == 12 and minute:
            yield Mistake.WRAP_AT_12, Digits(1, minute)
        if minute >= 30:
            yield Mistake.NEXT_HOUR, Digits(dial_hour(hour + 1), minute)
        if not self.long_hand:
            return
        if minute == 0:
            yield Mistake.TWELVE_AS_MINUTES, Digits(hour, 12)
            yield Mistake.TWELVE_AS_MINUTES, Digits(hour, 60)
        if minute >= 5:
            yield Mistake.NUMERAL_AS_MINUTES, Digits(hour, minute // 5)
            yield Mistake.NUMERAL_AS_MINUTES, Digits(hour, round(minute / 5))
        if gap(self.time.hour_angle, self.time.minute_angle) >= OVERLAP:
            under_short_hand = self.time.hour_angle / 6
            for read in (hour % 12 * 5, snapped(under_short_hand, 5), snapped(under_short_hand, 1)):
                yield Mistake.SWAPPED_HANDS, Digits(dial_hour(minute // 5), int(read) % 60)
        if minute:
            yield Mistake.FIVES_OFF_BY_ONE, Digits(hour, minute + 5)
        if minute >= 5:
            yield Mistake.FIVES_OFF_BY_ONE, Digits(hour, minute - 5)

    def mistake_hint(self, mistake: Mistake, wording: Catalogue) -> Hint:
        if self.time.minute == 30 and mistake not in _HOUR_MISTAKES:
            return self.minutes_hint(wording)  # Half past is learnt before counting by fives.
        aid = hour_aid(self.time) if mistake in _HOUR_MISTAKES else counting_aid(self.time)
        return Hint(self.told(f"hint.{mistake}", wording), aid)


@dataclass(frozen=True)
class Digital(TimeFigure):
    """`6:30`, or `18:30` on a clock of 24 `hours`."""

    hours: int = 12

    def spoken(self, wording: Catalogue) -> str:
        return self.time.digits(self.hours)


@dataclass(frozen=True)
class TimeInWords(TimeFigure):
    """half past six"""

    def spoken(self, wording: Catalogue) -> str:
        return time_words(self.time, wording.lang)

    def time_prompt(self, wording: Catalogue) -> str:
        return wording("ask.digits")

    def number_hint(self, wording: Catalogue) -> Hint:
        if counts_back(self.time, wording):
            return self.mistake_hint(Mistake.TO_KEEPS_THE_HOUR, wording)
        key = "method.hour_past" if self.time.minute else "method.hour_oclock"
        return Hint(self.told(key, wording), hour_aid(self.time))

    def minutes_hint(self, wording: Catalogue) -> Hint:
        if self.time.minute == 15:
            return Hint(self.told("method.quarter_past", wording), counting_aid(self.time))
        if self.time.minute == 45:
            aid = replace(self._back_from_the_hour(), counted=(55, 50, 45))
            return Hint(self.told("method.quarter_to", wording), aid)
        return super().minutes_hint(wording)

    def misreadings(self) -> Iterator[tuple[Mistake, Digits]]:
        hour, minute = Digits.of(self.time)
        if minute == 45:
            yield Mistake.TO_KEEPS_THE_HOUR, Digits(dial_hour(hour + 1), 45)
            yield Mistake.PAST_FOR_TO, Digits(dial_hour(hour + 1), 15)
            yield Mistake.PAST_FOR_TO, Digits(hour, 15)
            yield Mistake.MONEY_QUARTER, Digits(hour, 60 - 25)
        if minute == 15:
            yield Mistake.MONEY_QUARTER, Digits(hour, 25)

    def mistake_hint(self, mistake: Mistake, wording: Catalogue) -> Hint:
        words = self.told(f"hint.{mistake}", wording)
        if mistake is Mistake.MONEY_QUARTER:
            return Hint(words, self.minutes_hint(wording).aid)
        hour = self.time.dial_hour
        return Hint(words, replace(self._back_from_the_hour(), hour=hour, ring=hour))

    def _back_from_the_hour(self) -> Aid:
        back = self.time.minute - 60
        return Aid(time=self.time, wound=back, sweeps=(Sweep(60, back),))


@dataclass(frozen=True)
class HourHandInWords(TimeFigure):
    """The short hand's place: `just past the 4`."""

    def spoken(self, wording: Catalogue) -> str:
        return hour_hand_place(self.time.hour_angle, wording)


@dataclass(frozen=True)
class Moment(TimeFigure):
    """Something that a child is `doing` at this time of day, under that time's sky."""

    doing: str
    says_half_day: bool = False

    def spoken(self, wording: Catalogue) -> str:
        when = with_half_day(self.time, wording) if self.says_half_day else self.time.digits()
        return f"{wording(f'doing.{self.doing}')}, {when}"

    def described(self, wording: Catalogue) -> str:
        return f"{self.spoken(wording)}. {wording(f'sky.{sky_name(self.time)}')}"
