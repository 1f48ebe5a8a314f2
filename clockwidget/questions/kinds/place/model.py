"""Put a numeral in its place on a blank dial."""

from collections.abc import Iterator
from dataclasses import dataclass

from clockwidget.clock.time import dial_hour
from clockwidget.engine.cards import KING
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.figures.cycles.model import place_hint
from clockwidget.questions.hints import Hint
from clockwidget.questions.kinds.card.model import PlaceCard
from clockwidget.questions.mistakes import Mistake


@dataclass(frozen=True)
class PlaceNumeral(PlaceCard):
    """A card on a blank dial. In a game each numeral stays, so the child builds the clock."""

    kind = "place"
    shows = ("numeral", "crown", "star")
    blank_dial = True

    def prompt(self, wording: Catalogue) -> str:
        if self.right_answer == KING:
            return super().prompt(wording)
        return wording("ask.place", number=self.right_answer)

    def spoken(self, wording: Catalogue) -> str:
        return ""  # The prompt names it.

    def predictions(self) -> Iterator[tuple[Mistake, int]]:
        if self.right_answer != KING:
            yield Mistake.ANTICLOCKWISE, dial_hour(12 - self.right_answer)

    def hint(self, mistake: Mistake | None, wording: Catalogue) -> Hint:
        number = self.right_answer
        if number == KING:
            return super().hint(mistake, wording)
        return place_hint(number, mistake, wording)

    def solution(self, wording: Catalogue) -> str:
        if self.right_answer == KING:
            return super().solution(wording)
        place = wording.listed("piles.places")[self.right_answer - 1]
        return wording("solved.place", number=self.right_answer, place=place)
