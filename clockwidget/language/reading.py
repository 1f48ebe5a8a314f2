"""Reading a time as people type it, in any of the catalogues' languages.

Known words become numbers or one-letter signs, and the few shapes that remain are matched:
`quarter to four` becomes `Q T 4`, and `las tres y media` becomes `3 + H`.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from clockwidget.clock.time import Time
from clockwidget.core.checks import quoted, short_text
from clockwidget.core.errors import UserError
from clockwidget.language.catalogue import LANGUAGES, basics
from clockwidget.language.prose import plain

MAX_TEXT = 200

# The sign for each list of words in a catalogue's [reading] table.
_SIGNS = {
    "skip": "_",
    "at": "@",
    "hour_mark": "",
    "hours": "HOURS",
    "minutes": "MIN",
    "oh": "O",
    "quarter": "Q",
    "half": "H",
    "past": "P",
    "to": "T",
    "plus": "+",
    "minus": "-",
    "am": "AM",
    "pm": "PM",
    "morning": "MORNING",
    "forenoon": "FORENOON",
    "evening": "EVENING",
    "night": "NIGHT",
    "hundred": "100",
    "noon": "NOON",
    "midnight": "MIDNIGHT",
}
# Each pattern of signs, with 1 if its minutes are past the hour, or -1 if they are to it,
# and the minute that they are counted from.
_SHAPES = [
    (re.compile(pattern), direction, start)
    for pattern, direction, start in [
        (r"(?P<hour>\d+)(?: 100)?", 1, 0),
        (r"(?P<hour>\d+) (?:\+ |O |O O |0 |100 )?(?P<minute>\d+|H|Q)(?: MIN)?", 1, 0),
        (r"(?P<minute>\d+|H|Q)(?: MIN)? P (?P<hour>\d+)(?: 0+)?", 1, 0),
        (r"(?P<minute>H) (?P<hour>\d+)", 1, 0),
        (r"(?P<minute>\d+|Q)(?: MIN)? [T@] (?P<hour>\d+)(?: 0+)?", -1, 0),
        (r"(?P<hour>\d+) - (?P<minute>\d+|Q)(?: MIN)?", -1, 0),
        # German's "fünf vor halb vier", where "halb" has become "30 T".
        (r"(?P<minute>\d+)(?: MIN)? T 30 T (?P<hour>\d+)", -1, -30),
        (r"(?P<minute>\d+)(?: MIN)? P 30 T (?P<hour>\d+)", 1, -30),
        (r"- (?P<minute>\d+|Q)(?: MIN)? (?P<hour>\d+)", -1, 0),
    ]
]
# "2 hours" is a length of time, but "las 2 horas", "09 hours" and "15 hours" are times of day.
_LENGTH_OF_TIME = re.compile(r"(?:[1-9]|1[0-2]) HOURS(?: (?:\+ )?(?:\d+ MIN|H|Q))?")
_NOT_IN_A_TIME = re.compile(r"[%‰$£€¥¢°#/+=×÷^<>]")  # These make it some other kind of number.
_FRACTION = re.compile(r"(?<![\d/:.])1[/\u2044]([24])(?![\d/])")
_FRACTIONS = {"H": 30, "Q": 15}
# The hours that each part of the day can mean. Those from 24 on are after midnight.
_PARTS_OF_DAY = {
    "AM": range(12),
    "PM": range(12, 24),
    "MORNING": range(12),
    "FORENOON": range(1, 13),
    "EVENING": range(13, 25),
    "NIGHT": range(18, 30),
    "NOON": range(12, 15),
    "MIDNIGHT": range(1),
}


def read_time(text: str) -> Time:
    short_text("time_text", text, MAX_TEXT)
    try:
        return _read(text)
    except UserError as cause:
        raise UserError("time.unreadable", value=quoted(text), cause=cause) from None


def says_past_or_to(text: str) -> bool:
    """Whether a written time is like "ten to four", and not like "three fifty"."""
    return bool({"P", "T", "-"} & {*_signs(_tidied(text))})


def names_a_half_day(text: str) -> bool:
    """Whether a written time says "a.m.", "in the evening" or the like."""
    return bool(_without_parts_of_day(_signs(_tidied(text)))[1])


def _tidied(text: str) -> str:
    # A space keeps the 3 of "3½" from joining the 1 that the fraction begins with.
    spaced = re.sub("(?=[¼½])", " ", text.replace("´", "'"))
    digits = re.sub(r"\d", lambda digit: str(int(digit[0])), spaced)  # Such as Arabic's.
    return _FRACTION.sub(_in_words, unicodedata.normalize("NFKC", digits))


def _in_words(fraction: re.Match[str]) -> str:
    if fraction[1] == "2" and re.fullmatch(r"\D*1.2\s*\d+\D*", fraction.string):
        raise UserError("time.form")  # "½ 4" is 4:30 in Britain, and 3:30 in Germany.
    return " half " if fraction[1] == "2" else " quarter "


def _read(text: str) -> Time:
    text = _tidied(text)
    if re.match(r"\s*[-−]\s*\d", text):
        raise UserError("time.negative")
    if symbol := _NOT_IN_A_TIME.search(text):
        raise UserError("time.word", value=quoted(symbol[0]))
    if re.search(r"\d[^\w\s](\d|\d{3,})(?!\d)", text):
        raise UserError("time.two_digits")
    signs, parts_of_day = _without_parts_of_day(_signs(text))
    if not parts_of_day and _LENGTH_OF_TIME.fullmatch(" ".join(signs)):
        raise UserError("time.form")
    signs = _without_fillers([sign for sign in signs if sign != "HOURS"])
    if not signs and parts_of_day in (["NOON"], ["MIDNIGHT"]):
        signs = ["12"]
    for shape, direction, start in _SHAPES:
        if match := shape.fullmatch(" ".join(signs)):
            written = match.groupdict().get("minute", "0")
            minutes = _FRACTIONS.get(written) or int(written)
            if minutes > 59:
                raise UserError("time.minutes", value=minutes)
            offset = start + direction * minutes
            if offset < 0:  # "Ten to twelve in the morning" is before noon.
                parts_of_day = ["FORENOON" if p == "MORNING" else p for p in parts_of_day]
            hour = _hour_of_day(int(match["hour"]), parts_of_day)
            if offset < 0 and hour == 1 and not parts_of_day:
                hour = 13  # "Ten to 1" is 12:50, as it would be written.
            return Time(hour) + offset
    raise UserError("time.form")


def _signs(typed: str) -> list[str]:
    # Spreadsheets add seconds.
    text = re.sub(r"(?<![\d:])(\d\d?:\d\d):[0-5]\d(?!\d)", r"\1", typed)
    text = re.sub(r"(?<![\d:.])(\d\d?)(\d\d)(?![\d:])", r"\1:\2", text)
    text = re.sub(r"(?i)(?<=\d)\s*a\W*$", " am", text)  # Anywhere else, "a" is a word.
    signs = []
    words = _words(text)
    vocabulary = _vocabulary()
    while words:
        for length in range(min(len(words), 4), 0, -1):
            if (sign := vocabulary.get("".join(words[:length]))) is not None:
                break
        else:
            sign = (
                words[0]
                if words[0].isascii() and words[0].isdigit()
                else _run_together(words[0], typed)
            )
        signs += sign.split()
        del words[:length]
    return signs


def _run_together(word: str, typed: str) -> str:
    """The signs for words that were typed with no space between them, such as `halfpast`."""
    vocabulary = _vocabulary()
    parts = _known_part().findall(word)
    if "".join(parts) != word:
        as_typed = (each for each in re.findall(r"[^\W\d_]+", typed) if plain(each) == word)
        raise UserError("time.word", value=quoted(next(as_typed, word)))
    return " ".join(vocabulary[part] for part in parts)


def _without_parts_of_day(signs: list[str]) -> tuple[list[str], list[str]]:
    """Split the signs into those of the time, and those that name a part of the day.

    "Noon" is the hour itself in "ten to noon", and only a part of the day in "12 noon".
    """
    kept: list[str] = []
    for sign in signs:
        before = next((each for each in reversed(kept) if each not in ("_", "@")), None)
        if sign not in _PARTS_OF_DAY:
            kept.append(sign)
        elif sign in ("NOON", "MIDNIGHT") and before in (None, "P", "T"):
            kept.append("12")
    return kept, [sign for sign in signs if sign in _PARTS_OF_DAY]


def _without_fillers(signs: list[str]) -> list[str]:
    """Drop words such as "the", unless two numbers would then look like an hour and minutes."""
    text = re.sub(r"^[_@ ]+|[_@ ]+$", "", " ".join(signs))
    return re.sub(r"(?<=[^\d_]) [_ ]+|[_ ]+ (?=[^\d_])", " ", text).split()


def _hour_of_day(hour: int, parts_of_day: list[str]) -> int:
    if hour > 23:
        raise UserError("time.hour", value=hour)
    meanings = {_hour_in(part, hour) for part in parts_of_day} or {hour}
    if len(meanings) > 1:
        raise UserError("time.two_parts")
    return meanings.pop()


def _hour_in(part_of_day: str, hour: int) -> int:
    for meant in _PARTS_OF_DAY[part_of_day]:
        if hour == meant % 24 or (1 <= hour <= 12 and hour % 12 == meant % 12):
            return meant % 24
    raise UserError("time.part_of_day", hour=hour, name=part_of_day.lower())


def _words(text: str) -> list[str]:
    """Lower-case words and numbers, with no accents or punctuation."""
    return re.findall(r"\d+|[^\W\d_\u02bc]+", plain(text))


@cache
def _known_part() -> re.Pattern[str]:
    """The longest known phrase. Single Latin letters would make a time of almost any word."""
    signs = _vocabulary()
    known = (part for part in signs if part[1:] or not part.isascii() or signs[part] == "+")
    return re.compile("|".join(sorted(known, key=len, reverse=True)))


@cache
def _vocabulary() -> dict[str, str]:
    """The signs for each known phrase. The keys have no spaces or apostrophes."""
    return dict(pair for lang in LANGUAGES for pair in phrases_of(lang))


def phrases_of(lang: str) -> Iterator[tuple[str, str]]:
    wording = basics(lang)
    phrases = {word: str(number) for number, word in enumerate(wording.listed("numbers"))}
    for kind, sign in _SIGNS.items():
        phrases |= dict.fromkeys(wording.listed(f"reading.{kind}"), sign)
    for key, meaning in wording.entries.items():
        if key.startswith("reading.also."):
            signs = (_SIGNS.get(word, word) for word in meaning.split())
            phrases[key.removeprefix("reading.also.")] = " ".join(signs)
    return (("".join(_words(phrase)), signs) for phrase, signs in phrases.items())
