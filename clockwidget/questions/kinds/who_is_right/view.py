"""Choosing between what two characters say of a clock."""

from clockwidget.drawing.art.characters import saying
from clockwidget.drawing.scenes.model import Board, stack
from clockwidget.drawing.shapes import Group
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.kinds.who_is_right.model import WhoIsRight
from clockwidget.questions.views import paper
from clockwidget.questions.views.buttons import choice_button
from clockwidget.questions.views.figures import paper_shapes, view_on_screen
from clockwidget.questions.views.view import Exercise, Panel, QuestionView, Showing


class WhoIsRightView(QuestionView[WhoIsRight]):
    model = WhoIsRight

    def screen(self, question: WhoIsRight, showing: Showing) -> Panel:
        boards, labels = (
            view_on_screen(question.clock, showing).boards(showing),
            question.claim_words(showing.wording),
        )
        buttons = (
            choice_button(
                place,
                place,
                labels[place],
                (
                    Board.still(
                        f"claim-{place}", saying(claim.character, claim.text, showing.clock_style)
                    ),
                ),
                showing,
            )
            for place, claim in enumerate(question.claims)
        )
        below = stack("choices pictured claims", *buttons)
        return Panel(main=boards.main, below=below, motions=boards.move.motions, focus="choice-1")

    def paper(self, question: WhoIsRight, wording: Catalogue) -> Exercise:
        clock = Group(paper_shapes(question.clock, wording), y=-80)
        claims = [
            saying(claim.character, claim.text, paper.PAPER_CLOCK).at(0, 0, 0.43)
            for claim in question.claims
        ]
        return paper.circled(
            question.prompt(wording), (clock,), claims, question.right_answer, wording
        )
