"""What a lesson's card shows. These are data: `scene.figures` draws them."""

from dataclasses import dataclass
from typing import Literal

from clockwidget.clock.hands import Hands
from clockwidget.clock.time import Time, dial_hour
from clockwidget.engine.cards import KING

ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII")

DotPattern = Literal["dice", "frames", "scatter"]


@dataclass(frozen=True)
class NumberFigure:
    number: int

    @property
    def pile(self) -> int:
        return self.number


@dataclass(frozen=True)
class Numeral(NumberFigure):
    """7"""


@dataclass(frozen=True)
class Heard(NumberFigure):
    """A number that is only spoken. With no voice, its numeral is shown."""


@dataclass(frozen=True)
class NumberWord(NumberFigure):
    """seven"""


@dataclass(frozen=True)
class Roman(NumberFigure):
    """VII"""


@dataclass(frozen=True)
class Dots(NumberFigure):
    """Dots to count. `seed` fixes where scattered ones fall."""

    pattern: DotPattern = "dice"
    seed: int = 0


@dataclass(frozen=True)
class Star(NumberFigure):
    """Stands in for the King."""

    number: int = KING


@dataclass(frozen=True)
class MinuteMark:
    """`:35`, which goes where the long hand points."""

    minute: int

    @property
    def pile(self) -> int:
        return dial_hour(self.minute // 5)


@dataclass(frozen=True)
class TimeFigure:
    time: Time

    @property
    def pile(self) -> int:
        """Which hour are we in?"""
        return self.time.dial_hour


@dataclass(frozen=True)
class Analog(TimeFigure):
    """A clock. `pointing` overrides the hands, for a wrong picture that shows no real time."""

    minute_hand: bool = True
    roman: bool = False
    pointing: Hands | None = None

    @property
    def hands(self) -> Hands:
        return self.pointing or Hands.at(self.time)


@dataclass(frozen=True)
class Digital(TimeFigure):
    """`6:30`, or `18:30` on a clock of 24 `hours`."""

    hours: int = 12


@dataclass(frozen=True)
class Told(TimeFigure):
    """half past six"""


@dataclass(frozen=True)
class Near(TimeFigure):
    """The short hand's place in words: `just past 4`."""


@dataclass(frozen=True)
class Moment(TimeFigure):
    """Something that a child is `doing` at this time of day, under that time's sky."""

    doing: str = "breakfast"
    says_half_day: bool = True


@dataclass(frozen=True)
class Elapsed(TimeFigure):
    """A stretch of `minutes` that ends at `time`."""

    minutes: int = 0

    @property
    def start(self) -> Time:
        return self.time - self.minutes


@dataclass(frozen=True)
class Later(Elapsed):
    """`20 minutes after 2:50`, which hides the end."""


@dataclass(frozen=True)
class Span(Elapsed):
    """`9:40 to 10:25`, which hides the minutes."""


Figure = NumberFigure | MinuteMark | TimeFigure
