"""The desk's printables."""

from clockwidget.activities.context import Context
from clockwidget.activities.desk.forms import Form, TabContent, level_names
from clockwidget.activities.desk.state import STANDARD_SHEET, DeskState, Print
from clockwidget.teacher.paper import PAPERS, PARTS
from clockwidget.ui.controls import button
from clockwidget.ui.scene import Words, stack


def print_tab(state: DeskState, context: Context) -> TabContent:
    wording, form = context.wording, Form(state, context)
    of_a_lesson = state["subject"] in context.course
    levels = {STANDARD_SHEET: wording("desk.standard_sheet"), **level_names(wording)}
    fields = [
        form.destinations("subject", (*context.course, "play")),
        form.languages(),
        form.menu("paper", {paper: paper.capitalize() for paper in PAPERS}),
        form.text("sheet"),
        form.menu("sheet-level", levels) if of_a_lesson else None,
    ]
    downloads = [
        stack(
            "download",
            button(wording, f"print-{part}", Print(part), "download", primary=part == "all"),
            Words(wording(f"desk.about_{part}"), "note"),
        )
        for part in PARTS
        if of_a_lesson or part != "worksheet"
    ]
    return TabContent(fields, downloads, wording("desk.tab_print"))
