"""Typing a 24-hour time into two boxes."""

from clockwidget.drawing import theme
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.kinds.twenty_four.model import TypeTwentyFour
from clockwidget.questions.views.figures import view_of
from clockwidget.questions.views.pad import two_box_panel
from clockwidget.questions.views.view import Exercise, Panel, QuestionView, Showing


class TwentyFourView(QuestionView[TypeTwentyFour]):
    model = TypeTwentyFour

    def screen(self, question: TypeTwentyFour, showing: Showing) -> Panel:
        return two_box_panel(
            view_of(question.figure, showing.wording).boards(showing),
            question.right_answer,
            showing,
            (theme.HOUR, theme.MINUTE),
            ":",
            question.typed,
        )

    def paper(self, question: TypeTwentyFour, wording: Catalogue) -> Exercise:
        answer = question.answer_text(wording)
        return view_of(question.figure, wording).exercise(question.prompt(wording), answer)
