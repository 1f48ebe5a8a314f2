"""Choosing the arrow that goes the way that the hands do."""

from clockwidget.clock.hands import Hands
from clockwidget.clock.time import Time
from clockwidget.drawing import theme
from clockwidget.drawing.art.dial import Face, small_clock
from clockwidget.drawing.scenes.clock import BOTH_HANDS, CLOCK, Clock
from clockwidget.drawing.scenes.model import Board, stack
from clockwidget.drawing.scenes.motions import Move
from clockwidget.drawing.scenes.table import SIZE
from clockwidget.drawing.shapes import Group, Path, Picture, Shape, arc
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.kinds.clockwise.model import Clockwise
from clockwidget.questions.views import paper
from clockwidget.questions.views.aids import dial_aid
from clockwidget.questions.views.buttons import choice_button
from clockwidget.questions.views.view import Exercise, Panel, QuestionView, Showing


class ClockwiseView(QuestionView[Clockwise]):
    model = Clockwise

    def screen(self, question: Clockwise, showing: Showing) -> Panel:
        aid, wording = showing.aid, showing.wording
        clock = Clock(Hands.at(Time(12)), showing.face("none"), shown=() if aid else BOTH_HANDS)
        move = dial_aid(aid, clock.face, clock.scale, "solid") if aid else Move()
        buttons = (
            choice_button(
                place,
                place,
                label,
                (Board.still(f"way-{place}", Picture(440, 440, (_arrow(question, place),))),),
                showing,
            )
            for place, label in enumerate(question.choice_texts(wording))
        )
        return Panel(
            main=Board(
                CLOCK, SIZE, SIZE, (*clock.sprites(), *move.sprites), label=wording("lesson.dial")
            ),
            below=stack("choices pictured", *buttons),
            motions=move.motions,
            focus="choice-1",
        )

    def paper(self, question: Clockwise, wording: Catalogue) -> Exercise:
        arrows = [Group((_arrow(question, place),), scale=0.52) for place in (0, 1)]
        return paper.circled(question.prompt(wording), (), arrows, question.right_answer, wording)


def _arrow(question: Clockwise, place: int) -> Shape:
    way, start = question.ways[place], question.hour * 30
    end = start + 200 * way
    head = Path(
        f"M{26 * way} -50L0 -70L0 -30Z", fill=theme.MINUTE, stroke=theme.MINUTE, stroke_width=3
    )
    shaft = Path(arc(50, start, end), stroke=theme.MINUTE, stroke_width=14)
    return Group((small_clock(Face("none"), shaft, Group((head,), angle=end)),), scale=2)
