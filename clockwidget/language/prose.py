"""Text that is not in the catalogues: sentences joined together, and an author's own words."""

import unicodedata
from dataclasses import dataclass

from clockwidget.language.catalogue import LANGUAGES, catalogue


def sentences(*parts: str) -> str:
    """Join the parts as whole sentences, so that a voice pauses between them."""
    ended = (part if part[-1] in ".!?…" else f"{part}." for part in parts if part)
    return " ".join(part[0].upper() + part[1:] for part in ended)


def plain(text: str) -> str:
    """The text in lower case and with no accents, for comparing what people type."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@dataclass(frozen=True)
class AuthorsText:
    """What a lesson file says in one or more languages. It is never used as a format string."""

    by_language: tuple[tuple[str, str], ...]

    @classmethod
    def of(cls, text: str) -> "AuthorsText":
        return cls((("en", " ".join(text.split())),))

    @classmethod
    def from_catalogues(cls, key: str, **values: object) -> "AuthorsText":
        """A catalogue entry in every language, for a lesson that no author wrote."""
        return cls(tuple((lang, catalogue(lang)(key, **values)) for lang in LANGUAGES))

    def in_language(self, lang: str) -> str:
        """The text in `lang`, or else in its parent (en for en-GB), or else the first given."""
        texts = dict(self.by_language)
        return texts.get(lang) or texts.get(lang.partition("-")[0]) or self.by_language[0][1]
