"""Match pairs: the same number or time, shown in two ways."""

from collections.abc import Iterator
from dataclasses import dataclass

from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.figure import Figure
from clockwidget.questions.figure_sets import MOST, subjects
from clockwidget.questions.figure_specs import DAY_TIMES, DIAL_TIMES, FigureSpec
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.hints import Hint
from clockwidget.questions.kinds.arranging import Arrangement, Arranging, mixed_up
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import Kinds, QuestionGenerator

_FAMILIES = (
    ("numeral", "number-word", "roman", "dice", "frames", "month"),
    ("two-digits", "blocks"),
    DIAL_TIMES,
    DAY_TIMES,
)


@dataclass(frozen=True)
class MatchPairs(Arranging):
    kind = "match"

    partners: tuple[Figure, ...]

    @classmethod
    def generator(cls, table: FileTable, kinds: Kinds) -> QuestionGenerator:
        shown = FigureSpec.read(table, "show", [name for each in _FAMILIES for name in each])
        family = next(each for each in _FAMILIES if shown.name in each)
        offered = shown.renamed(table.choice("offer", family), table)
        count = table.number("count", 3, MOST, default=MOST)

        def generate(hour: int, random: SeededRandom) -> MatchPairs:
            chosen = subjects(shown, hour, count, random)
            heads = tuple(subject.shown_as(shown.name, random) for subject in chosen)
            cards = [subject.shown_as(offered.name, random) for subject in chosen]
            return cls(mixed_up(cards, random), heads)

        return generate

    @property
    def heads(self) -> tuple[Figure, ...]:
        return self.partners

    @property
    def worths(self) -> list[int]:
        return [head.worth for head in self.heads]

    def predictions(self) -> Iterator[tuple[Mistake, Arrangement]]:
        """A child who takes one for another gives each the other's partner."""
        for figure in self.figures:
            for mistake, taken_for in figure.misread_worths():
                if taken_for in self.worths:
                    slots = list(self.right_answer.slots)
                    one, other = self.worths.index(figure.worth), self.worths.index(taken_for)
                    slots[one], slots[other] = slots[other], slots[one]
                    yield mistake, Arrangement(tuple(slots))

    def prompt(self, wording: Catalogue) -> str:
        return wording("ask.match")

    def spoken(self, wording: Catalogue) -> str:
        return self.heads[0].spoken(wording)

    def hint(self, mistake: Mistake | None, wording: Catalogue) -> Hint:
        """With several cards on show, a hint about a mistake can't speak of any one of them."""
        return Hint(wording(f"practise.{mistake}" if mistake else "method.match"))

    def solution(self, wording: Catalogue) -> str:
        return wording("solved.match")

    def answer_text(self, wording: Catalogue) -> str:
        pairs = zip(self.heads, self.cards_in_place, strict=True)
        return "; ".join(
            f"{head.written(wording)} = {card.written(wording)}" for head, card in pairs
        )
