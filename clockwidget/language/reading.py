"""Reading a time as people type it, in any of the catalogues' languages.

Known words become numbers or one-letter signs, and the few shapes that remain are matched:
`quarter to four` becomes `15 T 4`, and `las tres y media` becomes `3 + 30`.
"""

import re
import unicodedata
from functools import cache

from clockwidget.checks import quoted, short_text
from clockwidget.clock.time import Time
from clockwidget.language.catalogue import LANGUAGES, catalogue

MAX_TEXT = 200

_SIGNS = {
    "skip": "",
    "oh": "0",
    "one": "1",
    "quarter": "15",
    "half": "H",
    "past": "P",
    "to": "T",
    "plus": "+",
    "minus": "-",
    "am": "AM",
    "pm": "PM",
    "night": "NIGHT",
    "noon": "NOON",
    "midnight": "MIDNIGHT",
}
_SHAPES = [
    (re.compile(pattern), direction)
    for pattern, direction in [
        (r"(?P<hour>\d+)", 1),
        (r"(?P<hour>\d+) (?:\+ |0 )?(?P<minute>\d+|H)", 1),
        (r"(?P<minute>\d+|H) P (?P<hour>\d+)", 1),
        (r"(?P<minute>H) (?P<hour>\d+)", 1),
        (r"(?P<minute>\d+) T (?P<hour>\d+)", -1),
        (r"(?P<hour>\d+) - (?P<minute>\d+)", -1),
    ]
]
_HALF_DAYS = {"AM", "PM", "NIGHT", "NOON", "MIDNIGHT"}


def read_time(text: str) -> Time:
    short_text("A time", text, MAX_TEXT)
    try:
        return _read(text)
    except ValueError as cause:
        raise ValueError(f"Can't read {quoted(text)} as a time: {cause}") from None


def _read(text: str) -> Time:
    if re.match(r"\s*[-−]\s*\d", text):
        raise ValueError("a time can't be negative")
    if re.search(r"\d[:.]\d(?!\d)", text):
        raise ValueError("the minutes need two digits, as in 3:05 or 3:50")
    signs, half_day = _without_half_day(_signs(text))
    for shape, direction in _SHAPES:
        if match := shape.fullmatch(" ".join(signs)):
            minutes = int(match.groupdict().get("minute", "0").replace("H", "30"))
            if minutes > 59:
                raise ValueError(f"the minutes go from 0 to 59, not {minutes}")
            hour = _hour_of_day(int(match["hour"]), half_day)
            if direction < 0 and hour == 1 and half_day is None:
                hour = 13  # "Ten to 1" is 12:50, as it would be written.
            return Time(hour) + direction * minutes
    raise ValueError("try a form such as 3:45, 3:45 pm, 15:45 or quarter to four")


def _signs(text: str) -> list[str]:
    text = re.sub(r"(?<![\d:])(\d\d?:\d\d):[0-5]\d(?!\d)", r"\1", text)  # Spreadsheets add seconds.
    text = re.sub(r"(?<![\d:.])(\d\d?)(\d\d)(?![\d:])", r"\1:\2", text)
    signs = []
    words = _words(text)
    vocabulary = _vocabulary()
    while words:
        for length in range(min(len(words), 4), 0, -1):
            if (sign := vocabulary.get("".join(words[:length]))) is not None:
                break
        else:
            sign = words[0]
            if not (sign.isascii() and sign.isdigit()):
                raise ValueError(f"{quoted(sign)} is not a word for a time")
        signs += sign.split()
        del words[:length]
    return signs


def _without_half_day(signs: list[str]) -> tuple[list[str], str | None]:
    half_days = {sign for sign in signs if sign in _HALF_DAYS}
    if len(half_days) > 1:
        raise ValueError("it names two different parts of the day")
    half_day = half_days.pop() if half_days else None
    # "Noon" is the hour itself in "ten to noon", and only a part of the day in "12 noon".
    kept = [
        "12" if sign in ("NOON", "MIDNIGHT") and (place == 0 or signs[place - 1] in "PT") else sign
        for place, sign in enumerate(signs)
    ]
    return [sign for sign in kept if sign not in _HALF_DAYS], half_day


def _hour_of_day(hour: int, half_day: str | None) -> int:
    if hour > 23:
        raise ValueError(f"the hour goes from 0 to 23, not {hour}")
    if half_day is None:
        return hour
    if half_day == "NIGHT":
        half_day = "PM" if 6 <= hour < 12 or hour > 12 else "AM"
    morning = half_day in ("AM", "MIDNIGHT")
    if half_day in ("NOON", "MIDNIGHT") and hour not in ((0, 12) if morning else (12, 1, 2)):
        raise ValueError(f"{hour} o'clock is not {half_day.lower()}")
    if (hour > 12 and morning) or (hour == 0 and not morning):
        raise ValueError(f"hour {hour} is not in the {'morning' if morning else 'afternoon'}")
    return hour % 12 + (0 if morning else 12)


def _words(text: str) -> list[str]:
    """Lower-case words and numbers, with no accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.findall(r"\d+|[^\W\d_\u02bc]+", bare)


@cache
def _vocabulary() -> dict[str, str]:
    """Each known phrase, run together so that spacing and apostrophes don't matter."""
    phrases: dict[str, str] = {}
    for say in map(catalogue, LANGUAGES):
        phrases |= {word: str(number) for number, word in enumerate(say.listed("numbers"))}
        for kind, sign in _SIGNS.items():
            phrases |= dict.fromkeys(say.listed(f"reading.{kind}"), sign)
    return {"".join(_words(phrase)): sign for phrase, sign in phrases.items()}
