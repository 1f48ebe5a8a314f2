"""Figures that show a time: on a dial, in digits or in words."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial
from typing import Self

from clockwidget.clock.hands import OVERLAP, Hands, gap, snapped
from clockwidget.clock.numerals import Numerals
from clockwidget.clock.time import Time, dial_hour
from clockwidget.core.errors import UserError
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.language.speech import read_off
from clockwidget.language.telling import (
    counts_back,
    counts_from_the_half,
    hands_description,
    hour_hand_place,
    past_to_phrase,
    time_phrase,
)
from clockwidget.questions.figures.figure import Digits, Figure, Rivals, TimeFigure
from clockwidget.questions.figures.numbers.model import Numeral
from clockwidget.questions.figures.spec import (
    MOST_ALIKE,
    FigureSpec,
    Show,
    Sort,
    Subject,
    read_minutes,
)
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.hints import (
    Aid,
    Hint,
    Sweep,
    counting_aid,
    hour_aid,
    minutes_hint,
    time_facts,
)
from clockwidget.questions.mistakes import Mistake

_PLAINLY_APART = 10  # Minutes. Long hands any nearer look alike on a small clock.
_HOUR_MISTAKES = (Mistake.WRAP_AT_12, Mistake.NEXT_HOUR, Mistake.SWAPPED_HANDS)


@dataclass(frozen=True)
class Analog(TimeFigure):
    """A clock."""

    _: KW_ONLY
    long_hand: bool = True
    numerals: Numerals = "arabic"

    def numerals_or(self, usual: Numerals) -> Numerals:
        """The clock's own numerals if they are part of the question, or else the `usual` ones."""
        return usual if self.numerals == "arabic" else self.numerals

    def described(self, wording: Catalogue) -> str:
        hands = hands_description(Hands.at(self.time), wording, minute_hand=self.long_hand)
        return wording(f"figure.clock.{self.numerals}", hands=hands)

    def number_prompt(self, wording: Catalogue) -> str:
        return wording("ask.clock_hour")

    def number_hint(self, wording: Catalogue) -> Hint:
        key = "method.hour_passed" if self.time.minute else "method.hour_on"
        return Hint(self.worded(key, wording), hour_aid(self.time))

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

    def rivals(self) -> Rivals:
        right, wrong = (
            Digital(time) if self.long_hand else Numeral(time.dial_hour)
            for time in (self.time, self.time + 60)
        )
        return Rivals(right, wrong, "hours", Mistake.NEXT_HOUR)

    def mistake_hint(self, mistake: Mistake, wording: Catalogue) -> Hint:
        if self.time.minute == 30 and mistake not in _HOUR_MISTAKES:
            return self.minutes_hint(wording)  # Half past is learnt before counting by fives.
        aid = hour_aid(self.time) if mistake in _HOUR_MISTAKES else counting_aid(self.time)
        return Hint(self.worded(f"hint.{mistake}", wording), aid)


@dataclass(frozen=True)
class ClockMinutes(Figure):
    """A clock that stands for its minutes alone, which a child who misreads hours can give."""

    time: Time

    @property
    def clock(self) -> Analog:
        return Analog(self.time)

    @property
    def number(self) -> int:
        return self.time.minute

    def described(self, wording: Catalogue) -> str:
        return self.clock.described(wording)

    def number_prompt(self, wording: Catalogue) -> str:
        return wording("ask.clock_minutes")

    def number_hint(self, wording: Catalogue) -> Hint:
        return minutes_hint(self.time, wording)

    def number_solution(self, wording: Catalogue) -> str:
        return wording("solved.clock_minutes", length=wording("unit.minutes", count=self.number))

    def misread_numbers(self) -> Iterator[tuple[Mistake, int]]:
        for mistake, digits in self.clock.misreadings():
            if mistake not in _HOUR_MISTAKES:
                yield mistake, digits.minute

    def mistake_hint(self, mistake: Mistake, wording: Catalogue) -> Hint:
        return self.clock.mistake_hint(mistake, wording)


@dataclass(frozen=True)
class Digital(TimeFigure):
    """A time written as `6:30`."""

    def clue(self, wording: Catalogue) -> str:
        return ""

    def spoken(self, wording: Catalogue) -> str:
        return self.time.digits()


@dataclass(frozen=True)
class TimeInWords(TimeFigure):
    """A time as the language usually says it: `half past six`."""

    def phrase(self, wording: Catalogue) -> tuple[str, str, str]:
        """The words before the hour, the hour, and the words after."""
        return time_phrase(self.time, wording)

    def counts_back(self, wording: Catalogue) -> bool:
        return counts_back(self.time, wording)

    def spoken(self, wording: Catalogue) -> str:
        return "".join(self.phrase(wording))

    def number_prompt(self, wording: Catalogue) -> str:
        """Words such as `quarter to four` name an hour that hasn't come, so the prompt warns."""
        return self.worded("ask.hour_still" if self.counts_back(wording) else "ask.hour", wording)

    def rivals(self) -> Rivals:
        """The same minutes on the other side of the hour that the words name."""
        minute = self.time.minute
        if minute == 30:  # German's "halb vier" is taken for 4:30.
            later = Digital(self.time + 60)
            return Rivals(Digital(self.time), later, "past_or_to", Mistake.NEXT_HOUR)
        mirrored = self.time + (2 * (60 - minute) if minute > 30 else -2 * minute or 60)
        mistake = Mistake.PAST_FOR_TO if minute > 30 else None
        return Rivals(Digital(self.time), Digital(mirrored), "past_or_to", mistake)

    def time_prompt(self, wording: Catalogue) -> str:
        return wording("ask.digits")

    def number_hint(self, wording: Catalogue) -> Hint:
        if self.counts_back(wording) and self.time.minute == 30:
            return Hint(self.worded("method.half_to", wording), hour_aid(self.time))
        if self.counts_back(wording):
            return self.mistake_hint(Mistake.TO_KEEPS_THE_HOUR, wording)
        key = "method.hour_past" if self.time.minute else "method.hour_oclock"
        return Hint(self.worded(key, wording), hour_aid(self.time))

    def minutes_hint(self, wording: Catalogue) -> Hint:
        if (own := f"method.at.{self.time.minute}") in wording.entries:  # Such as Arabic's third.
            aid = self._counted_back() if self.time.minute >= 40 else counting_aid(self.time)
            return Hint(self.worded(own, wording), aid)
        if self.time.minute == 15:
            return Hint(self.worded("method.quarter_past", wording), counting_aid(self.time))
        if self.time.minute == 45:
            return Hint(self.worded("method.quarter_to", wording), self._counted_back())
        return super().minutes_hint(wording)

    def misreadings(self) -> Iterator[tuple[Mistake, Digits]]:
        hour, minute = Digits.of(self.time)
        if minute == 45:
            yield Mistake.TO_KEEPS_THE_HOUR, Digits(dial_hour(hour + 1), 45)
            yield Mistake.PAST_FOR_TO, Digits(dial_hour(hour + 1), 15)
            yield Mistake.PAST_FOR_TO, Digits(hour, 15)
            yield Mistake.MONEY_QUARTER, Digits(hour, 60 - 25)
        if minute == 30:  # It is the main mistake where half past three is "half four".
            yield Mistake.NEXT_HOUR, Digits(dial_hour(hour + 1), 30)
        if minute == 15:
            yield Mistake.MONEY_QUARTER, Digits(hour, 25)

    def mistake_hint(self, mistake: Mistake, wording: Catalogue) -> Hint:
        if mistake is Mistake.NEXT_HOUR:
            return self.number_hint(wording)
        words = self.worded(f"hint.{mistake}", wording)
        if mistake is Mistake.MONEY_QUARTER:
            method = self.minutes_hint(wording)
            return Hint(
                sentences(words, method.words if self.time.minute == 45 else ""), method.aid
            )
        hour = self.time.dial_hour
        return Hint(words, replace(self._counted_back(), hour=hour, ring=hour))

    def _back_from_the_hour(self) -> Aid:
        back = self.time.minute - 60
        return Aid(time=self.time, wound=back, sweeps=(Sweep(60, back),))

    def _counted_back(self) -> Aid:
        counted = tuple(range(55, self.time.minute - 1, -5))
        return replace(self._back_from_the_hour(), counted=counted)


@dataclass(frozen=True)
class PastTo(TimeInWords):
    """A time said as `ten to four`, even where `three fifty` is usual. Its minutes are fives."""

    second_way: bool = False  # As in "diez para las cuatro".

    def varied(self, random: SeededRandom) -> "PastTo":
        return replace(self, second_way=bool(random.below(2)))

    def phrase(self, wording: Catalogue) -> tuple[str, str, str]:
        return past_to_phrase(self.time, wording, second_way=self.second_way)

    def counts_back(self, wording: Catalogue) -> bool:
        return self.time.minute > 30 or super().counts_back(wording)

    def time_solution(self, wording: Catalogue) -> str:
        if self.time.minute % 15 == 0:
            return super().time_solution(wording)
        facts = time_facts(self.time, wording)
        return wording("solved.past_to", words=self.spoken(wording), **facts)

    def minutes_hint(self, wording: Catalogue) -> Hint:
        is_as_usual = self.phrase(wording) == time_phrase(self.time, wording)
        has_its_own = is_as_usual and f"method.at.{self.time.minute}" in wording.entries
        if self.time.minute % 15 == 0 or has_its_own:
            return super().minutes_hint(wording)
        if self.time.minute < 30:
            return Hint(self.worded("method.past", wording), counting_aid(self.time))
        return Hint(self.worded("method.to", wording), self._counted_back())

    def misreadings(self) -> Iterator[tuple[Mistake, Digits]]:
        hour, minute = Digits.of(self.time)
        if minute % 15 == 0:
            yield from super().misreadings()
        elif minute > 30:
            yield Mistake.WRONG_SIDE, Digits(hour, 60 - minute)
            yield Mistake.TO_KEEPS_THE_HOUR, Digits(dial_hour(hour + 1), minute)
            yield Mistake.PAST_FOR_TO, Digits(dial_hour(hour + 1), 60 - minute)

    def mistake_hint(self, mistake: Mistake, wording: Catalogue) -> Hint:
        if counts_from_the_half(self.time, wording) and mistake is not Mistake.TO_KEEPS_THE_HOUR:
            return self.minutes_hint(wording)
        if mistake is Mistake.WRONG_SIDE:
            return Hint(self.worded("hint.wrong_side", wording), self._counted_back())
        return super().mistake_hint(mistake, wording)


@dataclass(frozen=True)
class DigitsInWords(TimeFigure):
    """A time said as it is read off a digital clock: `three fifty`."""

    def clue(self, wording: Catalogue) -> str:
        return ""

    def spoken(self, wording: Catalogue) -> str:
        return read_off(self.number, self.time.minute, wording)


@dataclass(frozen=True)
class HourHandInWords(TimeFigure):
    """The short hand's place: `just past the 4`."""

    def spoken(self, wording: Catalogue) -> str:
        return hour_hand_place(self.time.hour_angle, wording)


@dataclass(frozen=True)
class DialTimeSpec(FigureSpec):
    minutes: tuple[int, ...] = (0,)

    @classmethod
    def read(cls, name: str, table: FileTable) -> Self:
        spec = cls(name, read_minutes(table))
        spec.check_shown_as(name, table)
        return spec

    @classmethod
    def read_for_a_set(cls, name: str, table: FileTable) -> Self:
        return cls.read(name, table)

    @classmethod
    def keys_for(cls, time: Time) -> dict[str, object]:
        return {"hour": time.dial_hour, "minute": time.minute}

    def check_shown_as(self, name: str, table: FileTable) -> None:
        if name == "past-to" and any(minute % 5 for minute in self.minutes):
            raise UserError("file.fives_only", key=table.name("minute"), name=name)

    def arguments(self, number: int, random: SeededRandom) -> tuple[Time]:
        return (Time(number, random.pick(self.minutes)),)

    @classmethod
    def arguments_after(cls, start: Time, minutes: int) -> tuple[Time]:
        return (start + minutes,)

    def rivals(self, figure: Figure, random: SeededRandom) -> Rivals:
        """Where only some clocks show o'clock, or else half past, that is the thing to tell."""
        landmark = 0 if 0 in self.minutes else 30
        others = [minute for minute in self.minutes if minute != landmark]
        is_a_clock = isinstance(figure, Analog) and figure.long_hand
        if not (is_a_clock and others and landmark in self.minutes):
            return figure.rivals()
        assert isinstance(figure, Analog)
        time, is_on_it = figure.time, figure.time.minute == landmark
        wrong = Time(time.hour, random.pick(others) if is_on_it else landmark)
        method = "half_past" if landmark or set(others) == {30} else "oclock"
        return Rivals(Digital(time), Digital(wrong), method, case="on" if is_on_it else "off")

    def alike(self, number: int, count: int, random: SeededRandom) -> list[Subject]:
        """Times that mix two hours with two minutes, or four hours if the minutes can't differ."""
        first = random.pick(self.minutes)
        apart = [m for m in self.minutes if _PLAINLY_APART <= abs(m - first) <= 60 - _PLAINLY_APART]
        minutes = (first, random.pick(apart)) if apart else (first,)
        subjects = [
            Subject(replace(self, minutes=(minute,)), dial_hour(number + later))
            for later in range(MOST_ALIKE // len(minutes))
            for minute in minutes
        ]
        return random.shuffled(subjects)[:count]


_TIME = Sort.DIAL_TIME | Sort.CARD_FACE
_CLOCK = _TIME | Sort.CLOCK | Sort.NUMBER_TO_TYPE | Sort.TIME_TO_READ | Sort.HAS_A_RIVAL
_WORDS = _TIME | Sort.TIME_TO_READ | Sort.TIME_TO_SET | Sort.HAS_A_RIVAL | Sort.FOLLOWS_A_HAND

SHOWS = (
    Show("clock", Analog, DialTimeSpec, _CLOCK, order="times"),
    Show("roman-clock", partial(Analog, numerals="roman"), DialTimeSpec, _CLOCK, order="times"),
    Show(
        "four-numeral-clock",
        partial(Analog, numerals="quarters"),
        DialTimeSpec,
        _CLOCK,
        order="times",
    ),
    Show("bare-clock", partial(Analog, numerals="none"), DialTimeSpec, _CLOCK, order="times"),
    Show(
        "digits",
        Digital,
        DialTimeSpec,
        _TIME | Sort.TIME_TO_SET | Sort.FOLLOWS_A_HAND,
        order="times",
    ),
    Show("words", TimeInWords, DialTimeSpec, _WORDS, order="times"),
    Show("past-to", PastTo, DialTimeSpec, _WORDS, order="times"),
    Show("digit-words", DigitsInWords, DialTimeSpec, _TIME, order="times"),
    Show(
        "short-hand",
        partial(Analog, long_hand=False),
        DialTimeSpec,
        Sort.CARD_FACE | Sort.NUMBER_TO_TYPE | Sort.HAS_A_RIVAL,
    ),
    Show(
        "short-hand-words",
        HourHandInWords,
        DialTimeSpec,
        Sort.CARD_FACE | Sort.TIME_TO_SET | Sort.FOLLOWS_A_HAND,
    ),
    Show("clock-minutes", ClockMinutes, DialTimeSpec, Sort.NUMBER_TO_TYPE),
)
