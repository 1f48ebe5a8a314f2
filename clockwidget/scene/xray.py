"""The X-ray of a deal: an arrow from each hour to where its bottom card belongs."""

import math

from clockwidget.engine import odds
from clockwidget.engine.cards import KING
from clockwidget.engine.deal import Deal
from clockwidget.scene import theme
from clockwidget.scene.shapes import Group, Path, Picture, Point, Shape, arc, polar

_RIM, _HUB = 168, 84


def arrows_picture(deal: Deal, *, loops_marked: bool) -> Picture:
    """Once marked, a loop's arrows are red, and thicker too."""
    loops = odds.loops(deal) if loops_marked else frozenset()
    shapes: list[Shape] = []
    for hour, pile in sorted(odds.arrows(deal).items(), key=lambda arrow: arrow[0] in loops):
        colour, width = (theme.RED, 9) if hour in loops else (theme.MINUTE, 4.5)
        shapes += _arrow(hour, pile, colour, width)
    return Picture(420, 420, tuple(shapes))


def _arrow(hour: int, pile: int, colour: str, width: float) -> list[Shape]:
    if pile == hour:
        curl = Path(arc(20, 40, 310), stroke=colour, width=width)
        turned = Group(
            (Group((curl, _head(polar(20, 325), 50, colour)), y=24 - _RIM),), angle=hour * 30
        )
        return [turned]
    start = polar(_RIM, hour * 30 + 4)
    if pile == KING:
        end = polar(_HUB, hour * 30 + 4)
        bend = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
    else:
        end = polar(_RIM, pile * 30 - 4)
        # Neighbours dip inwards, and far pairs swing wide of the centre pile.
        apart = (pile - hour + 6) % 12 - 6
        bend = polar(100 + 4 * apart**2, hour * 30 + apart * 15)
    heading = math.degrees(math.atan2(end[0] - bend[0], bend[1] - end[1]))
    dx, dy = polar(14, heading)
    shaft = (
        f"M{start[0]} {start[1]}Q{bend[0]:.1f} {bend[1]:.1f} {end[0] - dx:.1f} {end[1] - dy:.1f}"
    )
    return [
        Path(shaft, stroke=theme.PAPER, width=width + 5),
        Path(shaft, stroke=colour, width=width),
        _head(end, heading, colour),
    ]


def _head(tip: Point, heading: float, colour: str) -> Shape:
    return Group((Path("M0 0L-10 22L10 22Z", colour, colour, 2),), *tip, angle=heading)
