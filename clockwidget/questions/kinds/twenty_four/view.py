"""Typing a 24-hour time into two boxes."""

from clockwidget.drawing.art.digital import time_colours
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.kinds.twenty_four.model import TypeTwentyFour
from clockwidget.questions.views.figures import view_on_paper, view_on_screen
from clockwidget.questions.views.pad import two_box_panel
from clockwidget.questions.views.view import Exercise, Panel, QuestionView, Showing


class TwentyFourView(QuestionView[TypeTwentyFour]):
    model = TypeTwentyFour

    def screen(self, question: TypeTwentyFour, showing: Showing) -> Panel:
        return two_box_panel(
            view_on_screen(question.figure, showing).boards(showing),
            question.right_answer,
            showing,
            time_colours(showing.clock_style),
            ":",
            question.typed,
        )

    def paper(self, question: TypeTwentyFour, wording: Catalogue) -> Exercise:
        answer = question.answer_text(wording)
        return view_on_paper(question.figure, wording).exercise(question.prompt(wording), answer)
