"""Telling a list's titles and headings from its pupils' lines."""

from itertools import groupby, pairwise
from typing import NamedTuple

from clockwidget.course.lesson import Course
from clockwidget.teacher.results import headings
from clockwidget.teacher.results.columns import DATE, MAX_COLUMNS
from clockwidget.teacher.results.finding_codes import holds_code, near_code, take_codes
from clockwidget.teacher.results.spreadsheets import Row, rows


class Table(NamedTuple):
    heading: list[str]  # Empty if it has none.
    body: list[Row]
    part: int = 0  # Tables that stand side by side are counted from the left.


def tables_in(text: str, course: Course) -> tuple[list[Row], list[Table]]:
    """A list's title and heading rows, and its tables. Exports pasted together make several."""
    found = _with_names_joined_to_codes(rows(text), course)
    lines = [cells for _, cells in found]
    is_heading = [_is_a_heading(*pair, course) for pair in pairwise([*lines, []])]
    start = _start_of_the_body(lines, is_heading, course)
    above = found[:start]
    tables = [Table(lines[start - 1] if start and _filled(lines[start - 1]) > 1 else [], [])]
    for row, begins_a_table in zip(found[start:], is_heading[start:], strict=True):
        if begins_a_table or row[1] == tables[0].heading:
            above.append(row)
            tables.append(Table(row[1], []))
        else:
            tables[-1].body.append(row)
    return above, [part for table in tables for part in _side_by_side(table)]


def _side_by_side(table: Table) -> list[Table]:
    """A table in its parts, where its headings go name, code, name, code or the other way round."""
    roles = [
        (place, "code" if headings.suggests_codes(title) else headings.pupil_rank(title))
        for place, title in enumerate(table.heading[:MAX_COLUMNS])
        if headings.suggests_codes(title) or headings.pupil_rank(title) < headings.UNKNOWN
    ]
    runs = [next(run) for _, run in groupby(roles, key=lambda role: role[1] == "code")]
    kinds = [kind for _, kind in runs]
    if len(runs) < 4 or kinds != kinds[:2] * (len(runs) // 2):
        return [table]
    # A column before the first part, such as a date, is every part's.
    starts, parts = [place for place, _ in runs[::2]], []
    for number, (start, end) in enumerate(zip(starts, [*starts[1:], None], strict=True)):
        heading = [*table.heading[: starts[0]], *table.heading[start:end]]
        body = [
            (line, [*cells[: starts[0]], *cells[start:end]])
            for line, cells in table.body
            if any(cells[start:end]) or (not number and not any(cells[start:]))
        ]
        parts.append(Table(heading, body, number))
    return parts


def _start_of_the_body(lines: list[list[str]], is_heading: list[bool], course: Course) -> int:
    with_codes = (
        place
        for place, cells in enumerate(lines)
        if not is_heading[place] and any(holds_code(cell, course) for cell in cells)
    )
    first_code = next(with_codes, len(lines))
    if any(is_heading[:first_code]):
        return is_heading.index(True) + 1
    if first_code in (0, len(lines)):
        return 0
    # No line is worded like a heading. Take the first with as many cells as a pupil's line for one.
    # Failing that, a first line of one cell is a title.
    width = _filled(lines[first_code])
    as_full = (place + 1 for place in range(first_code) if 1 < width <= _filled(lines[place]))
    return next(as_full, 1 if len(lines[0]) == 1 else 0)


def _is_a_heading(cells: list[str], below: list[str], course: Course) -> bool:
    """Whether a row is a heading.

    It takes two clues, since a pupil's line may say "no code", and a heading may quote a code.
    """
    cells = cells[:MAX_COLUMNS]
    others = [cell for cell in cells if not headings.suggests_codes(cell)]
    words = [cell for cell in others if cell and not any(map(str.isdigit, cell))]
    signs = (
        len(others) < len(cells),
        any(headings.pupil_rank(cell) != headings.UNKNOWN for cell in words),
        any(top in words and DATE.search(low) for top, low in zip(cells, below, strict=False)),
    )
    return sum(signs) >= 2 and not any(
        take_codes(cell, course)[0] or (DATE.search(cell) and cell[0].isdigit()) for cell in others
    )


def _filled(cells: list[str]) -> int:
    return sum(map(bool, cells))


def _with_names_joined_to_codes(found: list[Row], course: Course) -> list[Row]:
    """Join a line that is only a name to a next line that is only a code."""
    joined: list[Row] = []
    for line, cells in found:
        above = joined[-1][1] if joined else []
        alone = len(cells) == len(above) == 1
        if alone and _is_only_a_code(cells[0], course) and _may_be_a_name(above[0], course):
            joined[-1] = (line, [*above, *cells])
        else:
            joined.append((line, cells))
    return joined


def _may_be_a_name(text: str, course: Course) -> bool:
    """Whether text could name a pupil. "Pupil 4" could, but "Pupils" and "Class 2B" are titles."""
    rank = headings.pupil_rank(text)
    is_a_title = rank > headings.UNKNOWN or (rank < headings.UNKNOWN and not text[-1].isdigit())
    return not (is_a_title or headings.suggests_codes(text) or holds_code(text, course))


def _is_only_a_code(text: str, course: Course) -> bool:
    """Whether text is a code, valid or mistyped, with no name beside it."""
    codes, rest = take_codes(text, course)
    attempt = near_code(rest)
    return bool(codes or attempt) and not any(map(str.isalnum, rest.replace(attempt, "")))
