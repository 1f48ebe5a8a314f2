"""Figures that show time going by."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, Self

from clockwidget.clock.numerals import signed_minutes
from clockwidget.clock.time import Time, dial_hour
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.language.telling import digits_phrase, hour_phrase, length_words
from clockwidget.questions.figures.figure import Digits, Figure, Rivals, TimeFigure
from clockwidget.questions.figures.spec import FigureSpec, Show, Sort, read_minutes
from clockwidget.questions.figures.times.model import Digital
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.hints import Aid, Hint, Sweep
from clockwidget.questions.mistakes import Mistake

USUAL_LENGTHS = (10, 15, 20, 30)  # Minutes.
_WHOLE_HOURS = {"1 hour": [60], **{f"{hours} hours": [60 * hours] for hours in range(2, 6)}}


@dataclass(frozen=True)
class Later(TimeFigure):
    """`20 minutes after 2:50`, or before it if `minutes` is negative. `time` is the answer."""

    minutes: int

    @property
    def start(self) -> Time:
        """The time that is given, and is counted from."""
        return self.time - self.minutes

    @property
    def way(self) -> Literal["later", "earlier"]:
        return "later" if self.minutes >= 0 else "earlier"

    def count_worded(self, key: str, wording: Catalogue) -> str:
        """The wording for `key`, filled in with the facts about this count."""
        return wording(key, **_facts(self.start, self.minutes, wording))

    def spoken(self, wording: Catalogue) -> str:
        """Says only the start, because the prompt goes on to say the length."""
        return wording(
            "time.it_is", count=self.start.dial_hour, time=digits_phrase(self.start, wording)
        )

    def posed(self, wording: Catalogue) -> str:
        return sentences(self.spoken(wording), self.time_prompt(wording))

    def told(self, wording: Catalogue) -> str:
        return sentences(self.written(wording), self.time_solution(wording))

    def rivals(self) -> Rivals:
        right, wrong = Digital(self.time), Digital(self.start - self.minutes)
        return Rivals(right, wrong, "earlier_or_later", Mistake.EARLIER_FOR_LATER, self.way)

    def described(self, wording: Catalogue) -> str:
        return self.written(wording)

    def written(self, wording: Catalogue) -> str:
        return self.count_worded(f"figure.{self.way}", wording)

    def time_solution(self, wording: Catalogue) -> str:
        return self.number_solution(wording)

    def number_prompt(self, wording: Catalogue) -> str:
        return self.count_worded(f"ask.{self.way}_hour", wording)

    def time_prompt(self, wording: Catalogue) -> str:
        return self.count_worded(f"ask.{self.way}", wording)

    def minutes_prompt(self, wording: Catalogue) -> str:
        return self.time_prompt(wording)

    def number_hint(self, wording: Catalogue) -> Hint:
        aid = replace(_aid(self.start, self.minutes), hour=self.number, ring=self.number)
        return Hint(self.minutes_hint(wording).words, aid)

    def number_solution(self, wording: Catalogue) -> str:
        return self.worded(f"solved.{self.way}", wording)

    def minutes_hint(self, wording: Catalogue) -> Hint:
        method = _method(self.start, self.minutes)
        return _hint(f"method.{self.way}.{method}", self.start, self.minutes, wording)

    def misreadings(self) -> Iterator[tuple[Mistake, Digits]]:
        start, minutes = self.start, self.minutes
        if _method(start, minutes) == "jumps":
            hours, minute = divmod(start.minute + minutes, 100)
            yield Mistake.HUNDRED_MINUTE_HOUR, Digits(dial_hour(start.hour + hours), minute)
        if abs(minutes) >= 120:
            yield Mistake.COUNTS_THE_MARKS, Digits.of(self.time - (60 if minutes > 0 else -60))
        yield Mistake.EARLIER_FOR_LATER, Digits.of(start - minutes)

    def mistake_hint(self, mistake: Mistake, wording: Catalogue) -> Hint:
        return _hint(f"hint.{self.way}.{mistake}", self.start, self.minutes, wording)


@dataclass(frozen=True)
class Span(Figure):
    """`9:40 to 10:25`, which stands for the minutes between, or the hours if they are whole."""

    end: Time
    minutes: int

    @property
    def start(self) -> Time:
        return self.end - self.minutes

    @property
    def in_hours(self) -> bool:
        return self.minutes % 60 == 0

    @property
    def number(self) -> int:
        return self.minutes // 60 if self.in_hours else self.minutes

    def spoken(self, wording: Catalogue) -> str:
        return wording("figure.span", **_facts(self.start, self.minutes, wording))

    def number_prompt(self, wording: Catalogue) -> str:
        return wording("ask.duration_hours" if self.in_hours else "ask.duration")

    def number_hint(self, wording: Catalogue) -> Hint:
        method = _method(self.start, self.minutes)
        return _hint(f"method.span.{method}", self.start, self.minutes, wording)

    def number_solution(self, wording: Catalogue) -> str:
        length = length_words(self.minutes, wording)
        return wording("solved.duration", count=self.number, length=length)

    def misread_numbers(self) -> Iterator[tuple[Mistake, int]]:
        if self.in_hours:
            yield Mistake.COUNTS_THE_MARKS, self.number + 1
        elif _method(self.start, self.minutes) == "jumps":
            yield Mistake.HUNDRED_MINUTE_HOUR, self.minutes + 40

    def mistake_hint(self, mistake: Mistake, wording: Catalogue) -> Hint:
        return _hint(f"hint.span.{mistake}", self.start, self.minutes, wording)


def jumps_by_the_hour(start: Time, minutes: int) -> tuple[int, ...]:
    """One jump to the o'clock that is on the way, if there is one, and another for the rest."""
    first = 60 - start.minute if minutes > 0 else -start.minute
    return (first, minutes - first) if 0 < abs(first) < abs(minutes) else (minutes,)


def _method(start: Time, minutes: int) -> Literal["hours", "jumps", "count"]:
    if minutes % 60 == 0:
        return "hours"
    return "jumps" if len(jumps_by_the_hour(start, minutes)) > 1 else "count"


def _hint(key: str, start: Time, minutes: int, wording: Catalogue) -> Hint:
    return Hint(wording(key, **_facts(start, minutes, wording)), _aid(start, minutes))


def _aid(start: Time, minutes: int) -> Aid:
    if minutes % 60 == 0:
        way = 1 if minutes > 0 else -1
        counts = range(1, abs(minutes) // 60 + 1)
        tags = tuple(
            (start.hour_angle / 30 + way * count, signed_minutes(way * count)) for count in counts
        )
        return Aid(time=start + minutes, wound=minutes, tags=tags)
    sweeps = tuple(
        Sweep(0 if place else start.minute, jump, signed_minutes(jump))
        for place, jump in enumerate(jumps_by_the_hour(start, minutes))
    )
    return Aid(time=start + minutes, wound=minutes, sweeps=sweeps)


def _facts(start: Time, minutes: int, wording: Catalogue) -> dict[str, object]:
    first = abs(jumps_by_the_hour(start, minutes)[0])
    return {
        "start": digits_phrase(start, wording),
        "end": digits_phrase(start + minutes, wording),
        "length": length_words(minutes, wording),
        "first": length_words(first, wording),
        "oclock": hour_phrase(start.hour + (minutes > 0), wording),
        "rest": abs(minutes) - first,
    }


@dataclass(frozen=True)
class CountSpec(FigureSpec):
    """A count's keys. `minute` is the start's, but `hour` is the one reached: the card's pile."""

    minutes: tuple[int, ...]
    lengths: tuple[int, ...]

    @classmethod
    def read(cls, name: str, table: FileTable) -> Self:
        lengths = table.numbers("length", 2, 59, _WHOLE_HOURS) or USUAL_LENGTHS
        return cls(name, read_minutes(table), lengths)

    def arguments(self, number: int, random: SeededRandom) -> tuple[Time, int]:
        minute = random.pick(self.minutes)
        length = random.pick(self.lengths)
        if self.name == "earlier" or (self.name == "later-or-earlier" and random.below(2)):
            length = -length
        return Time(number, (minute + length) % 60), length

    @classmethod
    def arguments_after(cls, start: Time, minutes: int) -> tuple[Time, int]:
        return start + minutes, minutes


_COUNTED_TO = Sort.CARD_FACE | Sort.TIME_TO_READ | Sort.TIME_TO_SET | Sort.HAS_A_RIVAL

SHOWS = (
    Show("later", Later, CountSpec, _COUNTED_TO | Sort.FOLLOWS_A_HAND),
    Show("earlier", Later, CountSpec, _COUNTED_TO),
    Show("later-or-earlier", Later, CountSpec, _COUNTED_TO),
    Show("span", Span, CountSpec, Sort.NUMBER_TO_TYPE),
)
