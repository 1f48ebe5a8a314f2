"""The pupil and the codes on one line of a class list."""

import re
import unicodedata
from dataclasses import replace

from clockwidget.core.codes import MAX_TEXT
from clockwidget.course.lesson import Course
from clockwidget.course.stamp import Stamp
from clockwidget.learner.any_code import ParsedCode
from clockwidget.learner.players import Player
from clockwidget.learner.progress_code import ProgressCode
from clockwidget.teacher.results.columns import ADDRESS, DATE, Columns
from clockwidget.teacher.results.dates import without_dates
from clockwidget.teacher.results.entries import Entry, Identity, Line, Problem, code_of
from clockwidget.teacher.results.finding_codes import (
    is_old_progress_code,
    is_surely_a_code,
    near_code,
    take_codes,
)
from clockwidget.teacher.results.paper_marks import PaperMark

MAX_NAME = 80

_ROUND_A_NAME = re.compile(r"^[\s:,;.：，；、،؛]+|^- |^\d+(?:[.)] +|、)|[\s:,;：，；、،؛-]+$")


def read_in_columns(
    line: Line, cells: list[str], columns: Columns, course: Course, *, are_chosen: bool
) -> list[Entry | Problem]:
    """A code in another column counts too, unless the teacher has chosen the codes' columns."""

    def cell(place: int | None) -> str:
        return cells[place] if place is not None and place < len(cells) else ""

    taken = [(cell(place), *take_codes(cell(place), course)) for place in columns.code]
    codes = [parsed for _, found, _ in taken for parsed in found]
    mistyped = [
        text if not found else near_code(rest)
        for text, found, rest in taken
        if (_mistyped_code(rest) if found else text and (not codes or near_code(text)))
    ]
    others = {
        place: take_codes(text, course)
        for place, text in enumerate(cells)
        if place not in (*columns.code, *columns.examples)
    }
    strays = [parsed for found, _ in others.values() for parsed in found if parsed not in codes]
    # A child may have typed their name into the code's box.
    beside = _names_in([rest for _, found, rest in taken if found])
    named = (others[place][1] if place in others else cell(place) for place in columns.pupil)
    who = _who(
        " ".join(named).strip() or " ".join(beside),
        cell(columns.account),
        Player.called(cell(columns.player)),
    )
    who = replace(who, seat=cell(columns.seat)[:MAX_NAME], class_label=cell(columns.school_class))
    if mark := next(
        filter(None, (PaperMark.parsed_or_none(text, course) for text in mistyped)), None
    ):
        return [Entry(line, who, mark)]
    uncounted = [
        Problem(line, who, code_of(each, course), "other_column") for each in strays if are_chosen
    ]
    codes += [] if are_chosen else strays
    return [*_entries(line, who, codes), *_problems(line, who, mistyped, codes, course), *uncounted]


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
        entries = [
            entry
            for part, (name, parsed) in enumerate(zip(names, codes, strict=True))
            for entry in _entries(replace(line, part=part), _who(name), [parsed])
        ]
    else:
        entries = _entries(line, who, codes)
    return entries + _problems(line, who, [*filter(None, attempts)], codes, course)


def _mistyped_code(text: str) -> str:
    near = near_code(text)
    return near if near and is_surely_a_code(near) else ""


def _names_in(cells: list[str]) -> list[str]:
    stretches = (text[: 4 * MAX_TEXT].strip() for cell in cells for text in cell.split("\n"))
    parts = (_ROUND_A_NAME.sub("", without_dates(text)) for text in stretches)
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
    """An entry for each code. One child's line lends that child to its older codes."""
    lenders = (each for each in codes if who.name or isinstance(each, ProgressCode))
    named = {_with_stamp(who, each.stamp) for each in lenders if each.stamp.player}
    lent = named.pop() if len(named) == 1 else who

    def whose(stamp: Stamp) -> Identity:
        if stamp.player:
            return _with_stamp(who, stamp)
        return lent if stamp.day is None else who

    return [Entry(line, whose(each.stamp), each) for each in codes]


def _with_stamp(who: Identity, stamp: Stamp) -> Identity:
    class_number = stamp.class_number if stamp.names_a_child else None
    return replace(who, player=Player(stamp.player), class_number=class_number)


def _problems(
    line: Line, who: Identity, mistyped: list[str], codes: list[ParsedCode], course: Course
) -> list[Problem]:
    if not (codes or mistyped):
        return [Problem(line, who, "", "no_code")]
    return [
        Problem(
            line,
            who,
            text[:MAX_TEXT],
            "progress" if is_old_progress_code(text, course) else "mistyped",
        )
        for text in mistyped
    ]
