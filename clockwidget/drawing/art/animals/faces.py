"""Animals that are known by their faces."""

from clockwidget.drawing import theme
from clockwidget.drawing.art.animals.parts import (
    AMBER,
    BROWN,
    CHARCOAL,
    COCOA,
    GREY,
    ROSE,
    Animal,
    cheeks,
    eyes,
    marking,
    mouth,
    oval,
    pair,
    spots,
    symmetric,
)
from clockwidget.drawing.art.outlined import ORANGE, PINK, STONE, WHITE, disc, patch, stroke
from clockwidget.drawing.shapes import Circle

FOX: Animal = (
    patch("M-74 -16L-76 -90L-24 -52Q0 -58 24 -52L76 -90L74 -16L94 22L0 84L-94 22Z", ORANGE),
    patch(pair("M62 -62L60 -30L38 -44Z"), theme.INK),
    patch(pair("M94 22Q24 4 0 84Z"), WHITE),
    *(Circle(x, -2, 9, fill=theme.INK) for x in (-32, 32)),
    *(Circle(x, -5, 3, fill=WHITE) for x in (-29, 35)),
    Circle(0, 74, 13, fill=theme.INK),
)

CAT: Animal = (
    patch(symmetric("M0 -48Q14 -48 24 -45Q42 -72 66 -82Q78 -50 70 -16C92 40 56 76 0 76"), STONE),
    marking(pair("M38 -40Q47 -56 60 -64Q65 -46 62 -26Z"), ROSE),
    stroke("M0 -39L0 -20" + pair("M15 -37L13 -25"), theme.SOFT_INK, 6),
    marking(symmetric("M0 20C40 14 50 66 0 68"), WHITE),
    *eyes(32, 6, 11),
    patch("M-9 24L9 24L0 34Z", ROSE),
    stroke(mouth(34)),
    stroke(pair("M50 27L95 14M52 37L96 38M50 47L88 61")),
)

DOG: Animal = (
    patch(symmetric("M0 -74C44 -74 58 -46 60 -6C70 44 44 68 0 68"), theme.CREAM),
    marking(oval(27, -17, 21, 24), theme.WOOD),
    patch(pair("M36 -68C76 -80 98 -24 95 14C92 46 64 46 59 14C56 -16 52 -44 36 -68Z"), COCOA),
    *eyes(25, -14),
    patch("M-16 42L-16 62C-16 86 16 86 16 62L16 42Z", ROSE),
    patch(pair("M0 20L0 38C8 56 32 52 36 34"), theme.CREAM),
    stroke("M0 44L0 64"),
    patch(symmetric("M0 8C28 8 16 28 0 30"), theme.INK),
)

RABBIT: Animal = (
    patch(pair("M8 -6C0 -50 14 -96 36 -95C60 -92 56 -44 38 0Z"), WHITE),
    marking(pair("M20 -16C16 -46 24 -78 34 -78C44 -76 40 -44 30 -14Z"), PINK),
    patch(symmetric("M0 -16C38 -16 54 8 58 32C76 72 42 94 0 94"), WHITE),
    *eyes(26, 30),
    cheeks(42, 54, PINK),
    stroke(mouth(52, 18)),
    patch("M-8 44L8 44L0 53Z", ROSE),
)

MOUSE: Animal = (
    *(disc(x, -40, 41, theme.EDGE) for x in (-53, 53)),
    spots(PINK, 28, (-54, -40), (54, -40)),
    patch(symmetric("M0 -32C36 -32 56 -6 52 20C48 50 20 82 0 84"), theme.EDGE),
    *eyes(22, 16),
    stroke(pair("M32 42L80 32M31 51L78 56M28 59L64 76")),
    stroke(mouth(48, 14)),
    disc(0, 42, 9, ROSE),
)

BEAR: Animal = (
    *(disc(x, -54, 26, BROWN) for x in (-56, 56)),
    spots(theme.WOOD_LIGHT, 14, (-57, -55), (57, -55)),
    patch(symmetric("M0 -66C50 -66 76 -32 82 10C88 58 46 82 0 82"), BROWN),
    patch(oval(0, 36, 37, 32), theme.CREAM),
    *eyes(33, -8),
    patch(symmetric("M0 16C24 16 14 33 0 35"), theme.INK),
    stroke(mouth(35)),
)

PANDA: Animal = (
    spots(theme.INK, 28, (-58, -52), (58, -52)),
    patch(symmetric("M0 -66C50 -66 80 -32 86 12C90 60 46 80 0 80"), WHITE),
    marking(pair("M26 -22C48 -28 70 8 58 28C44 44 16 22 15 0Q15 -18 26 -22Z")),
    spots(WHITE, 11, (-34, 0), (34, 0)),
    *eyes(32, 1, 8),
    cheeks(56, 44, PINK),
    patch(symmetric("M0 30C20 30 12 42 0 44"), theme.INK),
    stroke(mouth(44)),
)

KOALA: Animal = (
    patch(
        pair("M30 -40C40 -78 90 -74 92 -42Q100 -30 92 -22Q98 -8 86 -4Q84 12 70 8L50 14Z"),
        GREY,
    ),
    marking(pair("M48 -30C56 -60 84 -52 79 -30Q80 -6 56 -2Z"), WHITE),
    patch(symmetric("M0 -46C44 -46 64 -14 67 20C70 58 38 76 0 76"), GREY),
    *eyes(37, 8, 8),
    cheeks(46, 34, PINK),
    patch(symmetric("M0 -8C16 -8 20 16 20 28C20 42 10 45 0 45"), CHARCOAL),
    stroke("M-14 56Q0 66 14 56"),
)

LION: Animal = (
    patch(
        symmetric("M0 -82Q30 -108 48 -66Q88 -72 78 -25Q114 0 78 25Q88 72 48 66Q30 108 0 82"),
        theme.CLAY,
    ),
    *(disc(x, -42, 16, theme.GOLD) for x in (-39, 39)),
    patch(symmetric("M0 -52C36 -52 55 -26 55 4C55 40 28 62 0 62"), theme.GOLD),
    marking(symmetric("M0 10C40 4 42 52 0 53"), theme.CREAM),
    *eyes(23, -9, 8),
    patch("M-12 10L12 10L0 23Z", theme.INK),
    stroke(mouth(23)),
)

TIGER: Animal = (
    *(disc(x, -56, 23, AMBER) for x in (-56, 56)),
    spots(theme.CREAM, 12, (-57, -57), (57, -57)),
    patch(symmetric("M0 -68C44 -68 74 -44 80 -6L92 22L80 28L82 46L68 48Q46 82 0 82"), AMBER),
    marking(symmetric("M0 20C56 4 62 74 0 76"), WHITE),
    marking(
        symmetric("M0 -68L6 -68L5 -58L34 -52L4 -46L3 -41L24 -35L3 -30L0 -18")
        + pair("M71 -34L46 -22L78 -16ZM81 -4L48 6L88 14ZM81 28L52 30L72 47Z")
    ),
    *eyes(29, -6),
    patch("M-14 22L14 22L0 37Z", ROSE),
    stroke(mouth(37, 25)),
)

ELEPHANT: Animal = (
    patch(pair("M30 -50C60 -90 98 -62 96 -18C94 26 70 56 40 22Z"), GREY),
    marking(pair("M44 -42C64 -66 85 -48 83 -18C81 12 68 30 48 14Z"), PINK),
    patch(pair("M18 24Q26 54 46 52Q36 38 36 16Z"), WHITE),
    patch(
        "M0 -68C34 -68 50 -44 50 -16C50 8 36 24 17 30C14 52 14 70 28 70Q38 70 42 62L58 72"
        "Q48 94 24 94C-12 94 -17 60 -17 30C-36 24 -50 8 -50 -16C-50 -44 -34 -68 0 -68Z",
        GREY,
    ),
    *eyes(24, -16, 8),
    stroke("M-8 16Q0 20 8 16M-7 32Q0 36 7 32M-6 48Q0 52 6 48"),
)

DEER: Animal = (
    stroke(
        pair("M16 -22Q22 -52 44 -62Q60 -70 58 -84M27 -50Q12 -66 18 -90M44 -62Q66 -52 80 -64"),
        COCOA,
        11,
    ),
    patch(pair("M34 -4Q52 -38 92 -26Q82 14 40 16Z"), theme.WOOD),
    marking(pair("M48 3Q58 -20 78 -17Q70 2 48 3Z"), theme.CREAM),
    patch(symmetric("M0 -30C32 -30 48 -8 47 20C46 44 30 56 24 74Q18 94 0 94"), theme.WOOD),
    marking(symmetric("M0 48C28 48 26 90 0 91"), theme.CREAM),
    spots(theme.CREAM, 5, (0, -14), (-13, -4), (13, -4)),
    *eyes(23, 26),
    marking(oval(0, 64, 12, 8)),
    stroke("M-9 78Q0 85 9 78"),
)
