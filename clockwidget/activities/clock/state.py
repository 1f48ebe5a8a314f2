"""The teaching clock: a time, how its hands turn, and what is on show."""

from dataclasses import dataclass, replace
from typing import Literal, Self, assert_never

from clockwidget.activities.activity import State
from clockwidget.activities.context import Context
from clockwidget.clock.hands import Hands, turn_between
from clockwidget.clock.time import DAY, DIAL, Time
from clockwidget.clock.turning import geared_minutes, turned_freely
from clockwidget.engine.seeded_random import SeededRandom, fresh_seed
from clockwidget.ui.actions import Action
from clockwidget.ui.clock import Hand

PARTS = (
    "hour-hand",
    "minute-hand",
    "numerals",
    "minute-ring",
    "sector",
    "past-to",
    "quarters",
    "digital",
    "words",
    "sky",
)
USUAL_PARTS = frozenset({"hour-hand", "minute-hand", "numerals", "digital", "words"})
_LOOKING_BACK = 6 * 60  # Up to this many minutes before the mark counts as before, not after.


@dataclass(frozen=True)
class Turn(Action):
    hand: Hand
    degrees: float
    dragged: bool = False  # A dragged hand is already where it should be, so it needs no motion.


@dataclass(frozen=True)
class SetTime(Action):
    time: Time


@dataclass(frozen=True)
class PickAtRandom(Action):
    pass


@dataclass(frozen=True)
class SetMark(Action):
    start: Time | None


@dataclass(frozen=True)
class SweepFromMark(Action):
    pass


@dataclass(frozen=True)
class TogglePart(Action):
    part: str


@dataclass(frozen=True)
class SetStep(Action):
    minutes: int


@dataclass(frozen=True)
class SetGears(Action):
    geared: bool


@dataclass(frozen=True)
class SetNumerals(Action):
    numerals: Literal["arabic", "roman"]


@dataclass(frozen=True)
class SetHours(Action):
    hours: int


ClockAction = (
    Turn
    | SetTime
    | PickAtRandom
    | SetMark
    | SweepFromMark
    | TogglePart
    | SetStep
    | SetGears
    | SetNumerals
    | SetHours
)


@dataclass(frozen=True, kw_only=True)
class TeachingClockState(State[ClockAction]):
    time: Time
    free_hands: Hands | None = None  # Where free hands were left. Otherwise they show `time`.
    step_minutes: int = 5
    geared: bool = True
    show: frozenset[str] = USUAL_PARTS
    numerals: Literal["arabic", "roman"] = "arabic"
    hours: int = 12
    start: Time | None = None  # The mark that elapsed time is counted from.
    wound: tuple[float, float] = (0, 0)  # The degrees that each hand has just turned by itself.
    event: Literal["", "drag", "wind", "sweep"] = ""

    @property
    def hands(self) -> Hands:
        return self.free_hands or Hands.at(self.time)

    @property
    def elapsed(self) -> int:
        """Minutes since the mark, negative just before it."""
        return (self.time - (self.start or self.time) + _LOOKING_BACK) % DAY - _LOOKING_BACK

    def step(self, action: ClockAction, context: Context) -> Self:
        match action:
            case Turn(hand, degrees, dragged):
                turned = self._turned(degrees, hour_hand=hand is Hand.HOUR)
                return replace(turned, event="drag" if dragged else "wind")
            case SetTime(time):
                return self.at(time)
            case PickAtRandom():
                stops = 1 + SeededRandom(fresh_seed()).below(DIAL // self.step_minutes - 1)
                later = (self.time.minutes // self.step_minutes + stops) * self.step_minutes
                return self.at(Time.from_minutes(later))
            case SetMark(start):
                return replace(self, start=start)
            case SweepFromMark():
                return replace(self, wound=(self.elapsed / 2, self.elapsed * 6), event="sweep")
            case TogglePart(part):
                return replace(self, show=self.show ^ {part})
            case SetStep(minutes):
                return replace(self, step_minutes=minutes)
            case SetGears(geared):
                return replace(self.at(self.time), geared=geared)
            case SetNumerals(numerals):
                return replace(self, numerals=numerals, show=self.show | {"numerals"})
            case SetHours(hours):
                return replace(self, hours=hours, show=self.show | {"digital"})
            case _:
                assert_never(action)

    def at_rest(self) -> Self:
        return replace(self, event="")

    def at(self, time: Time) -> Self:
        """Set to a time, with the hands going the shortest way."""
        wound = _turns(self.hands, Hands.at(time))
        return replace(self, time=time, free_hands=None, wound=wound, event="wind")

    def _turned(self, degrees: float, *, hour_hand: bool) -> Self:
        if self.geared:
            minutes = geared_minutes(self.time, degrees, self.step_minutes, hour_hand=hour_hand)
            wound = (minutes / 2, minutes * 6.0)
            return replace(self, time=self.time + minutes, free_hands=None, wound=wound)
        hands = turned_freely(self.hands, degrees, self.step_minutes, hour_hand=hour_hand)
        # The hands could mean a.m. or p.m. Take the one nearer to where the turn led.
        expected = self.time + (round(degrees * 2) if hour_hand else 0)
        time = expected + ((hands.reading() - expected + DIAL // 2) % DIAL - DIAL // 2)
        return replace(self, time=time, free_hands=hands, wound=_turns(self.hands, hands))


def _turns(old: Hands, new: Hands) -> tuple[float, float]:
    return turn_between(old.hour, new.hour), turn_between(old.minute, new.minute)
