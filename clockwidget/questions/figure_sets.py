"""Several figures for one question, alike enough that only the skill tells them apart."""

from dataclasses import dataclass, replace

from clockwidget.clock.time import dial_hour
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.questions.day import STAGES_OF_THE_DAY
from clockwidget.questions.figure import Figure
from clockwidget.questions.figure_specs import DAY_TIMES, DIAL_TIMES, EVENTS, TO_60, FigureSpec
from clockwidget.questions.units import Length, Unit

MOST = 4

_PLAINLY_APART = 10  # Minutes. Long hands any nearer look alike on a small clock.
_DAYS_IN_ANY_WEEK = 6  # Sunday is first in some calendars, and last in others.
# From short to long. Each rung is in another unit than the one before.
_LADDER = (
    (Unit.SECONDS, (20, 30, 45)),
    (Unit.MINUTES, (1,)),
    (Unit.SECONDS, (80, 90, 100)),
    (Unit.MINUTES, (2, 3, 5)),
    (Unit.HOURS, (1,)),
    (Unit.MINUTES, (80, 90, 100)),
    (Unit.HOURS, (2, 3, 5)),
    (Unit.DAYS, (1,)),
    (Unit.HOURS, (30, 36, 40)),
    (Unit.DAYS, (2, 3, 5)),
)


@dataclass(frozen=True)
class Subject:
    """One number or time, which can be shown in more than one way."""

    spec: FigureSpec
    number: int

    def shown_as(self, name: str, random: SeededRandom) -> Figure:
        return replace(self.spec, name=name).make(self.number, random)


def subjects(spec: FigureSpec, hour: int, count: int, random: SeededRandom) -> list[Subject]:
    """All different, in no order. Times are near `hour`."""
    if spec.name in DIAL_TIMES:
        times = neighbouring_times(hour, spec.minutes, random)
        found = [Subject(replace(spec, minutes=(minute,)), each) for each, minute in times]
    elif spec.name in DAY_TIMES:
        # 17:00 is beside both 5 a.m. and 7 p.m., for which it is often taken.
        timed = replace(spec, minutes=(random.pick(spec.minutes),))
        found = [
            Subject(replace(timed, halves=(half,)), dial_hour(hour + later))
            for later in (0, 2)
            for half in ("am", "pm")
        ]
    elif spec.name in TO_60:
        digit = random.pick((2, 3, 4, 5))
        values = (digit, 10 + digit, 10 * digit, 10 * digit + 1)
        found = [Subject(replace(spec, values=(value,)), hour) for value in values]
    elif spec.name == "day":
        first = 1 + random.below(_DAYS_IN_ANY_WEEK - count + 1)
        found = [Subject(spec, day) for day in range(first, first + count)]
    else:
        highest = len(STAGES_OF_THE_DAY) if spec.name in EVENTS else 12
        found = [Subject(spec, number) for number in range(1, highest + 1)]
    return random.shuffled(found)[:count]


def neighbouring_times(
    hour: int, minutes: tuple[int, ...], random: SeededRandom
) -> list[tuple[int, int]]:
    """Two hours by two minutes, or four hours where the minutes are all alike."""
    first = random.pick(minutes)
    others = [m for m in minutes if _PLAINLY_APART <= abs(m - first) <= 60 - _PLAINLY_APART]
    both = (first, random.pick(others)) if others else (first,)
    return [(dial_hour(hour + later), minute) for later in range(MOST) for minute in both][:MOST]


def neighbouring_lengths(count: int, random: SeededRandom) -> list[Figure]:
    first = random.below(len(_LADDER) - count + 1)
    return [Length(random.pick(amounts), unit) for unit, amounts in _LADDER[first : first + count]]
