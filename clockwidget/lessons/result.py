"""A finished lesson, and the code that carries it to the teacher."""

from dataclasses import dataclass

from clockwidget.checks import quoted, whole_number
from clockwidget.lessons.codes import read_code, write_code
from clockwidget.lessons.course import COURSE, Unit
from clockwidget.lessons.diagnosis import Mistake

STAR_PERCENTS = (60, 75, 90)
CODE_LENGTH = 9  # Ten with its hyphen.

_VERSION_1 = "R"


@dataclass(frozen=True)
class Result:
    """Of the items `asked`, those `right` at the first try and those `helped` by a hint."""

    unit: Unit
    right: int
    asked: int
    helped: int
    mistakes: frozenset[Mistake]

    @property
    def stars(self) -> int:
        return sum(self.right * 100 >= percent * self.asked for percent in STAR_PERCENTS)

    @property
    def code(self) -> str:
        """Four numbers below 32, then one bit for each mistake in the lesson's list."""
        payload = sum(1 << bit for bit, m in enumerate(self.unit.mistakes) if m in self.mistakes)
        for number in (self.helped, self.asked, self.right, self.unit.number):
            payload = payload * 32 + whole_number("A count in a result code", number, 0, 31)
        return write_code(_VERSION_1, payload, CODE_LENGTH - 2)

    @classmethod
    def parse(cls, text: str) -> "Result":
        payload = read_code(text, "result", _VERSION_1, range(CODE_LENGTH, CODE_LENGTH + 1))
        number, right, asked, helped = (payload >> 5 * field & 31 for field in range(4))
        bits = payload >> 20
        unit = next((unit for unit in COURSE.values() if unit.number == number), None)
        if not unit or not asked or right + helped > asked or bits >> len(unit.mistakes):
            raise ValueError(f"{quoted(text)} is not a result code: a character is mistyped")
        mistakes = frozenset(m for bit, m in enumerate(unit.mistakes) if bits >> bit & 1)
        return cls(unit, right, asked, helped, mistakes)
