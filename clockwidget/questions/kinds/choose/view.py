"""Choosing among four pictures."""

from clockwidget.drawing import theme
from clockwidget.drawing.scenes.model import Board, stack
from clockwidget.drawing.shapes import Box, Group, Shape
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.figures.cycles.model import Neighbour
from clockwidget.questions.figures.figure import Figure
from clockwidget.questions.figures.numbers.model import Numeral
from clockwidget.questions.kinds.choose.model import Choose
from clockwidget.questions.views.buttons import choice_button
from clockwidget.questions.views.figures import figure_card, figure_shapes, view_of
from clockwidget.questions.views.paper import circled
from clockwidget.questions.views.view import Exercise, Panel, QuestionView, Showing

_PAPER_PLACES = [(x, y) for y in (10, 200) for x in (-120, 120)]


class ChooseView(QuestionView[Choose]):
    model = Choose

    def screen(self, question: Choose, showing: Showing) -> Panel:
        wording = showing.wording
        card, move = view_of(question.figure, wording).card_board(showing)
        buttons = (
            choice_button(
                index,
                index,
                choice.described(wording),
                (Board.still(f"offer-{index}", figure_card(choice, wording)),),
                showing,
            )
            for index, choice in enumerate(question.choices)
        )
        main = stack("choices pictures", *buttons)
        return Panel(main=main, aside=card, motions=move.motions, focus="card")

    def paper(self, question: Choose, wording: Catalogue) -> Exercise:
        """Where a pencil can make the right choice from a numeral, no choices are offered."""
        right = view_of(question.choices[question.right_answer], wording)
        if type(question.figure) is Numeral and (to_make := right.exercise_to_make()):
            return to_make
        if isinstance(question.figure, Neighbour):  # Its prompt names it, so it needs no card.
            named = [Group(figure_shapes(each, wording), scale=0.5) for each in question.choices]
            return circled(question.prompt(wording), (), named, question.right_answer, wording)
        shapes: list[Shape] = [_fitted(question.figure, 0, -190, 216, wording)]
        for choice, (x, y) in zip(question.choices, _PAPER_PLACES, strict=True):
            shapes.append(Box(x, y, 220, 176, radius=14, stroke=theme.EDGE, stroke_width=3))
            shapes.append(_fitted(choice, x, y, 168, wording))
        x, y = _PAPER_PLACES[question.right_answer]
        ring = Box(x, y, 226, 182, radius=60, stroke=theme.HOUR, stroke_width=8)
        return Exercise(wording("print.choose"), tuple(shapes), (*shapes, ring))


def _fitted(figure: Figure, x: float, y: float, room: float, wording: Catalogue) -> Shape:
    """The figure on paper, no taller than `room` and no wider than a choice's box."""
    view = view_of(figure, wording)
    return Group(view.shapes(), x, y, scale=min(room / view.height(), 0.62))
