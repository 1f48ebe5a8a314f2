"""Flat colour inside an ink outline, which is how the illustrations are drawn."""

from clockwidget.drawing import theme
from clockwidget.drawing.shapes import Box, Circle, Path, Shape

_OUTLINE = 4

SKIN = "#e3a877"
HAIR = "#4a2f1c"
WATER = "#7cc4ea"
GRASS = "#6bb06f"
PINK = "#f4a9b8"
ORANGE = "#ee8a3a"
STONE = "#c9d1d9"
WHITE = "#ffffff"


def patch(data: str, fill: str) -> Shape:
    return Path(data, fill=fill, stroke=theme.INK, stroke_width=_OUTLINE)


def slab(x: float, y: float, across: float, down: float, fill: str, radius: float = 6) -> Shape:
    return Box(
        x, y, across, down, radius=radius, fill=fill, stroke=theme.INK, stroke_width=_OUTLINE
    )


def disc(x: float, y: float, radius: float, fill: str) -> Shape:
    return Circle(x, y, radius, fill=fill, stroke=theme.INK, stroke_width=_OUTLINE)


def stroke(data: str, colour: str = theme.INK, width: float = _OUTLINE) -> Shape:
    return Path(data, stroke=colour, stroke_width=width)


def rod(data: str, colour: str, width: float) -> tuple[Shape, Shape]:
    """A thick line with an outline, such as an arm or a handle."""
    return stroke(data, width=width + 2 * _OUTLINE), stroke(data, colour, width)
