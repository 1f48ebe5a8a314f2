"""Two hands that may point anywhere, as a child's free hands do."""

from dataclasses import dataclass

from clockwidget.clock.time import Time, dial_hour

HOUR_NOTCH = 7.5  # A free hour hand clicks round in quarters of the way between two numerals.
OVERLAP = 20  # Degrees. Closer hands read much the same whichever is taken for which.


@dataclass(frozen=True, slots=True)
class Hands:
    """Each hand's angle, in degrees clockwise from the 12."""

    hour: float
    minute: float

    def __post_init__(self) -> None:
        object.__setattr__(self, "hour", self.hour % 360)
        object.__setattr__(self, "minute", self.minute % 360)

    @classmethod
    def at(cls, time: Time) -> "Hands":
        return cls(time.hour_angle, time.minute_angle)

    def reading(self) -> Time:
        """What the hands say, from 1:00 to 12:59.

        The long hand gives the minutes, and the short hand the hour that it is in. A short hand
        that stops just shy of a numeral counts as on it while the long hand is at the top.
        """
        minute = round(self.minute / 6) % 60
        slack = HOUR_NOTCH if minute < 15 else 0
        return Time(dial_hour(int((self.hour + slack) // 30)), minute)


def turn_between(start: float, end: float) -> float:
    """The shortest turn from one angle to another: positive is clockwise."""
    return (end - start + 180) % 360 - 180


def gap(one: float, other: float) -> float:
    return abs(turn_between(one, other))


def snapped(value: float, step: float) -> float:
    """The nearest multiple of `step`. Halves round up, so both directions feel alike."""
    return (value + step / 2) // step * step
