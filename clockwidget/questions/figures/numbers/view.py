"""Numbers on a card: as numerals, in words, and as dots to count."""

import math
from itertools import product

from clockwidget.drawing import theme
from clockwidget.drawing.art.cards import FIT, blank_card
from clockwidget.drawing.art.digital import display, time_colours
from clockwidget.drawing.art.marks import crown
from clockwidget.drawing.scenes.motions import Move
from clockwidget.drawing.shapes import Box, Circle, Group, Label, Path, Picture, Point, Shape, line
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import is_wide
from clockwidget.questions.figures.numbers.model import (
    Crown,
    Dots,
    Heard,
    MinuteMark,
    NumberWord,
    Numeral,
    Roman,
)
from clockwidget.questions.views.aids import count_off
from clockwidget.questions.views.figure_view import SPEAKER, CardLook, FigureView
from clockwidget.questions.views.view import Exercise

RADIUS = 23
_CELL = 62
_MOST_AT_RANDOM = 12  # Any more dots might find no room, so they are shaken out of a grid.
_CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
_DIE = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: [*_CORNERS, (-1, 0), (1, 0)],
}


class NumeralView(FigureView[Numeral]):
    models = (Numeral,)
    underlined = True  # A loose 6 is a 9.

    def shapes(self) -> tuple[Shape, ...]:
        return (Label(str(self.figure.value), 0, 0, size=260, fill=theme.INK, fit=FIT),)


class HeardView(NumeralView):
    models = (Heard,)

    def card(self, look: CardLook) -> Picture:
        if look.hears:
            return blank_card(*SPEAKER)
        # In another typeface, so that the card is recognised and not just traced.
        numeral = Label(str(self.figure.value), 0, 0, size=300, fill=theme.NAVY, serif=True)
        return blank_card(numeral)


class NumberWordView(FigureView[NumberWord]):
    models = (NumberWord,)

    def shapes(self) -> tuple[Shape, ...]:
        word = self.figure.written(self.wording)
        size = min(200, FIT // len(word)) if is_wide(word[0]) else 96
        return (Label(word, 0, -8, size=size, fill=theme.INK, fit=FIT),)

    def exercise_to_make(self) -> Exercise:
        return _to_write(self.figure, "print.word", self.wording)


class RomanView(FigureView[Roman]):
    models = (Roman,)
    underlined = True  # A loose IX is an XI.

    def shapes(self) -> tuple[Shape, ...]:
        return (Label(self.figure.letters, 0, 0, size=160, fill=theme.INK, fit=FIT, serif=True),)

    def exercise_to_make(self) -> Exercise:
        return _to_write(self.figure, "print.roman", self.wording)


class DotsView(FigureView[Dots]):
    models = (Dots,)
    emblem_scale = 0.6

    def shapes(self) -> tuple[Shape, ...]:
        return _dot_shapes(self.figure)

    def exercise_to_make(self) -> Exercise:
        """Whatever its pattern, the dots are drawn in ten frames, where they are easy to mark."""
        count = self.figure.value
        given = Label(str(count), 0, -222, size=100, fill=theme.INK)
        empty = tuple(shape for y, _ in _groups(Dots(count, "frames")) for shape in _ten_frame(y))
        blank, solved = (
            (given, Group(frames, y=70, scale=1.4))
            for frames in (empty, _dot_shapes(Dots(count, "frames")))
        )
        return Exercise(self.wording("print.dots"), blank, solved, featured=True)

    def card_aid(self) -> Move:
        return count_off(enumerate(_dot_places(self.figure), 1), radius=RADIUS + 4, size=36, fit=42)


class CrownView(FigureView[Crown]):
    models = (Crown,)

    def shapes(self) -> tuple[Shape, ...]:
        return (crown(150).at(0, 0),)


class MinuteMarkView(FigureView[MinuteMark]):
    models = (MinuteMark,)

    def shapes(self) -> tuple[Shape, ...]:
        _, colour = time_colours(self.style)
        mark = Label(f":{self.figure.minute:02}", 0, 0, size=140, fill=colour, fit=FIT - 30)
        return display(0, 170), mark


def _to_write(figure: NumberWord | Roman, instruction: str, wording: Catalogue) -> Exercise:
    given = NumeralView(Numeral(figure.value), wording, "toy").shapes()
    return Exercise(wording(instruction), given, given, figure.written(wording), featured=True)


def _dot_places(dots: Dots) -> list[Point]:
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
    # Dots that are shaken out of a grid are counted along its rows.
    row = 76 if dots.pattern == "scatter" and dots.number > _MOST_AT_RANDOM else 1
    return sorted(places, key=lambda place: (place[1] // row, place[0]))


def _dot_shapes(dots: Dots) -> tuple[Shape, ...]:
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
            holders += _ten_frame(top)
    return (*holders, *(Circle(x, y, RADIUS, fill=theme.NAVY) for x, y in _dot_places(dots)))


def _ten_frame(y: float) -> tuple[Shape, ...]:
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
    """Each die or ten frame, as its y and its count of dots."""
    full, spread = (6, 112) if dots.pattern == "dice" else (10, 82)
    if dots.number <= full:
        return [(0, dots.number)]
    return [(-spread, full), (spread, dots.number - full)]


def _scattered(dots: Dots) -> list[Point]:
    random = SeededRandom("scatter", dots.number, dots.seed)
    if dots.number > _MOST_AT_RANDOM:
        cells = random.shuffled(product((-120, -40, 40, 120), range(-190, 191, 76)))
        return [
            (x + random.below(25) - 12, y + random.below(23) - 11) for x, y in cells[: dots.number]
        ]
    places: list[Point] = []
    while len(places) < dots.number:
        place = (random.below(251) - 125, random.below(381) - 190)
        if all(math.dist(place, other) >= 3.2 * RADIUS for other in places):
            places.append(place)
    return places
