"""Seconds, minutes, hours or days: which fits?"""

from dataclasses import dataclass

from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.figures.units.model import Length, Unit
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.hints import Hint
from clockwidget.questions.kinds.pick import Pick
from clockwidget.questions.question import QuestionGenerator

# How long each thing takes. The same amounts recur in each unit, so an amount gives nothing away.
_HOW_LONG = {
    "candles": Length(2, Unit.SECONDS),
    "slide": Length(5, Unit.SECONDS),
    "throwing": Length(3, Unit.SECONDS),
    "teeth": Length(2, Unit.MINUTES),
    "bath": Length(10, Unit.MINUTES),
    "reading": Length(5, Unit.MINUTES),
    "asleep": Length(10, Unit.HOURS),
    "school": Length(6, Unit.HOURS),
    "film": Length(2, Unit.HOURS),
    "sprout": Length(10, Unit.DAYS),
    "camping": Length(5, Unit.DAYS),
    "voyage": Length(6, Unit.DAYS),
}


@dataclass(frozen=True)
class FittingUnit(Pick):
    kind = "unit"

    thing: str
    length: Length

    @classmethod
    def generator(cls, table: FileTable) -> QuestionGenerator:
        table.refuse("hour", "number")
        things = table.choices("about", _HOW_LONG) or tuple(_HOW_LONG)

        def generate(number: int, random: SeededRandom) -> FittingUnit:
            thing = things[number % len(things)]  # A section seldom repeats a number.
            return cls(thing, _HOW_LONG[thing])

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
