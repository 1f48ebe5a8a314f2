"""A numeral in the hand, and the blank dial that it belongs on."""

from clockwidget.drawing import theme
from clockwidget.drawing.art.dial import NUMERAL_RADIUS, Face, small_clock
from clockwidget.drawing.shapes import Circle, Group, Label, polar
from clockwidget.engine.cards import KING
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.kinds.card.model import PlaceCard
from clockwidget.questions.kinds.card.view import CardView
from clockwidget.questions.kinds.place.model import PlaceNumeral
from clockwidget.questions.views.paper import PAPER_CLOCK
from clockwidget.questions.views.view import Exercise


class PlaceView(CardView):
    model = PlaceNumeral

    def paper(self, question: PlaceCard, wording: Catalogue) -> Exercise:
        number = question.right_answer
        if number == KING:
            return super().paper(question, wording)
        sockets = [
            Circle(*polar(NUMERAL_RADIUS, hour * 30), 14, fill=theme.PAPER, stroke=theme.SOFT_INK)
            for hour in range(1, 13)
        ]
        written = Label(str(number), *polar(NUMERAL_RADIUS, number * 30), size=21, fill=theme.HOUR)
        blank, solved = (
            (Group((small_clock(Face("none", style=PAPER_CLOCK), *sockets, *more),), scale=2.2),)
            for more in ((), (written,))
        )
        return Exercise(wording("print.place", number=number), blank, solved)
