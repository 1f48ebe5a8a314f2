"""Rows of cells from a list's text, however a spreadsheet, a form or a person saved it."""

import csv
import io
import re
from collections import Counter

from clockwidget.core.errors import UserError

MAX_BYTES = 1_000_000
MAX_LINES = 10_000
MAX_CELLS = 100_000

Row = tuple[int, list[str]]  # The line that it starts on, and its cells.

_DELIMITERS = "\t;,|"


def rows(text: str) -> list[Row]:
    """The rows that have a letter or a digit in them, with each cell tidied."""
    text = re.sub(r"\r\n?", "\n", re.sub(r"[\x00\x1a\ufeff\u200b]", "", text))
    check_size(lines=text.rstrip().count("\n") + 1, characters=len(text))
    delimiter = _delimiter(text)
    check_size(cells=text.count(delimiter))
    try:
        found = _quoted_rows(text, delimiter)
    except csv.Error:
        # A stray quotation mark would otherwise swallow every line after it.
        lines = enumerate(text.split("\n"), 1)
        found = [
            (number, [cell.strip(' "') for cell in line.split(delimiter)]) for number, line in lines
        ]
    tidied = ((number, [_tidy(cell) for cell in cells]) for number, cells in found)
    return [(number, cells) for number, cells in tidied if any(map(str.isalnum, "".join(cells)))]


def check_size(*, lines: int = 0, characters: int = 0, cells: int = 0) -> None:
    if lines > MAX_LINES or characters > MAX_BYTES:
        raise UserError("list.too_long", lines=MAX_LINES, characters=MAX_BYTES)
    if cells > MAX_CELLS:
        raise UserError("list.too_many_cells", limit=MAX_CELLS)


def safe_cell(text: str) -> str:
    """Text that a spreadsheet will show, and not run as a formula."""
    return f"'{text}" if re.match(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]", text) else text


def _delimiter(text: str) -> str:
    """The delimiter on the most lines. A tab or semicolon wins a tie, as names may have commas."""
    lines = re.sub(r'"[^"\n]*"', "", text).split("\n")
    counts = Counter(delimiter for line in lines for delimiter in _DELIMITERS if delimiter in line)
    return max(_DELIMITERS, key=counts.__getitem__)


def _quoted_rows(text: str, delimiter: str) -> list[Row]:
    padded = re.sub(rf'" +(?=[{delimiter}\n]|$)', '"', text)
    reader = csv.reader(
        io.StringIO(padded), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    found, start = [], 1
    for cells in reader:
        found.append((start, cells))
        start = reader.line_num + 1
    return found


def _tidy(cell: str) -> str:
    return " ".join("".join(c if c.isprintable() or c == "\u200d" else " " for c in cell).split())
