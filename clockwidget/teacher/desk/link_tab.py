"""The desk's class link, to any of the product's own activities."""

from clockwidget.activities.actions import OpenDialog
from clockwidget.activities.clock.dialogs import dial_settings, round_settings
from clockwidget.activities.context import Context
from clockwidget.activities.page import dialog
from clockwidget.course.origin import OwnKind
from clockwidget.drawing.scenes.controls import button
from clockwidget.drawing.scenes.model import Link, Node, Stack
from clockwidget.links.addresses import NOTES_PAGE, site_page
from clockwidget.teacher.desk.actions import PrintPlayerCards
from clockwidget.teacher.desk.forms import Form, TabContent
from clockwidget.teacher.desk.sharing import place_fields, shared_link
from clockwidget.teacher.desk.state import DeskState


def link_tab(state: DeskState, context: Context) -> TabContent:
    cards = button(context.wording, "player-cards", PrintPlayerCards(), "print")
    outcome, status = shared_link(state, context, None if state.opens_notebook else cards)
    return TabContent(_fields(state, context), [*outcome, _notes(state, context)], status)


def clock_setup_dialog(state: DeskState, context: Context) -> Stack:
    wording = context.wording
    settings = (*round_settings(state.clock, wording), *dial_settings(state.clock, wording))
    return dialog(wording, wording("button.set-up"), *settings)


def _notes(state: DeskState, context: Context) -> Link | None:
    """The link to the site's notes for grown-ups. Other hosts have them in the notebooks."""
    if not context.site:
        return None
    lesson = context.course.get(state.activity)
    page = site_page(lesson.notebook) if lesson else NOTES_PAGE
    return Link("notes", context.wording("site.notes"), page, "book")


def _fields(state: DeskState, context: Context) -> list[Node]:
    form = Form(state, context)
    ready_made = (name for name in context.destinations if name not in list(OwnKind))
    fields: list[Node] = [
        form.destinations("lesson", ready_made),
        *place_fields(form, in_full=True),
    ]
    if state.entries.has_notebooks:
        fields.append(form.worded_menu("view", ("pupil", "notebook")))
    if state.opens_notebook:
        return fields
    fields += [form.languages(), *form.link_options(state.link_fields(context))]
    if state.activity == "clock":
        set_up = button(context.wording, "set-up", OpenDialog("set-up"), "settings")
        return [*fields, form.text("time"), set_up]
    return fields
