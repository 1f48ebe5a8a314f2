"""What each line of a class list is read into: a result, or a problem to check."""

from dataclasses import dataclass

from clockwidget.language.catalogue import Catalogue
from clockwidget.learner.players import Player
from clockwidget.teacher.results.finding_codes import ParsedCode


@dataclass(frozen=True)
class Line:
    source: str  # The list's name. The typed list has none.
    number: int

    def in_words(self, wording: Catalogue) -> str:
        key = "results.line_of" if self.source else "results.line"
        return wording(key, line=self.number, source=self.source)


@dataclass(frozen=True, kw_only=True)
class Identity:
    """All that a line says of its pupil. Any of it may be missing."""

    name: str = ""
    account: str = ""
    player: Player | None = None

    def name_in(self, wording: Catalogue) -> str:
        return self.name or (self.player.name_in(wording) if self.player else "")


@dataclass(frozen=True)
class Entry:
    line: Line
    who: Identity
    parsed: ParsedCode
    is_retake: bool = False  # Known to be another try, so a repeated code is not a second child.


@dataclass(frozen=True)
class Problem:
    """A line that gave no result. `text` is its mistyped code, or is empty if it has none."""

    line: Line
    who: Identity
    text: str
    is_old_progress_code: bool = False

    def in_words(self, wording: Catalogue) -> str:
        fault = "progress" if self.is_old_progress_code else "mistyped" if self.text else "no_code"
        name = self.who.name_in(wording)
        where = self.line.in_words(wording) + (name and f" ({name})")
        return wording(f"results.{fault}", where=where, code=self.text)
