"""The clock dial and its hands, drawn with a face of radius 100 and scaled to fit."""

from dataclasses import KW_ONLY, dataclass
from functools import cache, lru_cache

from clockwidget.clock.hands import Hands
from clockwidget.clock.numerals import ROMAN, Numerals
from clockwidget.clock.setup import ClockStyle
from clockwidget.clock.time import Time
from clockwidget.drawing import theme
from clockwidget.drawing.art import ordinary_clocks
from clockwidget.drawing.shapes import (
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

NUMERAL_RADIUS, RING_RADIUS = 76, 90.5
HOUR_LENGTH, MINUTE_LENGTH = 50, 92
_RING_INSIDE = 0.81

# The long hand thins before the numerals, so that the one it points at can still be read.
_NEEDLE = (
    f"M-2.6 14L-2.2 -58L-0.3 -68L-0.3 -{MINUTE_LENGTH}L0.3 -{MINUTE_LENGTH}L0.3 -68L2.2 -58L2.6 14Z"
)

HOUR_HAND = (
    Path(
        f"M-4.5 10L-4.5 -30L-9.5 -30L0 -{HOUR_LENGTH}L9.5 -30L4.5 -30L4.5 10Z",
        fill=theme.HOUR,
        stroke=theme.HOUR,
        stroke_width=2,
    ),
)
MINUTE_HAND = (
    Path(
        _NEEDLE,
        fill=theme.MINUTE,
        stroke=theme.MINUTE,
        stroke_width=1,
    ),
)
_TOY_PIN = (Circle(0, 0, 5.5, fill=theme.GOLD, stroke=theme.GOLD_DARK, stroke_width=1),)


@dataclass(frozen=True)
class Face:
    """What is printed on a dial."""

    numerals: Numerals = "arabic"
    _: KW_ONLY
    style: ClockStyle = "toy"
    minute_ring: bool = False
    halves: tuple[str, str] | None = None  # The words for "past" and "to".
    quarters: bool = False

    @property
    def size(self) -> float:
        """The share of the radius that the clock's case leaves for its face."""
        return ordinary_clocks.FACE_SIZES.get(self.style, 1)

    @property
    def inside(self) -> float:
        """The share of the radius that the case and any minute ring leave for the numerals."""
        return self.size * (_RING_INSIDE if self.minute_ring else 1)


def face_shapes(face: Face, under: tuple[Shape, ...] = ()) -> tuple[Shape, ...]:
    """The face, with `under` drawn beneath its marks. An ordinary clock's has its case too."""
    is_toy = face.style == "toy"
    paper = theme.PAPER if is_toy else ordinary_clocks.WHITE
    case = () if is_toy else ordinary_clocks.case(face.style)
    inner = Group((*_shading(face), *under, *_ticks(face), *_numerals(face)), scale=face.inside)
    if not face.minute_ring:
        return *case, Circle(0, 0, 100 * face.size, fill=paper), inner
    labels = (
        Label(text, *polar(RING_RADIUS, hour * 30), size=11, fill=theme.MINUTE, fit=14)
        for hour, text in enumerate(MINUTE_RING, 1)
    )
    band = Group((Circle(0, 0, 100, fill=theme.MINUTE_PALE), *labels), scale=face.size)
    middle = Circle(0, 0, 100 * face.inside, fill=paper, stroke=theme.EDGE, stroke_width=0.5)
    return *case, band, middle, inner


def wooden_rim(outer: float, inner: float) -> tuple[Shape, ...]:
    """A turned beech disc, to be covered up to `inner`."""
    band = outer - inner
    grain = "".join(
        arc(round(inner + band * depth), start, start + 50)
        for depth, start in ((0.6, 20), (0.35, 110), (0.6, 170), (0.4, 260))
    )
    return (
        Circle(0, 0, outer - 1.5, fill=theme.WOOD, stroke=theme.WOOD_DARK, stroke_width=3),
        Path(arc(outer - band / 4, -80, 10), stroke=theme.WOOD_LIGHT, stroke_width=band / 5),
        Path(grain, stroke="#a9713a59", stroke_width=1.6),
        Circle(0, 0, inner + 3, fill=theme.WOOD_DARK),
    )


def sector(hour: int) -> Shape:
    """The stretch that the short hand crosses in this hour."""
    return Path(wedge(100, hour * 30, hour * 30 + 30), fill=theme.HOUR_WASH)


def sweep(start: int, minutes: int, wash: str, colour: str) -> tuple[Shape, ...]:
    """A shaded arc for the long hand from the minute `start`, with an arrow for its direction."""
    begin, end = start * 6, (start + minutes) * 6
    way = 1 if minutes > 0 else -1
    head = Path(f"M0 -59L{-7 * way} -63L{-7 * way} -55Z", fill=colour, stroke=colour)
    return (
        Path(wedge(100, begin, end), fill=wash),
        Path(arc(59, begin, end - 4 * way), stroke=colour, stroke_width=2),
        Group((head,), angle=end),
    )


def one_hand(style: ClockStyle, *, long: bool) -> tuple[Shape, ...]:
    if style == "toy":
        return MINUTE_HAND if long else HOUR_HAND
    return ordinary_clocks.hand(style, long=long)


def pin_shapes(style: ClockStyle) -> tuple[Shape, ...]:
    return _TOY_PIN if style == "toy" else ordinary_clocks.PIN


def hand_shapes(hands: Hands, style: ClockStyle, *, minute: bool = True) -> tuple[Shape, ...]:
    return (
        Group(one_hand(style, long=False), angle=hands.hour),
        *([Group(one_hand(style, long=True), angle=hands.minute)] if minute else []),
        *pin_shapes(style),
    )


def small_clock(face: Face, *over: Shape, under: tuple[Shape, ...] = ()) -> Group:
    """A clock of radius 107 for a card, a tile or a worksheet."""
    rim = [Circle(0, 0, 103, stroke=theme.WOOD_DARK, stroke_width=7)] * (face.style == "toy")
    return Group((*face_shapes(face, under), *rim, Group(over, scale=face.inside)))


def clock_showing(time: Time, face: Face, under: tuple[Shape, ...] = ()) -> Group:
    return small_clock(face, *hand_shapes(Hands.at(time), face.style), under=under)


@lru_cache(maxsize=8)
def scaled(shapes: tuple[Shape, ...], width: float, height: float, scale: float) -> Picture:
    return Picture(width * scale, height * scale, (Group(shapes, scale=scale),))


@cache
def _ticks(face: Face) -> tuple[Shape, ...]:
    def marks(minutes: list[int], start: float) -> str:
        return "".join(line(polar(start, m * 6), polar(97.5, m * 6)) for m in minutes)

    width = 4.5 if face.style == "station" else 2
    return (
        Path(marks([m for m in range(60) if m % 5], 93.5), stroke=theme.SOFT_INK, stroke_width=0.8),
        Path(marks(list(range(0, 60, 5)), 91.5), stroke=theme.INK, stroke_width=width),
    )


@cache
def _numerals(face: Face) -> tuple[Shape, ...]:
    places = [polar(NUMERAL_RADIUS, hour * 30) for hour in range(1, 13)]
    if face.numerals == "roman":
        return tuple(
            Label(text, x * 0.98, y, size=17, fill=theme.INK, fit=27, serif=True)
            for text, (x, y) in zip(ROMAN, places, strict=True)
        )
    shown = {"arabic": range(1, 13), "quarters": range(3, 13, 3), "none": range(0)}[face.numerals]
    return tuple(
        Label(str(hour), x, y, size=21, fill=theme.INK, fit=24, serif=face.style == "square")
        if hour in shown
        else Circle(x, y, 2.5, fill=theme.EDGE)
        for hour, (x, y) in enumerate(places, 1)
    )


def _shading(face: Face) -> list[Shape]:
    shapes: list[Shape] = []
    if face.halves:
        shapes += [
            Path(wedge(100, 0, 180), fill="#1f7d4624"),
            Path(wedge(100, 180, 360), fill="#ffc93c40"),
        ]
        shapes += [
            Label(word, x, 22, size=13, fill=colour, fit=44)
            for word, x, colour in zip(
                face.halves, (33, -33), (theme.GREEN, "#855400"), strict=True
            )
        ]
    if face.quarters:
        shapes += [Path(wedge(100, start, start + 90), fill="#26323f12") for start in (0, 180)]
        shapes.append(Path("M-62 0L62 0M0 -62L0 62", stroke=theme.SOFT_INK, stroke_width=0.7))
    return shapes
