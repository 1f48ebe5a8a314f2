"""Insects."""

from clockwidget.drawing import theme
from clockwidget.drawing.art.animals.parts import (
    BLUE,
    CORAL,
    ROSE,
    SCARLET,
    YELLOW,
    Animal,
    eye,
    marking,
    oval,
    pair,
    spots,
    symmetric,
)
from clockwidget.drawing.art.outlined import WHITE, disc, patch, stroke

BEE: Animal = (
    patch("M8 -16C14 -76 72 -84 68 -46Q60 -20 8 -16Z", theme.MINUTE_PALE),
    patch("M6 -16C-44 -54 -14 -98 14 -82Q36 -62 6 -16Z", WHITE),
    stroke("M-56 -14Q-56 -40 -72 -48M-40 -18Q-36 -42 -46 -58"),
    spots(theme.INK, 7, (-72, -48), (-46, -58)),
    patch("M74 14L95 24L74 34Z", theme.INK),
    patch(oval(-4, 24, 82, 52), theme.GOLD),
    marking("M-16 -28Q2 24 -16 76L6 76Q24 24 6 -28ZM28 -24Q44 24 28 72L48 64Q62 24 48 -16Z"),
    *eye(-54, 12, 9),
    spots(CORAL, 8, (-32, 32)),
    stroke("M-72 36Q-60 50 -47 40"),
)

BUTTERFLY: Animal = (
    patch(pair("M6 4C60 -8 88 30 72 62C54 92 12 76 6 30Z"), ROSE),
    patch(pair("M6 -10C26 -66 78 -84 90 -54C102 -18 66 18 6 10Z"), BLUE),
    spots(YELLOW, 16, (-60, -32), (60, -32)),
    spots(WHITE, 12, (-44, 44), (44, 44)),
    stroke(pair("M5 -48Q10 -74 24 -82")),
    spots(theme.INK, 6, (-24, -82), (24, -82)),
    patch(oval(0, 20, 11, 44), theme.PLUM),
    disc(0, -32, 21, theme.GLOW),
    spots(theme.INK, 4, (-8, -36), (8, -36)),
    stroke("M-7 -25Q0 -18 7 -25", width=3),
)

LADYBIRD: Animal = (
    stroke(pair("M60 -6L84 -20M66 26L92 28M56 56L74 72M14 -66Q18 -84 34 -88"), width=7),
    patch(oval(0, 22, 72, 70), SCARLET),
    stroke("M0 -20L0 92"),
    spots(theme.INK, 13, (-44, 2), (44, 2), (-20, 30), (20, 30), (-38, 58), (38, 58)),
    patch(symmetric("M0 -74C30 -74 44 -52 43 -34Q28 -12 0 -12"), theme.INK),
    spots(WHITE, 12, (-17, -48), (17, -48)),
    spots(theme.INK, 6, (-15, -47), (15, -47)),
    stroke("M-10 -28Q0 -19 10 -28", WHITE),
)
