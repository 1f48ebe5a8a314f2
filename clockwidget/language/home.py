"""A home language, as it is spoken beside a lesson in the class's."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from clockwidget.language.catalogue import BESIDE_PART, Catalogue, catalogue, entries_of

# Unicode's isolates mark the class's words, for its voice. They keep each one's direction too.
OPENS, CLOSES = "\u2068", "\u2069"
# The words that the lessons teach. Translated, they might be the answer: March is "month three".
_TAUGHT = (
    *("numbers", "time.", "phrase."),
    *("calendar.months", "calendar.days", "calendar.date", "calendar.whole_date"),
)
# These only put a sentence or digits round a time, so they stay in the home language.
_NOT_TAUGHT = ("time.it_is", "time.digits", "time.whole_hour")
_NEVER_SHOWN = ("phrase.order", "phrase.corrections")


@dataclass(frozen=True, eq=False)
class HomeWording(Catalogue):
    """A home language's sentences, with the words being taught left in the class's."""

    class_wording: Catalogue

    def __call__(self, key: str, /, **values: object) -> str:
        if _is_taught(key):  # Its plural forms and commas are the class's too.
            return str(marked(self.class_wording(key, **values)))
        halves = {half: self.entries[f"time.{half}"] for half in ("am", "pm")}
        return super().__call__(key, **halves, **values)

    def by_language(self, text: str) -> list[tuple[str, Catalogue]]:
        """The text in pieces, each with the language whose voice should say it."""
        pieces: list[tuple[str, Catalogue]] = []
        depth = 0
        for piece in re.split(f"([{OPENS}{CLOSES}])", text):
            depth += (piece == OPENS) - (piece == CLOSES)
            wording = self.class_wording if depth else catalogue(self.lang)
            if pieces and (wording is pieces[-1][1] or not re.search(r"\w", piece)):
                pieces[-1] = pieces[-1][0] + piece.strip(OPENS + CLOSES), pieces[-1][1]
            elif re.search(r"\w", piece):
                pieces.append((piece, wording))
        return pieces


@cache
def beside(home_lang: str, class_wording: Catalogue) -> HomeWording:
    home = catalogue(home_lang)
    # A language's help with its own words, such as German's "halb", would be false of another's.
    entries = home.entries | entries_of(home.lang, (BESIDE_PART,))
    own = {key: entry for key, entry in entries.items() if not _is_only_for_its_own(key)}
    taught = {
        key: entry if key.startswith(_NEVER_SHOWN) else marked(entry)
        for key, entry in class_wording.entries.items()
        if _is_taught(key)
    }
    return HomeWording(home.lang, own | taught, class_wording)


def marked(entry: Any) -> Any:
    """Text, or a list that has text, marked as being in the class's language."""
    if isinstance(entry, list):
        return [marked(each) for each in entry]
    return f"{OPENS}{entry}{CLOSES}" if isinstance(entry, str) and entry.strip() else entry


def _is_taught(key: str) -> bool:
    return key.startswith(_TAUGHT) and not key.startswith(_NOT_TAUGHT)


def _is_only_for_its_own(key: str) -> bool:
    return _is_taught(key) or key.startswith("method.at.")
