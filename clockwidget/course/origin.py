"""What tells a teacher's own quiz, test or lesson from the course's, and from each other."""

import hashlib
from dataclasses import dataclass
from enum import StrEnum

from clockwidget.core.codes import ALPHABET
from clockwidget.language.prose import AuthorsText

TAG_LETTERS = 4
TAGS: int = len(ALPHABET) ** TAG_LETTERS


class OwnKind(StrEnum):
    """The kinds of a teacher's own material, by their names in links. Codes store their places."""

    QUIZ = "quiz"
    TEST = "test"
    LESSON = "own"


@dataclass(frozen=True)
class Origin:
    kind: OwnKind
    fingerprint: int  # A hash of the contents. A result code has room for only its `tag`.
    tag_letters: int = TAG_LETTERS  # A Q code has fewer.

    @classmethod
    def of(cls, kind: OwnKind, *contents: object) -> "Origin":
        return cls(kind, int.from_bytes(hashlib.sha256(repr(contents).encode()).digest()[:5]))

    @property
    def tag(self) -> int:
        return self.fingerprint % TAGS

    @property
    def title(self) -> AuthorsText:
        """A title such as "Quiz 3F7K", which is all that a result code can say of the material."""
        return AuthorsText.from_catalogues(f"own.tagged_{self.kind}", tag=self.letters)

    @property
    def letters(self) -> str:
        """The tag, as the teacher sees it."""
        base, places = len(ALPHABET), reversed(range(self.tag_letters))
        return "".join(ALPHABET[self.tag // base**place % base] for place in places)
