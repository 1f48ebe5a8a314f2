"""A class is its name, and a child is a class and an animal."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass, field

from clockwidget.core.checks import is_a_switch, quoted, short_text
from clockwidget.core.errors import UserError
from clockwidget.course.stamp import CLASS_NUMBERS
from clockwidget.language.catalogue import Catalogue
from clockwidget.learner.players import Player

MAX_CLASS_NAME = 40  # Characters.

_IDLE_SPACE = re.compile(r"(?<!\d) | (?!\d)")  # "1 12" and "11 2" are two classes.
_BOARDS_CLASS = re.compile(r"board [0-9a-f]{8}")


@dataclass(frozen=True, order=True)
class SchoolClass:
    """`key` is a hash of the name, so the same name is the same class on any computer."""

    key: str = ""
    name: str = field(default="", compare=False)

    @classmethod
    def named(cls, text: object) -> "SchoolClass":
        """The class with this name, whatever its capitals and spaces. A blank one has no name."""
        typed = short_text("class", text, 4 * MAX_CLASS_NAME)
        printable = "".join(letter for letter in " ".join(typed.split()) if letter.isprintable())
        name = short_text("class", printable.strip(), MAX_CLASS_NAME)
        if is_a_switch(name):  # A link would take it for `class=on` or `class=off`.
            raise UserError("class.switch", value=quoted(name))
        folded = _IDLE_SPACE.sub("", unicodedata.normalize("NFKC", name).casefold())
        return cls(folded and hashlib.sha256(folded.encode()).hexdigest()[:8], name)

    @classmethod
    def of_board(cls, board: int) -> "SchoolClass":
        """Where a device keeps one board's class with no name, while it is used with another."""
        return cls.named(f"board {board:08x}")

    @property
    def belongs_to_a_board(self) -> bool:
        return bool(_BOARDS_CLASS.fullmatch(self.name))

    @property
    def id(self) -> str:
        """Its key, for where a blank one won't do."""
        return self.key or "none"

    @property
    def number(self) -> int:
        """What a code has room to say of the class. Only the class with no name is 0."""
        return 1 + int(self.key, 16) % (CLASS_NUMBERS - 1) if self.key else 0

    def name_in(self, wording: Catalogue) -> str:
        return self.name or wording("who.no_name")


NO_NAME = SchoolClass()


@dataclass(frozen=True)
class Child:
    """Whose records these are. The one with no animal is the device's guest."""

    school_class: SchoolClass = NO_NAME
    player: Player | None = None

    @property
    def number(self) -> int:
        return self.player.number if self.player else 0

    def name_in(self, wording: Catalogue) -> str:
        return self.player.name_in(wording) if self.player else wording("who.guest")


GUEST = Child()
