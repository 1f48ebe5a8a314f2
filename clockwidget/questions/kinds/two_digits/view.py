"""Typing the tens into one box, and the ones into another."""

from clockwidget.drawing import theme
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.figures.tens.model import HeardTwoDigits
from clockwidget.questions.kinds.two_digits.model import TypeTwoDigits
from clockwidget.questions.views.figures import view_on_paper, view_on_screen
from clockwidget.questions.views.pad import two_box_panel
from clockwidget.questions.views.paper import dictation
from clockwidget.questions.views.view import Exercise, Panel, QuestionView, Showing


class TwoDigitsView(QuestionView[TypeTwoDigits]):
    model = TypeTwoDigits

    def screen(self, question: TypeTwoDigits, showing: Showing) -> Panel:
        colours = (theme.WOOD_DARK, theme.TEAL)  # Those of the rods and the cubes.
        return two_box_panel(
            view_on_screen(question.figure, showing).boards(showing),
            question.right_answer,
            showing,
            colours,
            "",
            lambda draft, key: (draft + key)[:2],
        )

    def paper(self, question: TypeTwoDigits, wording: Catalogue) -> Exercise:
        figure, answer = question.figure, question.right_answer
        if isinstance(figure, HeardTwoDigits):
            return dictation(wording("print.heard_two_digits"), figure.value, answer, wording)
        return view_on_paper(figure, wording).exercise(question.prompt(wording), answer)
