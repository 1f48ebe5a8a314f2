"""A clock's two hands, which may point anywhere when they are not geared together."""

from dataclasses import dataclass

from clockwidget.clock.time import Time, dial_hour

HOUR_NOTCH = 7.5  # Degrees. An ungeared hour hand stops at each quarter of an hour.
_TOLERANCE = 7.5  # Degrees by which a dragged hour hand may miss its true place.
OVERLAP = 20  # Degrees. Hands that are closer than this tell much the same time when swapped.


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
        """Where the hour hand starts to mean a numeral's hour, in degrees past that numeral.

        Dragging is never exact. For 3:15 the hand may stop just before the 3, so this is negative.
        At 2:55 it may be on the 3 or just past it, so this is positive.
        """
        true_place = self.nearest_minute / 2
        early = min(0, max(-_TOLERANCE, true_place - 15))  # It never makes the further hour win.
        return early + max(0, true_place + _TOLERANCE - 30)

    def reading(self) -> Time:
        """The time that the hands show, from 1:00 to 12:59."""
        return Time(dial_hour(int((self.hour - self.hour_turns_at) // 30)), self.nearest_minute)


def turn_between(start: float, end: float) -> float:
    """The shortest turn from one angle to another: positive is clockwise."""
    return (end - start + 180) % 360 - 180


def gap(one: float, other: float) -> float:
    return abs(turn_between(one, other))


def snapped(value: float, step: float) -> float:
    """The nearest multiple of `step`. Halves round up, so both directions feel alike."""
    return (value + step / 2) // step * step
