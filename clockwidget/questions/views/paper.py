"""The shapes of exercise that worksheets share."""

from collections.abc import Sequence

from clockwidget.clock.hands import Hands
from clockwidget.drawing import theme
from clockwidget.drawing.art.dial import PIN, Face, hand_shapes, small_clock
from clockwidget.drawing.shapes import Box, Group, Label, Shape
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.figures.figure import TimeFigure
from clockwidget.questions.figures.times.model import HourHandInWords
from clockwidget.questions.views.view import Exercise

LARGE_WIDTH, _USUAL_WIDTH = 760, 500  # Of an exercise.


def drawn_hands(figure: TimeFigure, wording: Catalogue) -> Exercise:
    """The figure in words, over a dial with no hands."""
    given = Label(figure.written(wording), 0, -212, size=56, fill=theme.INK, fit=470)
    long_hand = not isinstance(figure, HourHandInWords)
    hands = hand_shapes(Hands.at(figure.time), minute=long_hand)
    instruction = wording("print.draw" if long_hand else "print.draw_short")
    return Exercise(instruction, (given, paper_dial(*PIN)), (given, paper_dial(*hands)))


def circled(
    instruction: str,
    given: Sequence[Shape],
    choices: Sequence[Shape],
    right: int,
    wording: Catalogue,
) -> Exercise:
    """A row of choices, under what is given if anything is. The key circles the right one."""
    large = len(choices) > 2
    width, y = LARGE_WIDTH if large else _USUAL_WIDTH, 190 if given else 0
    columns, pitch = columns_across(width, len(choices)), width / len(choices)
    shapes = (*given, *(Group((each,), x, y) for each, x in zip(choices, columns, strict=True)))
    height = 140 if given else 290
    ring = Box(columns[right], y, pitch - 6, height, radius=50, stroke=theme.HOUR, stroke_width=7)
    return Exercise(
        f"{instruction} {wording('print.circle_it')}", shapes, (*shapes, ring), large=large
    )


def columns_across(width: float, count: int) -> list[float]:
    return [(place - (count - 1) / 2) * width / count for place in range(count)]


def paper_dial(*over: Shape) -> Shape:
    return Group((small_clock(Face(), *over),), y=62, scale=2.05)
