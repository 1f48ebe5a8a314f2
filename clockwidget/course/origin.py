"""What tells a teacher's own quiz, test or lesson from the course's, and from each other."""

import hashlib
from dataclasses import dataclass
from enum import StrEnum

from clockwidget.core.codes import ALPHABET
from clockwidget.language.prose import AuthorsText


class OwnKind(StrEnum):
    """The kinds of a teacher's own material, by their names in links. Codes store their places."""

    QUIZ = "quiz"
    TEST = "test"
    LESSON = "own"

    @property
    def tag_letters(self) -> int:
        """A year has many quizzes and few lesson files, whose codes need the room for a check."""
        return 3 if self is OwnKind.LESSON else 4

    @property
    def tags(self) -> int:
        return int(len(ALPHABET) ** self.tag_letters)


@dataclass(frozen=True)
class Origin:
    kind: OwnKind
    fingerprint: int  # A hash of the contents. A result code has room for only its `tag`.
    tag_letters: int  # Its kind says how many, except in a Q code.

    @classmethod
    def of(cls, kind: OwnKind, *contents: object) -> "Origin":
        digest = hashlib.sha256(repr(contents).encode()).digest()
        return cls(kind, int.from_bytes(digest[:5]), kind.tag_letters)

    @property
    def tag(self) -> int:
        return self.fingerprint % self.kind.tags

    @property
    def title(self) -> AuthorsText:
        """A title such as "Quiz 3F7K", which is all that a result code can say of the material."""
        return AuthorsText.from_catalogues(f"own.tagged_{self.kind}", tag=self.letters)

    @property
    def letters(self) -> str:
        """The tag, as the teacher sees it."""
        base, places = len(ALPHABET), reversed(range(self.tag_letters))
        return "".join(ALPHABET[self.tag // base**place % base] for place in places)
