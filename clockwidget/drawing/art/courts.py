"""Portraits for the Jack, Queen and King. Each suit is its own family."""

from dataclasses import dataclass

from clockwidget.drawing import theme
from clockwidget.drawing.shapes import Box, Circle, Path, Shape
from clockwidget.engine.cards import Card


@dataclass(frozen=True)
class _Family:
    skin: str
    hair: str
    robe: str
    wall: str


_FAMILIES = {
    "H": _Family("#f3c6a0", "#9a4a1c", theme.RED, "#fde7d8"),
    "S": _Family("#a86b43", "#2a1d18", theme.NAVY, "#e0eaf7"),
    "D": _Family("#dca273", "#3b2a22", theme.CLAY, "#fdefc6"),
    "C": _Family("#fad7bb", "#c98f2c", theme.FELT, "#e0f0e2"),
}
_ROBE = "M-112 196L-112 160C-112 96 -62 72 0 72C62 72 112 96 112 160L112 196Z"


def portrait(card: Card) -> tuple[Shape, ...]:
    family = _FAMILIES[card.suit]
    behind, in_front = {11: _jack, 12: _queen, 13: _king}[card.rank](family)
    return (
        Box(0, 0, 232, 400, radius=14, fill=family.wall),
        *behind,
        Path(_ROBE, fill=family.robe),
        Circle(0, 66, 28, fill=family.skin),
        Circle(0, -4, 66, fill=family.skin),
        *(Circle(x, 16, 12, fill="#e2574c4d") for x in (-40, 40)),
        *(Circle(x, -6, 7, fill=theme.INK) for x in (-24, 24)),
        *in_front,
        Box(0, 0, 232, 400, radius=14, stroke=theme.GOLD_DARK, stroke_width=6),
    )


def _smile(y: int, colour: str = theme.INK) -> Shape:
    return Path(f"M-17 {y}Q0 {y + 17} 17 {y}", stroke=colour, stroke_width=5)


def _jack(family: _Family) -> tuple[list[Shape], list[Shape]]:
    return [Box(0, -10, 156, 110, radius=44, fill=family.hair)], [
        _smile(24),
        Path("M-52 78L0 100L52 78L40 124L0 102L-40 124Z", fill=theme.PAPER),
        *(Circle(0, y, 8, fill=theme.GOLD) for y in (138, 170)),
        Path("M-66 -22Q-20 -24 6 -48Q34 -26 66 -22L60 -62L-60 -62Z", fill=family.hair),
        Path("M18 -84C10 -140 52 -176 96 -176C98 -130 70 -92 18 -84Z", fill=theme.GOLD),
        Path("M20 -84Q50 -132 78 -156", stroke=theme.GOLD_DARK, stroke_width=4),
        Path("M-72 -52C-112 -104 -20 -128 34 -110C84 -96 88 -66 70 -52Z", fill=family.robe),
        Box(0, -56, 146, 18, radius=9, fill=theme.GOLD),
    ]


def _queen(family: _Family) -> tuple[list[Shape], list[Shape]]:
    hair = "M0 -86C-110 -86 -72 20 -98 84Q-80 124 0 110Q80 124 98 84C72 20 110 -86 0 -86Z"
    return [Path(hair, fill=family.hair)], [
        _smile(24, "#9c1f2b"),
        Path("M-68 0Q-22 -14 0 -52Q22 -14 68 0C80 -98 -80 -98 -68 0Z", fill=family.hair),
        *(Circle(x, 102 - x * x // 80, 8, fill=theme.PAPER) for x in (-38, -20, 20, 38)),
        Path("M0 96L14 116L0 136L-14 116Z", fill=theme.GOLD),
        Path(
            "M-54 -66L-68 -124L-30 -100L0 -148L30 -100L68 -124L54 -66Q0 -82 -54 -66Z",
            fill=theme.GOLD,
            stroke=theme.GOLD_DARK,
            stroke_width=4,
        ),
        *(Circle(x, y, 10, fill=family.robe) for x, y in ((-68, -128), (0, -152), (68, -128))),
    ]


def _king(family: _Family) -> tuple[list[Shape], list[Shape]]:
    beard = "M-66 0Q-56 30 -30 24Q0 8 30 24Q56 30 66 0C74 70 34 104 0 122C-34 104 -74 70 -66 0Z"
    crown = "M-68 -46L-82 -146L-42 -104L0 -166L42 -104L82 -146L68 -46Z"
    return [Box(0, -6, 164, 110, radius=40, fill=family.hair)], [
        Path("M-84 96Q-40 70 0 100Q40 70 84 96L24 150L24 196L-24 196L-24 150Z", fill=theme.PAPER),
        *(Circle(x, y, 5, fill=theme.INK) for x, y in ((-52, 104), (52, 104), (0, 146), (0, 176))),
        Path(beard, fill=family.hair),
        Path("M-19 40L19 40C14 62 -14 62 -19 40Z", fill=theme.PAPER),
        Path(crown, fill=theme.GOLD, stroke=theme.GOLD_DARK, stroke_width=4),
        *(Circle(x, -72, 11, fill=family.robe) for x in (-40, 0, 40)),
    ]
