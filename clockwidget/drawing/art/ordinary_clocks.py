"""The cases and hands of clocks as they are in life, round a face of radius 100 or less.

Neither hand has a colour of its own, so a child has only their lengths to go by.
"""

from clockwidget.clock.setup import ClockStyle
from clockwidget.drawing import theme
from clockwidget.drawing.shapes import Box, Circle, Group, Path, Shape, line, polar

BLACK = "#20262d"
WHITE = "#ffffff"
_STEEL, _DARK_STEEL = "#c5ccd3", "#7d8791"

# The share of the usual radius that is left for a face, where bells or a strap need room.
FACE_SIZES: dict[ClockStyle, float] = {"watch": 0.81, "alarm": 0.81, "station": 0.9}

_BATONS = (
    "M-3.6 11L-3.6 -49L0 -52L3.6 -49L3.6 11Z",
    "M-2.4 14L-1.7 -64L-0.5 -90L0.5 -90L1.7 -64L2.4 14Z",
)
_LEAVES = (
    "M-2 10L-2 -12Q-9 -30 0 -52Q9 -30 2 -12L2 10Z",
    "M-1.5 13L-1.5 -14Q-5.5 -38 -0.5 -90L0.5 -90Q5.5 -38 1.5 -14L1.5 13Z",
)
PIN = (Circle(0, 0, 5.4, fill=BLACK), Circle(0, 0, 1.8, fill=_STEEL))


def hand(style: ClockStyle, *, long: bool) -> tuple[Shape, ...]:
    outlines = _LEAVES if style in ("alarm", "square") else _BATONS
    return (Path(outlines[long], fill=BLACK, stroke=BLACK),)


def case(style: ClockStyle) -> tuple[Shape, ...]:
    """All that is behind the face. It fits in a square of side 219."""
    return _CASES[style]


def _bell(angle: float) -> Shape:
    dome = "M-27 -91Q-27 -117 0 -117Q27 -117 27 -91Z"
    return Group(
        (
            Path("M0 -86L0 -121", stroke=_DARK_STEEL, stroke_width=5),
            Path(dome, fill=_STEEL, stroke=_DARK_STEEL, stroke_width=2),
        ),
        angle=angle,
    )


_LEGS = "".join(line(polar(86, angle), polar(118, angle)) for angle in (148, 212))
_STITCHES = "".join(line((x, y), (x, y + 5)) for x in (-37, 37) for y in (-104, -94, 89, 99))
_CASES: dict[ClockStyle, tuple[Shape, ...]] = {
    "school": (Circle(0, 0, 108, fill=BLACK, stroke=_DARK_STEEL, stroke_width=1.5),),
    "square": (
        Box(0, 0, 216, 216, radius=14, fill=theme.FELT_DARK, stroke=_DARK_STEEL),
        Box(0, 0, 203, 203, radius=8, fill=WHITE),
    ),
    "station": (
        Path(
            "M-46 -106L46 -106M-24 -106L-24 -92M24 -106L24 -92", stroke=_DARK_STEEL, stroke_width=6
        ),
        Circle(0, 0, 99, fill=_DARK_STEEL),
        Circle(0, 0, 93, fill=BLACK),
    ),
    "alarm": (
        Path(_LEGS, stroke=_DARK_STEEL, stroke_width=9),
        Path("M0 -88L0 -100M-9 -101L9 -101", stroke=_DARK_STEEL, stroke_width=5),
        _bell(-40),
        _bell(40),
        Circle(0, 0, 89, fill="#6fb59a", stroke=theme.FELT_DARK, stroke_width=2),
    ),
    "watch": (
        Box(0, 0, 92, 218, radius=7, fill="#7a4a2b"),
        Path(_STITCHES, stroke=theme.WOOD_LIGHT, stroke_width=1.4),
        Box(94, 0, 14, 20, radius=3, fill=_STEEL, stroke=_DARK_STEEL, stroke_width=1.5),
        Circle(0, 0, 89, fill=_STEEL, stroke=_DARK_STEEL, stroke_width=2),
    ),
}
