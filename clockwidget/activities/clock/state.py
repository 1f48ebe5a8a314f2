"""The teaching clock: a time, how its hands turn, and what is on show."""

from dataclasses import dataclass, replace
from typing import Self

from clockwidget.activities.base import Activity
from clockwidget.activities.clock import view
from clockwidget.activities.turning import hand_turn
from clockwidget.clock.hands import Hands, turn_between
from clockwidget.clock.time import DAY, DIAL, Time
from clockwidget.clock.turning import geared_minutes, turned_freely
from clockwidget.engine.dice import Dice, fresh_seed
from clockwidget.scene.model import Gesture, Scene, Stack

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
_LOOKING_BACK = 6 * 60  # A time this little before the mark is not most of a day after it.
USUAL_PARTS = frozenset({"hour-hand", "minute-hand", "numerals", "digital", "words"})


@dataclass(frozen=True, kw_only=True)
class Dialling(Activity):
    time: Time
    free_hands: Hands | None = None  # Where free hands were left. Otherwise they show `time`.
    step: int = 5
    geared: bool = True
    show: frozenset[str] = USUAL_PARTS
    numerals: str = "arabic"
    hours: int = 12
    start: Time | None = None  # The mark that elapsed time is counted from.
    wound: tuple[float, float] = (0, 0)  # The degrees that each hand has just turned by itself.

    parts = PARTS

    @property
    def hands(self) -> Hands:
        return self.free_hands or Hands.at(self.time)

    @property
    def elapsed(self) -> int:
        """Minutes since the mark, negative just before it."""
        return (self.time - (self.start or self.time) + _LOOKING_BACK) % DAY - _LOOKING_BACK

    def at(self, time: Time) -> Self:
        """Set to a time, with the hands going the shortest way."""
        old, new = self.hands, Hands.at(time)
        return replace(
            self,
            time=time,
            free_hands=None,
            wound=(turn_between(old.hour, new.hour), turn_between(old.minute, new.minute)),
            event="wind",
        )

    def with_gears(self, geared: bool) -> Self:
        return replace(self.at(self.time), geared=geared)

    def _act(self, gesture: Gesture) -> Self:
        if turn := hand_turn(gesture, self.step, geared=self.geared):
            turned = self._turned(*turn)
            # A dragged hand is already where it should be.
            return replace(turned, event="turn") if gesture.target.endswith("hand") else turned
        match gesture.target.split("-", 1):
            case ["random"]:
                stop = 1 + Dice(fresh_seed()).below(DIAL // self.step - 1)
                later = (self.time.minutes // self.step + stop) * self.step
                return self.at(Time.from_minutes(later))
            case ["now"]:
                return self.at(Time.from_minutes(gesture.now))
            case ["half", "day"]:
                return self.at(self.time + DIAL)
            case ["mark"]:
                return replace(self, start=None if self.start else self.time)
            case ["sweep"] if self.elapsed:
                return replace(self, wound=(self.elapsed / 2, self.elapsed * 6), event="sweep")
            case ["show", part]:
                return replace(self, show=self.show ^ {part})
            case ["step", step]:
                return replace(self, step=int(step))
            case ["gears", gears]:
                return self.with_gears(gears == "on")
            case ["numerals", numerals]:
                return replace(self, numerals=numerals, show=self.show | {"numerals"})
            case ["hours", hours]:
                return replace(self, hours=int(hours), show=self.show | {"digital"})
        return self

    def _turned(self, hour_hand: bool, degrees: float) -> Self:
        if self.geared:
            hands = None
            minutes = geared_minutes(self.time, degrees, self.step, hour_hand=hour_hand)
            wound = (minutes / 2, minutes * 6.0)
        else:
            old = self.hands
            hands = turned_freely(old, degrees, self.step, hour_hand=hour_hand)
            wound = (turn_between(old.hour, hands.hour), turn_between(old.minute, hands.minute))
            # Of the times that these hands could mean, take the one that the turn led to.
            expected = round(degrees * 2) if hour_hand else 0
            off = hands.reading() - (self.time + expected)
            minutes = expected + (off + DIAL // 2) % DIAL - DIAL // 2
        time = self.time + minutes
        return replace(self, time=time, free_hands=hands, wound=wound, event="wind")

    def _scene(self) -> Scene:
        return view.scene(self)

    def _sheet(self) -> Stack:
        return view.settings_sheet(self)
