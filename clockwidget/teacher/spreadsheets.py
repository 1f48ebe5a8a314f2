"""Rows of cells from a file, however a spreadsheet, a form or a person saved it."""

import codecs
import csv
import io
import re
from collections import Counter

from clockwidget.errors import UserError

MAX_BYTES = 1_000_000
MAX_LINES = 10_000
MAX_CELLS = 100_000

Row = tuple[int, list[str]]  # The line that it starts on, and its cells.

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")
_DELIMITERS = "\t;,|"


def decoded(content: bytes) -> str:
    if len(content) > MAX_BYTES:
        raise UserError("list.too_large", limit=MAX_BYTES)
    if content.startswith(_NOT_TEXT):
        raise UserError("list.not_text")
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding, "replace")
    if content.count(0) > len(content) / 4:
        little = content[1::2].count(0) > content[::2].count(0)
        return content.decode("utf-16-le" if little else "utf-16-be", "replace")
    # Line by line, since lists get pasted together from files of both kinds.
    return "".join(map(_decoded_line, content.splitlines(keepends=True)))


def rows(text: str) -> list[Row]:
    """The rows that have a letter or a digit in them, with each cell tidied."""
    text = re.sub(r"\r\n?", "\n", re.sub(r"[\x00\x1a\ufeff\u200b]", "", text))
    if len(text) > MAX_BYTES or text.rstrip().count("\n") >= MAX_LINES:
        raise UserError("list.too_long", lines=MAX_LINES, characters=MAX_BYTES)
    delimiter = _delimiter(text)
    if text.count(delimiter) > MAX_CELLS:
        raise UserError("list.too_many_cells", limit=MAX_CELLS)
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


def safe_cell(text: str) -> str:
    """Text that a spreadsheet will show, and not run as a formula."""
    return f"'{text}" if re.match(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]", text) else text


def _decoded_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")


def _delimiter(text: str) -> str:
    """The one that is on the most lines. Where that ties, a comma is likely part of a name."""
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
