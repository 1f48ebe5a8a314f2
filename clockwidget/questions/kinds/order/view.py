"""Putting cards in order. On paper, the child numbers them."""

from clockwidget.drawing import theme
from clockwidget.drawing.shapes import Box, Label
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.kinds.order.model import PutInOrder
from clockwidget.questions.views.arranging import ArrangingView, paper_cards
from clockwidget.questions.views.paper import LARGE_WIDTH, columns_across
from clockwidget.questions.views.view import Exercise


class OrderView(ArrangingView[PutInOrder]):
    model = PutInOrder

    def paper(self, question: PutInOrder, wording: Catalogue) -> Exercise:
        columns = columns_across(LARGE_WIDTH, len(question.cards))
        shapes = [*paper_cards(question.cards, columns, -50, 330, wording)]
        shapes += [
            Box(x, 190, 100, 100, radius=12, stroke=theme.INK, stroke_width=3) for x in columns
        ]
        numbers = (
            Label(str(question.worths.index(card.worth) + 1), x, 190, size=70, fill=theme.HOUR)
            for card, x in zip(question.cards, columns, strict=True)
        )
        instruction = f"{question.prompt(wording)} {wording('print.order')}"
        return Exercise(instruction, tuple(shapes), (*shapes, *numbers), large=True)
