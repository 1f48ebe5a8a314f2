"""The layouts that several kinds of question share on a worksheet."""

from collections.abc import Sequence

from clockwidget.clock.setup import ClockStyle
from clockwidget.drawing import theme
from clockwidget.drawing.art.dial import Face, small_clock
from clockwidget.drawing.shapes import Box, Group, Label, Shape
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.views.figure_view import SPEAKER
from clockwidget.questions.views.view import Exercise

PAPER_CLOCK: ClockStyle = "school"  # For a dial that the child draws on.
LARGE_WIDTH, _USUAL_WIDTH = 760, 500  # The room across an exercise.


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


def dictation(instruction: str, number: int, answer: str, wording: Catalogue) -> Exercise:
    """The child writes down a number that is heard. The key tells the teacher what to say."""
    cue = read_out(wording.number(number), 196, wording, fit=480)
    return Exercise(instruction, SPEAKER, (*SPEAKER, cue), answer)


def read_out(words: str, y: float, wording: Catalogue, *, fit: float) -> Shape:
    return Label(wording("print.read_out", words=words), 0, y, size=40, fill=theme.HOUR, fit=fit)


def columns_across(width: float, count: int) -> list[float]:
    return [(place - (count - 1) / 2) * width / count for place in range(count)]


def paper_dial(*over: Shape) -> Shape:
    return Group((small_clock(Face(style=PAPER_CLOCK), *over),), y=62, scale=2.05)
