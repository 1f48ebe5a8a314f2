"""The dialog behind the menu's key: codes, and starting fresh."""

from clockwidget.activities.context import Context
from clockwidget.activities.menu.state import (
    AskToErase,
    EraseEverything,
    KeepEverything,
    LoadCode,
    MenuState,
    TypeCode,
)
from clockwidget.activities.page import dialog
from clockwidget.language.catalogue import Catalogue
from clockwidget.ui.controls import button
from clockwidget.ui.scene import Field, Grid, Stack, Words, stack

_NEWS_STYLES = {"mistyped": "problem", "loaded": "praise"}


def codes_dialog(state: MenuState, context: Context) -> Stack:
    wording, learner = context.wording, context.learner
    ticket = stack(
        "ticket",
        Words(wording("notice.code"), "caption"),
        Words(learner.progress.code(context.course), "code progress-code"),
    )
    typed = Field(
        "code",
        wording("codes.type"),
        lambda gesture: TypeCode(gesture.text),
        value=state.typed_code,
        limit=40,
        submits="load",
    )
    news_style = _NEWS_STYLES.get(state.event)
    heading = (wording("desk.subject"), wording("result.code"))
    results = [(result.lesson.title_in(wording), result.code) for result in learner.results]
    return dialog(
        wording,
        wording("button.codes"),
        ticket,
        Words(wording("codes.about"), "note"),
        stack("entry", typed, button(wording, "load", LoadCode(), "star")),
        Words(wording(f"codes.{state.event}"), news_style) if news_style else None,
        Grid(wording("result.code"), (heading, *results)) if results else None,
        _are_you_sure(wording) if state.event == "sure" else _start_fresh(wording),
    )


def _start_fresh(wording: Catalogue) -> Stack:
    fresh = button(wording, "fresh", AskToErase(), "restart")
    return stack("column", Words(wording("codes.shared"), "note"), stack("actions wide", fresh))


def _are_you_sure(wording: Catalogue) -> Stack:
    """The question takes the place of the button that asked it, so a second tap hits only words."""
    yes = button(wording, "fresh-yes", EraseEverything(), "erase", guarded=True)
    no = button(wording, "fresh-no", KeepEverything(), "star", primary=True)
    return stack(
        "column", Words(wording("codes.sure"), "problem sure"), stack("actions wide", yes, no)
    )
