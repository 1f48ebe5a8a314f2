"""The files that the desk makes. ReportLab is slow to load, so each imports it when it is asked."""

from typing import NamedTuple

from clockwidget.activities.context import Context
from clockwidget.course.lesson import LessonSpec
from clockwidget.course.level import Level, level_named
from clockwidget.drawing.scenes.model import Download
from clockwidget.links.options import LinkOptions, read_seed
from clockwidget.teacher.book.book import Book
from clockwidget.teacher.book.file import FILE_NAME, as_file
from clockwidget.teacher.desk.entries import Entries
from clockwidget.teacher.printing.paper import SINGLE_SHEETS
from clockwidget.teacher.results.export import as_csv
from clockwidget.teacher.results.groups import Grouping
from clockwidget.teacher.results.summary import ClassSummary


class Sheet(NamedTuple):
    subject: str | LessonSpec
    level: str = ""
    number: str = ""


def printed(sheet: Sheet, part: str, lang: str, entries: Entries, context: Context) -> Download:
    from clockwidget.teacher.printing.printables import printable

    subject, level, number = sheet
    content = printable(
        context.course,
        subject,
        part=part,
        seed=read_seed(number or "1"),
        lang=lang,
        paper=entries["paper"],
        level=level_named(level or Level.CORE),
        code=entries["code"],
        week_starts=context.week_starts,
        home_lang=entries["home-language"],
        large_print=entries["print-size"] == "large",
    )
    name = subject if isinstance(subject, str) else subject.slug
    details = () if name in SINGLE_SHEETS else (level, part, number.strip())
    return _pdf("-".join(filter(None, (name, *details))), content)


def cards(options: LinkOptions, entries: Entries) -> Download:
    from clockwidget.teacher.printing.player_cards import player_cards

    return _pdf("player-cards", player_cards(options, entries.link_to, entries["paper"]))


def plan(day: int, options: LinkOptions, entries: Entries, context: Context) -> Download:
    from clockwidget.teacher.printing.plan_pages import PrintedPlan

    days, grade = entries.planned_days, entries["grade"]
    pages = PrintedPlan(
        context.course,
        grade,
        days,
        options,
        entries.link_to,
        entries["paper"],
        context.week_starts,
        large_print=entries["print-size"] == "large",
    )
    if day:
        return _pdf(f"plan-{grade}-day-{day}", pages.paper_for(days[day - 1]))
    return _pdf(f"plan-{grade}", pages.overview())


def results(summary: ClassSummary, *, excel: bool) -> Download:
    name = "class-results-excel.csv" if excel else "class-results.csv"
    return Download(name, "text/csv", as_csv([summary], summary.wording, excel=excel))


def class_book(book: Book) -> Download:
    return Download(FILE_NAME, "application/json", as_file(book))


def tomorrow(
    summary: ClassSummary, by: Grouping, usual: LinkOptions, seed: int, entries: Entries
) -> Download:
    from clockwidget.teacher.printing.groups_page import groups_page

    content = groups_page([summary], by, usual, entries.link_to, seed=seed, paper=entries["paper"])
    return _pdf("groups", content)


def _pdf(name: str, content: bytes) -> Download:
    return Download(f"{name}.pdf", "application/pdf", content)
