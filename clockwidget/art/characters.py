"""Owl and Fox, who each say what they think a clock shows."""

from clockwidget.art import theme
from clockwidget.art.digital import digital
from clockwidget.art.outlined import ORANGE, WHITE, disc, patch
from clockwidget.art.shapes import Circle, Group, Picture, Shape

_HEADS: dict[str, tuple[Shape, ...]] = {
    "owl": (
        patch(
            "M-76 -84L-36 -60Q0 -72 36 -60L76 -84C96 0 84 84 0 84C-84 84 -96 0 -76 -84Z",
            theme.WOOD_DARK,
        ),
        patch("M-46 68Q0 14 46 68Q26 84 0 84Q-26 84 -46 68Z", theme.WOOD_LIGHT),
        *(disc(x, -12, 34, theme.CREAM) for x in (-34, 34)),
        *(Circle(x, -10, 14, fill=theme.INK) for x in (-30, 30)),
        *(Circle(x, -15, 4, fill=WHITE) for x in (-26, 34)),
        patch("M-12 14L12 14L0 40Z", theme.GOLD),
    ),
    "fox": (
        patch("M-74 -16L-76 -90L-24 -52Q0 -58 24 -52L76 -90L74 -16L94 22L0 84L-94 22Z", ORANGE),
        *(
            patch(f"M{62 * side} -62L{60 * side} -30L{38 * side} -44Z", theme.INK)
            for side in (-1, 1)
        ),
        *(patch(f"M{94 * side} 22Q{24 * side} 4 0 84Z", WHITE) for side in (-1, 1)),
        *(Circle(x, -2, 9, fill=theme.INK) for x in (-32, 32)),
        *(Circle(x, -5, 3, fill=WHITE) for x in (-29, 35)),
        Circle(0, 74, 13, fill=theme.INK),
    ),
}


def saying(character: str, digits: str) -> Picture:
    """The character, with the time in a speech bubble."""
    bubble = patch(
        "M-40 -64Q-40 -84 -20 -84L236 -84Q256 -84 256 -64L256 44Q256 64 236 64L-20 64Q-40 64 -40 44"
        "L-72 44L-40 14Z",
        WHITE,
    )
    time = Group(digital(digits, 0), 108, -10, scale=0.84)
    return Picture(530, 200, (Group(_HEADS[character], -166, 4), bubble, time))
