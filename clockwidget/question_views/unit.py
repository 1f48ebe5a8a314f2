"""Choosing the unit that fits."""

from clockwidget.art import theme
from clockwidget.art.cards import HEIGHT, blank_card
from clockwidget.art.shapes import Group, Label, Picture
from clockwidget.art.things import thing
from clockwidget.language.catalogue import Catalogue
from clockwidget.question_views import paper
from clockwidget.question_views.buttons import choice_button
from clockwidget.question_views.view import Exercise, Panel, QuestionView, Showing
from clockwidget.questions.kinds.unit import FittingUnit
from clockwidget.questions.units import Unit
from clockwidget.ui import moves
from clockwidget.ui.scene import Board, Sprite, Words, stack


class UnitView(QuestionView[FittingUnit]):
    model = FittingUnit

    def screen(self, question: FittingUnit, showing: Showing) -> Panel:
        card = Sprite("thing", blank_card(thing(question.thing, 0, 0, 420), width=HEIGHT))
        labels = question.choice_texts(showing.wording)
        buttons = (
            choice_button(
                place,
                place,
                labels[place],
                (
                    Board.still(f"unit-{unit}", Picture(200, 200, (thing(unit, 0, 0, 200),))),
                    Words(labels[place], "span"),
                ),
                showing,
            )
            for place, unit in enumerate(Unit)
        )
        return Panel(
            main=Board("thing", card.picture.width, card.picture.height, (card,)),
            below=stack("choices units", *buttons),
            motions=moves.reveal(card).motions if showing.event in ("open", "repeat") else (),
            focus="choice-1",
        )

    def paper(self, question: FittingUnit, wording: Catalogue) -> Exercise:
        choices = [
            Group((thing(unit, 0, -24, 70), Label(text, 0, 40, size=32, fill=theme.INK, fit=160)))
            for unit, text in zip(Unit, question.choice_texts(wording), strict=True)
        ]
        instruction = f"{question.narration(wording)} {question.prompt(wording)}"
        picture = thing(question.thing, 0, -80, 300)
        return paper.circled(instruction, (picture,), choices, question.right_answer, wording)
