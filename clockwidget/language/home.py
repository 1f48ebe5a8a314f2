"""A home language, as it is spoken beside a lesson in another."""

import re
from dataclasses import dataclass
from functools import cache, cached_property

from clockwidget.language.catalogue import BESIDE_PART, Catalogue, catalogue, entries_of

# The words that the lessons teach. Translated, they might be the answer: March is "month three".
_TAUGHT = (
    *("numbers", "time.", "phrase."),
    *("calendar.months", "calendar.days", "calendar.date", "calendar.whole_date"),
)
_ONLY_FRAMES = ("time.it_is", "time.digits", "time.whole_hour")
# Unicode's isolates go round the lesson's words. They also keep each language's direction.
_OPEN, _CLOSE = "\u2068", "\u2069"
_LETTERS = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True, eq=False)
class HomeWording(Catalogue):
    """A home language's sentences, with the words being taught left in the lesson's."""

    lessons: Catalogue

    def __call__(self, key: str, /, **values: object) -> str:
        if _is_taught(key):
            return self.lessons(key, **values)
        return super().__call__(key, **{name: self._marked(v) for name, v in values.items()})

    def by_language(self, text: str) -> list[tuple[str, Catalogue]]:
        """The text in pieces, each with the language whose voice should say it."""
        languages = catalogue(self.lang), self.lessons
        pieces = enumerate(re.split(f"{_OPEN}(.*?){_CLOSE}", text))
        return [(piece, languages[n % 2]) for n, piece in pieces if re.search(r"\w", piece)]

    def _marked(self, value: object) -> object:
        if not (isinstance(value, str) and _LETTERS.search(value)) or _OPEN in value:
            return value
        has_home_words = _LETTERS.search(self._taught_words.sub("", value.casefold()))
        return value if has_home_words else in_the_lessons_language(value)

    @cached_property
    def _taught_words(self) -> re.Pattern[str]:
        entries = [entry for key, entry in self.lessons.entries.items() if _is_taught(key)]
        words = set(_LETTERS.findall(re.sub(r"\{\w+\}", " ", str(entries).casefold())))
        return re.compile("|".join(sorted(words, key=len, reverse=True)))


@cache
def beside(home_lang: str, lessons: Catalogue) -> HomeWording:
    home = catalogue(home_lang)
    # A language's help with its own words, such as German's "halb", would be false of another's.
    entries = home.entries | entries_of(home.lang, (BESIDE_PART,))
    own = {key: entry for key, entry in entries.items() if not _is_only_for_its_own(key)}
    taught = {key: entry for key, entry in lessons.entries.items() if _is_taught(key)}
    return HomeWording(home.lang, own | taught, lessons)


def in_the_lessons_language(text: str) -> str:
    return f"{_OPEN}{text}{_CLOSE}"


def _is_taught(key: str) -> bool:
    return key.startswith(_TAUGHT) and not key.startswith(_ONLY_FRAMES)


def _is_only_for_its_own(key: str) -> bool:
    return _is_taught(key) or key.startswith("method.at.")
