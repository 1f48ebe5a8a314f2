"""Lists what each language lacks, and writes its `cldr.toml` from Babel.

python -m scripts.languages [TAG ...]
"""

import re
import sys

from babel import Locale
from babel.core import get_global

from clockwidget.language.catalogue import (
    BESIDE_PART,
    CHILDRENS_PARTS,
    FOLDER,
    LANGUAGES,
    PLURAL_FORMS,
    TEACHERS_PART,
    entries_of,
    has_a_desk,
    own_entries,
    parent_of,
)

# Entries that English has no need of. docs/languages.md describes them.
OPTIONAL = re.compile(
    r"reading\.also\..+|time\.(at\.\d+|irregular\.[\d:]+|midnight|minutes|ways\.at\.\d+)"
    r"|time\.read_off(_24)?\.hours|phrase\.(order_to|key\.(past|to|\d+)|(way|minutes)\.(past|to)(_\d+){0,2})"
    r"|method\.at\.\d+|headings\.first_name"
)
ONLY_WITH_A_DESK = "results.columns"
# Wording about a question picks from many facts. The tests of hints fill it in.
PICKS_FACTS = (
    "ask.",
    "solved.",
    "method.",
    "hint.",
    "time.",
    "speech.corrections",
    "phrase.",
    "calendar.date",
    "calendar.page",
)
PLURAL = re.compile(rf"\.({'|'.join(PLURAL_FORMS)})$")


def cldr(lang):
    region = lang if parent_of(lang) else get_global("likely_subtags")[lang]
    locale = Locale.parse(region.replace("-", "_"))
    counts = {
        form: [n for n in range(200) if locale.plural_form(n) == form] for form in PLURAL_FORMS
    }
    lines = [
        "# From the Unicode CLDR, through Babel. `python -m scripts.languages` writes this file.",
        f'direction = "{locale.text_direction}"',
        f"first_weekday = {locale.first_week_day + 1}",
        *(f"plurals.{form} = {each}" for form, each in counts.items() if each and form != "other"),
    ]
    return "\n".join(lines) + "\n"


def by_key(entries):
    """Each key's entries: one, or one for each of its plural forms."""
    found = {}
    for key, entry in entries.items():
        stem = PLURAL.sub("", key)
        found.setdefault(stem if f"{stem}.other" in entries else key, []).append(entry)
    return found


def placeholders(entries):
    return set(re.findall(r"\{([a-z_]\w*)\}", str(entries))) - {"count"}


def problems(lang):
    for part in ("language", *CHILDRENS_PARTS, *[TEACHERS_PART] * has_a_desk(lang)):
        english, own = by_key(own_entries("en", part)), by_key(own_entries(lang, part))
        excused = english if parent_of(lang) else () if has_a_desk(lang) else [ONLY_WITH_A_DESK]
        for key in (key for key in english if key not in own and key not in excused):
            yield f"{part}.toml lacks {key}: {english[key][-1]}"
        for key, entries in own.items():
            if key not in english:
                if not OPTIONAL.fullmatch(key):
                    yield f"{part}.toml has {key}, which nothing uses"
            elif not key.startswith(PICKS_FACTS) and placeholders(entries) != placeholders(
                english[key]
            ):
                yield f"{part}.toml: {key} must have the placeholders of {english[key][-1]}"
    yield from problems_beside(lang)
    numbers = [own_entries(each, "language").get("number") for each in {*LANGUAGES, lang}]
    if numbers.count(own_entries(lang, "language").get("number")) > 1:
        yield "language.toml has another language's number. Progress codes store it."


def problems_beside(lang):
    entries = entries_of(lang, CHILDRENS_PARTS)
    for key, entry in own_entries(lang, BESIDE_PART).items():
        if key not in entries:
            yield f"{BESIDE_PART}.toml has {key}, which replaces nothing"
        elif placeholders(entry) - placeholders(
            [entries[key], own_entries("en", "children").get(key), "{am} {pm}"]
        ):
            yield f"{BESIDE_PART}.toml: {key} may use only the placeholders of {entries[key]}"
    if not (parent_of(lang) or own_entries(lang, BESIDE_PART)):
        yield f"{BESIDE_PART}.toml is lacking"


def main():
    found = []
    for lang in sys.argv[1:] or LANGUAGES:
        (FOLDER / lang / "cldr.toml").write_text(cldr(lang), "utf-8")
        found += [f"{lang}/{problem}" for problem in problems(lang)]
    print("\n".join(found) or "Nothing is lacking.")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
