"""Wording by key. Each folder in `catalogues/` is a language. docs/languages.md has its files."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from clockwidget.core.checks import one_of
from clockwidget.core.errors import UserError

FOLDER = Path(__file__).parent / "catalogues"
LANGUAGES = tuple(sorted(path.parent.name for path in FOLDER.glob("*/language.toml")))
BASIC_PARTS = ("language", "cldr")
CHILDRENS_PARTS = ("children", "lessons")
TEACHERS_PART = "teachers"
BESIDE_PART = "beside"
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")


@dataclass(frozen=True, eq=False)
class Catalogue:
    """One language's wording. Call it with a key and values: `wording("game.turn", pile=7)`."""

    lang: str
    entries: dict[str, Any]

    def __call__(self, key: str, /, **values: object) -> str:
        """The wording for `key`. Where it has plural forms, `count` chooses one."""
        template: str | None = self.entries.get(key)
        if template is None:
            form = self._plural_form(values.get("count"))
            template = self.entries.get(f"{key}.{form}") or self.entries[f"{key}.other"]
        text = str(template).format(**values)
        # Code joins lists with ", " and "; ", so this language's own marks are swapped in.
        return text.replace(", ", self.entries["comma"]).replace("; ", self.entries["semicolon"])

    @property
    def first_weekday(self) -> int:
        """The day that a calendar's rows begin with. Monday is 1."""
        return int(self.entries["first_weekday"])

    @property
    def is_right_to_left(self) -> bool:
        return bool(self.entries["direction"] == "rtl")

    @property
    def for_teachers(self) -> "Catalogue":
        """This wording, or English if the language has only the children's words."""
        return self if has_a_desk(self.lang) else catalogue("en")

    def listed(self, key: str) -> list[str]:
        return list(self.entries[key])

    def count(self, number: int) -> str:
        """A large number in digits, grouped as the language does it."""
        return f"{number:,}".replace(",", self("thousands"))

    def number(self, number: int) -> str:
        """A number from 0 to 60 in words."""
        return self.listed("numbers")[number]

    def _plural_form(self, count: object) -> str:
        if not isinstance(count, int):
            return "other"
        alike = count if count < 100 else 100 + count % 100  # The forms repeat in each hundred.
        forms = (form for form in PLURAL_FORMS if alike in self.entries.get(f"plurals.{form}", ()))
        return next(forms, "other")


def language(lang: object) -> str:
    """The supported language for a tag. A region with no catalogue falls back: es-AR gives es."""
    tag = lang.strip().replace("_", "-").lower() if isinstance(lang, str) else ""
    parent = base_language(tag)
    if parent in LANGUAGES and tag not in map(str.lower, LANGUAGES):
        return parent
    return one_of("lang", lang, LANGUAGES)


@cache
def basics(lang: str) -> Catalogue:
    """A language's name, and the words that are understood when typed. Every device has these."""
    return Catalogue(lang, entries_of(lang, BASIC_PARTS))


def language_names(*, for_teachers: bool = False) -> dict[str, str]:
    """Each language's name for itself, by its tag."""
    langs = (lang for lang in LANGUAGES if has_a_desk(lang) or not for_teachers)
    return dict(sorted(((lang, basics(lang)("name")) for lang in langs), key=lambda pair: pair[1]))


def in_every_language(key: str) -> list[Any]:
    """Each language's entry for a key of its `basics`, where it has one."""
    return [entry for lang in LANGUAGES if (entry := basics(lang).entries.get(key))]


@cache
def catalogue(lang: str) -> Catalogue:
    lang = language(lang)
    for_teachers = entries_of(lang if has_a_desk(lang) else "en", (TEACHERS_PART,))
    return Catalogue(lang, for_teachers | basics(lang).entries | entries_of(lang, CHILDRENS_PARTS))


@cache
def has_a_desk(lang: str) -> bool:
    return _file(parent_of(lang) or lang, TEACHERS_PART).exists()


def base_language(tag: str) -> str:
    """A tag without its region: `es` for `es-MX` and for `es`."""
    return tag.partition("-")[0]


def parent_of(lang: str) -> str:
    """The language that a regional variant gives only its differences from, if it is one."""
    return lang.rpartition("-")[0]


@cache
def in_region(lang: str, week_starts: int) -> Catalogue:
    """The wording for a device whose week starts on this day, or 0 if that isn't known.

    A language that names a region of its own keeps that region's day.
    """
    wording = catalogue(lang)
    if parent_of(wording.lang) or not week_starts:
        return wording
    return Catalogue(wording.lang, wording.entries | {"first_weekday": week_starts})


def error_words(error: UserError, lang: str) -> str:
    wording = catalogue(lang).for_teachers
    values: dict[str, object] = {}
    for placeholder, value in error.values.items():
        if isinstance(value, UserError):
            value = error_words(value, lang)
        elif isinstance(value, int):
            value = wording.count(value)
        elif placeholder == "name":
            value = wording.entries.get(f"term.{value}", value)
        values[placeholder] = value
    return wording(f"error.{error.key}", **values)


@cache
def own_entries(lang: str, part: str) -> dict[str, Any]:
    """What one of a language's files has, by dotted key."""
    file = _file(lang, part)
    return _flattened(tomllib.loads(file.read_text("utf-8"))) if file.exists() else {}


def entries_of(lang: str, parts: tuple[str, ...]) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for each in filter(None, (parent_of(lang), lang)):
        for part in parts:
            entries |= own_entries(each, part)
    return entries


def _file(lang: str, part: str) -> Path:
    return FOLDER / lang / f"{part}.toml"


def _flattened(table: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for key, value in table.items():
        if isinstance(value, dict):
            entries |= _flattened(value, f"{prefix}{key}.")
        else:
            entries[prefix + key] = value
    return entries
