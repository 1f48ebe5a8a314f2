"""Saying whether a clock shows o'clock."""

from clockwidget.language.catalogue import Catalogue
from clockwidget.question_views import paper
from clockwidget.question_views.boards import figure_boards
from clockwidget.question_views.buttons import choice_button
from clockwidget.question_views.view import Exercise, Panel, QuestionView, Showing
from clockwidget.questions.kinds.oclock import IsItOClock
from clockwidget.ui.scene import Icon, Words, stack


class OClockView(QuestionView[IsItOClock]):
    model = IsItOClock

    def screen(self, question: IsItOClock, showing: Showing) -> Panel:
        boards = figure_boards(question.figure, showing)
        digits, not_digits = question.choice_texts(showing.wording)
        yes = (Icon("thumb-up", "thumb"), Words(digits, "span"))
        no = (Icon("thumb-down", "thumb"), Words(digits, "span struck"))
        choices = stack(
            "choices",
            choice_button(0, True, digits, yes, showing),
            choice_button(1, False, not_digits, no, showing),
        )
        return Panel(main=boards.main, below=choices, motions=boards.move.motions, focus="choice-1")

    def paper(self, question: IsItOClock, wording: Catalogue) -> Exercise:
        answer = question.answer_text(wording) if question.right_answer else "X"
        return paper.written(question.figure, wording("print.oclock"), answer, wording)
