"""Land animals that are known by their outlines."""

from clockwidget.drawing import theme
from clockwidget.drawing.art.animals.parts import (
    BAY,
    CHARCOAL,
    CHESTNUT,
    COCOA,
    GREY,
    LILAC,
    Animal,
    eye,
    eyes,
    marking,
    oval,
    pair,
    spots,
    symmetric,
)
from clockwidget.drawing.art.outlined import ORANGE, PINK, WHITE, disc, patch, rod, stroke

HORSE: Animal = (
    patch("M-14 -68C20 -86 52 -64 56 -44Q78 -32 74 -10Q92 6 84 26Q96 46 82 66L50 70Z", COCOA),
    patch(
        "M-24 -60C24 -72 56 -10 66 70Q26 98 -22 84Q-4 50 -10 18Q-24 20 -42 36C-64 54 -98 32 -86 4"
        "Q-62 -36 -24 -60Z",
        BAY,
    ),
    patch("M-76 -11Q-46 -2 -42 36C-64 54 -98 32 -86 4Z", theme.CREAM),
    patch("M-4 -54Q-10 -80 6 -95Q24 -76 16 -48", BAY),
    patch("M-4 -68Q-46 -82 -58 -40Q-24 -36 -4 -68Z", COCOA),
    *eye(-20, -24, 9),
    spots(theme.INK, 4, (-74, 10)),
    stroke("M-76 31Q-62 34 -55 22M-10 18Q8 14 14 -4"),
)

ZEBRA: Animal = (
    *rod("M70 4Q86 10 87 34", WHITE, 4),
    patch("M86 28Q98 44 88 56Q76 44 86 28Z", theme.INK),
    patch("M-44 -70Q-30 -86 -16 -74Q6 -54 12 -12L-10 -10Z", theme.INK),
    patch(
        "M-48 -68C-20 -74 -10 -40 -2 -14L46 -14C80 -14 80 20 72 42L70 80L52 80L46 46"
        "Q20 52 -6 46L-10 80L-28 80L-32 34Q-44 10 -42 -20L-68 -8C-90 -2 -100 -28 -86 -40Z",
        WHITE,
    ),
    patch("M-44 -64Q-54 -80 -44 -92Q-28 -82 -30 -62", WHITE),
    patch("M-78 -46Q-60 -34 -62 -11C-88 2 -102 -26 -86 -40Z", GREY),
    marking(
        "M-21 -56L-38 -30L-15 -44ZM-11 -36L-36 -6L-6 -24ZM-2 -14L-20 28L10 -14Z"
        "M19 -14L12 38L31 -14ZM40 -14L36 36L52 -14ZM61 -11L56 28L70 -3Z"
        "M-39 12L-20 6L-35 26ZM-4 46L2 16L7 48ZM21 49L26 20L31 48Z"
    ),
    stroke("M-29 48L-16 48M-28 62L-16 62M72 46L58 48M70 62L57 62", width=6),
    patch("M-28 76L-10 76L-10 86L-30 86ZM52 76L70 76L70 86L50 86Z", theme.INK),
    *eye(-52, -46, 7),
    spots(theme.INK, 3, (-82, -27)),
)

GIRAFFE: Animal = (
    stroke("M-14 -62L-18 -86M6 -62L8 -86", COCOA, 8),
    spots(COCOA, 8, (-18, -88), (8, -88)),
    patch("M20 -44L36 -42Q46 30 66 78L50 84Z", CHESTNUT),
    patch(
        "M-8 -70C14 -70 24 -56 25 -36Q32 30 54 86Q24 100 -8 93Q-2 40 -10 -12"
        "Q-26 -8 -46 -2C-78 6 -88 -32 -62 -42Q-44 -50 -32 -62Q-22 -70 -8 -70Z",
        theme.GOLD,
    ),
    patch("M16 -54Q30 -78 58 -68Q46 -42 20 -44", theme.GOLD),
    patch("M-58 -44Q-38 -30 -42 -3C-78 8 -90 -32 -58 -44Z", theme.CREAM),
    marking(
        "M6 -22L21 -26L24 -6L10 -2L2 -10ZM-2 8L14 8L18 24L6 32L-1 26ZM24 28L32 26L38 48"
        "L24 52L17 40Z"
        "M-1 46L12 48L16 64L6 72L-2 68ZM26 62L41 60L47 80L32 86L22 76Z",
        theme.WOOD_DARK,
    ),
    *eye(-16, -42),
    spots(theme.INK, 3, (-66, -28)),
    stroke("M-68 -13Q-58 -9 -51 -17"),
)

SHEEP: Animal = (
    stroke("M-30 46L-30 80M-8 50L-8 82M30 50L30 82M52 44L52 78", width=12),
    patch(
        "M-44 -40Q-32 -66 -8 -52Q12 -74 32 -52Q60 -62 66 -34Q94 -30 84 -4Q102 16 78 30"
        "Q76 58 48 50Q32 72 10 56Q-12 72 -26 52Q-54 60 -56 34Q-80 10 -44 -40Z",
        WHITE,
    ),
    stroke("M30 -18Q42 -26 48 -12M40 16Q50 26 60 14M2 26Q12 36 22 26", GREY),
    patch("M-68 -34Q-94 -34 -95 -10Q-78 -6 -66 -20ZM-24 -34Q4 -34 6 -10Q-12 -6 -26 -20Z", CHARCOAL),
    patch("M-74 -34C-80 0 -66 28 -46 28C-26 28 -12 0 -18 -34Z", CHARCOAL),
    patch(
        "M-72 -32Q-86 -52 -64 -56Q-48 -76 -30 -56Q-6 -52 -20 -32Q-32 -22 -46 -30Q-60 -22 -72 -32Z",
        WHITE,
    ),
    spots(WHITE, 9, (-58, -10), (-34, -10)),
    spots(theme.INK, 5, (-57, -9), (-35, -9)),
    stroke("M-55 11Q-46 20 -37 11", PINK),
)

KANGAROO: Animal = (
    patch("M24 10Q52 60 92 48Q78 88 20 70Z", theme.WOOD),
    patch(
        "M-26 -60Q-40 -84 -28 -95Q-12 -84 -14 -62ZM-16 -60Q-12 -88 10 -92Q14 -68 -4 -54Z",
        theme.WOOD,
    ),
    patch(
        "M-22 -68C-4 -68 2 -54 2 -34C30 -18 48 16 44 50L20 76L-16 74C-54 62 -50 12 -32 -16L-30 -28"
        "C-76 -22 -80 -46 -56 -53Q-40 -68 -22 -68Z",
        theme.WOOD,
    ),
    # The joey, and the pouch that it looks out of.
    patch(
        "M-60 12Q-78 0 -74 -12Q-58 -10 -52 6Q-52 -12 -40 -14Q-32 -2 -39 11Q-28 20 -32 38"
        "L-56 38Q-90 28 -60 12Z",
        theme.WOOD_LIGHT,
    ),
    patch("M-60 34Q-36 40 -12 26L-12 73Q-56 72 -60 34Z", theme.CREAM),
    patch(
        "M18 22C-14 20 -18 58 4 76L-26 78Q-42 82 -36 92L24 92Q34 90 30 76Q46 64 44 46", theme.WOOD
    ),
    stroke("M4 -14Q4 12 -20 12Q-28 6 -20 1Q-10 0 -10 -14"),
    *eye(-32, -50, 7),
    spots(theme.INK, 5, (-68, -43)),
    spots(theme.INK, 4, (-51, 21), (-73, 27)),
    stroke("M-54 -35Q-46 -33 -42 -38", width=3),
)

SQUIRREL: Animal = (
    patch(
        "M10 82C70 84 86 36 68 -6Q62 -24 72 -26Q82 -24 84 -16C104 -48 76 -88 42 -86"
        "C-2 -84 -6 -36 12 -6Z",
        CHESTNUT,
    ),
    stroke("M42 56C66 20 20 -14 30 -46Q38 -66 58 -58", theme.WOOD_LIGHT, 7),
    patch(
        "M-42 -50Q-44 -72 -30 -82Q-16 -68 -20 -46Q-6 -32 -10 -12C30 4 40 56 18 86L-48 86"
        "Q-58 74 -40 70Q-60 40 -48 4C-70 2 -84 -10 -82 -22Q-66 -48 -42 -50Z",
        ORANGE,
    ),
    marking("M-44 8C-22 14 -20 50 -36 68Q-56 40 -44 8Z", theme.CREAM),
    patch("M-82 28Q-84 50 -67 56Q-50 50 -52 28Z", theme.WOOD_LIGHT),  # An acorn.
    patch("M-86 30Q-86 14 -67 14Q-48 14 -48 30Z", COCOA),
    *rod("M-22 20Q-32 38 -52 38", ORANGE, 9),
    stroke("M6 44C-18 38 -30 58 -20 72L-40 70"),
    *eye(-48, -26),
    spots(theme.INK, 5, (-82, -20)),
    stroke("M-68 -9Q-60 -6 -54 -11", width=3),
)

HEDGEHOG: Animal = (
    stroke("M-24 52L-28 68L-36 68M44 52L42 68L34 68", width=11),
    patch(
        "M-50 -4L-64 -30L-42 -30L-46 -56L-22 -48L-16 -74L4 -56L20 -76L32 -52L56 -64L58 -38"
        "L82 -40L76 -14L96 -6L82 12L95 30L76 36L80 56L-20 56Z",
        COCOA,
    ),
    stroke(
        "M-12 -26L-8 -40M16 -24L24 -38M44 -14L56 -24M24 6L36 -2M52 16L66 12M32 34L46 34",
        theme.WOOD_LIGHT,
        5,
    ),
    patch("M-86 14Q-62 12 -50 -8C-20 -24 12 10 6 56C-34 62 -72 48 -86 14Z", theme.CREAM),
    disc(-12, -4, 10, theme.WOOD_LIGHT),
    *eye(-42, 16),
    spots(PINK, 8, (-22, 33)),
    spots(theme.INK, 9, (-87, 15)),
    stroke("M-60 34Q-50 42 -41 36"),
)

BAT: Animal = (
    patch(
        pair("M20 0Q48 -12 62 -50Q102 -18 95 38Q80 18 66 42Q48 24 36 52Q26 40 14 44Z"), theme.PLUM
    ),
    stroke(pair("M62 -42Q72 -4 66 36M62 -42Q54 0 38 44"), LILAC, 3),
    stroke(pair("M10 58L13 74"), width=8),
    patch(oval(0, 32, 25, 33), LILAC),
    patch(symmetric("M0 -44L12 -42Q20 -64 36 -72Q44 -48 35 -26C46 4 24 20 0 20"), LILAC),
    *eyes(16, -16, 8),
    stroke("M-10 1Q0 11 10 1"),
)
