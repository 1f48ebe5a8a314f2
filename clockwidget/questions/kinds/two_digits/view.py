"""Typing the tens into one box, and the ones into another."""

from clockwidget.drawing import theme
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.figures.drawing import SPEAKER
from clockwidget.questions.figures.tens.model import HeardTwoDigits
from clockwidget.questions.kinds.two_digits.model import TypeTwoDigits
from clockwidget.questions.views import paper
from clockwidget.questions.views.boards import figure_boards
from clockwidget.questions.views.pad import two_box_panel
from clockwidget.questions.views.view import Exercise, Panel, QuestionView, Showing


class TwoDigitsView(QuestionView[TypeTwoDigits]):
    model = TypeTwoDigits

    def screen(self, question: TypeTwoDigits, showing: Showing) -> Panel:
        colours = (theme.WOOD_DARK, theme.TEAL)  # Those of the rods and the cubes.
        return two_box_panel(
            figure_boards(question.figure, showing),
            question.right_answer,
            showing,
            colours,
            "",
            lambda draft, key: (draft + key)[:2],
        )

    def paper(self, question: TypeTwoDigits, wording: Catalogue) -> Exercise:
        if isinstance(question.figure, HeardTwoDigits):
            return Exercise(
                wording("print.heard_two_digits"), SPEAKER, SPEAKER, question.right_answer
            )
        return paper.written(
            question.figure, question.prompt(wording), question.right_answer, wording
        )
