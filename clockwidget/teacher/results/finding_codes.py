"""Finding codes, valid or mistyped, in whatever text was typed round them."""

import re
from collections.abc import Iterator

from clockwidget.core.codes import MAX_TEXT, bare_code
from clockwidget.course.lesson import Course
from clockwidget.course.result_codes import CODE_LENGTHS
from clockwidget.learner import progress_code
from clockwidget.learner.any_code import ParsedCode, parsed_or_none
from clockwidget.learner.progress_code import ProgressCode

LENGTHS = {**CODE_LENGTHS, **progress_code.LENGTHS}

# Codes are written in groups of four, but for the older result codes, which are in two halves.
_GROUPED = "KWX"
_IN_FOURS = r"[KkWwXx][A-Za-z0-9]{3}(?:-[A-Za-z0-9]{4}){2,19}(?:-[A-Za-z0-9]{1,4})?\b"
_NEARLY_IN_FOURS = (
    r"[KkWwXx](?![a-z]+ [A-Z])[A-Za-z0-9]{2,4}(?:[ -][A-Za-z0-9]{3,5}){2,19}"
    r"(?:[ -][A-Za-z0-9]{1,2})?"
    r"|[KWX][A-Z0-9]{7,81}"
)
_IN_HALVES = (
    r"[Qq][A-Za-z0-9]{4,11}-[A-Za-z0-9]{5,12}"
    r"|(?:[RrTt](?![a-z]+ )[A-Za-z0-9]{2,5} |[A-Za-z0-9]{3,6}-?)[A-Za-z0-9]{4,7}"
)
_CUT_SHORT = r"[RrTtQq][A-Za-z0-9]{2,5}-[A-Za-z0-9]{1,3}|[RT]\d[A-Z0-9]{2,4}"
_CODE_SHAPED = re.compile(rf"\b(?:{_NEARLY_IN_FOURS}|{_IN_HALVES}|{_CUT_SHORT})\b")
# A code's worth of letters and digits, however spaced. It looks ahead, so that matches may overlap.
_FROM_ITS_LETTER = "|".join(
    rf"{letter}(?:[\W_]{{0,3}}[^\W_]){{{lengths[0] - 1},{lengths[-1] - 1}}}"
    for letter, lengths in LENGTHS.items()
)
# Chinese has no spaces, so a code may begin straight after a name.
_CODE_LONG = re.compile(
    rf"(?:\b|(?<=[\u3400-\u9fff]))(?=({_FROM_ITS_LETTER})(?![^\W_]))", re.IGNORECASE
)
# Cyrillic and Greek capitals, which a child types for the Latin ones that they look like.
_LOOK_ALIKES = str.maketrans(
    "\u0410\u0412\u0421\u0415\u041d\u041a\u041c\u041e\u0420\u0422\u0425\u0423\u0406"
    "\u0391\u0392\u0395\u0396\u0397\u0399\u039a\u039c\u039d\u039f\u03a1\u03a4\u03a5\u03a7",
    "ABCEHKMOPTXYIABEZHIKMNOPTYX",
)
_WORD = re.compile(r"[^\W_]+")
# After this many invalid candidates, a cell is taken for prose and the search stops. Grouped codes
# are allowed more, since they have a second check, and many names begin as they do.
_MAX_FAILURES, _MAX_GROUPED_FAILURES = 3, 40


def take_codes(cell: str, course: Course) -> tuple[list[ParsedCode], str]:
    """The valid codes in a cell, and the rest of its text, with a line break for each code."""
    found, stretches, start, searched = [], [], 0, 0
    tries_left = {False: _MAX_FAILURES + 1, True: _MAX_GROUPED_FAILURES + 1}
    for match in _CODE_LONG.finditer(cell.translate(_LOOK_ALIKES)):
        is_grouped = _letter(match[1]) in _GROUPED
        if match.start() < searched or not tries_left[is_grouped]:
            continue
        if read := next(_readings(match[1], course), None):
            parsed, length = read
            found.append(parsed)
            stretches.append(cell[start : match.start()])
            start = searched = match.start() + length
            continue
        tries_left[is_grouped] -= 1
        if mistyped := re.match(_IN_FOURS, match[1]):
            searched = match.start() + mistyped.end()  # Its tail could pass for a result code.
    return found, "\n".join([*stretches, cell[start:]])


def near_code(cell: str) -> str:
    """The first part of a cell that looks like a code, valid or not. It is empty if none does."""
    for match in _CODE_SHAPED.finditer(cell[: 4 * MAX_TEXT]):
        text = match[0]
        if re.search(r"[A-Za-z]", text) and (
            re.search(r"\d", text) or (text.isupper() and "-" in text)
        ):
            return text
    return ""


def is_surely_a_code(near: str) -> bool:
    """Whether text from `near_code` must be a code, and can't be part of a name."""
    letter = near[0].upper()
    if letter in _GROUPED:
        return near.isupper() or near.count("-") > 1
    return letter in CODE_LENGTHS


def holds_code(cell: str, course: Course) -> bool:
    return bool(take_codes(cell, course)[0] or near_code(cell))


def is_old_progress_code(text: str, course: Course) -> bool:
    return isinstance(parsed_or_none(text, course), ProgressCode)


def _readings(text: str, course: Course) -> Iterator[tuple[ParsedCode, int]]:
    """Each valid code that the text starts with, and its length, longest first.

    A kind of code whose length varies may end at any word.
    """
    ends = (
        [word.end() for word in _WORD.finditer(text)]
        if len(LENGTHS[_letter(text)]) > 1
        else [len(text)]
    )
    tries = ((parsed_or_none(text[:end], course), end) for end in reversed(ends))
    return ((parsed, end) for parsed, end in tries if parsed)


def _letter(text: str) -> str:
    return bare_code(text[0])
