"""Finding the names and codes in a class list. Nothing here is ever stored."""

import re
import unicodedata
from dataclasses import dataclass

from clockwidget.codes import MAX_TEXT, bare_code
from clockwidget.course.lesson import Course
from clockwidget.course.result import CODE_LENGTHS
from clockwidget.teacher.finding_codes import (
    LENGTHS,
    Coded,
    holds_code,
    is_old_progress_code,
    is_surely_a_code,
    near_code,
    take_codes,
)
from clockwidget.teacher.spreadsheets import Row, rows

MAX_NAME = 80

_CODE_HEADING = re.compile(r"\b(codes?|codigos?|results?|resultados?)\b")
_OTHER_CODE = re.compile(r"\b(class|clase|zip|post|postal|school)\b")
# In order of preference: a form may have a name column and a seat column too.
_NAME_HEADINGS = (
    re.compile(r"\b((first|last|sur|full|fore)?names?|nombres?|apellidos?)\b"),
    re.compile(
        r"\b(pupils?|students?|child|learner|alumn[oa]s?|estudiantes?|initials|iniciales|who)\b"
    ),
    re.compile(r"\b(seat|asiento|puesto)\b"),
)
_SOMEONE_ELSE = re.compile(
    r"\b(teacher|class|lesson|school|user|e-?mail|maestr|docente|clase|leccion|usuario|correo)"
)
_DATE_OR_ADDRESS = re.compile(r"\d[/:.-]\d|\w@\w")


@dataclass(frozen=True)
class Entry:
    line: int
    name: str
    coded: Coded


@dataclass(frozen=True)
class Problem:
    """A line that gave no result. `text` is its mistyped code, or is empty if it has none."""

    line: int
    name: str
    text: str
    is_old_progress_code: bool = False


@dataclass(frozen=True)
class _Columns:
    """What a header says. Both are empty for a list with no header."""

    codes: tuple[int, ...] = ()
    names: tuple[int, ...] = ()


def read_class_list(text: str, course: Course) -> tuple[list[Entry], list[Problem]]:
    columns, body = _split_header(_paired(rows(text), course), course)
    entries, problems = [], []
    for line, cells in body:
        if columns.codes and _columns(cells) == columns:
            continue  # The header again, where two exports were pasted together.
        results, mistyped, rest = _sort_cells(cells, columns, course)
        parts = _name_parts(rest, columns)
        name = " ".join(parts)[:MAX_NAME]
        one_each = not columns.names and len(parts) == len(results)  # Several pupils on one line.
        names = parts if one_each else [name] * len(results)
        entries += [Entry(line, *pair) for pair in zip(names, results, strict=True)]
        problems += [
            Problem(line, name, code[:MAX_TEXT], is_old_progress_code(code, course))
            for code in mistyped
        ]
        if not (results or mistyped):
            problems.append(Problem(line, name, ""))
    return entries, problems


def _paired(found: list[Row], course: Course) -> list[Row]:
    """Join a line that is only a name to a next line that is only a code."""
    joined: list[Row] = []
    for line, cells in found:
        above = joined[-1][1] if joined else []
        code = bare_code(cells[0][:MAX_TEXT])
        alone = len(cells) == len(above) == 1 and _is_as_long_as_a_code(code)
        if (
            alone
            and holds_code(cells[0], course)
            and not holds_code(above[0], course)
            and _columns(above) == _Columns()
        ):
            joined[-1] = (line, [*above, *cells])
        else:
            joined.append((line, cells))
    return joined


def _is_as_long_as_a_code(bare: str) -> bool:
    """One whose first letter was mistyped is judged as a result code."""
    return len(bare) in (*CODE_LENGTHS["R"], *CODE_LENGTHS["T"], *LENGTHS.get(bare[:1], ()))


def _split_header(found: list[Row], course: Course) -> tuple[_Columns, list[Row]]:
    """Whatever stands above the first code is a header, or a title above one."""
    with_codes = (
        place
        for place, (_, cells) in enumerate(found)
        if any(holds_code(cell, course) for cell in cells)
    )
    first = next(with_codes, len(found))
    for place in reversed(range(first)):
        columns = _columns(found[place][1])
        if columns.codes or columns.names:
            is_title = len(found[place][1]) == 1 or not any(found[place][1][1:])
            return _Columns() if is_title else columns, found[place + 1 :]
    return _Columns(), found[first:] if first < len(found) else found


def _columns(cells: list[str]) -> _Columns:
    plain = [_plain(cell[:MAX_TEXT]) for cell in cells]
    codes = [
        i
        for i, cell in enumerate(plain)
        if _CODE_HEADING.search(cell) and not _OTHER_CODE.search(cell)
    ]
    people = [
        i for i, cell in enumerate(plain) if i not in codes and not _SOMEONE_ELSE.search(cell)
    ]
    named = ([i for i in people if heading.search(plain[i])] for heading in _NAME_HEADINGS)
    return _Columns(tuple(codes), tuple(next(filter(None, named), ())))


def _sort_cells(
    cells: list[str], columns: _Columns, course: Course
) -> tuple[list[Coded], list[str], list[str]]:
    """A row's results, its mistyped codes, and its cells with both taken out."""
    results, rest = [], []
    for cell in cells:
        found, left = take_codes(cell, course)
        results += found
        rest.append(left)
    if columns.codes:
        untouched = (i for i in columns.codes if i < len(cells) and rest[i] == cells[i])
        mistyped = [
            cells[i] for i in untouched if cells[i] and (not results or near_code(cells[i]))
        ]
        return results, mistyped, rest
    mistyped = []
    for place, cell in enumerate(rest):
        if (
            place not in columns.names
            and (near := near_code(cell))
            and (not results or is_surely_a_code(near))
        ):
            mistyped.append(near)
            rest[place] = cell.replace(near, "")
    return results, mistyped, rest


def _name_parts(cells: list[str], columns: _Columns) -> list[str]:
    if columns.names:
        parts = [cells[i] for i in columns.names if i < len(cells)]
    else:
        others = (cell for i, cell in enumerate(cells) if i not in columns.codes)
        stretches = (text[: 4 * MAX_TEXT].strip() for cell in others for text in cell.split("\n"))
        parts = [re.sub(r"^[\s:,;]+|^- |^\d+[.)] +|[\s:,;-]+$", "", text) for text in stretches]
        parts = [part for part in parts if part and not _DATE_OR_ADDRESS.search(part)]
        # A number alone is a seat, unless there is a name beside it.
        parts = [part for part in parts if not part.isdigit()] or parts
    return [
        unicodedata.normalize("NFC", " ".join(part.split()))[:MAX_NAME]
        for part in parts
        if part.strip()
    ]


def _plain(text: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", text)
    return unicodedata.normalize("NFKD", spaced.casefold()).encode("ascii", "ignore").decode()
