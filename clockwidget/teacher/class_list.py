"""Finding the names and result codes in a class list. Nothing here is ever stored."""

import re
import unicodedata
from dataclasses import dataclass

from clockwidget.codes import MAX_TEXT, bare_code
from clockwidget.course.lesson import Course
from clockwidget.course.result import CODE_LENGTHS, Result
from clockwidget.learner.progress import Progress
from clockwidget.teacher.spreadsheets import Row, rows

MAX_NAME = 80

_CODE_HEADING = re.compile(r"\b(codes?|codigos?|results?|resultados?)\b")
_OTHER_CODE = re.compile(r"\b(class|clase|zip|post|postal|progress|progreso|school)\b")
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
_CODE_SHAPED = re.compile(
    r"\b(?:[RrTt](?![a-z]+ )[A-Za-z0-9]{2,5} |[A-Za-z0-9]{3,6}-?)[A-Za-z0-9]{4,7}\b"
)
# A code's worth of letters and digits, however spaced. It looks ahead, so that matches may overlap.
_FROM_ITS_LETTER = "|".join(
    rf"{letter}(?:[\W_]{{0,3}}[^\W_]){{{length - 1}}}" for letter, length in CODE_LENGTHS.items()
)
_CODE_LONG = re.compile(rf"\b(?=({_FROM_ITS_LETTER})(?![^\W_]))", re.IGNORECASE)
_MAX_FAILURES = 3  # In one cell. Past that it is prose, and not worth searching.


@dataclass(frozen=True)
class Entry:
    line: int
    name: str
    result: Result


@dataclass(frozen=True)
class Problem:
    """A line that gave no result. `text` is its mistyped code, or is empty if it has none."""

    line: int
    name: str
    text: str
    is_progress_code: bool = False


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
            Problem(line, name, code[:MAX_TEXT], _is_progress_code(code, course))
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
        alone = (
            len(cells) == len(above) == 1
            and len(bare_code(cells[0][:MAX_TEXT])) in CODE_LENGTHS.values()
        )
        if (
            alone
            and _holds_code(cells[0], course)
            and not _holds_code(above[0], course)
            and _columns(above) == _Columns()
        ):
            joined[-1] = (line, [*above, *cells])
        else:
            joined.append((line, cells))
    return joined


def _split_header(found: list[Row], course: Course) -> tuple[_Columns, list[Row]]:
    """Whatever stands above the first code is a header, or a title above one."""
    with_codes = (
        place
        for place, (_, cells) in enumerate(found)
        if any(_holds_code(cell, course) for cell in cells)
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
) -> tuple[list[Result], list[str], list[str]]:
    """A row's results, its mistyped codes, and its cells with both taken out."""
    results, rest = [], []
    for cell in cells:
        found, left = _take_codes(cell, course)
        results += found
        rest.append(left)
    if columns.codes:
        untouched = (i for i in columns.codes if i < len(cells) and rest[i] == cells[i])
        mistyped = [
            cells[i] for i in untouched if cells[i] and (not results or _near_code(cells[i]))
        ]
        return results, mistyped, rest
    mistyped = []
    for place, cell in enumerate(rest):
        if (
            place not in columns.names
            and (near := _near_code(cell))
            and (not results or near[0].upper() in CODE_LENGTHS)
        ):
            mistyped.append(near)
            rest[place] = cell.replace(near, "")
    return results, mistyped, rest


def _take_codes(cell: str, course: Course) -> tuple[list[Result], str]:
    """The valid codes in a cell, and the text round them with a line for each stretch."""
    results, stretches, start, failures = [], [], 0, 0
    for match in _CODE_LONG.finditer(cell):
        if match.start() < start:
            continue
        if result := _result(match[1], course):
            results.append(result)
            stretches.append(cell[start : match.start()])
            start = match.end(1)
        elif (failures := failures + 1) > _MAX_FAILURES:
            break
    return results, "\n".join([*stretches, cell[start:]])


def _result(text: str, course: Course) -> Result | None:
    try:
        return Result.parse(text, course)
    except ValueError:
        return None


def _is_progress_code(text: str, course: Course) -> bool:
    try:
        Progress.parse(text, course)
    except ValueError:
        return False
    return True


def _near_code(cell: str) -> str:
    """The stretch of a cell that looks like an attempt at a code."""
    for match in _CODE_SHAPED.finditer(cell[: 4 * MAX_TEXT]):
        text = match[0]
        if re.search(r"[A-Za-z]", text) and (
            re.search(r"\d", text) or (text.isupper() and "-" in text)
        ):
            return text
    return ""


def _holds_code(cell: str, course: Course) -> bool:
    return bool(_take_codes(cell, course)[0] or _near_code(cell))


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
