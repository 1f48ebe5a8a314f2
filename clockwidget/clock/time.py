"""A time of day, to the minute."""

import datetime
from dataclasses import dataclass
from numbers import Integral
from pathlib import Path
from typing import overload

from clockwidget.core.checks import quoted, whole_number
from clockwidget.core.errors import UserError

DAY = 24 * 60
DIAL = 12 * 60


@dataclass(frozen=True, order=True, slots=True, repr=False)
class Time:
    """A time on the 24-hour clock. Adding or subtracting minutes wraps round at midnight.

    Args:
        hour: 0 to 23.
        minute: 0 to 59.

    Example:
        >>> Time(11, 50) + 20
        Time(12, 10)
        >>> Time.parse("quarter to 4 pm").words("es")
        'las cuatro menos cuarto'
    """

    hour: int
    minute: int = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "hour", whole_number("hour", self.hour, 0, 23))
        object.__setattr__(self, "minute", whole_number("minute", self.minute, 0, 59))

    @classmethod
    def from_minutes(cls, minutes: int) -> "Time":
        """The time this many minutes after midnight."""
        return cls(*divmod(minutes % DAY, 60))

    @classmethod
    def parse(cls, text: str) -> "Time":
        """Read `3:45 pm`, `15.45`, `noon`, `quarter to 4`, `las tres y media` and the like."""
        from clockwidget.language.reading import read_time

        return read_time(text)

    @classmethod
    def of(cls, time: "Time | datetime.time | str") -> "Time":
        """The time that text or a `datetime.time` names."""
        if isinstance(time, Time | datetime.time):
            return cls(time.hour, time.minute)
        if isinstance(time, str):
            return cls.parse(time)
        raise UserError("time.type", value=quoted(time))

    @property
    def minutes(self) -> int:
        """Minutes since midnight."""
        return self.hour * 60 + self.minute

    @property
    def dial_hour(self) -> int:
        """The hour that we are in, as the dial numbers it: 1 to 12."""
        return dial_hour(self.hour)

    @property
    def pm(self) -> bool:
        return self.hour >= 12

    @property
    def hour_angle(self) -> float:
        """Degrees clockwise from the 12. The hour hand creeps on with the minutes."""
        return self.minutes % DIAL / 2

    @property
    def minute_angle(self) -> float:
        """Degrees clockwise from the 12."""
        return self.minute * 6.0

    def digits(self, hours: int = 12) -> str:
        """The time as a 12-hour or 24-hour digital clock shows it: `3:45` or `15:45`."""
        hour = f"{self.hour:02}" if hours == 24 else self.dial_hour
        return f"{hour}:{self.minute:02}"

    def words(self, lang: str = "en") -> str:
        """The time as people say it, such as `quarter to four`."""
        from clockwidget.language.telling import time_words

        return time_words(self, lang)

    def save(self, path: str | Path, *, hands: bool = True) -> None:
        """Save a picture of this clock, for a slide or a sheet.

        Args:
            path: A file's name that ends in .png, .svg or .pdf.
            hands: False leaves the dial blank, for a class to draw on.
        """
        from clockwidget.drawing.painters.stills import save_time

        save_time(self, path, hands=hands)

    def __add__(self, minutes: int) -> "Time":
        if not isinstance(minutes, Integral):
            return NotImplemented
        return Time.from_minutes(self.minutes + minutes)

    __radd__ = __add__

    @overload
    def __sub__(self, other: int) -> "Time": ...
    @overload
    def __sub__(self, other: "Time") -> int: ...
    def __sub__(self, other: "int | Time") -> "Time | int":
        """The time some minutes earlier, or the minutes that have passed since another time."""
        if isinstance(other, Time):
            return (self.minutes - other.minutes) % DAY
        return self + -other

    def __str__(self) -> str:
        return f"{self.hour}:{self.minute:02}"

    def __repr__(self) -> str:
        return f"Time({self.hour}, {self.minute})"

    def _repr_svg_(self) -> str:
        from clockwidget.drawing.painters.stills import time_svg

        return time_svg(self)


def dial_hour(hour: int) -> int:
    """Any count of hours as a numeral on the dial, where 0 is 12 and 13 is 1."""
    return (hour - 1) % 12 + 1
