"""A drag, an arrow key and a button all come down to turning one hand."""

from clockwidget.scene.clock import HOUR_HAND, MINUTE_HAND, notches
from clockwidget.scene.model import Gesture


def hand_turn(gesture: Gesture, step: int, *, geared: bool) -> tuple[bool, float] | None:
    """Whether it is the hour hand, and by how many degrees. None for any other gesture."""
    if gesture.target in (HOUR_HAND, MINUTE_HAND):
        return gesture.target == HOUR_HAND, gesture.degrees
    hand, _, way = gesture.target.partition("-")
    if way not in ("back", "forward"):
        return None
    notch = notches(step, geared=geared)[f"{hand}-hand"]
    return hand == "hour", notch if way == "forward" else -notch
