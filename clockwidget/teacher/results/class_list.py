"""One list of a class's codes, typed or from a file.

Each line becomes an `Entry` (a result), a `Problem` (a line for the teacher to check) or a heading.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from clockwidget.course.lesson import Course
from clockwidget.language.catalogue import Catalogue
from clockwidget.learner.classes import NO_NAME, SchoolClass
from clockwidget.teacher.results import export
from clockwidget.teacher.results.columns import (
    MAX_COLUMNS,
    ChosenColumns,
    Columns,
    column_letter,
    found_columns,
)
from clockwidget.teacher.results.dates import times_sent
from clockwidget.teacher.results.entries import Entry, Evidence, Identity, Line, Problem
from clockwidget.teacher.results.finding_codes import holds_code, take_codes
from clockwidget.teacher.results.lines import read_as_free_text, read_in_columns
from clockwidget.teacher.results.spreadsheets import Row
from clockwidget.teacher.results.tables import Table, tables_in

_SHOWN_OF_A_HEADING = 60  # Characters.


@dataclass(frozen=True, kw_only=True)
class ClassList:
    """A list that has been read. `titles`, `columns` and `choice` describe its first table."""

    name: str = ""
    text: str = ""
    school_class: SchoolClass = NO_NAME  # For the lines that don't say their own.
    choice: ChosenColumns = ChosenColumns()
    entries: tuple[Entry, ...] = ()
    problems: tuple[Problem, ...] = ()
    heading_rows: tuple[Row, ...] = ()
    titles: tuple[str, ...] = ()
    columns: Columns = Columns()

    @classmethod
    def read(
        cls, text: str, course: Course, name: str = "", choice: ChosenColumns = ChosenColumns()
    ) -> Self:
        heading_rows, tables = tables_in(text, course)
        heading, body, _ = tables[0]
        width = max(map(len, [heading, *(cells for _, cells in body)]))
        titles = (*heading, *[""] * (width - len(heading)))[:MAX_COLUMNS]
        if max((*choice.pupil, *choice.code), default=0) >= width:
            choice = ChosenColumns()  # The list has been edited, and has lost that column.
        choices = [choice if table.heading == heading else ChosenColumns() for table in tables]
        columns = [_columns(*pair, course) for pair in zip(tables, choices, strict=True)]
        read = [
            each
            for table in zip(tables, columns, choices, strict=True)
            for each in _read_table(name, *table, course)
        ]
        return cls(
            name=name,
            text=text,
            choice=choice,
            entries=tuple(each for each in read if isinstance(each, Entry)),
            problems=tuple(each for each in read if isinstance(each, Problem)),
            heading_rows=tuple(heading_rows),
            titles=titles,
            columns=columns[0],
        )

    def with_columns(self, choice: ChosenColumns, course: Course) -> Self:
        return replace(
            self.read(self.text, course, self.name, choice), school_class=self.school_class
        )

    def title(self, places: tuple[int, ...], wording: Catalogue) -> str:
        """The headings of these columns, or the letter of any that has no heading."""
        titles = (
            _shortened(self.titles[place]) or wording("results.column", letter=column_letter(place))
            for place in places
        )
        return " + ".join(titles) or wording("results.no_column")

    def heading_lines(self, wording: Catalogue) -> list[str]:
        examples = self.columns.examples
        skipped = [wording("results.example", title=self.title(examples, wording))] * bool(examples)
        return [
            wording("results.heading", line=number, text=_shortened(", ".join(filter(None, cells))))
            for number, cells in self.heading_rows
        ] + skipped


def _shortened(text: str) -> str:
    return text if len(text) <= _SHOWN_OF_A_HEADING else f"{text[:_SHOWN_OF_A_HEADING]}…"


def _columns(table: Table, choice: ChosenColumns, course: Course) -> Columns:
    if not table.heading and choice == ChosenColumns():
        return Columns()
    if export.is_export_heading(table.heading) and choice == ChosenColumns():
        return export.COLUMNS
    # Short lines, such as those typed in under a table, say nothing about its columns.
    body = [cells for _, cells in table.body]
    whole = [cells for cells in body if len(cells) >= len(table.heading)]
    return found_columns(table.heading, whole or body, choice, course)


def _read_table(
    source: str, table: Table, columns: Columns, choice: ChosenColumns, course: Course
) -> Iterator[Entry | Problem]:
    is_ours = export.is_export_heading(table.heading)
    body = list(export.restored_rows(table.body)) if is_ours else table.body
    repeats: Counter[tuple[Identity, Evidence]] = Counter()
    for (number, cells), sent in zip(body, times_sent([cells for _, cells in body]), strict=True):
        line = Line(source, number, table.part)
        if _fits_columns(columns, choice, cells, course):
            read = read_in_columns(line, cells, columns, course, are_chosen=bool(choice.code))
        else:
            read = read_as_free_text(line, cells, course)
        for each in read:
            if isinstance(each, Problem):
                yield each
                continue
            repeat = repeats[each.who, each.parsed] if is_ours and not sent else 0
            repeats[each.who, each.parsed] += 1
            yield replace(each, sent=sent, is_settled=is_ours, repeat=repeat)


def _fits_columns(
    columns: Columns, choice: ChosenColumns, cells: list[str], course: Course
) -> bool:
    """Whether a row can be read by its table's columns.

    A line typed in under the table can't, and nor can one whose code is in the wrong cell.
    """
    with_codes = {place for place, cell in enumerate(cells) if holds_code(cell, course)}
    with_codes -= {*columns.examples}
    if not columns.code or len(cells) == 1:
        return False
    if len(cells) <= min(columns.code):
        return not with_codes
    if choice.code or with_codes & {*columns.code}:
        return True
    return not any(take_codes(cells[place], course)[0] for place in with_codes)
