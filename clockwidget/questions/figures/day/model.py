"""Figures that place a time in the whole day: by its sky, by a.m. or p.m., or out of 24 hours."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from clockwidget.clock.daylight import sky_name
from clockwidget.clock.time import DAY, DIAL, Time, dial_hour
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.language.speech import read_off_24
from clockwidget.language.telling import hour_phrase, with_half_day
from clockwidget.questions.figures.figure import Digits, TimeFigure
from clockwidget.questions.figures.spec import FigureSpec, Show, Sort, Subject, read_minutes
from clockwidget.questions.figures.times.model import Analog
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.hints import Aid, Hint
from clockwidget.questions.mistakes import Mistake

# What a child does at each hour. It must tell a.m. from p.m., which a meal by a low sun would not.
DOING_BY_HOUR = (
    *("asleep", "asleep", "asleep", "asleep", "asleep", "asleep"),
    *("waking", "waking", "school", "reading", "painting", "playing"),
    *("lunch", "reading", "painting", "home", "playing", "playing"),
    *("bath", "bath", "bed", "asleep", "asleep", "asleep"),
)
# Homes differ on the order of the events within a stage, so a question takes only one from each.
STAGES_OF_THE_DAY = (
    (("waking", Time(7)),),
    (("breakfast", Time(7, 30)),),
    (("school", Time(9)),),
    (("lunch", Time(13)), ("home", Time(15))),
    (("dinner", Time(18, 30)), ("bath", Time(19))),
    (("bed", Time(20)),),
)
# Things done at any hour, so that only their times can put them in order.
_AT_ANY_HOUR = ("painting", "playing", "reading", "swimming", "baking", "bus")
_TIMED_HOURS = (9, 10, 11, 13, 14, 15)
_HALVES = ("am", "pm")


@dataclass(frozen=True)
class Moment(TimeFigure):
    """Something that a child is `doing` at this time of day, under that time's sky."""

    doing: str

    def clue(self, wording: Catalogue) -> str:
        return part_of_the_day(self.time, wording)

    def spoken(self, wording: Catalogue) -> str:
        return f"{wording(f'doing.{self.doing}')}, {self.time.digits()}"

    def told(self, wording: Catalogue) -> str:
        return sentences(wording(f"doing.{self.doing}"), placed_in_the_day(self.time, wording))

    def described(self, wording: Catalogue) -> str:
        return sentences(self.spoken(wording), wording(f"sky.{sky_name(self.time)}"))


@dataclass(frozen=True)
class ClockMoment(Moment):
    """A moment whose time is on a dial, which can't tell a.m. from p.m. by itself."""

    @property
    def clock(self) -> Analog:
        return Analog(self.time)

    def spoken(self, wording: Catalogue) -> str:
        return wording(f"doing.{self.doing}")

    def described(self, wording: Catalogue) -> str:
        return sentences(super().described(wording), self.clock.described(wording))

    def number_hint(self, wording: Catalogue) -> Hint:
        return self.clock.number_hint(wording)

    def misreadings(self) -> Iterator[tuple[Mistake, Digits]]:
        return self.clock.misreadings()

    def mistake_hint(self, mistake: Mistake, wording: Catalogue) -> Hint:
        return self.clock.mistake_hint(mistake, wording)


@dataclass(frozen=True)
class Event(Moment):
    """A moment for a child who hasn't met a.m. and p.m. Its time shows only if it is `timed`."""

    timed: bool = False

    def spoken(self, wording: Catalogue) -> str:
        return super().spoken(wording) if self.timed else wording(f"doing.{self.doing}")

    def told(self, wording: Catalogue) -> str:
        return self.spoken(wording)


@dataclass(frozen=True)
class AmPm(TimeFigure):
    """A time written as `5:30 p.m.`"""

    def clue(self, wording: Catalogue) -> str:
        return part_of_the_day(self.time, wording)

    def spoken(self, wording: Catalogue) -> str:
        return with_half_day(self.time, wording)


@dataclass(frozen=True)
class TwentyFourHour(TimeFigure):
    """A time written as `17:30`."""

    def clue(self, wording: Catalogue) -> str:
        return with_half_day(self.time, wording)

    def spoken(self, wording: Catalogue) -> str:
        return read_off_24(self.time.hour, self.time.minute, wording)

    def told(self, wording: Catalogue) -> str:
        return self.time_solution(wording)

    def described(self, wording: Catalogue) -> str:
        return self.written(wording)

    def written(self, wording: Catalogue) -> str:
        return self.time.digits(24)

    def number_prompt(self, wording: Catalogue) -> str:
        return wording("ask.dial_hour")

    def time_prompt(self, wording: Catalogue) -> str:
        return wording("ask.twelve_hour")

    def number_hint(self, wording: Catalogue) -> Hint:
        return twenty_four_hour_hint(self.time, wording)

    def minutes_hint(self, wording: Catalogue) -> Hint:
        return self.number_hint(wording)

    def number_solution(self, wording: Catalogue) -> str:
        return self.time_solution(wording)

    def time_solution(self, wording: Catalogue) -> str:
        return both_clocks(self.time, wording)

    def misreadings(self) -> Iterator[tuple[Mistake, Digits]]:
        if 12 < self.time.hour <= 22:
            yield Mistake.MINUS_TEN, Digits(self.time.hour - 10, self.time.minute)

    def misread_worths(self) -> Iterator[tuple[Mistake, int]]:
        if self.number == 12:
            yield Mistake.NOON_AND_MIDNIGHT, (self.worth + DIAL) % DAY
        elif self.time.pm:
            yield Mistake.MINUS_TEN, self.worth + 120

    def mistake_hint(self, mistake: Mistake, wording: Catalogue) -> Hint:
        return twenty_four_hour_hint(self.time, wording, mistake)


def twenty_four_hour_hint(time: Time, wording: Catalogue, mistake: Mistake | None = None) -> Hint:
    """Help with changing to or from 24 hours. After noon, it counts on round the dial from 12."""
    counted = range(12, time.hour + 1) if time.pm else [time.hour]
    if time.dial_hour == 12:
        key = "method.hour_12" if time.pm else "method.hour_00"
    elif time.pm:
        key = "hint.minus_ten" if mistake else "method.count_past_12"
    else:
        key = "method.morning_hours"
    words = wording(
        key,
        hour=time.dial_hour,
        oclock=hour_phrase(time.hour, wording),
        hour_24=f"{time.hour:02}",
        counting=", ".join(map(str, counted[1:])),
    )
    tags = tuple((hour % 12, f"{hour:02}") for hour in counted)
    return Hint(words, Aid(time=time, tags=tags, ring=time.dial_hour))


def both_clocks(time: Time, wording: Catalogue) -> str:
    """A sentence such as `17:30 is 5:30 p.m.`"""
    short = with_half_day(time, wording)
    return sentences(wording("solved.both_clocks", long=time.digits(24), short=short))


def placed_in_the_day(time: Time, wording: Catalogue) -> str:
    """The time with a.m. or p.m. In the hour after noon or midnight, it says which."""
    told = with_half_day(time, wording)
    if time.dial_hour != 12:
        return told
    name = "noon" if time.pm else "midnight"
    return wording(f"solved.after_{name}" if time.minute else f"solved.{name}", time=told)


def part_of_the_day(time: Time, wording: Catalogue) -> str:
    parts = {"night": 20, "evening": 18, "afternoon": 12, "morning": 6, "small_hours": 0}
    return wording(f"day.{next(part for part, hour in parts.items() if time.hour >= hour)}")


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

    @classmethod
    def keys_for(cls, time: Time) -> dict[str, object]:
        return {"hour": time.dial_hour, "minute": time.minute, "half": _HALVES[time.pm]}

    def arguments(self, number: int, random: SeededRandom) -> tuple[Time]:
        minute, half = random.pick(self.minutes), random.pick(self.halves)
        return (Time(number % 12 + (12 if half == "pm" else 0), minute),)

    @classmethod
    def arguments_after(cls, start: Time, minutes: int) -> tuple[Time]:
        return (start + minutes,)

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
    """Its number picks a stage of the day. `shift` varies what is done in a timed event."""

    shift: int = 0

    def arguments(self, number: int, random: SeededRandom) -> tuple[Time, str]:
        stage = (number - 1) % len(STAGES_OF_THE_DAY)
        if self.name == "event":
            doing, time = random.pick(STAGES_OF_THE_DAY[stage])
            return time, doing
        return Time(_TIMED_HOURS[stage]), _AT_ANY_HOUR[(stage + self.shift) % len(_AT_ANY_HOUR)]

    @classmethod
    def arguments_after(cls, start: Time, minutes: int) -> tuple[Time, str]:
        time = start + minutes
        return time, DOING_BY_HOUR[time.hour]

    def alike(self, number: int, count: int, random: SeededRandom) -> list[Subject]:
        stages = random.shuffled(range(1, len(STAGES_OF_THE_DAY) + 1))
        shifted = replace(self, shift=random.below(len(_AT_ANY_HOUR)))
        return [Subject(shifted, stage) for stage in stages[:count]]


SHOWS = (
    Show(
        "moment",
        lambda time: Moment(time, DOING_BY_HOUR[time.hour]),
        DayTimeSpec,
        Sort.DAY_TIME | Sort.CARD_FACE | Sort.FOLLOWS_A_HAND,
        order="whole_day",
        order_mistake=Mistake.SMALL_HOUR_FIRST,
    ),
    Show(
        "am-pm",
        AmPm,
        DayTimeSpec,
        Sort.DAY_TIME | Sort.CARD_FACE,
        order="whole_day",
        order_mistake=Mistake.SMALL_HOUR_FIRST,
    ),
    Show(
        "24-hour",
        TwentyFourHour,
        DayTimeSpec,
        Sort.DAY_TIME | Sort.CARD_FACE | Sort.TIME_TO_READ | Sort.TIME_TO_SET | Sort.FOLLOWS_A_HAND,
        order="whole_day",
    ),
    Show(
        "clock-moment",
        lambda time: ClockMoment(time, DOING_BY_HOUR[time.hour]),
        DayTimeSpec,
        Sort.CARD_FACE | Sort.TIME_TO_READ,
    ),
    Show("event", Event, EventSpec, order="events"),
    Show(
        "timed-event",
        partial(Event, timed=True),
        EventSpec,
        Sort.FOLLOWS_A_HAND,
        order="timed_events",
        order_mistake=Mistake.SMALL_HOUR_FIRST,
    ),
)
