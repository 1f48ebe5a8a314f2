"""The pupil and the codes on one line of a class list."""

import re
import unicodedata
from dataclasses import replace

from clockwidget.core.codes import MAX_TEXT
from clockwidget.course.lesson import Course
from clockwidget.learner.players import Player
from clockwidget.learner.progress_code import ProgressCode
from clockwidget.teacher.results.columns import ADDRESS, DATE, Columns
from clockwidget.teacher.results.entries import Entry, Identity, Line, Problem
from clockwidget.teacher.results.finding_codes import (
    ParsedCode,
    is_old_progress_code,
    is_surely_a_code,
    near_code,
    take_codes,
)

MAX_NAME = 80

_ROUND_A_NAME = re.compile(r"^[\s:,;.]+|^- |^\d+[.)] +|[\s:,;-]+$")


def read_in_columns(
    line: Line, cells: list[str], columns: Columns, course: Course
) -> list[Entry | Problem]:
    def cell(place: int | None) -> str:
        return cells[place] if place is not None and place < len(cells) else ""

    taken = [(cell(place), *take_codes(cell(place), course)) for place in columns.code]
    codes = [parsed for _, found, _ in taken for parsed in found]
    mistyped = [
        text if not found else near_code(rest)
        for text, found, rest in taken
        if (_mistyped_code(rest) if found else text and (not codes or near_code(text)))
    ]
    # A child may have typed their name into the code's box.
    beside = _names_in([rest for _, found, rest in taken if found])
    name = " ".join(filter(None, map(cell, columns.pupil))) or " ".join(beside)
    who = _who(name, cell(columns.account), Player.called(cell(columns.player)))
    return _entries(line, who, codes) + _problems(line, who, mistyped, codes, course)


def read_as_free_text(line: Line, cells: list[str], course: Course) -> list[Entry | Problem]:
    """Read a line without columns. All but its codes, dates and email address is the name."""
    taken = [take_codes(cell, course) for cell in cells]
    codes, rest = [parsed for found, _ in taken for parsed in found], [text for _, text in taken]
    address = next(filter(ADDRESS.fullmatch, (text.strip() for text in rest)), "")
    rest = [text for text in rest if text.strip() != address]
    attempts = [_mistyped_code(text) if codes else near_code(text) for text in rest]
    names = _names_in([text.replace(near, "") for text, near in zip(rest, attempts, strict=True)])
    who = _who(" ".join(names), address)
    if len(names) == len(codes) > 1:  # Several pupils on one line.
        pairs = zip(names, codes, strict=True)
        entries = [e for name, parsed in pairs for e in _entries(line, _who(name), [parsed])]
    else:
        entries = _entries(line, who, codes)
    return entries + _problems(line, who, [*filter(None, attempts)], codes, course)


def _mistyped_code(text: str) -> str:
    near = near_code(text)
    return near if near and is_surely_a_code(near) else ""


def _names_in(cells: list[str]) -> list[str]:
    stretches = (text[: 4 * MAX_TEXT].strip() for cell in cells for text in cell.split("\n"))
    parts = (_ROUND_A_NAME.sub("", text) for text in stretches)
    names = [part for part in parts if part and not DATE.search(part) and "@" not in part[1:]]
    # A number alone is a seat, unless there is a name beside it.
    return [name for name in names if not name.isdigit()] or names


def _who(name: str, address: str = "", player: Player | None = None) -> Identity:
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    address = next(filter(ADDRESS.fullmatch, (address, name)), "")[: 2 * MAX_NAME]
    words = name.split()
    # An animal may follow the name. The longest, such as "Caballito de mar 40", has four words.
    for start in range(max(0, len(words) - 4), len(words)):
        if called := Player.called(" ".join(words[start:])):
            return Identity(name=" ".join(words[:start])[:MAX_NAME], player=called)
    if address and (not name or ADDRESS.fullmatch(name)):
        name = "" if player else (name or address).partition("@")[0]
    return Identity(
        name=name[:MAX_NAME], account="" if player else address.casefold(), player=player
    )


def _entries(line: Line, who: Identity, codes: list[ParsedCode]) -> list[Entry | Problem]:
    """An entry for each code. One that names its player lends them to the line's other codes."""
    players = [_player_in(parsed) for parsed in codes]
    on_the_line = who.player or next(filter(None, players), None)
    return [
        Entry(line, replace(who, player=player or on_the_line), parsed)
        for player, parsed in zip(players, codes, strict=True)
    ]


def _player_in(parsed: ParsedCode) -> Player | None:
    if isinstance(parsed, ProgressCode):
        return parsed.player
    return Player(parsed.stamp.player) if parsed.stamp.player else None


def _problems(
    line: Line, who: Identity, mistyped: list[str], codes: list[ParsedCode], course: Course
) -> list[Problem]:
    if not (codes or mistyped):
        return [Problem(line, who, "")]
    return [
        Problem(line, who, text[:MAX_TEXT], is_old_progress_code(text, course)) for text in mistyped
    ]
