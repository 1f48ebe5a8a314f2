"""The figures that a lesson file can name, and the keys that vary them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from clockwidget.clock.time import Time
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.questions.durations import Later, Span
from clockwidget.questions.figure import Figure
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.numbers import Dots, Heard, MinuteMark, NumberWord, Numeral, Roman, Star
from clockwidget.questions.times import Analog, Digital, HourHandInWords, Moment, TimeInWords

MAX_SCATTERED = 10  # More scattered dots would test patience, so they go in frames.

NUMBER_FIGURES: dict[str, Callable[[int], Figure]] = {
    "numeral": Numeral,
    "heard": Heard,
    "number-word": NumberWord,
    "roman": Roman,
    "dice": lambda number: Dots(number, "dice"),
    "frames": lambda number: Dots(number, "frames"),
    "minute-mark": lambda number: MinuteMark(number * 5 % 60),
}
TIME_FIGURES: dict[str, Callable[[Time], Figure]] = {
    "clock": Analog,
    "roman-clock": lambda time: Analog(time, roman=True),
    "short-hand": lambda time: Analog(time, long_hand=False),
    "digits": Digital,
    "words": TimeInWords,
    "short-hand-words": HourHandInWords,
}
NUMBERS = (*NUMBER_FIGURES, "scatter")
FIGURES = (*NUMBERS, *TIME_FIGURES, "moment", "later", "span", "star")

_NAMED_MINUTES = {
    "fives": range(5, 60, 5),
    "odd": [minute for minute in range(60) if minute % 5],
}
# Each picture tells the half of the day by itself. A meal by a low sun would not.
_DOING_BY_HOUR = (
    *("asleep", "asleep", "asleep", "asleep", "asleep", "asleep"),
    *("waking", "waking", "school", "reading", "painting", "playing"),
    *("lunch", "reading", "painting", "home", "playing", "playing"),
    *("bath", "bath", "bed", "asleep", "asleep", "asleep"),
)


@dataclass(frozen=True)
class FigureSpec:
    """Where there are several `minutes`, `lengths` or `halves`, each figure takes one by chance."""

    name: str
    minutes: tuple[int, ...] = (0,)
    lengths: tuple[int, ...] = (10, 15, 20, 30)
    halves: tuple[str, ...] = ("am", "pm")

    @classmethod
    def read(cls, table: FileTable, key: str, allowed: Iterable[str]) -> "FigureSpec":
        name = table.choice(key, allowed)
        minutes, lengths, halves = cls.minutes, cls.lengths, cls.halves
        if name not in (*NUMBERS, "star"):
            minutes = table.numbers("minute", 0, 59, _NAMED_MINUTES) or minutes
        if name in ("later", "span"):
            lengths = table.numbers("length", 2, 59) or lengths
        if name == "moment":
            halves = table.choices("half", halves) or halves
        return cls(name, minutes, lengths, halves)

    def make(self, number: int, random: SeededRandom) -> Figure:
        """The figure for a number or an hour, from 1 to 12."""
        if self.name in NUMBER_FIGURES:
            return NUMBER_FIGURES[self.name](number)
        if self.name == "star":
            return Star()
        if self.name == "scatter":
            if number > MAX_SCATTERED:
                return Dots(number, "frames")
            return Dots(number, "scatter", random.below(1000))
        minute = random.pick(self.minutes)
        if self.name in TIME_FIGURES:
            return TIME_FIGURES[self.name](Time(number, minute))
        if self.name == "moment":
            hour = number % 12 + (12 if random.pick(self.halves) == "pm" else 0)
            return Moment(Time(hour, minute), _DOING_BY_HOUR[hour])
        # The minute is the start's, and the hour is the end's, which is where a card goes.
        length = random.pick(self.lengths)
        end = Time(number, (minute + length) % 60)
        return Later(end, length) if self.name == "later" else Span(end, length)
