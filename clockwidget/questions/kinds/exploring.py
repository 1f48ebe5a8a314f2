"""What the kinds have in common in which a child tries something, and nothing can be wrong."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import TypeVar

from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import AuthorsText
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.hints import Hint
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import Question, QuestionGenerator

Tried = TypeVar("Tried")


@dataclass(frozen=True, kw_only=True)
class Exploring(Question[Tried]):
    """Once the child has tried enough, they hear `why`, and can go on."""

    takes_a_time = False
    only_an_example = True

    why: AuthorsText | None

    @classmethod
    def generator(cls, table: FileTable) -> QuestionGenerator:
        question = cls(why=table.authors_text("why"))
        return lambda number, random: question

    @abstractmethod
    def has_seen_why(self, tried: Tried | None) -> bool: ...

    def is_right(self, answer: Tried) -> bool:
        return True

    def spoken(self, wording: Catalogue) -> str:
        return ""

    def hint(self, mistake: Mistake | None, wording: Catalogue) -> Hint:
        return Hint("")

    def solution(self, wording: Catalogue) -> str:
        return self.why.in_language(wording) if self.why else ""

    def answer_text(self, wording: Catalogue) -> str:
        return ""
