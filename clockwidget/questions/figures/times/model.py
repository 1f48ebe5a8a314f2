"""Figures that show a time: on a dial, in digits or in words."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, replace

from clockwidget.clock.hands import OVERLAP, Hands, gap, snapped
from clockwidget.clock.numerals import Numerals
from clockwidget.clock.time import dial_hour
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.telling import (
    counts_back,
    hands_description,
    hour_hand_place,
    past_to_phrase,
    time_phrase,
)
from clockwidget.questions.figures.figure import Digits, TimeFigure
from clockwidget.questions.hints import Aid, Hint, Sweep, counting_aid, hour_aid, time_facts
from clockwidget.questions.mistakes import Mistake

_HOUR_MISTAKES = (Mistake.WRAP_AT_12, Mistake.NEXT_HOUR, Mistake.SWAPPED_HANDS)


@dataclass(frozen=True)
class Analog(TimeFigure):
    """A clock."""

    _: KW_ONLY
    long_hand: bool = True
    numerals: Numerals = "arabic"

    def numerals_or(self, usual: Numerals) -> Numerals:
        """Its own, if they are part of the question, or else those that the level uses."""
        return usual if self.numerals == "arabic" else self.numerals

    def described(self, wording: Catalogue) -> str:
        hands = hands_description(Hands.at(self.time), wording, minute_hand=self.long_hand)
        return wording(f"figure.clock.{self.numerals}", hands=hands)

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
    """`6:30`"""

    def clue(self, wording: Catalogue) -> str:
        return ""

    def spoken(self, wording: Catalogue) -> str:
        return self.time.digits()


@dataclass(frozen=True)
class TimeInWords(TimeFigure):
    """half past six"""

    def phrase(self, wording: Catalogue) -> tuple[str, str, str]:
        """The words before the hour, the hour, and the words after."""
        return time_phrase(self.time, wording)

    def counts_back(self, wording: Catalogue) -> bool:
        return counts_back(self.time, wording)

    def spoken(self, wording: Catalogue) -> str:
        return "".join(self.phrase(wording))

    def time_prompt(self, wording: Catalogue) -> str:
        return wording("ask.digits")

    def number_hint(self, wording: Catalogue) -> Hint:
        if self.counts_back(wording):
            return self.mistake_hint(Mistake.TO_KEEPS_THE_HOUR, wording)
        key = "method.hour_past" if self.time.minute else "method.hour_oclock"
        return Hint(self.told(key, wording), hour_aid(self.time))

    def minutes_hint(self, wording: Catalogue) -> Hint:
        if self.time.minute == 15:
            return Hint(self.told("method.quarter_past", wording), counting_aid(self.time))
        if self.time.minute == 45:
            return Hint(self.told("method.quarter_to", wording), self._counted_back())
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

    def _counted_back(self) -> Aid:
        counted = tuple(range(55, self.time.minute - 1, -5))
        return replace(self._back_from_the_hour(), counted=counted)


@dataclass(frozen=True)
class PastTo(TimeInWords):
    """ten to four, even where people would rather say three fifty. Its minutes are fives."""

    second_way: bool = False  # As in "diez para las cuatro".

    def phrase(self, wording: Catalogue) -> tuple[str, str, str]:
        return past_to_phrase(self.time, wording, second_way=self.second_way)

    def counts_back(self, wording: Catalogue) -> bool:
        return self.time.minute > 30

    def time_solution(self, wording: Catalogue) -> str:
        if self.time.minute % 15 == 0:
            return super().time_solution(wording)
        facts = time_facts(self.time, wording)
        return wording("solved.past_to", words=self.spoken(wording), **facts)

    def minutes_hint(self, wording: Catalogue) -> Hint:
        if self.time.minute % 15 == 0:
            return super().minutes_hint(wording)
        if self.time.minute < 30:
            return Hint(self.told("method.past", wording), counting_aid(self.time))
        return Hint(self.told("method.to", wording), self._counted_back())

    def misreadings(self) -> Iterator[tuple[Mistake, Digits]]:
        hour, minute = Digits.of(self.time)
        if minute % 15 == 0:
            yield from super().misreadings()
        elif minute > 30:
            yield Mistake.WRONG_SIDE, Digits(hour, 60 - minute)
            yield Mistake.TO_KEEPS_THE_HOUR, Digits(dial_hour(hour + 1), minute)
            yield Mistake.PAST_FOR_TO, Digits(dial_hour(hour + 1), 60 - minute)

    def mistake_hint(self, mistake: Mistake, wording: Catalogue) -> Hint:
        if mistake is Mistake.WRONG_SIDE:
            return Hint(self.told("hint.wrong_side", wording), self._counted_back())
        return super().mistake_hint(mistake, wording)


@dataclass(frozen=True)
class DigitsInWords(TimeFigure):
    """three fifty, as it is read off a digital clock."""

    def clue(self, wording: Catalogue) -> str:
        return ""

    def spoken(self, wording: Catalogue) -> str:
        minute = self.time.minute
        key = "whole" if not minute else "few" if minute < 10 else "many"
        hour = wording.listed("time.hours")[self.number - 1]
        return wording(f"time.read_off.{key}", hour=hour, minutes=wording.number(minute))


@dataclass(frozen=True)
class HourHandInWords(TimeFigure):
    """The short hand's place: `just past the 4`."""

    def spoken(self, wording: Catalogue) -> str:
        return hour_hand_place(self.time.hour_angle, wording)
