"""The vocabulary that lessons are written in: each maker gives a figure for a pile, 1 to 12."""

from collections.abc import Callable

from clockwidget.clock.time import Time
from clockwidget.engine.dice import Dice
from clockwidget.lessons import figures
from clockwidget.lessons.figures import Figure

Maker = Callable[[int, Dice], Figure]

FIVES = tuple(range(5, 60, 5))
ODD_MINUTES = tuple(minute for minute in range(1, 60) if minute % 5)
MAX_SCATTERED = 10

DAY = {
    7: "breakfast",
    9: "school",
    10: "reading",
    11: "painting",
    12: "lunch",
    13: "reading",
    14: "painting",
    15: "home",
    16: "playing",
    17: "playing",
    18: "dinner",
    20: "bed",
}


def plain(kind: Callable[[int], Figure]) -> Maker:
    return lambda pile, dice: kind(pile)


def dots(pattern: figures.DotPattern) -> Maker:
    def make(pile: int, dice: Dice) -> Figure:
        if pattern != "scatter":
            return figures.Dots(pile, pattern)
        if pile > MAX_SCATTERED:
            return figures.Dots(pile, "frames")
        return figures.Dots(pile, pattern, dice.below(1000))

    return make


def at(kind: Callable[[Time], Figure], *minutes: int) -> Maker:
    """A time in the pile's hour, at one of these minutes."""
    return lambda pile, dice: kind(Time(pile, dice.pick(minutes)))


def one_handed(time: Time) -> Figure:
    return figures.Analog(time, minute_hand=False)


def roman_dial(time: Time) -> Figure:
    return figures.Analog(time, roman=True)


def minute_mark(pile: int, dice: Dice) -> Figure:
    return figures.MinuteMark(pile * 5 % 60)


def afternoon(pile: int, dice: Dice) -> Figure:
    return figures.Digital(Time(pile % 12 + 12, dice.pick((0, 0, 30))), hours=24)


def moment(*, says_half_day: bool) -> Maker:
    def make(pile: int, dice: Dice) -> Figure:
        hour = pile if pile in DAY else pile + 12
        return figures.Moment(Time(hour, dice.pick((0, 30))), DAY[hour], says_half_day)

    return make


def elapsed(kind: Callable[[Time, int], Figure], *, crossing: bool) -> Maker:
    """Up to 45 minutes that end in the pile's hour, either within it or crossing into it."""

    def make(pile: int, dice: Dice) -> Figure:
        end = dice.pick((5, 10, 15, 20, 25) if crossing else (30, 40, 45, 50))
        minutes = end + dice.pick((5, 10, 15, 20)) if crossing else dice.pick((10, 15, 20, 30))
        return kind(Time(pile, end), minutes)

    return make
