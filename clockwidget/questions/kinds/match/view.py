"""Putting each card under its partner. On paper, the child joins them with lines."""

from clockwidget.drawing import theme
from clockwidget.drawing.shapes import Circle, Path, line
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.kinds.match.model import MatchPairs
from clockwidget.questions.views.arranging import ArrangingView, paper_cards
from clockwidget.questions.views.paper import LARGE_WIDTH, columns_across
from clockwidget.questions.views.view import Exercise


class MatchView(ArrangingView[MatchPairs]):
    model = MatchPairs

    def paper(self, question: MatchPairs, wording: Catalogue) -> Exercise:
        columns = columns_across(LARGE_WIDTH, len(question.cards))
        shapes = (
            *paper_cards(question.heads, columns, -178, 220, wording),
            *paper_cards(question.cards, columns, 178, 220, wording),
            *(Circle(x, y, 7, fill=theme.INK) for x in columns for y in (-56, 56)),
        )
        partners = (columns[card] for card in question.right_cards)
        joins = "".join(line((x, -56), (to, 56)) for x, to in zip(columns, partners, strict=True))
        solved = (*shapes, Path(joins, stroke=theme.HOUR, stroke_width=6))
        return Exercise(wording("print.match"), shapes, solved, large=True)
