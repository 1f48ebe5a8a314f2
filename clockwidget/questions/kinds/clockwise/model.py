"""Which way do the hands go?"""

from collections.abc import Iterator
from dataclasses import dataclass

from clockwidget.clock.time import Time
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.hints import Aid, Hint
from clockwidget.questions.kinds.pick import Pick
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import QuestionGenerator


@dataclass(frozen=True)
class Clockwise(Pick):
    """Two arrows leave the place of one `hour`. `ways` has 1 for the clockwise one, and -1."""

    kind = "clockwise"

    hour: int
    ways: tuple[int, ...]

    @classmethod
    def generator(cls, table: FileTable) -> QuestionGenerator:
        return lambda hour, random: cls(hour, tuple(random.shuffled((1, -1))))

    @property
    def right_answer(self) -> int:
        return self.ways.index(1)

    def predictions(self) -> Iterator[tuple[Mistake, int]]:
        yield Mistake.ANTICLOCKWISE, self.ways.index(-1)

    def prompt(self, wording: Catalogue) -> str:
        return wording("ask.clockwise")

    def choice_texts(self, wording: Catalogue) -> list[str]:
        places = wording.listed("piles.places")
        start = places[self.hour - 1]
        ends = (places[(self.hour - 1 + 3 * way) % 12] for way in self.ways)
        return [wording("figure.arrow", start=start, end=end) for end in ends]

    def hint(self, mistake: Mistake | None, wording: Catalogue) -> Hint:
        aid = Aid(time=Time(1), wound=60, numerals=(12, *range(1, 12)))
        return Hint(wording("method.clockwise"), aid)

    def solution(self, wording: Catalogue) -> str:
        return wording("solved.clockwise")
