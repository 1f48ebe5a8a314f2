"""Picking out codes, and attempts at them, from whatever was typed round them."""

import re
from collections.abc import Iterator

from clockwidget.codes import MAX_TEXT
from clockwidget.course.lesson import Course
from clockwidget.course.result import CODE_LENGTHS, Result
from clockwidget.learner import passport
from clockwidget.learner.passport import Passport

Coded = Result | Passport

LENGTHS = {
    **{letter: range(length, length + 1) for letter, length in CODE_LENGTHS.items()},
    passport.LETTER: passport.LENGTHS,
}

_IN_FOURS = r"[Kk][A-Za-z0-9]{3}(?:-[A-Za-z0-9]{3,5}){2,6}(?:-[A-Za-z0-9]{1,2})?"
_IN_HALVES = r"(?:[RrTt](?![a-z]+ )[A-Za-z0-9]{2,5} |[A-Za-z0-9]{3,6}-?)[A-Za-z0-9]{4,7}"
_CODE_SHAPED = re.compile(rf"\b(?:{_IN_FOURS}|{_IN_HALVES})\b")
# A code's worth of letters and digits, however spaced. It looks ahead, so that matches may overlap.
_FROM_ITS_LETTER = "|".join(
    rf"{letter}(?:[\W_]{{0,3}}[^\W_]){{{lengths[0] - 1},{lengths[-1] - 1}}}"
    for letter, lengths in LENGTHS.items()
)
_CODE_LONG = re.compile(rf"\b(?=({_FROM_ITS_LETTER})(?![^\W_]))", re.IGNORECASE)
_WORD = re.compile(r"[^\W_]+")
_MAX_FAILURES = 3  # In one cell. Past that it is prose, and not worth searching.


def take_codes(cell: str, course: Course) -> tuple[list[Coded], str]:
    """The valid codes in a cell, and the text round them with a line for each stretch."""
    found, stretches, start, searched, failures = [], [], 0, 0, 0
    for match in _CODE_LONG.finditer(cell):
        if match.start() < searched:
            continue
        if read := next(_readings(match[1], course), None):
            coded, length = read
            found.append(coded)
            stretches.append(cell[start : match.start()])
            start = searched = match.start() + length
        elif (failures := failures + 1) > _MAX_FAILURES:
            break
        elif mistyped := re.match(rf"{_IN_FOURS}\b", match[1]):
            searched = match.start() + mistyped.end()  # Its tail could pass for a result code.
    return found, "\n".join([*stretches, cell[start:]])


def near_code(cell: str) -> str:
    """The stretch of a cell that looks like an attempt at a code."""
    for match in _CODE_SHAPED.finditer(cell[: 4 * MAX_TEXT]):
        text = match[0]
        if re.search(r"[A-Za-z]", text) and (
            re.search(r"\d", text) or (text.isupper() and "-" in text)
        ):
            return text
    return ""


def holds_code(cell: str, course: Course) -> bool:
    return bool(take_codes(cell, course)[0] or near_code(cell))


def is_progress_code(text: str, course: Course) -> bool:
    return _parsed(Passport, text, course) is not None


def _readings(text: str, course: Course) -> Iterator[tuple[Coded, int]]:
    """With the length of each. A progress code has no set length, so any word may be its last."""
    if text[0].upper() == passport.LETTER:
        ends = [word.end() for word in _WORD.finditer(text)]
        tries = ((_parsed(Passport, text[:end], course), end) for end in reversed(ends))
        yield from ((coded, end) for coded, end in tries if coded)
    elif result := _parsed(Result, text, course):
        yield result, len(text)


def _parsed(kind: type[Coded], text: str, course: Course) -> Coded | None:
    try:
        return kind.parse(text, course)
    except ValueError:
        return None
