"""The job that reads a class's results."""

import argparse
import sys
from dataclasses import replace
from datetime import date
from pathlib import Path

from clockwidget.core.errors import UserError
from clockwidget.course.lesson import Course
from clockwidget.course.shipped import shipped_course
from clockwidget.hosts.cli.flags import given, linker, use_any_encoding
from clockwidget.language.catalogue import Catalogue, catalogue, language
from clockwidget.learner.classes import NO_NAME, SchoolClass
from clockwidget.links.options import ON, OPTIONS, LinkOptions
from clockwidget.teacher.book.book import Book
from clockwidget.teacher.book.file import MAX_BOOK_BYTES, is_a_book, joined, read_book
from clockwidget.teacher.book.filing import kept_entries
from clockwidget.teacher.results.class_list import ClassList
from clockwidget.teacher.results.columns import ChosenColumns, column_called
from clockwidget.teacher.results.entries import name_key
from clockwidget.teacher.results.export import as_csv
from clockwidget.teacher.results.files import check_count, lists_in
from clockwidget.teacher.results.groups import seed_of_the_day
from clockwidget.teacher.results.reading import Answers, Reading
from clockwidget.teacher.results.report import report
from clockwidget.teacher.results.summary import ClassSummary

_FIRST_DAY = date(1970, 1, 1)


def results(options: argparse.Namespace) -> None:
    wording, files = catalogue(language(options.lang or "en")), options.file
    for output in filter(None, (options.csv, options.excel, options.groups)):
        if output.exists() and any(file != "-" and output.samefile(file) for file in files):
            raise UserError("list.overwrite", file=output)
    typed = {"class": ON} | given(options, OPTIONS)
    usual, today = LinkOptions.of((), shipped_course(), **typed), (date.today() - _FIRST_DAY).days
    reading = _reading(options, usual.class_to_ask or NO_NAME, wording, today)
    use_any_encoding()
    print(report(reading, options.by))
    if not reading.pupils:
        raise UserError("list.no_code", file=", ".join(files))
    summaries = [each for each in reading.summaries.values() if each.pupils]
    page = options.groups and _groups_page(summaries, usual, options, today)
    for output, content in (
        (options.csv, as_csv(summaries, wording, excel=False)),
        (options.excel, as_csv(summaries, wording, excel=True)),
        (options.groups, page),
    ):
        if output:
            output.write_bytes(content)


def _reading(
    options: argparse.Namespace, school_class: SchoolClass, wording: Catalogue, today: int
) -> Reading:
    course, texts, book = shipped_course(), dict[str, str](), Book()
    for name in options.file:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            content = file.read(MAX_BOOK_BYTES + 1)
        if is_a_book(name, content):
            book = joined(book, read_book(content, course), course)
        else:
            texts |= lists_in(name, content)
        check_count(len(texts))
    return Reading.of(
        [replace(each, school_class=school_class) for each in _class_lists(texts, options, course)],
        course,
        wording,
        today,
        kept={each: kept_entries(book, each, course) for each in book.sizes},
        known=book.sizes,
        answers=Answers(one_child=frozenset(map(name_key, options.retake))),
    )


def _class_lists(
    texts: dict[str, str], options: argparse.Namespace, course: Course
) -> list[ClassList]:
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


def _groups_page(
    summaries: list[ClassSummary], usual: LinkOptions, options: argparse.Namespace, today: int
) -> bytes:
    from clockwidget.teacher.printing.groups_page import groups_page

    link_to, seed = linker(options), seed_of_the_day(today)
    return groups_page(summaries, options.by, usual, link_to, seed=seed, paper=options.paper)
