"""What each line of a class list is read into: a result, or a problem to check."""

import unicodedata
from dataclasses import dataclass
from typing import Literal

from clockwidget.course.lesson import Course
from clockwidget.language.catalogue import Catalogue
from clockwidget.learner.any_code import ParsedCode
from clockwidget.learner.players import Player
from clockwidget.learner.progress_code import ProgressCode
from clockwidget.teacher.results.dates import Sent
from clockwidget.teacher.results.paper_marks import PaperMark

Evidence = ParsedCode | PaperMark


@dataclass(frozen=True)
class Line:
    source: str  # The list's name. The typed list has none.
    number: int
    part: int = 0  # One line may have several pupils, side by side.

    def in_words(self, wording: Catalogue) -> str:
        key = "results.line_of" if self.source else "results.line"
        return wording(key, line=self.number, source=self.source)


@dataclass(frozen=True, kw_only=True)
class Identity:
    """All that a line says of its pupil. Any of it may be missing."""

    name: str = ""
    account: str = ""
    seat: str = ""
    player: Player | None = None
    shared_player: Player | None = None  # An animal that is beside another name too.
    class_number: int | None = None  # From a code.
    class_label: str = ""  # From a column.

    def name_in(self, wording: Catalogue) -> str:
        return self.name or (self.player.name_in(wording) if self.player else "")


@dataclass(frozen=True)
class Entry:
    line: Line
    who: Identity
    parsed: Evidence
    sent: Sent | None = None
    is_settled: bool = False  # It is from the book or a saved CSV, where no name is in doubt.
    repeat: int = 0  # How many earlier tries of this pupil's have the same code in a saved CSV.

    def day(self, today: int) -> int | None:
        """The day of the work: a code's own, or else the line's."""
        dated = self.sent and self.sent.day
        return self.parsed.stamp.day_before(dated or today) or dated


@dataclass(frozen=True)
class Problem:
    """A line that gave no result, or a code on it that wasn't counted."""

    line: Line
    who: Identity
    text: str  # The code.
    fault: Literal["no_code", "mistyped", "progress", "other_column"] = "mistyped"

    def in_words(self, wording: Catalogue) -> str:
        name = self.who.name_in(wording)
        where = self.line.in_words(wording) + (name and f" ({name})")
        return wording(f"results.{self.fault}", where=where, code=self.text)


def name_key(name: str) -> str:
    """A name whatever its capitals. Its marks stay, since Tuấn and Tuân are two children."""
    return unicodedata.normalize("NFKC", name).casefold().replace("’", "'")


def code_of(parsed: Evidence, course: Course) -> str:
    if isinstance(parsed, ProgressCode):
        return parsed.older_text or parsed.code(course)
    return parsed.code
