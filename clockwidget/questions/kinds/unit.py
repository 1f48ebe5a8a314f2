"""Seconds, minutes, hours or days: which fits?"""

from dataclasses import dataclass

from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.hints import Hint
from clockwidget.questions.kinds.pick import Pick
from clockwidget.questions.question import Kinds, QuestionGenerator
from clockwidget.questions.units import Length, Unit

# One for each number from 1 to 12. The amounts recur from unit to unit, so they tell nothing.
_HOW_LONG = (
    ("candles", 2, Unit.SECONDS),
    ("slide", 5, Unit.SECONDS),
    ("throwing", 3, Unit.SECONDS),
    ("teeth", 2, Unit.MINUTES),
    ("bath", 10, Unit.MINUTES),
    ("reading", 5, Unit.MINUTES),
    ("asleep", 10, Unit.HOURS),
    ("school", 6, Unit.HOURS),
    ("film", 2, Unit.HOURS),
    ("sprout", 10, Unit.DAYS),
    ("camping", 5, Unit.DAYS),
    ("voyage", 6, Unit.DAYS),
)


@dataclass(frozen=True)
class FittingUnit(Pick):
    kind = "unit"

    thing: str
    length: Length

    @classmethod
    def generator(cls, table: FileTable, kinds: Kinds) -> QuestionGenerator:
        def generate(number: int, random: SeededRandom) -> FittingUnit:
            thing, amount, unit = _HOW_LONG[number - 1]
            return cls(thing, Length(amount, unit))

        return generate

    @property
    def right_answer(self) -> int:
        return list(Unit).index(self.length.unit)

    def narration(self, wording: Catalogue) -> str:
        return wording(f"takes.{self.thing}")

    def prompt(self, wording: Catalogue) -> str:
        return wording("ask.unit")

    def choice_texts(self, wording: Catalogue) -> list[str]:
        return [Length(self.length.amount, unit).spoken(wording) for unit in Unit]

    def spoken(self, wording: Catalogue) -> str:
        return ", ".join(self.choice_texts(wording))

    def described(self, wording: Catalogue) -> str:
        return ""

    def hint(self, mistake: object, wording: Catalogue) -> Hint:
        return Hint(wording("method.fitting_unit"))

    def solution(self, wording: Catalogue) -> str:
        return wording("solved.unit", length=self.length.spoken(wording))
