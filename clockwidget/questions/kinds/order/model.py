"""Put pictures, clocks or lengths of time in order."""

from collections.abc import Iterator
from dataclasses import dataclass

from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.questions.figures.figure import Figure
from clockwidget.questions.figures.spec import (
    MOST_ALIKE,
    Sort,
    all_shows,
    names_of,
    read_show_for_a_set,
)
from clockwidget.questions.figures.units.model import Length, Unit
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.hints import Hint
from clockwidget.questions.kinds.arranging import Arrangement, Arranging, mixed_up
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import QuestionGenerator

# Dials have a clear order only within a morning or an afternoon, so the first is at one of these.
_FIRST_HOURS = (1, 2, 3, 7, 8)


@dataclass(frozen=True)
class PutInOrder(Arranging):
    kind = "order"

    show: str

    @classmethod
    def generator(cls, table: FileTable) -> QuestionGenerator:
        spec = read_show_for_a_set(
            table, [name for name, show in all_shows().items() if show.order]
        )
        count = table.number("count", 3, MOST_ALIKE, default=MOST_ALIKE)
        on_a_dial = spec.name in names_of(Sort.DIAL_TIME)
        for key in ("hour", "number") if on_a_dial else ():
            table.choices(key, _FIRST_HOURS)

        def generate(hour: int, random: SeededRandom) -> PutInOrder:
            if on_a_dial and hour not in _FIRST_HOURS:
                hour = random.pick(_FIRST_HOURS)
            cards = [each.shown_as(spec.name, random) for each in spec.alike(hour, count, random)]
            return cls(mixed_up(sorted(cards, key=lambda card: card.worth), random), spec.name)

        return generate

    @property
    def worths(self) -> list[int]:
        return sorted(card.worth for card in self.cards)

    def predictions(self) -> Iterator[tuple[Mistake, Arrangement]]:
        if mistake := all_shows()[self.show].order_mistake:
            cards = self.cards
            order = sorted(range(len(cards)), key=lambda n: (cards[n].number, cards[n].worth))
            yield mistake, Arrangement(tuple(order))

    def clue(self, figure: Figure, wording: Catalogue) -> str:
        """A length's clue changes its unit, but only into a unit that another card has."""
        if isinstance(figure, Length):
            units = {card.unit for card in self.cards if isinstance(card, Length)}
            if figure.unit is Unit.SECONDS or figure.unit.smaller not in units:
                return ""
        return figure.clue(wording)

    def narration(self, wording: Catalogue) -> str:
        if self.show not in names_of(Sort.DIAL_TIME):
            return ""
        return wording("ask.all_morning" if self.cards[0].number >= 7 else "ask.all_afternoon")

    def prompt(self, wording: Catalogue) -> str:
        return wording(f"ask.order_{all_shows()[self.show].order}")

    def spoken(self, wording: Catalogue) -> str:
        return ", ".join(filter(None, (card.spoken(wording) for card in self.cards)))

    def hint(self, mistake: Mistake | None, wording: Catalogue) -> Hint:
        method = f"method.order_{all_shows()[self.show].order}"
        return Hint(wording(f"hint.{mistake}" if mistake else method))

    def solution(self, wording: Catalogue) -> str:
        return sentences(wording("solved.order", order=self.answer_text(wording)))

    def answer_text(self, wording: Catalogue) -> str:
        return "; ".join(card.written(wording) for card in self.cards_in_place)
