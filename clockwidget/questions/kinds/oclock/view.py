"""Saying whether a clock shows o'clock."""

from clockwidget.drawing.scenes.model import Icon, Words, stack
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.kinds.oclock.model import IsItOClock
from clockwidget.questions.views.buttons import choice_button
from clockwidget.questions.views.figures import view_on_paper, view_on_screen
from clockwidget.questions.views.view import Exercise, Panel, QuestionView, Showing


class OClockView(QuestionView[IsItOClock]):
    model = IsItOClock

    def screen(self, question: IsItOClock, showing: Showing) -> Panel:
        boards = view_on_screen(question.figure, showing).boards(showing)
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
        return view_on_paper(question.figure, wording).exercise(wording("print.oclock"), answer)
