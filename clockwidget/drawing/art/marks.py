"""Small pictures that point, praise and celebrate."""

from clockwidget.drawing import theme
from clockwidget.drawing.art.icons import icon_shape
from clockwidget.drawing.shapes import Box, Circle, Group, Path, Picture, Shape, polar, star

_POINTING = (
    "M-9 8C-9 -4 9 -4 9 8L9 36C14 29 24 32 25 40C31 34 40 38 40 46C47 42 54 47 54 55"
    "L54 72Q53 88 45 96L45 104L1 104L1 96L-27 64C-34 53 -22 44 -9 62Z"
)

# The fingertip is the picture's middle, so a pose names the very spot that it points at.
POINTER = Picture(
    150,
    250,
    (
        Group(
            (
                Group((Path(_POINTING, fill=theme.SHADOW),), 4, 5),
                Path(_POINTING, fill=theme.PAPER, stroke=theme.INK, stroke_width=4),
                Path("M9 36L9 52M25 40L25 54M40 46L40 57", stroke=theme.INK, stroke_width=3),
                Box(23, 106, 54, 16, radius=5, fill=theme.GOLD, stroke=theme.INK, stroke_width=4),
            ),
        ),
    ),
)

TICK = Picture(
    56,
    56,
    (
        Circle(0, 0, 24, fill=theme.GREEN, stroke=theme.PAPER, stroke_width=4),
        icon_shape("check", 0, 0, size=32, colour=theme.PAPER, stroke_width=4),
    ),
)

MEDAL = Picture(
    290,
    290,
    (
        Path(star(140, 18, 0.86), fill=theme.GOLD, stroke=theme.GOLD_DARK, stroke_width=4),
        Circle(0, 0, 100, fill=theme.GLOW, stroke=theme.GOLD_DARK, stroke_width=4),
        icon_shape("trophy", 0, 2, size=140, colour=theme.GOLD_DARK),
    ),
)

CONFETTI = Picture(
    280,
    280,
    tuple(
        Group(
            (Box(0, 0, 18, 9, radius=2, fill=colour),),
            *polar(84 + 21 * (piece % 3), piece * 45),
            angle=piece * 20,
        )
        for piece, colour in enumerate((theme.GOLD, theme.CLAY, theme.PAPER, theme.MINUTE) * 2)
    ),
)


def gold_star(radius: float, *, earned: bool = True) -> Picture:
    fill, edge = (theme.GOLD, theme.GOLD_DARK) if earned else (None, theme.EDGE)
    shape = Path(star(radius, waist=0.52), fill=fill, stroke=edge, stroke_width=radius / 12)
    return Picture(radius * 2.2, radius * 2.2, (Group((shape,), y=radius / 12),))


def crown(radius: float) -> Picture:
    """The King's crown. It is purple, so that it isn't taken for a prize."""
    points = ((-78, -38), (0, -66), (78, -38))
    shapes: tuple[Shape, ...] = (
        Path(
            "M-64 46L-78 -38L-34 0L0 -66L34 0L78 -38L64 46Z",
            fill="#9a63ab",
            stroke=theme.PLUM,
            stroke_width=7,
        ),
        Box(0, 56, 138, 26, radius=10, fill=theme.PAPER, stroke=theme.PLUM, stroke_width=7),
        *(Circle(*at, 12, fill=theme.PAPER, stroke=theme.PLUM, stroke_width=6) for at in points),
        Path("M0 -2L13 16L0 34L-13 16Z", fill=theme.PAPER),
    )
    return Picture(radius * 2, radius * 2, (Group(shapes, scale=radius / 100),))
