"""Text that is not in the catalogues: sentences joined together, and an author's own words."""

import math
import textwrap
import unicodedata
from dataclasses import dataclass

from clockwidget.language.catalogue import Catalogue, base_language
from clockwidget.language.home import CLOSES, HomeWording, marked

_ENDINGS = ".!?…。！？؟"


def sentences(*parts: str) -> str:
    """Join the parts as whole sentences, so that a voice pauses between them."""
    text = ""
    for part in filter(None, parts):
        gap = " " if text and not is_wide(text[-1]) else ""
        text += gap + part[0].upper() + part[1:] + _full_stop(part)
    return text


def _full_stop(sentence: str) -> str:
    if sentence.rstrip(CLOSES)[-1] in _ENDINGS:
        return ""
    return "。" if any(map(is_wide, sentence)) else "."


def is_wide(letter: str) -> bool:
    """Whether it is of a script such as Chinese, whose letters are square and have no spaces."""
    return unicodedata.east_asian_width(letter) in "WF"


def short_lines(text: str, letters: int) -> list[str]:
    """The text in lines as wide as this many Latin letters. A word is never broken."""
    if not any(map(is_wide, text)):
        return textwrap.wrap(text, letters, break_long_words=False)
    count = math.ceil(len(text) / (letters // 2 + 1))
    return textwrap.wrap(text, math.ceil(len(text) / count))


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

    @staticmethod
    def from_catalogues(key: str, **values: object) -> "AuthorsText":
        """A catalogue's entry, for a lesson of the course or one that no author wrote."""
        return _CataloguedText((), key, tuple(values.items()))

    def in_language(self, wording: Catalogue) -> str:
        """The text in that language, its parent or another variant, or else the first given."""
        texts, parent = dict(self.by_language), base_language(wording.lang)
        related = (text for tag, text in self.by_language if base_language(tag) == parent)
        found = texts.get(wording.lang) or texts.get(parent) or next(related, "")
        if not found and isinstance(wording, HomeWording):
            return str(marked(self.in_language(wording.class_wording)))
        return found or self.by_language[0][1]


@dataclass(frozen=True)
class _CataloguedText(AuthorsText):
    """It is looked up when it is wanted, since a device has only the languages that it uses."""

    key: str
    values: tuple[tuple[str, object], ...]

    def in_language(self, wording: Catalogue) -> str:
        return wording(self.key, **dict(self.values))
