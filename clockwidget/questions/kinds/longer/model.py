"""Which of two lengths of time is longer?"""

from collections.abc import Iterator
from dataclasses import dataclass

from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.questions.figures.figure import Figure
from clockwidget.questions.figures.units.model import Length, LengthSpec
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.hints import Hint
from clockwidget.questions.kinds.pick import Pick
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import QuestionGenerator

THE_SAME = 2  # The third choice.
_BIGGER_NUMBER_IS = {"shorter": -1, "same": 0, "longer": 1}


@dataclass(frozen=True)
class Longer(Pick):
    """Two lengths in neighbouring units. The bigger number always has the smaller unit."""

    kind = "longer"

    lengths: tuple[Length, ...]

    @classmethod
    def generator(cls, table: FileTable) -> QuestionGenerator:
        spec = LengthSpec.read("conversion", table)
        cases = table.choices("bigger-number", _BIGGER_NUMBER_IS) or tuple(_BIGGER_NUMBER_IS)

        def generate(number: int, random: SeededRandom) -> Longer:
            few = spec.length(random)
            sign = _BIGGER_NUMBER_IS[random.pick(cases)]
            gap = few.unit.parts // random.pick((2, 3, 6))  # Less than one of the larger unit.
            many = Length(few.in_smaller_units.amount + sign * gap, few.unit.smaller)
            return cls(tuple(random.shuffled((few, many))))

        return generate

    @property
    def figures(self) -> tuple[Figure, ...]:
        return self.lengths

    @property
    def in_the_larger_unit(self) -> Length:
        return max(self.lengths, key=lambda length: length.unit.seconds)

    @property
    def right_answer(self) -> int:
        first, second = self.lengths
        return THE_SAME if first.worth == second.worth else int(second.worth > first.worth)

    def predictions(self) -> Iterator[tuple[Mistake, int]]:
        first, second = self.lengths
        yield Mistake.BIGGER_NUMBER, int(second.amount > first.amount)

    def prompt(self, wording: Catalogue) -> str:
        return wording("ask.longer")

    def choice_texts(self, wording: Catalogue) -> list[str]:
        return [*(length.spoken(wording) for length in self.lengths), wording("figure.the_same")]

    def spoken(self, wording: Catalogue) -> str:
        return sentences(*(length.spoken(wording) for length in self.lengths))

    def hint(self, mistake: Mistake | None, wording: Catalogue) -> Hint:
        advice = wording("hint.bigger_number" if mistake else "method.longer")
        return Hint(sentences(advice, self.in_the_larger_unit.number_solution(wording)))

    def solution(self, wording: Catalogue) -> str:
        converted = self.in_the_larger_unit.number_solution(wording)
        if self.right_answer == THE_SAME:
            return sentences(converted, wording("solved.the_same"))
        return sentences(converted, wording("solved.longer", length=self.answer_text(wording)))
