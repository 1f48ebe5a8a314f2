"""The shapes of exercise that worksheets share."""

from clockwidget.art import theme
from clockwidget.art.dial import PIN, Face, hand_shapes, small_clock
from clockwidget.art.figures import figure_shapes
from clockwidget.art.shapes import Group, Label, Shape
from clockwidget.clock.hands import Hands
from clockwidget.language.catalogue import Catalogue
from clockwidget.question_views.view import Exercise
from clockwidget.questions.figure import Figure, TimeFigure
from clockwidget.questions.times import Analog, HourHandInWords


def written(figure: Figure, instruction: str, answer: str, wording: Catalogue) -> Exercise:
    """The figure, over a line for the answer."""
    picture = figure_shapes(figure, wording)
    if isinstance(figure, Analog):
        picture = (Group(picture, scale=1.35),)
    return Exercise(instruction, picture, picture, answer)


def drawn_hands(figure: TimeFigure, wording: Catalogue) -> Exercise:
    """The figure in words, over a dial with no hands."""
    given = Label(figure.spoken(wording), 0, -212, size=56, fill=theme.INK, fit=470)
    long_hand = not isinstance(figure, HourHandInWords)
    hands = hand_shapes(Hands.at(figure.time), minute=long_hand)
    instruction = wording("print.draw" if long_hand else "print.draw_short")
    return Exercise(instruction, (given, paper_dial(*PIN)), (given, paper_dial(*hands)))


def paper_dial(*over: Shape) -> Shape:
    return Group((small_clock(Face(), *over),), y=62, scale=2.05)
