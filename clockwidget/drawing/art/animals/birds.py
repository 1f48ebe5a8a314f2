"""Birds."""

from clockwidget.drawing import theme
from clockwidget.drawing.art.animals.parts import (
    AMBER,
    BLUE,
    CHARCOAL,
    GREY,
    LEAF,
    MINT,
    ROSE,
    SCARLET,
    YELLOW,
    Animal,
    eye,
    eyes,
    marking,
    pair,
    spots,
    symmetric,
)
from clockwidget.drawing.art.outlined import ORANGE, PINK, WHITE, disc, patch, rod, stroke
from clockwidget.drawing.shapes import Circle, polar

OWL: Animal = (
    patch(
        "M-76 -84L-36 -60Q0 -72 36 -60L76 -84C96 0 84 84 0 84C-84 84 -96 0 -76 -84Z",
        theme.WOOD_DARK,
    ),
    patch("M-46 68Q0 14 46 68Q26 84 0 84Q-26 84 -46 68Z", theme.WOOD_LIGHT),
    *(disc(x, -12, 34, theme.CREAM) for x in (-34, 34)),
    *(Circle(x, -10, 14, fill=theme.INK) for x in (-30, 30)),
    *(Circle(x, -15, 4, fill=WHITE) for x in (-26, 34)),
    patch("M-12 14L12 14L0 40Z", theme.GOLD),
)

PENGUIN: Animal = (
    patch(pair("M44 -22Q82 4 86 42Q62 38 48 18Z"), CHARCOAL),
    patch(symmetric("M0 -92C38 -92 48 -62 50 -28C72 36 54 84 0 84"), CHARCOAL),
    marking(symmetric("M0 -52C14 -82 46 -62 35 -24C56 32 42 76 0 76"), WHITE),
    patch(pair("M8 91Q8 72 26 72Q46 74 50 89Z"), AMBER),
    *eyes(18, -44, 7),
    spots(PINK, 6, (-26, -27), (26, -27)),
    patch("M-12 -32Q0 -38 12 -32L0 -16Z", AMBER),
)

DUCK: Animal = (
    patch("M-58 -46Q-74 -36 -92 -42Q-96 -18 -56 -18Z", ORANGE),
    patch(
        "M-46 -4C-80 -28 -62 -80 -24 -80C14 -80 28 -34 4 -6Q48 8 84 -20C100 40 62 78 0 78"
        "C-70 78 -82 24 -46 -4Z",
        YELLOW,
    ),
    patch("M-14 22Q20 30 52 16C46 60 -8 66 -18 36", theme.GOLD),
    *eye(-36, -46),
    spots(PINK, 8, (-22, -26)),
)

SWAN: Animal = (
    patch("M-62 -68L-88 -42L-54 -48Z", ORANGE),
    patch(
        "M-64 -64C-60 -98 -6 -98 -6 -54C-6 -24 -44 -4 -40 20Q-30 32 -10 28L92 6"
        "C88 50 60 74 10 74L-26 74"
        "C-76 74 -76 16 -54 -10C-38 -30 -24 -46 -29 -58Q-34 -62 -40 -54Q-48 -46 -56 -48Z",
        WHITE,
    ),
    patch(
        "M-20 36C-22 -6 30 -8 62 -44Q74 -24 62 -8L80 -14Q80 12 60 20L70 22C54 60 -4 68 -20 36Z",
        WHITE,
    ),
    stroke("M16 22Q44 14 62 -8M24 36Q46 32 60 20", GREY),
    patch("M-64 -66L-54 -64L-55 -48L-64 -48Z", theme.INK),
    *eye(-44, -70, 5),
    stroke("M-66 76Q-50 86 -33 76Q-16 86 0 76Q16 86 33 76Q50 86 66 76", BLUE, 8),
)

FLAMINGO: Animal = (
    stroke("M14 30L14 93L-4 93M28 30L52 56L4 64L2 72", width=6),
    *rod("M-34 -74C-6 -92 0 -60 -20 -40C-44 -16 -38 6 -12 8", ROSE, 13),
    patch("M-24 4C-14 -34 50 -36 80 16Q68 14 62 16C40 42 -14 44 -24 12", ROSE),
    patch("M6 -4Q34 -14 56 6Q24 30 6 8", PINK),
    disc(-38, -75, 18, ROSE),
    patch("M-52 -84Q-78 -74 -72 -44Q-62 -60 -46 -62Z", theme.CREAM),
    patch("M-71 -66Q-74 -56 -72 -44L-61 -57Z", theme.INK),
    *eye(-38, -77, 6),
)

_FEATHER_EYES = tuple(polar(70, angle) for angle in range(-105, 106, 35))

PEACOCK: Animal = (
    patch(
        symmetric("M0 -95Q20 -95 25 -78Q70 -92 65 -50Q106 -40 82 -3Q108 32 68 46L0 56"),
        MINT,
    ),
    stroke(pair("M0 36L25 -78M0 36L65 -50M0 36L82 -3"), LEAF, 3),
    spots(YELLOW, 14, *_FEATHER_EYES),
    spots(theme.NAVY, 8, *_FEATHER_EYES),
    stroke(pair("M10 72L12 92L22 92") + "M0 -26L0 -43" + pair("M4 -26L13 -40")),
    patch(symmetric("M0 -30C24 -30 26 -4 15 10C14 26 32 36 30 56Q26 80 0 80"), theme.MINUTE),
    spots(WHITE, 7, (-9, -11), (9, -11)),
    spots(theme.INK, 4, (-8, -11), (8, -11)),
    marking("M-7 -2L7 -2L0 12Z", theme.GOLD),
)

PARROT: Animal = (
    patch("M8 34Q16 76 44 94L42 72L62 82Q50 56 36 26Z", BLUE),
    *rod("M-62 56L18 56", theme.WOOD, 7),
    patch("M-44 -74C-82 -80 -88 -40 -68 -22Q-66 -38 -54 -38Q-56 -24 -38 -26Z", theme.GOLD),
    patch(
        "M-48 -74Q-36 -92 -10 -90L14 -94L8 -82L26 -80L18 -68Q24 -54 24 -40C46 -10 46 48 0 48"
        "C-44 46 -50 0 -40 -30Q-52 -50 -48 -74Z",
        SCARLET,
    ),
    patch("M0 -26C40 -40 58 14 58 52C14 44 -22 0 0 -26Z", BLUE),
    patch("M0 -26C24 -34 42 -16 50 10Q40 20 32 8Q22 22 14 10Q6 18 0 12Q-12 -10 0 -26Z", YELLOW),
    spots(WHITE, 16, (-25, -58)),
    *eye(-26, -58),
    stroke("M-22 46L-24 61M-8 49L-9 61", width=7),
)
