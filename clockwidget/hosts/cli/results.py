"""The job that reads a class's results."""

import argparse
import sys
from datetime import date
from pathlib import Path

from clockwidget.core.errors import UserError
from clockwidget.course.shipped import shipped_course
from clockwidget.hosts.cli.flags import given, linker, use_any_encoding
from clockwidget.language.catalogue import catalogue, language
from clockwidget.links.options import OPTIONS, LinkOptions
from clockwidget.teacher.desk.link_fields import DESK_OPTIONS, first_text
from clockwidget.teacher.results.class_list import ClassList
from clockwidget.teacher.results.columns import ChosenColumns, column_called
from clockwidget.teacher.results.files import check_count, lists_in
from clockwidget.teacher.results.groups import seed_of_the_day
from clockwidget.teacher.results.report import report
from clockwidget.teacher.results.spreadsheets import MAX_BYTES
from clockwidget.teacher.results.summary import ClassSummary


def results(options: argparse.Namespace) -> None:
    wording, files = catalogue(language(options.lang or "en")), options.file
    for output in filter(None, (options.csv, options.excel, options.groups)):
        if output.exists() and any(file != "-" and output.samefile(file) for file in files):
            raise UserError("list.overwrite", file=output)
    summary = ClassSummary.of(_class_lists(options), shipped_course(), wording)
    use_any_encoding()
    print(report(summary, options.by))
    if not summary.pupils:
        raise UserError("list.no_code", file=", ".join(files))
    page = options.groups and _groups_page(summary, options)
    for output, content in (
        (options.csv, summary.csv()),
        (options.excel, summary.csv(excel=True)),
        (options.groups, page),
    ):
        if output:
            output.write_bytes(content)


def _class_lists(options: argparse.Namespace) -> list[ClassList]:
    course, texts = shipped_course(), dict[str, str]()
    for name in options.file:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            texts |= lists_in(name, file.read(MAX_BYTES + 1))
        check_count(len(texts))
    lists = []
    for name, text in texts.items():
        listed = ClassList.read(text, course, name if len(texts) > 1 else "")
        pupil, code = (
            tuple(column_called(column, listed.titles) for column in columns)
            for columns in (options.pupil_column, options.code_column)
        )
        lists.append(
            listed.with_columns(ChosenColumns(pupil, code), course) if pupil or code else listed
        )
    return lists


def _groups_page(summary: ClassSummary, options: argparse.Namespace) -> bytes:
    from clockwidget.teacher.printing.groups_page import groups_page

    typed = {each.name: first_text(each) for each in DESK_OPTIONS if each.desk_default}
    typed |= given(options, OPTIONS)
    usual, link_to = LinkOptions.of((), summary.course, **typed), linker(options)
    seed = seed_of_the_day((date.today() - date(1970, 1, 1)).days)
    return groups_page(summary, options.by, usual, link_to, seed=seed, paper=options.paper)
