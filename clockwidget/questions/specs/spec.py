"""What every family's spec can do."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Self

from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.questions.figures.figure import Figure
from clockwidget.questions.file_table import FileTable

MOST_ALIKE = 4


@dataclass(frozen=True)
class FigureSpec(ABC):
    """Where a field lists several values, each figure takes one of them by chance."""

    name: str

    @classmethod
    def read(cls, name: str, table: FileTable) -> Self:
        """With this family's own keys."""
        return cls(name)

    @classmethod
    def read_for_a_set(cls, name: str, table: FileTable) -> Self:
        """With only the keys that `alike` goes by."""
        table.refuse("hour", "number")
        return cls(name)

    @abstractmethod
    def make(self, number: int, random: SeededRandom) -> Figure:
        """The figure for a number or an hour, from 1 to 12."""

    def alike(self, number: int, count: int, random: SeededRandom) -> list["Subject"]:
        """Different ones, in no order, that only the skill tells apart."""
        return [Subject(self, each) for each in random.shuffled(range(1, 13))[:count]]

    def check_shown_as(self, name: str, table: FileTable) -> None:
        """Refuse another picture of this family that couldn't show these values."""
        return


@dataclass(frozen=True)
class Subject:
    """One number or time, which can be shown in more than one way."""

    spec: FigureSpec
    number: int

    def shown_as(self, name: str, random: SeededRandom) -> Figure:
        return replace(self.spec, name=name).make(self.number, random)
