"""Pictures of what a child does in a day, and of what measures time. Each is 200 units square."""

from clockwidget.drawing import theme
from clockwidget.drawing.art.outlined import (
    GRASS,
    HAIR,
    ORANGE,
    PINK,
    SKIN,
    STONE,
    WATER,
    WHITE,
    disc,
    patch,
    rod,
    slab,
    stroke,
)
from clockwidget.drawing.shapes import (
    Box,
    Circle,
    Group,
    Path,
    Shape,
    arc,
    line,
    polar,
    star,
    wedge,
)


def thing(name: str, x: float, y: float, size: float) -> Shape:
    return Group(_THINGS[name], x, y, scale=size / 200)


def _head(x: float, y: float, *, asleep: bool = False, hat: str = HAIR) -> Shape:
    shut = (stroke("M-15 4Q-10 9 -5 4M5 4Q10 9 15 4", width=3),)
    eyes = shut if asleep else tuple(Circle(side, 4, 3, fill=theme.INK) for side in (-10, 10))
    hair = patch("M-26 0C-30 -36 30 -36 26 0Q16 -6 10 -14Q-6 -2 -26 0Z", hat)
    return Group((disc(0, 0, 26, SKIN), hair, *eyes, stroke("M-7 14Q0 20 7 14", width=3)), x, y)


def _bed(*sleeper: Shape) -> tuple[Shape, ...]:
    return (
        slab(-84, 32, 16, 112, theme.WOOD),
        slab(86, 50, 16, 76, theme.WOOD),
        slab(0, 56, 156, 22, theme.WOOD_LIGHT, 3),
        slab(-48, 30, 54, 28, WHITE, 12),
        *sleeper,
        patch("M-26 46L-26 24Q-26 16 -16 16Q30 4 64 16Q78 20 78 34L78 46Z", theme.MINUTE),
        *(
            Group((Path(star(7), fill=theme.GLOW),), x, y)
            for x, y in ((-4, 32), (26, 26), (56, 33))
        ),
    )


def _waves(y: float) -> Shape:
    crests = "".join(f"Q{x - 16} {y + 14} {x} {y}" for x in range(-64, 97, 32))
    return patch(f"M-96 {y}{crests}L96 76Q96 88 84 88L-84 88Q-96 88 -96 76Z", WATER)


def _ball(x: float, y: float, radius: float) -> Shape:
    colours = (theme.RED, WHITE, theme.GOLD, WHITE, theme.MINUTE, WHITE)
    panels = (patch(wedge(radius, 60 * n + 15, 60 * n + 75), c) for n, c in enumerate(colours))
    return Group((*panels, disc(0, 0, radius / 5, WHITE)), x, y)


_GROUND = Box(0, 84, 192, 14, radius=7, fill=GRASS)
_SUN = (Path(star(30, 12, 0.72), fill="#f5a623"), Circle(0, 0, 18, fill=theme.GOLD))
_MOON = patch("M6 -24C-34 -24 -34 28 5 25Q15 23 20 15C-7 22 -17 -12 6 -24Z", theme.GLOW)
_APPLE = (
    patch("M0 -20C-36 -40 -44 22 -12 32Q0 28 12 32C44 22 36 -40 0 -20Z", theme.RED),
    patch("M2 -26Q6 -46 26 -44Q22 -26 2 -26Z", GRASS),
    stroke("M0 -18L-3 -36"),
)
_CAKE = (
    slab(0, 78, 184, 12, STONE),
    slab(0, 34, 148, 76, theme.WOOD_LIGHT, 8),
    stroke("M-72 48L72 48", theme.RED, 6),
    patch(
        "M-74 4Q-74 -8 -62 -8L62 -8Q74 -8 74 4L74 18"
        "Q56 38 37 18Q18 38 0 18Q-18 38 -37 18Q-56 38 -74 18Z",
        PINK,
    ),
)

_THINGS: dict[str, tuple[Shape, ...]] = {
    "waking": _bed(
        *rod("M-22 -12L-58 -58M10 -12L46 -58", SKIN, 9),
        slab(-6, 8, 48, 56, theme.GOLD, 14),
        _head(-6, -42),
        stroke("M-72 -72L-80 -82M-54 -78L-54 -90M60 -72L68 -82M42 -78L42 -90", theme.GOLD_DARK),
    ),
    "bed": (Group((_MOON,), 44, -56, scale=1.25), *_bed(_head(-46, 6))),
    "asleep": (
        *_bed(_head(-46, 6, asleep=True)),
        stroke("M-10 -38L6 -38L-10 -20L6 -20M20 -64L42 -64L20 -40L42 -40", theme.NAVY, 5),
        stroke("M56 -92L84 -92L56 -62L84 -62", theme.NAVY, 6),
    ),
    "breakfast": (
        slab(-50, -6, 76, 148, theme.GOLD, 4),
        Circle(-50, -36, 22, fill=theme.CLAY),
        Group((Path(star(15), fill=WHITE),), -50, -36),
        *rod("M52 10L84 -46", STONE, 7),
        *(disc(x, y, 11, theme.WOOD) for x, y in ((-18, 14), (2, 8), (24, 6), (46, 9), (66, 14))),
        patch("M-42 20L90 20Q86 70 48 78L48 84L0 84L0 78Q-38 70 -42 20Z", theme.MINUTE),
        stroke("M-26 40L74 40", WHITE, 5),
    ),
    "school": (
        _GROUND,
        slab(0, 32, 176, 92, theme.CLAY, 2),
        patch("M-96 -14L-78 -42L78 -42L96 -14Z", theme.NAVY),
        patch("M-28 78L-28 -54L0 -88L28 -54L28 78Z", theme.CREAM),
        patch("M-15 -22Q-10 -26 -10 -38C-10 -52 10 -52 10 -38Q10 -26 15 -22Z", theme.GOLD),
        patch("M-16 78L-16 42C-16 22 16 22 16 42L16 78Z", theme.MINUTE),
        *(slab(x, y, 28, 22, WATER, 2) for x in (-58, 58) for y in (12, 50)),
    ),
    "reading": (
        patch("M-94 -44L94 -44L94 68L12 68Q0 78 -12 68L-94 68Z", theme.RED),
        patch("M0 -46Q-40 -72 -82 -58L-82 52Q-40 40 0 62Z", WHITE),
        patch("M0 -46Q40 -72 82 -58L82 52Q40 40 0 62Z", WHITE),
        Group(_SUN, -42, -20, scale=0.8),
        Path("M-70 34Q-50 2 -12 40Q-42 26 -70 34Z", fill=GRASS, stroke=GRASS, stroke_width=5),
        stroke(
            "".join(f"M16 {y}Q42 {y - 14} 68 {y - 8}" for y in (-26, -6, 14, 34)), theme.SOFT_INK
        ),
    ),
    "painting": (
        patch(
            "M-92 10C-96 -84 70 -92 80 -14C84 24 36 10 36 42C36 92 -88 84 -92 10Z", theme.WOOD_LIGHT
        ),
        disc(-58, 8, 15, theme.RED),
        disc(-38, -32, 15, theme.GOLD),
        disc(4, -44, 15, GRASS),
        disc(44, -26, 15, theme.MINUTE),
        disc(-24, 44, 12, WHITE),
        *rod("M88 86L34 24", theme.PLUM, 9),
        patch("M40 18C30 -6 12 2 2 -8C2 18 12 34 28 30Z", theme.CLAY),
    ),
    "lunch": (
        slab(0, 72, 188, 14, STONE),
        patch("M-88 62L-88 44L40 44L40 62Z", theme.WOOD_LIGHT),
        Group((*rod("M-86 0Q-72 10 -58 0Q-42 10 -26 0Q-10 10 6 0Q22 10 38 0", GRASS, 7),), 0, 34),
        slab(-24, 24, 120, 10, theme.RED, 4),
        patch("M-88 18C-92 -44 44 -44 40 18Z", theme.WOOD_LIGHT),
        stroke("M-52 -4L-46 -10M-28 -8L-22 -14M-4 -4L2 -10", theme.WOOD_DARK),
        Group(_APPLE, 60, 30, scale=1.05),
    ),
    "home": (
        _GROUND,
        slab(46, -50, 20, 44, theme.CLAY, 2),
        slab(0, 32, 132, 92, theme.GLOW, 2),
        patch("M-88 -10L0 -84L88 -10Z", theme.RED),
        slab(-28, 48, 34, 60, theme.TEAL, 3),
        slab(28, 28, 38, 36, WATER, 2),
        stroke("M28 10L28 46M9 28L47 28", width=3),
        Circle(-19, 50, 3, fill=theme.GOLD),
    ),
    "playing": (_GROUND, _ball(0, 6, 72)),
    "throwing": (
        _GROUND,
        *rod("M-50 20L-18 -14", SKIN, 9),
        slab(-58, 46, 44, 60, GRASS, 14),
        _head(-58, -6),
        stroke("M-8 -34Q0 -52 14 -62M6 -24Q12 -38 22 -44", theme.SOFT_INK),
        _ball(58, -58, 32),
    ),
    "dinner": (
        disc(0, 4, 66, WHITE),
        Circle(0, 4, 50, stroke=STONE, stroke_width=3),
        patch("M-38 -2C-42 -44 22 -46 16 -10C10 8 -20 12 -38 -2Z", theme.WOOD_DARK),
        *(disc(x, y, 7, GRASS) for x, y in ((-24, 26), (-8, 34), (-8, 20))),
        patch("M36 -6L42 4L12 38Z", ORANGE),
        *rod("M-84 70L-84 -30", STONE, 4),
        stroke("M-94 -62L-94 -38Q-84 -22 -74 -38L-74 -62M-84 -62L-84 -30"),
        patch("M80 72L80 -64Q100 -40 92 10L89 10L89 72Z", STONE),
    ),
    "bath": (
        *rod("M-78 6L-78 -56C-78 -82 -46 -82 -46 -58", STONE, 5),
        _head(6, -22),
        *(
            disc(x, y, r, WHITE)
            for x, y, r in ((-50, 0, 16), (-26, 4, 13), (40, 2, 15), (64, 0, 17))
        ),
        *(disc(x, y, r, "#d9f0fb") for x, y, r in ((56, -44, 9), (76, -66, 6), (44, -72, 5))),
        stroke("M-52 70L-60 86M52 70L60 86", width=8),
        patch("M-86 14L86 14Q84 72 44 72L-44 72Q-84 72 -86 14Z", WATER),
        slab(0, 14, 190, 14, WHITE, 7),
    ),
    "swimming": (
        *rod("M-6 30L22 -30L66 -40", SKIN, 11),
        _head(-38, 0, hat=theme.RED),
        _waves(26),
        stroke("M-64 62Q-52 70 -40 62M20 64Q32 72 44 64", WHITE),
        *(Circle(x, y, 5, fill=WATER) for x, y in ((56, 4), (76, -8), (84, 10))),
    ),
    "baking": (*_CAKE, *(disc(x, -18, 12, theme.RED) for x in (-40, 0, 40))),
    "candles": (
        *(slab(x, -26, 12, 40, theme.MINUTE, 2) for x in (-40, 0, 40)),
        *(
            Group((patch("M0 -34Q22 -6 0 0Q-18 -6 0 -34Z", theme.GOLD),), x, -52)
            for x in (-40, 0, 40)
        ),
        *_CAKE,
    ),
    "bus": (
        patch("M-94 54L-94 -40Q-94 -54 -80 -54L70 -54Q84 -54 88 -40L96 8L96 54Z", theme.GOLD),
        *(slab(x, -20, 32, 34, WATER, 4) for x in (-66, -24, 18)),
        patch("M46 -37L74 -37L82 4L46 4Z", WATER),
        stroke("M-92 20L94 20", theme.CLAY, 7),
        *(part for x in (-52, 52) for part in (disc(x, 56, 21, theme.INK), disc(x, 56, 10, STONE))),
    ),
    "slide": (
        _GROUND,
        stroke("M-84 78L-70 -56M-52 78L-42 -40", width=7),
        stroke("M-80 52L-54 52M-77 24L-52 24M-74 -4L-48 -4", width=5),
        *rod("M-72 -38L-40 -38C10 -38 10 64 86 64", theme.RED, 12),
        *rod("M6 -8L28 26", theme.NAVY, 11),
        *rod("M0 -30L6 -8", theme.GOLD, 20),
        Group((_head(0, 0),), 0, -60, scale=0.85),
    ),
    "teeth": (
        patch(
            "M-36 -62C-96 -92 -92 -16 -76 10C-70 80 -46 84 -42 34Q-36 18 -30 34"
            "C-26 84 -2 80 4 10C20 -16 24 -92 -36 -62Z",
            WHITE,
        ),
        *(Circle(x, -30, 4, fill=theme.INK) for x in (-52, -20)),
        stroke("M-48 -14Q-36 -2 -24 -14"),
        slab(50, -46, 28, 52, WATER, 3),
        stroke("M38 -56L60 -56M38 -38L60 -38", width=2.5),
        slab(70, 4, 16, 168, theme.RED, 8),
    ),
    "film": (
        slab(0, -14, 184, 128, theme.NAVY, 10),
        Box(0, -14, 160, 104, radius=4, fill=WATER),
        patch("M-20 -44L28 -14L-20 16Z", WHITE),
        *(disc(x, y, 11, theme.GLOW) for x, y in ((42, 24), (58, 16), (74, 24))),
        patch("M30 30L86 30L78 90L38 90Z", WHITE),
        stroke("M45 34L49 86M70 34L67 86", theme.RED, 7),
    ),
    "sprout": (
        stroke("M0 20L0 -40", theme.GREEN, 7),
        patch("M0 -26C-10 -70 -50 -72 -72 -62C-64 -24 -30 -14 0 -26Z", GRASS),
        patch("M0 -40C6 -86 48 -94 72 -84C66 -46 32 -30 0 -40Z", GRASS),
        patch("M-44 30L44 30L34 90L-34 90Z", theme.CLAY),
        slab(0, 22, 104, 22, theme.CLAY, 4),
    ),
    "camping": (
        _GROUND,
        Group(_SUN, -64, -58),
        Group((_MOON,), 66, -58),
        patch("M-88 78L0 -56L88 78Z", ORANGE),
        patch("M-34 78Q-6 40 0 -6Q6 40 34 78Z", theme.NAVY),
        stroke("M-10 -72L0 -56L10 -72"),
    ),
    "voyage": (
        slab(14, -52, 24, 40, theme.RED, 2),
        slab(0, -20, 104, 40, WHITE, 4),
        *(disc(x, -20, 6, WATER) for x in (-30, 0, 30)),
        patch("M-88 0L88 0L62 60L-62 60Z", theme.NAVY),
        _waves(46),
        *(Circle(x, y, r, fill=STONE) for x, y, r in ((36, -84, 9), (58, -88, 7))),
    ),
    "seconds": (
        slab(0, -78, 40, 18, theme.GOLD),
        stroke("M0 -68L0 -56M48 -44L62 -58", width=9),
        disc(0, 16, 74, STONE),
        disc(0, 16, 60, WHITE),
        Group(
            (Path(wedge(56, 0, 40), fill=PINK), stroke(line((0, 0), polar(52, 40)), theme.RED, 6)),
            0,
            16,
        ),
        Circle(0, 16, 7, fill=theme.INK),
    ),
    "minutes": (
        patch(
            "M-48 -74C-48 -24 -8 -18 -8 0C-8 18 -48 24 -48 74L48 74"
            "C48 24 8 18 8 0C8 -18 48 -24 48 -74Z",
            "#e6f4fc",
        ),
        Path("M-34 -44L34 -44Q24 -24 0 -10Q-24 -24 -34 -44ZM-42 72Q0 20 42 72Z", fill=theme.GOLD),
        stroke("M0 -10L0 48", theme.GOLD, 4),
        *(slab(0, y, 128, 18, theme.WOOD) for y in (-80, 80)),
    ),
    "hours": (
        disc(0, 0, 86, theme.WOOD),
        disc(0, 0, 72, WHITE),
        stroke("".join(line(polar(58, a), polar(65, a)) for a in range(0, 360, 30))),
        stroke("M0 0L0 -52", theme.MINUTE, 6),
        stroke("M0 0L34 20", theme.HOUR, 10),
        Circle(0, 0, 7, fill=theme.GOLD),
    ),
    "days": (
        Path(wedge(86, 0, 180), fill="#22335f"),
        Path(wedge(86, 180, 360), fill="#bfe3f7"),
        stroke(arc(86, 0, 360)),
        Group(_SUN, -42, 0, scale=1.1),
        Group((_MOON,), 46, 0, scale=1.1),
    ),
}
