"""Getting class lists as text out of a downloaded file: CSV, an Excel workbook or a zip."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable
from pathlib import PurePosixPath

from clockwidget.core.errors import UserError
from clockwidget.core.text_files import decoded_text
from clockwidget.teacher.results.spreadsheets import MAX_BYTES, check_size

MAX_LISTS = 20

_WORKBOOK = "xl/workbook.xml"
_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx")


def lists_in(name: str, content: bytes) -> dict[str, str]:
    """The text of each list in a file, by name: one for each sheet, or each such file in a zip."""
    if len(content) > MAX_BYTES:
        raise UserError("list.too_large", limit=MAX_BYTES)
    if not content.startswith(b"PK\x03\x04"):
        return {name: _text(content)}
    try:
        lists = {part: text for part, text in _unpacked(content).items() if text.strip()}
    except UserError:
        raise
    except Exception:  # A damaged archive or workbook can raise almost anything.
        raise UserError("list.damaged") from None
    if not lists:
        raise UserError("list.not_text")
    return {f"{name}: {part}" if len(lists) > 1 else name: text for part, text in lists.items()}


def _unpacked(content: bytes, room: int = MAX_BYTES, *, is_inner: bool = False) -> dict[str, str]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        # zipfile reads no more of a member than its stated size.
        if sum(member.file_size for member in archive.infolist()) > room:
            raise UserError("list.too_large_unpacked", limit=MAX_BYTES)
        if _WORKBOOK in archive.namelist():
            return _sheets(content)
        if is_inner:
            raise UserError("list.damaged")
        names = [name for name in archive.namelist() if _is_a_list(PurePosixPath(name))]
        check_count(len(names))
        lists = {}
        for name in names:
            if not name.lower().endswith(".xlsx"):
                lists[name] = _text(archive.read(name))
                continue
            room = MAX_BYTES - sum(map(len, lists.values()))
            sheets = _unpacked(archive.read(name), room, is_inner=True)
            lists |= {f"{name}: {title}": text for title, text in sheets.items()}
        check_count(len(lists))
        return lists


def check_count(lists: int) -> None:
    if lists > MAX_LISTS:
        raise UserError("list.too_many", limit=MAX_LISTS)


def _is_a_list(member: PurePosixPath) -> bool:
    """Whether a zip's member is a list, and not a hidden copy that a Mac or Excel adds."""
    return member.suffix.lower() in _SUFFIXES and not member.name.startswith((".", "~$"))


def _text(content: bytes) -> str:
    text = decoded_text(content)
    if text is None or text.startswith("%PDF"):
        raise UserError("list.not_text")
    return text


def _sheets(content: bytes) -> dict[str, str]:
    from openpyxl import load_workbook  # It is slow to load, and only this needs it.

    with warnings.catch_warnings(action="ignore"):  # They are about styles, which aren't read.
        sheets = load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets
        check_count(len(sheets))
        for sheet in sheets:
            sheet.reset_dimensions()  # Some programs state the wrong size.
        return {sheet.title: _as_text(sheet.iter_rows(values_only=True)) for sheet in sheets}


def _as_text(rows: Iterable[Iterable[object]]) -> str:
    """A sheet as tab-separated text.

    Its size is checked at each row, since a few bytes of a workbook can make millions of cells.
    """
    text, characters, cells = io.StringIO(), 0, 0
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    for number, row in enumerate(rows, 1):
        texts = ["" if value is None else str(value) for value in row]
        characters, cells = characters + sum(map(len, texts)), cells + len(texts)
        check_size(lines=number, characters=characters, cells=cells)
        writer.writerow(" ".join(cell.split()) for cell in texts)
    return text.getvalue().rstrip("\n")
