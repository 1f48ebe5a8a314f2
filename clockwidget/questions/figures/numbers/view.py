"""Dots to count: as on dice, in ten frames, or scattered."""

import math

from clockwidget.drawing import theme
from clockwidget.drawing.shapes import Box, Circle, Path, Point, Shape, line
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.questions.figures.numbers.model import Dots

RADIUS = 23
FRAME_SPREAD = 82
_CELL = 62
_CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
_DIE = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: [*_CORNERS, (-1, 0), (1, 0)],
}


def dot_places(dots: Dots) -> list[Point]:
    """Each dot's middle, in the order in which to count them."""
    places: list[Point]
    if dots.pattern == "dice":
        places = [(x * 60, top + y * 60) for top, count in _groups(dots) for x, y in _DIE[count]]
    elif dots.pattern == "frames":
        places = [
            ((cell % 5 - 2) * _CELL, top + (cell // 5 - 0.5) * _CELL)
            for top, count in _groups(dots)
            for cell in range(count)
        ]
    else:
        places = _scattered(dots)
    return sorted(places, key=lambda place: (place[1], place[0]))


def dot_shapes(dots: Dots) -> tuple[Shape, ...]:
    holders: list[Shape] = []
    for top, _ in _groups(dots):
        if dots.pattern == "dice":
            holders.append(
                Box(
                    0,
                    top,
                    204,
                    204,
                    radius=30,
                    fill=theme.CREAM,
                    stroke=theme.WOOD_DARK,
                    stroke_width=4,
                )
            )
        elif dots.pattern == "frames":
            holders += ten_frame(top)
    return (*holders, *(Circle(x, y, RADIUS, fill=theme.NAVY) for x, y in dot_places(dots)))


def ten_frame(y: float) -> tuple[Shape, ...]:
    bars = [line((x * _CELL, y - _CELL), (x * _CELL, y + _CELL)) for x in (-1.5, -0.5, 0.5, 1.5)]
    bars.append(line((-2.5 * _CELL, y), (2.5 * _CELL, y)))
    return (
        Box(
            0,
            y,
            5 * _CELL,
            2 * _CELL,
            radius=8,
            fill=theme.CREAM,
            stroke=theme.WOOD_DARK,
            stroke_width=4,
        ),
        Path("".join(bars), stroke=theme.WOOD_DARK, stroke_width=3),
    )


def _groups(dots: Dots) -> list[tuple[int, int]]:
    """The height and the count of each die or frame."""
    full, spread = (6, 112) if dots.pattern == "dice" else (10, FRAME_SPREAD)
    if dots.number <= full:
        return [(0, dots.number)]
    return [(-spread, full), (spread, dots.number - full)]


def _scattered(dots: Dots) -> list[Point]:
    random = SeededRandom("scatter", dots.number, dots.seed)
    places: list[Point] = []
    while len(places) < dots.number:
        place = (random.below(251) - 125, random.below(381) - 190)
        if all(math.dist(place, other) >= 3.2 * RADIUS for other in places):
            places.append(place)
    return places
