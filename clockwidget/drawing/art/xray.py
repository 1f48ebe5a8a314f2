"""The X-ray of a deal: an arrow from each hour to where its bottom card belongs."""

import math

from clockwidget.drawing import theme
from clockwidget.drawing.shapes import Circle, Group, Label, Path, Picture, Point, Shape, arc, polar
from clockwidget.engine import odds
from clockwidget.engine.cards import KING
from clockwidget.engine.deal import Deal

_NODES, _NODE, _HUB = 240, 27, 88  # Radii: of the ring of hours, one hour, and the centre pile.


def arrows_picture(deal: Deal, *, loops_marked: bool) -> Picture:
    """The arrows, on a disc that covers the dial. A marked loop's are red, and thicker too."""
    loops = odds.loops(deal) if loops_marked else frozenset()
    shapes: list[Shape] = [Circle(0, 0, 272, fill=theme.PAPER), Circle(0, 0, _HUB, fill=theme.GLOW)]
    for hour, pile in sorted(odds.arrows(deal).items(), key=lambda arrow: arrow[0] in loops):
        colour, width = (theme.RED, 9) if hour in loops else (theme.MINUTE, 4.5)
        place = polar(_NODES, hour * 30)
        shapes += _arrow(hour, pile, colour, width)
        shapes += [
            Circle(*place, _NODE, fill=colour),
            Label(str(hour), *place, size=34, fill=theme.PAPER, fit=42),
        ]
    return Picture(550, 550, tuple(shapes))


def _arrow(hour: int, pile: int, colour: str, width: float) -> list[Shape]:
    if pile == hour:
        curl = Path(arc(28, 30, 290), stroke=colour, stroke_width=width)
        beside = Group((curl, _head(polar(29, 325), 35, colour)), y=47 - _NODES)
        return [Group((beside,), angle=hour * 30)]
    start = polar(_NODES, hour * 30)
    if pile == KING:
        end, bend = polar(_HUB, hour * 30), polar(_NODES - 60, hour * 30)
    else:
        # Each bows round the centre pile, and a pair that point at each other take different ways.
        apart = (pile - hour + 6) % 12 - 6
        bow = max(150, 90 + 22 * abs(apart)) * (1 if apart > 0 else 0.72 + abs(apart) / 12)
        bend = polar(bow, hour * 30 + apart * 15)
        end = _short_of(polar(_NODES, pile * 30), bend, _NODE + 3)
    heading = math.degrees(math.atan2(end[0] - bend[0], bend[1] - end[1]))
    points = (*start, *bend, *_short_of(end, bend, 16))
    shaft = "M{:.1f} {:.1f}Q{:.1f} {:.1f} {:.1f} {:.1f}".format(*points)
    return [Path(shaft, stroke=colour, stroke_width=width), _head(end, heading, colour)]


def _short_of(end: Point, origin: Point, distance: float) -> Point:
    share = distance / math.dist(end, origin)
    return end[0] + (origin[0] - end[0]) * share, end[1] + (origin[1] - end[1]) * share


def _head(tip: Point, heading: float, colour: str) -> Shape:
    return Group(
        (Path("M0 0L-11 24L11 24Z", fill=colour, stroke=colour, stroke_width=2),),
        *tip,
        angle=heading,
    )
