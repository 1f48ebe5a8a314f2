"""The picture menu as a scene."""

from collections.abc import Iterator
from dataclasses import replace

from clockwidget.activities.actions import MENU, Open
from clockwidget.activities.activity import Activity
from clockwidget.activities.context import Context, Destination
from clockwidget.activities.menu.dialogs import codes_dialog
from clockwidget.activities.menu.paths import path
from clockwidget.activities.menu.state import MenuState
from clockwidget.activities.page import language_options, tool_bar, unsaved_warning
from clockwidget.course.lesson import Strand
from clockwidget.language.prose import sentences
from clockwidget.ui.scene import Board, Button, Link, Scene, Words, stack

_MAX_REFUSED = 3


def scene(state: MenuState, context: Context) -> Scene:
    wording, learner = context.wording, context.learner
    title, suggested = wording("menu.title"), learner.suggested
    paths = (path(strand, suggested, context) for strand in Strand if context.course.strand(strand))
    bad_link = wording("menu.bad_link") if state.refused else ""
    refused = Words(" ".join(state.refused[:_MAX_REFUSED]), "note")
    links = stack(
        "links",
        Link("why", wording("menu.why"), "why-1-in-13.ipynb", "chart"),
        Link("teacher", wording("menu.teacher"), "teacher.ipynb", "book"),
    )
    page = stack(
        "menu",
        tool_bar(replace(context, has_menu=False), title, "codes"),
        stack("problem", Words(bad_link), refused) if bad_link else unsaved_warning(context),
        stack("features", *_feature_tiles(context)),
        stack("lessons", *paths, label=wording("menu.lessons")),
        stack("foot", language_options(wording), links),
    )
    if context.event == "dialog":
        speech = wording("codes.about")
    elif state.event in ("", "open"):
        speech = sentences(bad_link, wording("menu.welcome", title=suggested.title_in(wording)))
    else:
        speech = wording(f"codes.{state.event}")
    focus = {"open": f"open-{suggested.slug}", "sure": "fresh-no"}
    return Scene(
        page,
        speech,
        title=title,
        speech=speech,
        announce=bool(state.event or context.event),
        focus=focus.get(state.event, ""),
        dialog=codes_dialog(state, context) if context.dialog else None,
    )


def _feature_tiles(context: Context) -> Iterator[Button]:
    for name, destination in context.destinations.items():
        if destination.emblem:
            title = destination.title(context.wording)
            content = (Board.still(f"tile-{name}", destination.emblem()), Words(title, "span name"))
            yield Button(
                f"open-{name}",
                title,
                Open(name),
                style="tile",
                content=content,
                guarded=True,
            )


ACTIVITY = Activity(
    state=MenuState,
    scene=scene,
    destinations=lambda course: {MENU: Destination(lambda wording: wording("menu.title"))},
    opened=lambda name, context: MenuState(),
)
