"""The desk's class link, with its QR code."""

from urllib.parse import urlsplit

from clockwidget.activities.actions import OpenDialog
from clockwidget.activities.context import Context
from clockwidget.activities.desk.forms import (
    Form,
    TabContent,
    destination_title,
    level_names,
    problem,
)
from clockwidget.activities.desk.state import ANY_FACES, ANY_MEMBER, DeskState, PrintPlayerCards
from clockwidget.activities.page import dialog
from clockwidget.activities.solitaire.faces import Faces
from clockwidget.art.qr import qr_picture
from clockwidget.errors import UserError
from clockwidget.teacher.links import BINDER_MEMBERS
from clockwidget.ui.actions import InBrowser
from clockwidget.ui.controls import button
from clockwidget.ui.scene import Board, Field, Link, Stack, Words, stack

# By where the class's notebooks run.
_REQUIRED_FIELDS = {
    "binder": ("repo",),
    "binderhub": ("binder", "repo"),
    "hub": ("hub",),
    "here": (),
}
_OPTIONAL_FIELDS = {"binder": ("ref",), "binderhub": ("ref",), "hub": ("folder",), "here": ()}


def link_tab(state: DeskState, context: Context) -> TabContent:
    wording, where, fields = context.wording, state["where"], _fields(state, context)
    if missing := [name for name in _REQUIRED_FIELDS[where] if not state[name].strip()]:
        wanted = wording(f"desk.need_{missing[0]}")
        return TabContent(fields, [Words(wanted, "problem")], wanted)
    try:
        link = state.link(context)
    except UserError as error:
        return TabContent(fields, [problem(error, wording)], error.words(wording.lang))
    buttons = stack(
        "column",
        button(wording, "copy", InBrowser("copy", link), primary=True),
        button(wording, "project", OpenDialog("project"), "fullscreen"),
        None
        if state.opens_notebook
        else button(wording, "player-cards", PrintPlayerCards(), "print"),
        Link("try", wording("desk.try"), link, "next"),
    )
    advice = wording("desk.advice_member" if state.names_a_member else f"desk.advice_{where}")
    outcome = [
        Words(wording("desk.only_here"), "problem") if _only_here(link) else None,
        stack("share", Board.still("qr", qr_picture(link), wording("desk.qr")), buttons),
        Words(link, "address"),
        None if _only_here(link) else Words(advice, "note"),
    ]
    return TabContent(fields, outcome, wording("desk.ready"))


def projected_link(state: DeskState, context: Context) -> Stack:
    wording, link = context.wording, state.link(context)
    return dialog(
        wording,
        destination_title(state["lesson"], context),
        stack("projected", Board.still("projected", qr_picture(link), wording("desk.qr"))),
        Words(wording("desk.only_here"), "problem") if _only_here(link) else Words(link, "address"),
        large=True,
    )


def _fields(state: DeskState, context: Context) -> list[Field]:
    form, where = Form(state, context), state["where"]
    places = [place for place in _REQUIRED_FIELDS if place != "here" or not state.on_binder]
    fields = [
        form.destinations("lesson", context.destinations),
        form.worded_menu("where", places),
        *map(form.text, _REQUIRED_FIELDS[where] + _OPTIONAL_FIELDS[where]),
    ]
    if where == "binder":
        anywhere = {ANY_MEMBER: context.wording("desk.member_any")}
        fields.append(form.menu("member", anywhere | {host: host for host in BINDER_MEMBERS}))
    if where == "here" and len(state.addresses) > 1:
        hosts = {str(n): urlsplit(address).netloc for n, address in enumerate(state.addresses)}
        fields.append(form.menu("address", hosts))
    if where != "here":
        fields.append(form.worded_menu("view", ("pupil", "notebook")))
    if state.opens_notebook:
        return fields
    fields += [
        form.languages(),
        *(form.worded_menu(name, ("on", "off")) for name in ("sound", "class")),
    ]
    return fields + [_choice(name, form) for name in state.choices(context)]


def _choice(name: str, form: Form) -> Field:
    wording, course = form.context.wording, form.context.course
    if name == "level":
        return form.menu(name, level_names(wording))
    if name == "faces":
        titles = {each: Faces.named(each, course).title_in(wording) for each in course.face_names}
        return form.menu(name, {ANY_FACES: wording("desk.faces_any")} | titles)
    return form.text(name)


def _only_here(link: str) -> bool:
    return urlsplit(link).hostname in ("127.0.0.1", "localhost", "::1")
