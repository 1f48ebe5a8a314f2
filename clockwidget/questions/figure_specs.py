"""The figures that a lesson file can name, and the keys that vary them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import cast

from clockwidget.clock.time import Time
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.errors import UserError
from clockwidget.questions import day, tens
from clockwidget.questions.cycles import Month, Neighbour, Weekday
from clockwidget.questions.durations import Later, Span
from clockwidget.questions.figure import Figure
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.numbers import Dots, Heard, MinuteMark, NumberWord, Numeral, Roman, Star
from clockwidget.questions.stories import Unknown, short_story, timetable_story
from clockwidget.questions.times import (
    Analog,
    Digital,
    DigitsInWords,
    HourHandInWords,
    PastTo,
    TimeInWords,
)
from clockwidget.questions.units import PARTS_OF_AN_HOUR, Conversion, Length, PartOfAnHour, Unit

MAX_SCATTERED = 10  # More scattered dots would test patience, so they go in frames.

_OF_A_NUMBER: dict[str, Callable[[int], Figure]] = {
    "numeral": Numeral,
    "heard": Heard,
    "number-word": NumberWord,
    "roman": Roman,
    "dice": lambda number: Dots(number, "dice"),
    "frames": lambda number: Dots(number, "frames"),
    "minute-mark": lambda number: MinuteMark(number * 5 % 60),
    "number-after": lambda number: Neighbour.of(Numeral(number), after=True),
    "number-before": lambda number: Neighbour.of(Numeral(number), after=False),
    "month": Month,
    "month-after": lambda number: Neighbour.of(Month(number), after=True),
    "month-before": lambda number: Neighbour.of(Month(number), after=False),
    "day": lambda number: _weekday(number),
    "day-after": lambda number: Neighbour.of(_weekday(number), after=True),
    "day-before": lambda number: Neighbour.of(_weekday(number), after=False),
    "star": lambda number: Star(),
}
_OF_A_VALUE: dict[str, Callable[[int], Figure]] = {
    "two-digits": tens.TwoDigits,
    "blocks": tens.Blocks,
    "heard-to-60": tens.HeardTwoDigits,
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

NUMBERS = (
    *("numeral", "heard", "number-word", "roman", "dice", "frames", "scatter", "minute-mark"),
    *("number-after", "number-before"),
)
MONTHS = ("month", "month-after", "month-before")
DAYS = ("day", "day-after", "day-before")
TO_60 = tuple(_OF_A_VALUE)
CLOCKS = ("clock", "roman-clock", "four-numeral-clock", "bare-clock")
DIAL_TIMES = (*CLOCKS, "digits", "words", "past-to", "digit-words")
DAY_TIMES = tuple(_OF_A_DAY_TIME)
EVENTS = ("event", "timed-event")
STORY_TIMES = ("story-start", "story-end", "timetable-start", "timetable-end")
STORY_LENGTHS = ("story-length", "timetable-length")
STORIES = (*STORY_TIMES, *STORY_LENGTHS)
_COUNTS = ("later", "earlier", "span")
_PARTS = ("part", "shaded")
CARD_FACES = (
    *NUMBERS, *MONTHS, *DIAL_TIMES, "short-hand", "short-hand-words", "moment", "24-hour",
    "later", "earlier", "star",
)  # fmt: skip
EMBLEMS = (*CARD_FACES, *DAYS, *TO_60, *EVENTS, *_PARTS, "am-pm", "span", "length", "story-length")

_NAMED_MINUTES = {
    "fives": range(5, 60, 5),
    "odd": [minute for minute in range(60) if minute % 5],
}
_WHOLE_HOURS = {"1 hour": [60], **{f"{hours} hours": [60 * hours] for hours in range(2, 6)}}
_LARGER_UNITS = (Unit.MINUTES, Unit.HOURS, Unit.DAYS)


@dataclass(frozen=True)
class FigureSpec:
    """Where a field lists several values, each figure takes one of them by chance."""

    name: str
    minutes: tuple[int, ...] = (0,)
    lengths: tuple[int, ...] = (10, 15, 20, 30)
    halves: tuple[str, ...] = ("am", "pm")
    values: tuple[int, ...] = tuple(range(13, tens.HIGHEST + 1))
    amounts: tuple[int, ...] = (1, 2, 3)
    units: tuple[Unit, ...] = _LARGER_UNITS

    @classmethod
    def read(cls, table: FileTable, key: str, allowed: Iterable[str]) -> "FigureSpec":
        return cls(table.choice(key, allowed)).varied_by(table)

    def varied_by(self, table: FileTable) -> "FigureSpec":
        """With the keys that this figure takes, and no others."""
        spec, name = self, self.name
        if name in (*_OF_A_DIAL_TIME, "past-to", *DAY_TIMES, *_COUNTS, *STORIES):
            minutes = table.numbers("minute", 0, 59, _NAMED_MINUTES)
            spec = replace(spec, minutes=minutes or spec.minutes)
        if name in (*_COUNTS, *STORIES):
            lengths = table.numbers("length", 2, 59, _WHOLE_HOURS if name in _COUNTS else None)
            spec = replace(spec, lengths=lengths or spec.lengths)
        if name in DAY_TIMES:
            spec = replace(spec, halves=table.choices("half", spec.halves) or spec.halves)
        if name in TO_60:
            spec = replace(spec, values=table.numbers("value", 1, tens.HIGHEST) or spec.values)
        if name in _PARTS:
            spec = replace(
                spec, minutes=table.choices("minute", PARTS_OF_AN_HOUR) or PARTS_OF_AN_HOUR
            )
        if name in ("length", "conversion"):
            allowed = Unit if name == "length" else _LARGER_UNITS
            units = tuple(map(Unit, table.choices("unit", [*map(str, allowed)])))
            amounts = table.numbers("amount", 1, 5)
            spec = replace(spec, units=units or spec.units, amounts=amounts or spec.amounts)
        return spec.renamed(name, table)

    def renamed(self, name: str, table: FileTable) -> "FigureSpec":
        """Another picture of the same values."""
        if name == "past-to" and any(minute % 5 for minute in self.minutes):
            raise UserError("file.fives_only", key=table.name("minute"), name=name)
        return replace(self, name=name)

    def make(self, number: int, random: SeededRandom) -> Figure:
        """The figure for a number or an hour, from 1 to 12."""
        name = self.name
        if name in _OF_A_NUMBER:
            return _OF_A_NUMBER[name](number)
        if name in _OF_A_VALUE:
            return _OF_A_VALUE[name](random.pick(self.values))
        if name == "scatter":
            if number > MAX_SCATTERED:
                return Dots(number, "frames")
            return Dots(number, "scatter", random.below(1000))
        if name in EVENTS:
            stages = day.STAGES_OF_THE_DAY
            doing, time = random.pick(stages[(number - 1) % len(stages)])
            return day.Event(time, doing, timed=name == "timed-event")
        if name in ("length", "conversion"):
            length = Length(random.pick(self.amounts), random.pick(self.units))
            return length if name == "length" else Conversion(length)
        return self._at(number, random.pick(self.minutes), random)

    def _at(self, hour: int, minute: int, random: SeededRandom) -> Figure:
        name = self.name
        if name in _OF_A_DIAL_TIME:
            return _OF_A_DIAL_TIME[name](Time(hour, minute))
        if name == "past-to":
            return PastTo(Time(hour, minute), second_way=bool(random.below(2)))
        if name in _OF_A_DAY_TIME:
            afternoon = 12 if random.pick(self.halves) == "pm" else 0
            return _OF_A_DAY_TIME[name](Time(hour % 12 + afternoon, minute))
        if name in _PARTS:
            return PartOfAnHour(minute, shaded=name == "shaded")
        if name in STORIES:
            setting, _, part = name.partition("-")
            unknown = cast("Unknown", part)
            if setting == "timetable":
                return timetable_story(minute, self.lengths, unknown, random).figure()
            return short_story(hour, minute, random.pick(self.lengths), unknown, random).figure()
        # The minute is the given time's, and the hour is the answer's, which is where a card goes.
        length = random.pick(self.lengths) * (-1 if name == "earlier" else 1)
        answer = Time(hour, (minute + length) % 60)
        return Span(answer, length) if name == "span" else Later(answer, length)


def _weekday(number: int) -> Weekday:
    return Weekday((number - 1) % 7 + 1)
