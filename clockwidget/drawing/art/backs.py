"""The card backs that a child can choose from."""

from functools import lru_cache

from clockwidget.core.pictures import OwnPicture
from clockwidget.drawing import theme
from clockwidget.drawing.art.cards import HEIGHT, WIDTH, blank_card, photo_shapes, shrunk
from clockwidget.drawing.art.outlined import ORANGE, PINK, WATER
from clockwidget.drawing.shapes import (
    Box,
    Circle,
    Group,
    Path,
    Picture,
    Point,
    Shape,
    line,
    polar,
    star,
)

_APPLE = "#f4503f"
_BARK = "#6e4424"
_BERRY = "#b02a63"
_CHARCOAL = "#30333d"
_FOREST = "#17603a"
_HALO = "#272d68"
_LEAF = "#7cc765"
_MIDNIGHT = "#14173f"
_OCHRE = "#e2a232"
_POPPY = "#e8493a"
_RAIN = "#4d5f85"
_ROSE = "#f57fa3"
_SKY = "#459fdc"
_VIOLET = "#6549b8"
_WINE = "#7a1f2e"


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


def _sparkles(colour: str, *places: tuple[int, int, int]) -> Shape:
    data = "".join(
        f"M{x} {y - r}Q{x} {y} {x + r} {y}Q{x} {y} {x} {y + r}"
        f"Q{x} {y} {x - r} {y}Q{x} {y} {x} {y - r}Z"
        for x, y, r in places
    )
    return Path(data, fill=colour, stroke=colour, stroke_width=3)


def _dots(colour: str, radius: int, *places: Point) -> Shape:
    """Many dots as one shape: each is a very short line with round ends."""
    data = "".join(line((x, y), (x, y + 1)) for x, y in places)
    return Path(data, stroke=colour, stroke_width=2 * radius)


def _cloud(x: int, y: int, scale: float) -> Shape:
    data = "M-40 26C-72 26 -72 -16 -38 -14C-36 -50 18 -54 26 -18C68 -28 78 26 40 26Z"
    return Group((Path(data, fill=theme.PAPER),), x, y, scale=scale)


def _rocket() -> Picture:
    rocket = (
        Path("M-30 92Q-50 146 0 196Q50 146 30 92Z", fill=ORANGE),
        Path("M-15 92Q-26 126 0 156Q26 126 15 92Z", fill=theme.GLOW),
        Path("M-50 4Q-108 44 -92 124L-36 78L36 78L92 124Q108 44 50 4Z", fill=_POPPY),
        Box(0, 88, 68, 28, radius=8, fill=theme.GOLD),
        Path("M0 -182C-76 -116 -72 0 -42 84L42 84C72 0 76 -116 0 -182Z", fill=theme.PAPER),
        Path("M0 -185Q-38 -152 -51 -102Q0 -86 51 -102Q38 -152 0 -185Z", fill=_POPPY),
        Circle(0, -34, 31, fill=WATER, stroke=theme.NAVY, stroke_width=11),
        Path("M0 34L0 76", stroke=_POPPY, stroke_width=14),
    )
    return _back(
        _CHARCOAL,
        _sparkles(theme.GOLD, (-108, -66, 18), (108, 6, 16), (84, 170, 22), (-26, -178, 12)),
        Circle(-88, -148, 25, fill=WATER),
        Path("M-113 -148C-160 -110 -16 -150 -66 -162", stroke=theme.GLOW, stroke_width=6),
        Group(rocket, 6, 2, angle=18),
    )


def _rainbow() -> Picture:
    bands = (_POPPY, ORANGE, theme.GOLD, _LEAF, WATER)
    return _back(
        _RAIN,
        *(
            Path(
                f"M-{r} 44L-{r} -30C-{r} {top} {r} {top} {r} -30L{r} 44",
                stroke=colour,
                stroke_width=21,
            )
            for r, colour in zip(range(114, 33, -20), bands, strict=True)
            for top in (-30 - r * 4 // 3,)
        ),
        _cloud(-72, 62, 1),
        _cloud(70, 62, 1),
        Path(
            "M-96 116L-102 136M-48 116L-54 136M54 116L48 136M102 116L96 136"
            "M-78 160L-84 180M3 146L-3 166M72 160L66 180",
            stroke=WATER,
            stroke_width=11,
        ),
        _sparkles(theme.GLOW, (-104, -168, 18), (104, -168, 18)),
    )


def _flower() -> Picture:
    def petals(start: int) -> str:
        return "".join(
            "M0 0C{:.0f} {:.0f} {:.0f} {:.0f} 0 0Z".format(
                *polar(180, angle - 29), *polar(180, angle + 29)
            )
            for angle in range(start, 360, 60)
        )

    head = (
        Path(petals(30), fill=PINK),
        Path(petals(0), fill=theme.PAPER),
        Circle(0, 0, 48, fill=theme.GOLD),
        _dots(theme.INK, 6, (-17, -9), (17, -9)),
        Path("M-18 13Q0 32 18 13", stroke=theme.INK, stroke_width=6),
    )
    return _back(
        _BERRY,
        Path("M0 20Q-10 110 0 186", stroke=_LEAF, stroke_width=16),
        Path("M-2 176Q-94 180 -108 96Q-20 92 -2 176ZM0 160Q88 166 108 82Q20 78 0 160Z", fill=_LEAF),
        Path("M-22 162L-74 120M22 146L74 106", stroke=theme.GREEN, stroke_width=6),
        Group(head, 0, -66),
    )


def _boat() -> Picture:
    return _back(
        theme.MINUTE,
        Path("M4 -184L58 -166L4 -148Z", fill=_POPPY),
        Path("M16 -134Q100 -60 118 50L16 50Z", fill=theme.PAPER),
        Path("M16 -46L85 -46Q94 -29 100 -12L16 -12Z", fill=_POPPY),
        Path("M-16 -112L-16 50L-116 50Q-84 -44 -16 -112Z", fill=theme.GOLD),
        Path("M0 -184L0 76", stroke=theme.WOOD_LIGHT, stroke_width=11),
        Path("M-124 70L124 70Q110 130 68 152L-68 152Q-110 130 -124 70Z", fill=_POPPY),
        _dots(theme.PAPER, 11, (-50, 100), (0, 100), (50, 100)),
        Path(  # The sea.
            "M-160 134Q-128 166 -96 134Q-64 166 -32 134Q0 166 32 134Q64 166 96 134"
            "Q128 166 160 134L160 212Q160 228 144 228L-144 228Q-160 228 -160 212Z",
            fill=WATER,
        ),
        Path(
            "M-96 180Q-64 206 -32 180Q0 206 32 180Q64 206 96 180",
            stroke=theme.PAPER,
            stroke_width=8,
        ),
        Path(  # Two gulls.
            "M-122 -152Q-104 -168 -92 -146Q-80 -168 -62 -152M84 -120Q96 -132 105 -116"
            "Q114 -132 126 -120",
            stroke=theme.PAPER,
            stroke_width=6,
        ),
    )


def _balloon() -> Picture:
    def silk(half: int, colour: str) -> Shape:
        shoulder, neck = half * 55 // 100, half * 3 // 10
        return Path(
            f"M0 -186C{shoulder} -186 {half} -140 {half} -76C{half} -8 {shoulder} 20 {neck} 68"
            f"L-{neck} 68C-{shoulder} 20 -{half} -8 -{half} -76"
            f"C-{half} -140 -{shoulder} -186 0 -186Z",
            fill=colour,
        )

    return _back(
        _SKY,
        _cloud(-92, 92, 0.62),
        _cloud(92, 160, 0.58),
        Path("M-28 72L-24 130M28 72L24 130", stroke=theme.PAPER, stroke_width=6),
        silk(118, _POPPY),
        silk(80, theme.PAPER),
        silk(34, theme.GOLD),
        Box(0, 70, 80, 18, radius=8, fill=theme.NAVY),
        Path("M-38 130L38 130L32 172Q30 182 20 182L-20 182Q-30 182 -32 172Z", fill=theme.WOOD),
        Path("M-34 152L34 152M-13 132L-11 178M13 132L11 178", stroke=_BARK, stroke_width=4),
        Box(0, 128, 88, 16, radius=8, fill=_BARK),
    )


def _tree() -> Picture:
    apples = ((-34, -124), (42, -108), (-78, -52), (0, -56), (78, -34), (-40, 8), (36, 12))
    fallen = (78, 158)
    return _back(
        _OCHRE,
        Path("M-20 30Q-14 140 -46 180L46 180Q14 140 20 30Z", fill=_BARK),
        Path("M0 110L-48 44M0 96L44 44", stroke=_BARK, stroke_width=18),
        Path(
            "M-56 -150C-40 -198 40 -198 56 -150C104 -154 128 -108 106 -72C146 -40 130 24 86 26"
            "C78 68 22 72 0 50C-22 72 -78 68 -86 26C-130 24 -146 -40 -106 -72"
            "C-128 -108 -104 -154 -56 -150Z",
            fill=_FOREST,
        ),
        Path("M-112 184L112 184", stroke=_FOREST, stroke_width=16),
        _dots(_APPLE, 19, *apples, fallen),
        _dots(theme.GLOW, 4, *((x - 7, y - 6) for x, y in (*apples, fallen))),
        Path(
            "".join(line((x + 2, y - 18), (x + 10, y - 25)) for x, y in (*apples, fallen)),
            stroke=_LEAF,
            stroke_width=8,
        ),
    )


def _castle() -> Picture:
    return _back(
        _VIOLET,
        Path("M0 -140L0 -194L48 -180L0 -164", fill=theme.GOLD, stroke=theme.GOLD, stroke_width=5),
        Box(0, 0, 76, 150, fill=theme.PAPER),
        Path(
            "M-64 176L-64 28L-42 28L-42 46L-26 46L-26 28L-8 28L-8 46L8 46L8 28L26 28L26 46"
            "L42 46L42 28L64 28L64 176Z",
            fill=theme.WOOD_LIGHT,
        ),
        *(Box(x, 86, 60, 180, fill=theme.PAPER) for x in (-88, 88)),
        Path(
            "M-48 -68L0 -150L48 -68ZM-126 0L-88 -78L-50 0ZM50 0L88 -78L126 0Z",
            fill=_ROSE,
            stroke=_ROSE,
            stroke_width=8,
        ),
        Path(
            "M0 -32L0 -10M-88 38L-88 56M88 38L88 56M-88 110L-88 128M88 110L88 128",
            stroke=_VIOLET,
            stroke_width=22,
        ),
        Path("M-34 176L-34 116C-34 70 34 70 34 116L34 176Z", fill=_BARK),
        _dots(theme.GOLD, 5, (-10, 134), (10, 134)),
        Path("M-120 180L120 180", stroke=_LEAF, stroke_width=16),
        _sparkles(theme.GLOW, (-92, -156, 24), (100, -134, 17)),
    )


def _dragon() -> Picture:
    return _back(
        _WINE,
        Path(  # The wing.
            "M20 20Q30 -64 108 -92Q104 -56 132 -34Q106 -24 112 8Q84 4 72 40Z", fill=ORANGE
        ),
        Path("M38 18L100 -72M38 18L112 -32", stroke=theme.GOLD, stroke_width=5),
        Path(  # The horns, the spines and the tip of the tail.
            "M-38 -138Q-38 -172 -18 -190L-10 -140ZM2 -140Q14 -170 42 -180L28 -122Z"
            "M34 -116L64 -100L38 -84L60 -62L24 -52ZM94 78L118 38L134 82Z",
            fill=theme.GOLD,
        ),
        Path(
            "M-34 -50C-36 0 -80 40 -76 110Q-72 174 0 174L50 174C118 174 134 124 121 76L107 76"
            "C110 114 94 130 72 122C76 50 26 10 30 -70Z",
            fill=_LEAF,
        ),
        Path(
            "M-28 -20C-40 20 -68 54 -64 112Q-58 164 -14 164C24 130 14 30 -28 -20Z", fill=theme.GLOW
        ),
        Path("M-46 44L-10 44M-54 76L-2 76M-54 108L-2 108", stroke=theme.WOOD, stroke_width=5),
        Path(
            "M42 -94C42 -158 -48 -168 -60 -114C-130 -128 -140 -42 -76 -36Q42 -22 42 -94Z",
            fill=_LEAF,
        ),
        Path("M-76 172L-48 172M6 172L40 172", stroke=_LEAF, stroke_width=28),
        Path(
            "M54 106C20 94 4 132 24 156M26 36Q0 54 10 66Q24 72 42 54",
            stroke=theme.GREEN,
            stroke_width=6,
        ),
        Circle(-16, -104, 20, fill=theme.PAPER),
        Circle(-20, -102, 11, fill=theme.INK),
        Circle(12, -68, 12, fill=PINK),
        Path("M-86 -62Q-44 -42 -18 -68M-96 -92L-92 -91", stroke=theme.INK, stroke_width=7),
        Path(  # A puff of fire, in the shape of a heart.
            "M-100 -136C-144 -166 -116 -200 -100 -176C-84 -200 -56 -166 -100 -136Z", fill=_ROSE
        ),
    )


def _tower() -> Picture:
    return _back(
        _MIDNIGHT,
        Circle(0, -30, 124, fill=_HALO),
        Box(0, 0, WIDTH - 64, HEIGHT - 64, radius=8, stroke=theme.GOLD, stroke_width=8),
        Box(0, 112, 104, 160, fill=theme.GOLD),
        Path(  # The roof and the steps.
            "M-78 -92Q-20 -114 0 -176Q20 -114 78 -92ZM-54 34L54 34L54 54L-54 54Z"
            "M-68 174L68 174L68 190L88 190L88 206L-88 206L-88 190L-68 190Z",
            fill=_OCHRE,
            stroke=_OCHRE,
            stroke_width=5,
        ),
        Box(0, -26, 140, 132, radius=10, fill=theme.GOLD),
        Circle(0, -26, 54, fill=theme.PAPER, stroke=theme.GOLD_DARK, stroke_width=7),
        _dots(theme.GOLD_DARK, 4, (0, -68), (42, -26), (0, 15), (-42, -26)),
        Path("M0 -26L-20 -40", stroke=theme.HOUR, stroke_width=10),
        Path("M0 -26L33 -45", stroke=theme.MINUTE, stroke_width=7),
        Path("M-26 78L-26 102M0 78L0 102M26 78L26 102", stroke=_MIDNIGHT, stroke_width=13),
        Path("M-20 172L-20 148C-20 120 20 120 20 148L20 172Z", fill=_MIDNIGHT),
        Group((Path(star(24), fill=theme.GLOW),), 0, -178),
        Path(
            "M-86 -188C-132 -184 -128 -120 -82 -126Q-70 -128 -64 -138C-98 -132 -108 -170 -86 -188Z",
            fill=theme.GLOW,
        ),
        _sparkles(
            theme.GLOW,
            (96, -162, 24),
            (106, -52, 12),
            (-106, -20, 14),
            (100, 104, 20),
            (-100, 124, 18),
        ),
    )


BACKS = {
    "moon": _moon(),
    "sun": _sun(),
    "owl": _owl(),
    "fish": _fish(),
    "rocket": _rocket(),
    "rainbow": _rainbow(),
    "flower": _flower(),
    "boat": _boat(),
    "balloon": _balloon(),
    "tree": _tree(),
    "castle": _castle(),
    "dragon": _dragon(),
    "tower": _tower(),
}

Back = str | OwnPicture  # A name in BACKS, or a teacher's picture.
USUAL_BACK = "moon"


def large_back(back: Back) -> Picture:
    if isinstance(back, str):
        return BACKS[back]
    return _back(theme.NAVY, Group(photo_shapes(back), scale=0.88))


@lru_cache(maxsize=32)
def small_back(back: Back) -> Picture:
    return shrunk(large_back(back))
