"""Choosing the unit that fits."""

from clockwidget.drawing import theme
from clockwidget.drawing.art.cards import HEIGHT, blank_card
from clockwidget.drawing.art.things import thing
from clockwidget.drawing.scenes import moves
from clockwidget.drawing.scenes.model import Board, Sprite, Words, stack
from clockwidget.drawing.shapes import Group, Label, Picture
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.figures.units.model import Unit
from clockwidget.questions.kinds.unit.model import FittingUnit
from clockwidget.questions.views import paper
from clockwidget.questions.views.buttons import choice_button
from clockwidget.questions.views.view import Exercise, Panel, QuestionView, Showing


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
