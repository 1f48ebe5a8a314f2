"""The card backs that a child can choose from."""

from clockwidget.art import theme
from clockwidget.art.cards import HEIGHT, WIDTH, blank_card, shrunk
from clockwidget.art.shapes import Box, Circle, Group, Path, Picture, Shape, star


def _back(colour: str, *art: Shape) -> Picture:
    return blank_card(
        Box(0, 0, WIDTH - 32, HEIGHT - 32, radius=16, fill=colour),
        Box(0, 0, WIDTH - 64, HEIGHT - 64, radius=8, stroke="#ffffff59", stroke_width=5),
        *art,
    )


def _moon() -> Picture:
    stars = ((74, -20, 34), (-84, -150, 22), (70, -156, 16), (84, 150, 22), (-76, 160, 16))
    return _back(
        theme.NAVY,
        Path(
            "M26 -100C-140 -100 -140 120 20 104Q62 98 84 62C-30 90 -70 -50 26 -100Z",
            fill=theme.GLOW,
        ),
        *(Group((Path(star(size), fill=theme.GOLD),), x, y) for x, y, size in stars),
    )


def _sun() -> Picture:
    return _back(
        theme.CLAY,
        Path(star(128, 12, 0.68), fill=theme.GOLD),
        Circle(0, 0, 72, fill=theme.GLOW),
        *(Circle(x, -12, 9, fill=theme.CLAY) for x in (-26, 26)),
        Path("M-28 20Q0 48 28 20", stroke=theme.CLAY, stroke_width=9),
    )


def _owl() -> Picture:
    return _back(
        theme.PLUM,
        Path(
            "M-92 -132L-44 -100L44 -100L92 -132C130 40 90 136 0 136C-90 136 -130 40 -92 -132Z",
            fill=theme.WOOD_LIGHT,
        ),
        *(Circle(x, -36, 42, fill=theme.PAPER) for x in (-44, 44)),
        *(Circle(x, -36, 18, fill=theme.INK) for x in (-40, 40)),
        Path("M-16 0L16 0L0 32Z", fill=theme.CLAY),
        Path(
            "M-54 64Q-36 88 -18 64Q0 88 18 64Q36 88 54 64", stroke=theme.WOOD_DARK, stroke_width=8
        ),
        Path("M-112 144L112 144", stroke=theme.GOLD, stroke_width=14),
    )


def _fish() -> Picture:
    return _back(
        theme.TEAL,
        Path("M-112 0Q-20 -130 66 -14L116 -58L116 58L66 14Q-20 130 -112 0Z", fill=theme.GOLD),
        Path("M-26 -50Q0 0 -26 50M14 -38Q32 0 14 38", stroke=theme.CLAY, stroke_width=10),
        Circle(-64, -10, 11, fill=theme.INK),
        *(
            Circle(x, y, r, stroke=theme.PAPER, stroke_width=6)
            for x, y, r in ((-84, -98, 12), (-56, -150, 20))
        ),
        Path(
            "M-112 156Q-84 128 -56 156Q-28 184 0 156Q28 128 56 156Q84 184 112 156",
            stroke=theme.PAPER,
            stroke_width=8,
        ),
    )


BACKS = {"moon": _moon(), "sun": _sun(), "owl": _owl(), "fish": _fish()}
SMALL_BACKS = {name: shrunk(back) for name, back in BACKS.items()}
