"""The clock dial and its hands, drawn with a face of radius 100 and scaled to fit."""

from dataclasses import dataclass
from functools import lru_cache

from clockwidget.clock.hands import Hands
from clockwidget.lessons.figures import ROMAN
from clockwidget.scene import theme
from clockwidget.scene.shapes import (
    Circle,
    Group,
    Label,
    Path,
    Picture,
    Shape,
    arc,
    line,
    polar,
    wedge,
)

MINUTE_RING = tuple(f"{minute % 60:02}" for minute in range(5, 65, 5))
AFTERNOON_RING = (*map(str, range(13, 24)), "12")

NUMERAL_RADIUS, RING_RADIUS = 76, 90.5
HOUR_LENGTH, MINUTE_LENGTH = 50, 92
_RING_INSIDE = 0.81

# It thins before the numerals, so that the one it points at can still be read.
_NEEDLE = (
    f"M-2.6 14L-2.2 -58L-0.3 -68L-0.3 -{MINUTE_LENGTH}L0.3 -{MINUTE_LENGTH}L0.3 -68L2.2 -58L2.6 14Z"
)

HOUR_HAND = (
    Path(
        f"M-4.5 10L-4.5 -30L-9.5 -30L0 -{HOUR_LENGTH}L9.5 -30L4.5 -30L4.5 10Z",
        theme.HOUR,
        theme.HOUR,
        2,
    ),
)
MINUTE_HAND = (
    Path(
        _NEEDLE,
        theme.MINUTE,
        theme.MINUTE,
        1,
    ),
)
PIN = (Circle(0, 0, 5.5, theme.GOLD, theme.GOLD_DARK, 1),)


@dataclass(frozen=True)
class Face:
    """What is printed on a dial. `ring` has a label for each numeral from 1 to 12, or none."""

    numerals: str = "arabic"  # Or "roman" or "none".
    ring: tuple[str, ...] = ()
    halves: tuple[str, str] | None = None  # The words for "past" and "to".
    quarters: bool = False

    @property
    def inside(self) -> float:
        """The share of the radius that is left within the ring."""
        return _RING_INSIDE if self.ring else 1


def face_shapes(face: Face, under: tuple[Shape, ...] = ()) -> tuple[Shape, ...]:
    """The face, with `under` drawn beneath its marks."""
    inner = Group((*_shading(face), *under, *_ticks(), *_numerals(face)), scale=face.inside)
    if not face.ring:
        return Circle(0, 0, 100, theme.PAPER), inner
    colour = theme.MINUTE if face.ring == MINUTE_RING else theme.HOUR
    labels = (
        Label(text, *polar(RING_RADIUS, hour * 30), 11, colour, fit=14)
        for hour, text in enumerate(face.ring, 1)
    )
    band = Circle(0, 0, 100, theme.MINUTE_PALE if face.ring == MINUTE_RING else theme.CREAM)
    return band, *labels, Circle(0, 0, 100 * face.inside, theme.PAPER, theme.EDGE, 0.5), inner


def wooden_rim(outer: float, inner: float) -> tuple[Shape, ...]:
    """A turned beech disc, to be covered up to `inner`."""
    band = outer - inner
    grain = "".join(
        arc(round(inner + band * depth), start, start + 50)
        for depth, start in ((0.6, 20), (0.35, 110), (0.6, 170), (0.4, 260))
    )
    return (
        Circle(0, 0, outer - 1.5, theme.WOOD, theme.WOOD_DARK, 3),
        Path(arc(outer - band / 4, -80, 10), stroke=theme.WOOD_LIGHT, width=band / 5),
        Path(grain, stroke="#a9713a59", width=1.6),
        Circle(0, 0, inner + 3, theme.WOOD_DARK),
    )


def sector(hour: int) -> Shape:
    """The stretch that the short hand crosses in this hour."""
    return Path(wedge(100, hour * 30, hour * 30 + 30), theme.HOUR_WASH)


def hand_shapes(hands: Hands, *, hour: bool = True, minute: bool = True) -> tuple[Shape, ...]:
    return (
        *([Group(HOUR_HAND, angle=hands.hour)] if hour else []),
        *([Group(MINUTE_HAND, angle=hands.minute)] if minute else []),
        *PIN,
    )


def small_clock(face: Face, *over: Shape, under: tuple[Shape, ...] = ()) -> Group:
    """A clock of radius 107 for a card, a tile or a worksheet."""
    rim = Circle(0, 0, 103, None, theme.WOOD_DARK, 7)
    return Group((*face_shapes(face, under), rim, Group(over, scale=face.inside)))


@lru_cache(maxsize=8)
def scaled(shapes: tuple[Shape, ...], width: float, height: float, scale: float) -> Picture:
    return Picture(width * scale, height * scale, (Group(shapes, scale=scale),))


def _ticks() -> tuple[Shape, ...]:
    def marks(minutes: list[int], start: float) -> str:
        return "".join(line(polar(start, m * 6), polar(97.5, m * 6)) for m in minutes)

    return (
        Path(marks([m for m in range(60) if m % 5], 93.5), stroke=theme.SOFT_INK, width=0.8),
        Path(marks(list(range(0, 60, 5)), 91.5), stroke=theme.INK, width=2),
    )


def _numerals(face: Face) -> tuple[Shape, ...]:
    places = [polar(NUMERAL_RADIUS, hour * 30) for hour in range(1, 13)]
    if face.numerals == "roman":
        return tuple(
            Label(text, x * 0.98, y, 17, theme.INK, fit=27, serif=True)
            for text, (x, y) in zip(ROMAN, places, strict=True)
        )
    if face.numerals == "none":
        return tuple(Circle(x, y, 2.5, theme.EDGE) for x, y in places)
    return tuple(Label(str(n), x, y, 21, theme.INK, fit=24) for n, (x, y) in enumerate(places, 1))


def _shading(face: Face) -> list[Shape]:
    shapes: list[Shape] = []
    if face.halves:
        shapes += [Path(wedge(100, 0, 180), "#1f7d4624"), Path(wedge(100, 180, 360), "#ffc93c40")]
        shapes += [
            Label(word, x, 22, 13, colour, fit=44)
            for word, x, colour in zip(
                face.halves, (33, -33), (theme.GREEN, "#855400"), strict=True
            )
        ]
    if face.quarters:
        shapes += [Path(wedge(100, start, start + 90), "#26323f12") for start in (0, 180)]
        shapes.append(Path("M-62 0L62 0M0 -62L0 62", stroke=theme.SOFT_INK, width=0.7))
    return shapes
