"""A hint's picture, laid over a dial, and the counting of dots on a card."""

from clockwidget.clock.hands import Hands
from clockwidget.lessons.figures import Dots
from clockwidget.lessons.hints import Aid
from clockwidget.scene import theme
from clockwidget.scene.dial import NUMERAL_RADIUS, RING_RADIUS, Face, hand_shapes, sector
from clockwidget.scene.dots import RADIUS, dot_places
from clockwidget.scene.marks import pop
from clockwidget.scene.model import Motion, Pose, Sprite
from clockwidget.scene.shapes import (
    Box,
    Circle,
    Group,
    Label,
    Path,
    Picture,
    Shape,
    arc,
    polar,
    wedge,
)

_SWEEP_COLOURS = ((theme.MINUTE_WASH, theme.MINUTE), ("#1f7d4630", theme.GREEN))
_COUNT_BEAT = 420


def aid_picture(aid: Aid, face: Face, scale: float) -> Picture:
    """The aid for a dial with this face, whose numerals are drawn at this scale."""
    shapes: list[Shape] = []
    if aid.sector:
        shapes.append(sector(aid.sector))
    for (start, minutes), colours in zip(aid.sweeps, _SWEEP_COLOURS, strict=False):
        shapes += sweep(start, minutes, *colours, labelled=not aid.labels)
    if aid.hands and (aid.hour_hand or aid.minute_hand):
        shapes += hand_shapes(Hands.at(aid.hands), hour=aid.hour_hand, minute=aid.minute_hand)
    shapes += [
        Circle(*polar(NUMERAL_RADIUS, numeral * 30), 15.5, None, theme.GOLD_DARK, 2.6)
        for numeral in aid.rings
        if numeral <= 12
    ]
    # Where there is a ring, each tag takes the place of the ring's own label.
    radius = RING_RADIUS / face.inside if face.ring else 101
    for numeral, text in aid.labels:
        shapes += _tag(
            text, *polar(radius, numeral * 30), theme.MINUTE if aid.hands else theme.HOUR
        )
    if aid.banner:
        shapes.append(Box(0, 0, 112, 52, 10, theme.GLOW, theme.GOLD_DARK, 1.5))
        shapes.append(Label(aid.banner, 0, 0, 34 if len(aid.banner) < 8 else 20, theme.INK, 100))
    return Picture(248 * scale, 248 * scale, (Group(tuple(shapes), scale=scale),))


def sweep(start: int, minutes: int, wash: str, colour: str, *, labelled: bool) -> list[Shape]:
    """The long hand's way from a minute, with an arrow to show its direction."""
    begin, end = start * 6, (start + minutes) * 6
    way = 1 if minutes > 0 else -1
    head = Group((Path(f"M0 -59L{-7 * way} -63L{-7 * way} -55Z", colour, colour),), angle=end)
    shapes: list[Shape] = [
        Path(wedge(100, begin, end), wash),
        Path(arc(59, begin, end - 4 * way), stroke=colour, width=2),
        head,
    ]
    if labelled:
        shapes += _tag(str(abs(minutes)), *polar(48, (begin + end) / 2), colour)
    return shapes


def counted_dots(dots: Dots) -> tuple[tuple[Sprite, ...], tuple[Motion, ...]]:
    """Each dot lights in turn, with its number."""
    sprites = tuple(
        Sprite(f"count-{count}", _lit_dot(count), Pose(*place), 50)
        for count, place in enumerate(dot_places(dots), 1)
    )
    return sprites, tuple(pop(dot, place * _COUNT_BEAT) for place, dot in enumerate(sprites))


def _lit_dot(count: int) -> Picture:
    lit = Circle(0, 0, RADIUS + 4, theme.GOLD, theme.GOLD_DARK, 2)
    return Picture(60, 60, (lit, Label(str(count), 0, 0, 36, theme.INK, 42)))


def _tag(text: str, x: float, y: float, colour: str) -> list[Shape]:
    return [Circle(x, y, 10, colour, theme.PAPER, 1), Label(text, x, y, 11, theme.PAPER, 15)]
