"""Put pictures, clocks or lengths of time in order."""

from collections.abc import Iterator
from dataclasses import dataclass

from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.questions.figure_names import DAY_TIMES, DIAL_TIMES
from clockwidget.questions.figures.figure import Figure
from clockwidget.questions.figures.units.model import Length, Unit
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.hints import Hint
from clockwidget.questions.kinds.arranging import Arrangement, Arranging, mixed_up
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import QuestionGenerator
from clockwidget.questions.specs.families import shown_set
from clockwidget.questions.specs.spec import MOST_ALIKE

# Each sort of thing has its own prompt and its own method.
_SORTS = {
    **dict.fromkeys(("numeral", "number-word", "roman", "dice", "two-digits", "blocks"), "numbers"),
    **dict.fromkeys(DIAL_TIMES, "times"),
    "event": "events",
    "timed-event": "timed_events",
    **dict.fromkeys(DAY_TIMES, "whole_day"),
    "month": "months",
    "day": "days",
    "length": "lengths",
}
# What it shows when a child goes by the number on each card, and nothing else.
_BY_THE_NUMBER = {
    "timed-event": Mistake.SMALL_HOUR_FIRST,
    "moment": Mistake.SMALL_HOUR_FIRST,
    "am-pm": Mistake.SMALL_HOUR_FIRST,
    "length": Mistake.BIGGER_NUMBER,
}
# Dials have one fair order only within a morning or an afternoon, so their four hours begin here.
_FIRST_HOURS = (1, 2, 3, 7, 8)


@dataclass(frozen=True)
class PutInOrder(Arranging):
    kind = "order"

    show: str

    @classmethod
    def generator(cls, table: FileTable) -> QuestionGenerator:
        spec = shown_set(table, _SORTS)
        count = table.number("count", 3, MOST_ALIKE, default=MOST_ALIKE)
        on_a_dial = spec.name in DIAL_TIMES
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
        if self.show in _BY_THE_NUMBER:
            cards = self.cards
            order = sorted(range(len(cards)), key=lambda n: (cards[n].number, cards[n].worth))
            yield _BY_THE_NUMBER[self.show], Arrangement(tuple(order))

    def clue(self, figure: Figure, wording: Catalogue) -> str:
        """A length is changed only into a unit that another card has."""
        if isinstance(figure, Length):
            units = {card.unit for card in self.cards if isinstance(card, Length)}
            if figure.unit is Unit.SECONDS or figure.unit.smaller not in units:
                return ""
        return figure.clue(wording)

    def narration(self, wording: Catalogue) -> str:
        if self.show not in DIAL_TIMES:
            return ""
        return wording("ask.all_morning" if self.cards[0].number >= 7 else "ask.all_afternoon")

    def prompt(self, wording: Catalogue) -> str:
        return wording(f"ask.order_{_SORTS[self.show]}")

    def spoken(self, wording: Catalogue) -> str:
        return ", ".join(filter(None, (card.spoken(wording) for card in self.cards)))

    def hint(self, mistake: Mistake | None, wording: Catalogue) -> Hint:
        return Hint(wording(f"hint.{mistake}" if mistake else f"method.order_{_SORTS[self.show]}"))

    def solution(self, wording: Catalogue) -> str:
        return sentences(wording("solved.order", order=self.answer_text(wording)))

    def answer_text(self, wording: Catalogue) -> str:
        return "; ".join(card.written(wording) for card in self.cards_in_place)
