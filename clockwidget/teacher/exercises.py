"""A lesson's questions, recast for pencil and paper."""

from dataclasses import dataclass, replace

from clockwidget.clock.hands import Hands
from clockwidget.engine.dice import Dice
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.telling import with_half_day
from clockwidget.lessons import figures
from clockwidget.lessons.course import Unit
from clockwidget.lessons.plan import Setter
from clockwidget.lessons.questions import Question, Task
from clockwidget.lessons.wording import answer_text, prompt, read_aloud
from clockwidget.scene import theme
from clockwidget.scene.dial import NUMERAL_RADIUS, PIN, Face, hand_shapes, small_clock
from clockwidget.scene.dots import FRAME_SPREAD, dot_shapes, ten_frame
from clockwidget.scene.figures import figure_shapes
from clockwidget.scene.shapes import Circle, Group, Label, Shape, polar

EXERCISES = 9


@dataclass(frozen=True)
class Exercise:
    """Pictures are in a card's units. With an `answer`, there is a line to write it on."""

    instruction: str
    picture: tuple[Shape, ...]
    solved: tuple[Shape, ...]
    answer: str = ""


def exercises(unit: Unit, seed: int, say: Catalogue) -> list[Exercise]:
    # Paper diagnoses nothing, so variety matters more than chances to show each mistake.
    setter = Setter(replace(unit, mistakes=()), Dice("worksheet", unit.slug, seed))
    asks = (unit.checks + unit.asks) * EXERCISES
    return [_exercise(setter.question(ask), say) for ask in asks[:EXERCISES]]


def _exercise(question: Question, say: Catalogue) -> Exercise:
    figure, right = question.figure, question.right_answer
    given = Label(read_aloud(figure, say), 0, -212, 56, theme.INK, 470)
    if isinstance(right, Hands):
        hands = hand_shapes(right, minute=question.minute_hand)
        instruction = say("print.draw" if question.minute_hand else "print.draw_short")
        return Exercise(instruction, (given, _dial(*PIN)), (given, _dial(*hands)))
    pictured = next((choice.figure for choice in question.choices if choice.figure), None)
    if isinstance(pictured, figures.Dots):
        count = Label(str(figure.pile), 0, -190, 110, theme.INK)
        empty = Group((*ten_frame(-FRAME_SPREAD), *ten_frame(FRAME_SPREAD)), y=70, scale=1.2)
        filled = Group(dot_shapes(figures.Dots(figure.pile, "frames")), y=70, scale=1.2)
        return Exercise(say("print.dots"), (count, empty), (count, filled))
    card = figure_shapes(figure, say)
    if isinstance(figure, figures.Analog):
        card = (Group(card, scale=1.35),)
    if isinstance(figure, figures.Digital) and figure.hours == 24:
        return Exercise(say("print.twelve_hour"), card, card, with_half_day(figure.time, say))
    if isinstance(pictured, figures.Roman):
        return Exercise(say("print.roman"), card, card, figures.ROMAN[figure.pile - 1])
    if isinstance(pictured, figures.NumberWord):
        return Exercise(say("print.word"), card, card, say.number(figure.pile))
    if isinstance(figure, figures.Numeral | figures.Heard) and question.task is Task.PILE:
        given = Label(str(figure.pile), 0, -212, 84, theme.INK)
        ring = Circle(*polar(NUMERAL_RADIUS, figure.pile * 30), 16, None, theme.HOUR, 3)
        return Exercise(say("print.circle"), (given, _dial()), (given, _dial(ring)))
    named = isinstance(figure, figures.NumberFigure) and not isinstance(figure, figures.Dots)
    instruction = say("print.write") if named else prompt(question, say)
    return Exercise(instruction, card, card, answer_text(right, say))


def _dial(*over: Shape) -> Shape:
    return Group((small_clock(Face(), *over),), y=62, scale=2.05)
