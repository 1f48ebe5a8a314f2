"""Animals that live in or beside water."""

from clockwidget.drawing import theme
from clockwidget.drawing.art.animals.parts import (
    AMBER,
    BLUE,
    CORAL,
    GREY,
    LEAF,
    LILAC,
    LIME,
    Animal,
    cheeks,
    eye,
    eyes,
    marking,
    oval,
    pair,
    spots,
    symmetric,
)
from clockwidget.drawing.art.outlined import (
    GRASS,
    ORANGE,
    PINK,
    WATER,
    WHITE,
    disc,
    patch,
    rod,
    stroke,
)
from clockwidget.drawing.shapes import Path

FROG: Animal = (
    patch(pair("M36 44C60 0 102 16 72 66L82 78L40 78Z"), GRASS),
    patch(oval(0, 38, 46, 42), GRASS),
    marking(oval(0, 46, 23, 28), theme.CREAM),
    patch(pair("M42 38L40 72L52 86L36 83L28 90L22 82L12 84L24 70L24 44"), GRASS),
    patch(symmetric("M0 -56L14 -55C16 -94 68 -92 64 -44C96 -6 54 24 0 24"), GRASS),
    spots(WHITE, 17, (-39, -57), (39, -57)),
    *eyes(37, -56, 10),
    cheeks(54, -16, PINK),
    stroke("M-38 -16Q0 18 38 -16", width=5),
)

DOLPHIN: Animal = (
    patch("M-2 -56Q18 -84 48 -80Q34 -64 38 -40Z", WATER),
    patch(
        "M-72 -28C-66 -72 10 -76 48 -38C72 -14 76 20 64 50Q80 56 82 74Q62 76 52 66Q38 82 16 78"
        "Q24 56 44 48C42 16 4 4 -34 4Q-64 6 -90 -2C-102 -10 -90 -20 -72 -28Z",
        WATER,
    ),
    marking("M-86 -5Q-60 -4 -46 -14C0 -28 44 0 45 34C32 8 -4 1 -34 2Q-62 4 -86 -5Z", WHITE),
    patch("M-22 -18Q-22 20 10 30Q10 8 4 -18", WATER),
    *eye(-48, -32, 7),
    stroke("M-90 -8Q-62 -4 -47 -15"),
    stroke("M-74 54Q-58 66 -44 52Q-30 66 -14 54", BLUE, 7),
)

SHARK: Animal = (
    patch("M-22 -32Q-8 -72 28 -82Q18 -54 30 -24Z", theme.SOFT_INK),
    patch(
        "M-96 -4C-62 -48 14 -48 60 -8Q72 -38 94 -48Q90 -18 81 4Q90 22 91 42Q72 36 60 18"
        "C14 62 -72 62 -96 -4Z",
        GREY,
    ),
    marking("M-91 2Q-20 -2 44 28C0 58 -70 56 -91 2Z", WHITE),
    patch("M-76 12Q-50 18 -24 10C-30 40 -66 42 -76 12Z", theme.RED),
    marking("M-73 15L-65 25L-58 17L-50 27L-42 17L-34 24L-27 13Q-50 20 -73 15Z", WHITE),
    patch("M-6 30Q2 62 34 72Q26 50 24 28", GREY),
    *eye(-50, -12),
    stroke("M-12 -16Q-6 -6 -12 4M2 -16Q8 -6 2 4M16 -12Q21 -4 16 5"),
)

FISH: Animal = (
    patch("M40 0Q60 -44 92 -44Q94 -16 80 0Q94 16 92 44Q60 44 40 0Z", theme.GOLD),
    patch("M-40 -46Q-16 -88 30 -68L24 -30ZM-24 48Q-6 80 24 68L20 30Z", theme.GOLD),
    patch("M-92 2C-72 -70 26 -72 56 0C26 72 -72 70 -92 2Z", ORANGE),
    patch("M-38 -50Q-16 0 -38 50L-16 53Q6 0 -16 -53ZM10 -46Q26 0 10 46L27 37Q40 0 27 -37Z", WHITE),
    spots(WHITE, 14, (-56, -12)),
    *eye(-57, -12, 9),
    stroke("M-80 16Q-68 26 -56 17"),
    disc(-74, -60, 8, WATER),  # A bubble.
)

TURTLE: Animal = (
    patch("M62 34Q76 50 92 46Q84 36 78 26Z", LIME),
    patch("M-34 30C-58 76 0 78 -4 30ZM28 30C18 78 78 76 58 30Z", LIME),
    patch("M-30 32Q-56 30 -62 8C-104 10 -104 -44 -70 -44C-46 -44 -42 -20 -38 4Z", LIME),
    patch("M-44 28C-48 -88 84 -88 80 28Z", LEAF),
    stroke(
        "M4 -34L32 -34L44 -12L32 8L4 8L-8 -12ZM4 -34L-4 -50M32 -34L39 -50M44 -12L71 -18"
        "M-8 -12L-35 -18M4 8L-2 26M32 8L38 26",
        LIME,
        5,
    ),
    patch("M-44 20Q18 32 80 20Q90 28 80 36Q18 50 -44 36Q-54 28 -44 20Z", theme.GLOW),
    *eye(-72, -23, 7),
    stroke("M-85 -8Q-74 0 -64 -8"),
)

CRAB: Animal = (
    *rod(
        pair("M50 28Q78 22 90 42M48 40Q72 42 78 64M38 52Q56 58 56 80M46 12Q70 4 70 -22"), CORAL, 6
    ),
    stroke(pair("M18 -6L20 -20"), width=8),
    patch(pair("M68 -16C38 -20 36 -60 56 -76L67 -46L82 -68C100 -50 96 -18 68 -16Z"), CORAL),
    patch(oval(0, 28, 59, 39), CORAL),
    *(disc(x, -28, 15, WHITE) for x in (-20, 20)),
    *eyes(19, -27, 8),
    cheeks(37, 24, PINK),
    stroke("M-20 26Q0 48 20 26", width=5),
)

OCTOPUS: Animal = (
    *rod(pair("M36 0C62 20 88 10 84 -20"), LILAC, 13),
    *rod(pair("M30 12C48 46 76 52 87 34"), LILAC, 13),
    *rod(pair("M20 18C28 60 46 80 64 68"), LILAC, 13),
    *rod(pair("M10 20C12 50 8 86 28 86"), LILAC, 13),
    patch(symmetric("M0 -92C38 -92 56 -64 56 -36C56 4 34 26 0 26"), LILAC),
    *eyes(22, -28),
    cheeks(37, -10, PINK),
    stroke("M-13 -6Q0 8 13 -6"),
)

STARFISH: Animal = (
    patch(
        symmetric(
            "M0 -92C14 -92 18 -52 30 -34C52 -30 90 -36 94 -22C98 -8 62 10 48 26"
            "C50 50 68 80 57 88C46 96 20 66 0 60"
        ),
        AMBER,
    ),
    spots(
        theme.CREAM,
        5,
        (0, -68),
        (0, -48),
        (-72, -18),
        (-52, -13),
        (72, -18),
        (52, -13),
        (-44, 68),
        (-32, 50),
        (44, 68),
        (32, 50),
    ),
    *eyes(18, -4, 8),
    spots(CORAL, 7, (-29, 14), (29, 14)),
    stroke("M-12 16Q0 30 12 16"),
)

SEAHORSE: Animal = (
    patch("M22 -8L58 -22Q72 4 58 30L22 20Z", WATER),
    stroke("M34 2L60 -4M34 10L60 14", width=3),
    patch("M-18 -76L-10 -95L2 -82L20 -90L20 -74L40 -72L30 -58L44 -46L22 -38Z", CORAL),
    patch(
        "M-36 -58C-28 -92 30 -86 28 -46Q26 -30 26 -20C42 10 24 36 26 56C30 100 -34 106 -36 74"
        "C-36 52 -10 50 -8 66Q-20 64 -19 73C-14 86 8 78 4 56C0 40 -38 36 -38 4Q-36 -18 -14 -32"
        "Q-30 -30 -38 -36L-66 -28Q-76 -40 -68 -52Z",
        theme.GOLD,
    ),
    stroke("M-32 -10L-12 -6M-37 6L-12 7M-31 22L-10 19M-17 35L-3 30"),
    *eye(-12, -57),
    spots(CORAL, 7, (6, -42)),
    stroke("M-36 -44Q-28 -38 -20 -42", width=3),
)

CROCODILE: Animal = (
    patch(
        "M6 -6L16 -22L26 -6L38 -18L44 -2L64 4L66 -18L48 -20L56 -34L38 -38L46 -52L76 -40L80 20Z",
        LEAF,
    ),
    patch(
        "M-95 -4C-98 -24 -76 -28 -72 -12L-38 -12C-42 -48 4 -50 4 -10Q26 -8 48 -2"
        "C72 -4 66 -44 28 -66C108 -62 110 30 66 48L68 66L38 66L44 52L18 52L18 66L-12 66L-4 48"
        "Q-24 40 -78 36Q-92 34 -90 16Q-95 10 -95 -4Z",
        GRASS,
    ),
    Path(
        "M-84 14L-76 29L-68 14L-59 29L-50 14L-41 28L-33 12Z",
        fill=WHITE,
        stroke=theme.INK,
        stroke_width=3,
    ),
    stroke("M-91 13Q-20 20 -10 2"),
    spots(WHITE, 13, (-17, -20)),
    *eye(-19, -20),
    spots(theme.INK, 3, (-84, -10)),
    spots(LEAF, 5, (18, 12), (38, 16), (26, 30), (58, 22), (48, 34), (76, 4)),
)
