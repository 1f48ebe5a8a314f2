"""Owl and Fox, who each say what they think a clock shows."""

from clockwidget.clock.setup import ClockStyle
from clockwidget.drawing.art.animals import ANIMALS
from clockwidget.drawing.art.digital import digital
from clockwidget.drawing.art.outlined import WHITE, patch
from clockwidget.drawing.shapes import Group, Picture


def saying(character: str, digits: str, style: ClockStyle) -> Picture:
    """The character, with the time in a speech bubble."""
    bubble = patch(
        "M-40 -64Q-40 -84 -20 -84L236 -84Q256 -84 256 -64L256 44Q256 64 236 64L-20 64Q-40 64 -40 44"
        "L-72 44L-40 14Z",
        WHITE,
    )
    time = Group(digital(digits, 0, style), 108, -10, scale=0.84)
    return Picture(530, 200, (Group(ANIMALS[character], -166, 4), bubble, time))
