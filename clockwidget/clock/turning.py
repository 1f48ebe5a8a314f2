"""What turning one hand does, when the hands are geared together and when they are free."""

import math
from dataclasses import replace

from clockwidget.clock.hands import HOUR_NOTCH, Hands, snapped
from clockwidget.clock.time import Time

STEPS = (60, 30, 15, 5, 1)
_FINE_NOTCH = 2.5


def geared_minutes(time: Time, degrees: float, step: int, *, hour_hand: bool) -> int:
    """The minutes that pass when a geared hand is turned. Turning it back gives a negative."""
    minutes = degrees * 2 if hour_hand else degrees / 6
    if hour_hand and minutes % 60 == 0:
        return int(minutes)
    return round(_next_stop(time.minutes, minutes, step)) - time.minutes


def turned_freely(
    hands: Hands, degrees: float, step: int, *, hour_hand: bool, fine: bool = False
) -> Hands:
    """The hands after one is turned alone.

    With `fine`, a dragged hour hand stops at every five minutes. A key still moves it by a notch.
    """
    if hour_hand:
        notch = _FINE_NOTCH if fine and degrees % HOUR_NOTCH else HOUR_NOTCH
        return replace(hands, hour=_next_stop(hands.hour, degrees, notch))
    return replace(hands, minute=_next_stop(hands.minute, degrees, step * 6))


def _next_stop(start: float, change: float, step: float) -> float:
    """The multiple of `step` at which a turn ends.

    A drag ends at the nearest one. A key press from between two stops goes to the very next one.
    """
    if change and change % step == 0:
        start = step * (math.floor if change > 0 else math.ceil)(start / step)
    return snapped(start + change, step)
