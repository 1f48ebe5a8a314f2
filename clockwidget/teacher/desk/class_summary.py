"""The class summary at the desk: pupils by lesson, their mistakes, and tomorrow's groups."""

from collections.abc import Sequence

from clockwidget.activities.context import Context
from clockwidget.core.errors import UserError
from clockwidget.drawing.art.charts import bar_chart
from clockwidget.drawing.scenes.actions import InBrowser
from clockwidget.drawing.scenes.controls import button, option
from clockwidget.drawing.scenes.model import Board, Button, Grid, Link, Node, Stack, Words, stack
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.mistakes import Mistake
from clockwidget.teacher.desk.actions import Fill, PrintGroups, PrintGroupSheet, SaveResults
from clockwidget.teacher.desk.forms import Form, problem
from clockwidget.teacher.desk.paper_marking import paper_marking
from clockwidget.teacher.desk.sharing import only_here, place_fields
from clockwidget.teacher.desk.state import DeskState
from clockwidget.teacher.results.groups import (
    GROUPINGS,
    Group,
    Grouping,
    groups,
    options_for_class,
    seed_of_the_day,
)
from clockwidget.teacher.results.sorting import is_only_a_number
from clockwidget.teacher.results.summary import ClassSummary


def class_summary(summary: ClassSummary, state: DeskState, context: Context) -> list[Node | None]:
    wording = context.wording
    views = (
        option(
            f"by-{view}",
            wording(f"desk.by_{view}"),
            Fill("picture", view),
            chosen=view == state["picture"],
        )
        for view in ("skills", "pupils", "paper", *GROUPINGS)
    )
    if state["picture"] == "paper" and not is_only_a_number(summary.school_class):
        return [stack("options", *views), *paper_marking(summary, state, context)]
    if not summary.pupils:
        return [stack("options", *views)]
    if state.grouping:
        return [stack("options", *views), *_groups(summary, state.grouping, state, context)]
    size = state.book(context).sizes.get(summary.school_class, 0)
    absent = [player.name_in(wording) for player in summary.not_played(size)]
    return [
        stack("options", *views),
        _table(summary, state),
        Words(wording("book.not_played", names=", ".join(absent)), "label") if absent else None,
        csv_buttons(wording),
        missing_skills(summary),
        shared_mistakes(summary.mistakes, wording),
    ]


def _table(summary: ClassSummary, state: DeskState) -> Node:
    title = summary.wording("desk.tab_results")
    if state["picture"] == "pupils":
        return Grid(title, summary.table)
    key = Words(summary.wording("book.key"), "note")
    return stack("column skills", Grid(title, summary.skills_table), key)


def csv_buttons(wording: Catalogue) -> Stack:
    return stack(
        "buttons",
        button(wording, "csv-excel", SaveResults(excel=True), "download"),
        button(wording, "csv", SaveResults(excel=False), "download"),
    )


def missing_skills(summary: ClassSummary) -> Node | None:
    wording = summary.wording
    rows = [
        (skill.title_in(wording), lesson.title_in(wording), ", ".join(pupils))
        for lesson, skill, pupils in summary.missing_skills
    ]
    heading = tuple(wording.listed("results.skill_columns"))
    return Grid(wording("results.skills"), (heading, *rows)) if rows else None


def shared_mistakes(mistakes: Sequence[tuple[Mistake, list[str]]], wording: Catalogue) -> Node:
    if not mistakes:
        return Words(wording("results.none_repeated"), "note")
    title = wording("results.chart")
    bars = [(wording(f"mistake.{mistake}"), len(pupils)) for mistake, pupils in mistakes]
    description = "; ".join(f"{name}: {count}" for name, count in bars)
    advice = (
        (wording(f"mistake.{mistake}"), ", ".join(pupils), wording(f"reteach.{mistake}"))
        for mistake, pupils in mistakes
    )
    return stack(
        "columns",
        Board.still("mistakes", bar_chart(title, bars), description),
        Grid(title, (tuple(wording.listed("results.advice")), *advice)),
    )


def _groups(
    summary: ClassSummary, by: Grouping, state: DeskState, context: Context
) -> list[Node | None]:
    wording, form, seed = context.wording, Form(state, context), seed_of_the_day(context.today)
    found = groups(summary, by)
    links = [""] * len(found)
    trouble: Node | None = None
    if missing := state.entries.missing:
        trouble = Words(wording(f"desk.need_{missing[0]}"), "problem")
    else:
        try:
            usual = options_for_class(state.group_options(context), summary.school_class)
            links = [state.entries.link_to(group.link_options(usual, seed)) for group in found]
            trouble = Words(wording("desk.only_here"), "problem") if only_here(links[0]) else None
        except UserError as error:
            trouble = problem(error, wording)
    cards = (
        _card(place, group, link, seed, wording)
        for place, (group, link) in enumerate(zip(found, links, strict=True), 1)
    )
    page = button(wording, "print-groups", PrintGroups(), "print", primary=True, enabled=all(links))
    return [
        stack("groups", *cards),
        stack("form", *place_fields(form, in_full=False), form.papers(), form.print_sizes()),
        trouble,
        stack("buttons", page),
    ]


def _card(place: int, group: Group, link: str, seed: int, wording: Catalogue) -> Stack:
    copy = InBrowser("copy", link)
    sheet = PrintGroupSheet(group.sheet, group.level)
    return stack(
        "listed",
        Words(f"{group.title} ({len(group.pupils)})", "heading"),
        Words(", ".join(group.pupils), "label"),
        Words(group.advice),
        Words(wording("groups.on_paper", sheet=group.sheet_title(seed, wording)), "note"),
        stack(
            "buttons",
            Button(f"copy-{place}", wording("button.copy"), copy, icon="copy") if link else None,
            Button(f"sheet-{place}", wording("button.sheet"), sheet, icon="print"),
            Link(f"try-{place}", wording("desk.try"), link, "next") if link else None,
        ),
        label=group.title,
    )
