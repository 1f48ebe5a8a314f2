"""Two hands that may point anywhere, as a child's free hands do."""

from dataclasses import dataclass

from clockwidget.clock.time import Time, dial_hour

HOUR_NOTCH = 7.5  # A free hour hand clicks round in quarters of the way between two numerals.
_FINGER = 7.5  # Degrees by which a dragged short hand may miss its place.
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

    @property
    def nearest_minute(self) -> int:
        return round(self.minute / 6) % 60

    @property
    def hour_turns_at(self) -> float:
        """The degrees past a numeral, or short of it, at which the short hand tells a new hour.

        A finger is never exact. So at 3:00 the short hand may stop just short of the 3, and at 2:55
        it may be on the 3 or just past it.
        """
        true_place = self.nearest_minute / 2
        return min(0, true_place - _FINGER) + max(0, true_place + _FINGER - 30)

    def reading(self) -> Time:
        """What the hands say, from 1:00 to 12:59."""
        return Time(dial_hour(int((self.hour - self.hour_turns_at) // 30)), self.nearest_minute)

    def agree(self) -> bool:
        """Whether a real clock could look like this, but for a finger's error."""
        return gap(self.hour, self.reading().hour_angle) < _FINGER


def turn_between(start: float, end: float) -> float:
    """The shortest turn from one angle to another: positive is clockwise."""
    return (end - start + 180) % 360 - 180


def gap(one: float, other: float) -> float:
    return abs(turn_between(one, other))


def snapped(value: float, step: float) -> float:
    """The nearest multiple of `step`. Halves round up, so both directions feel alike."""
    return (value + step / 2) // step * step
