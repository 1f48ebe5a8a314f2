"""Specs for times: on a dial, in the whole day, and as its events."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from clockwidget.clock.time import Time, dial_hour
from clockwidget.core.errors import UserError
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.questions.figures.day import model as day
from clockwidget.questions.figures.figure import Figure
from clockwidget.questions.figures.times.model import (
    Analog,
    Digital,
    DigitsInWords,
    HourHandInWords,
    PastTo,
    TimeInWords,
)
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.specs.spec import MOST_ALIKE, FigureSpec, Subject

_PLAINLY_APART = 10  # Minutes. Long hands any nearer look alike on a small clock.
# Only their times can put these in order.
_AT_ANY_HOUR = ("painting", "playing", "reading", "swimming", "baking", "bus")
_TIMED_HOURS = (9, 10, 11, 13, 14, 15)
_HALVES = ("am", "pm")
_NAMED_MINUTES = {
    "fives": range(5, 60, 5),
    "odd": [minute for minute in range(60) if minute % 5],
}
_OF_A_DIAL_TIME: dict[str, Callable[[Time], Figure]] = {
    "clock": Analog,
    "roman-clock": lambda time: Analog(time, numerals="roman"),
    "four-numeral-clock": lambda time: Analog(time, numerals="quarters"),
    "bare-clock": lambda time: Analog(time, numerals="none"),
    "short-hand": lambda time: Analog(time, long_hand=False),
    "digits": Digital,
    "words": TimeInWords,
    "digit-words": DigitsInWords,
    "short-hand-words": HourHandInWords,
}
_OF_A_DAY_TIME: dict[str, Callable[[Time], Figure]] = {
    "moment": lambda time: day.Moment(time, day.DOING_BY_HOUR[time.hour]),
    "am-pm": day.AmPm,
    "24-hour": day.TwentyFourHour,
}


def read_minutes(table: FileTable) -> tuple[int, ...]:
    return table.numbers("minute", 0, 59, _NAMED_MINUTES) or (0,)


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

    def check_shown_as(self, name: str, table: FileTable) -> None:
        if name == "past-to" and any(minute % 5 for minute in self.minutes):
            raise UserError("file.fives_only", key=table.name("minute"), name=name)

    def make(self, number: int, random: SeededRandom) -> Figure:
        time = Time(number, random.pick(self.minutes))
        if self.name == "past-to":
            return PastTo(time, second_way=bool(random.below(2)))
        return _OF_A_DIAL_TIME[self.name](time)

    def alike(self, number: int, count: int, random: SeededRandom) -> list[Subject]:
        """Two hours by two minutes, or four hours where the minutes are all alike."""
        first = random.pick(self.minutes)
        apart = [m for m in self.minutes if _PLAINLY_APART <= abs(m - first) <= 60 - _PLAINLY_APART]
        minutes = (first, random.pick(apart)) if apart else (first,)
        subjects = [
            Subject(replace(self, minutes=(minute,)), dial_hour(number + later))
            for later in range(MOST_ALIKE // len(minutes))
            for minute in minutes
        ]
        return random.shuffled(subjects)[:count]


@dataclass(frozen=True)
class DayTimeSpec(FigureSpec):
    minutes: tuple[int, ...] = (0,)
    halves: tuple[str, ...] = _HALVES

    @classmethod
    def read(cls, name: str, table: FileTable) -> Self:
        return cls(name, read_minutes(table), table.choices("half", _HALVES) or _HALVES)

    @classmethod
    def read_for_a_set(cls, name: str, table: FileTable) -> Self:
        return cls(name, read_minutes(table))

    def make(self, number: int, random: SeededRandom) -> Figure:
        minute, half = random.pick(self.minutes), random.pick(self.halves)
        return _OF_A_DAY_TIME[self.name](Time(number % 12 + (12 if half == "pm" else 0), minute))

    def alike(self, number: int, count: int, random: SeededRandom) -> list[Subject]:
        """17:00 is beside both 5 a.m. and 7 p.m., for which it is often taken."""
        minutes = (random.pick(self.minutes),)
        subjects = [
            Subject(replace(self, minutes=minutes, halves=(half,)), dial_hour(number + later))
            for later in (0, 2)
            for half in _HALVES
        ]
        return random.shuffled(subjects)[:count]


@dataclass(frozen=True)
class EventSpec(FigureSpec):
    """Its number is a stage of the day. `shift` varies what is done at each timed one."""

    shift: int = 0

    def make(self, number: int, random: SeededRandom) -> Figure:
        stage = (number - 1) % len(day.STAGES_OF_THE_DAY)
        if self.name == "event":
            doing, time = random.pick(day.STAGES_OF_THE_DAY[stage])
            return day.Event(time, doing)
        doing = _AT_ANY_HOUR[(stage + self.shift) % len(_AT_ANY_HOUR)]
        return day.Event(Time(_TIMED_HOURS[stage]), doing, timed=True)

    def alike(self, number: int, count: int, random: SeededRandom) -> list[Subject]:
        stages = random.shuffled(range(1, len(day.STAGES_OF_THE_DAY) + 1))
        shifted = replace(self, shift=random.below(len(_AT_ANY_HOUR)))
        return [Subject(shifted, stage) for stage in stages[:count]]
