"""The menu's dialogs: codes and erasing, behind the key, and the card backs."""

from clockwidget.activities.actions import ChooseBack
from clockwidget.activities.context import Context
from clockwidget.activities.menu.state import (
    AskToErase,
    Erase,
    Keep,
    LoadCode,
    MenuState,
    TypeCode,
    TypeWord,
    UndoErasing,
)
from clockwidget.activities.page import dialog, progress_ticket
from clockwidget.activities.pickers import back_option
from clockwidget.core.codes import MAX_TEXT
from clockwidget.drawing.scenes.controls import button
from clockwidget.drawing.scenes.model import Field, Grid, Icon, Node, Stack, Words, stack
from clockwidget.learner import erasing
from clockwidget.learner.rewards import LESSONS_FOR_BACK, earned_backs

_NEWS_STYLES = {
    "mistyped": "problem",
    "no_stars": "problem",
    "wrong_word": "problem",
    "loaded": "praise",
    "placed": "praise",
    "erased": "praise",
    "unerased": "praise",
}


def news(state: MenuState, context: Context) -> str:
    """What the latest step in the key's dialog has done."""
    wording = context.wording
    name, word = context.player.name_in(wording), wording("codes.word")
    return wording(f"codes.{state.event}", name=name, word=word, days=erasing.DAYS_TO_UNDO)


def codes_dialog(state: MenuState, context: Context) -> Stack:
    wording, news_style = context.wording, _NEWS_STYLES.get(state.event)
    told = Words(news(state, context), news_style) if news_style else None
    if state.typed_word is not None:
        return dialog(wording, wording("button.fresh"), *_erasing(state.typed_word, context), told)
    typed = Field(
        "code",
        wording("codes.type"),
        lambda gesture: TypeCode(gesture.text),
        value=state.typed_code,
        limit=MAX_TEXT,
        submits="load",
    )
    heading = (wording("desk.subject"), wording("result.code"))
    results = [(result.lesson.title_in(wording), result.code) for result in context.learner.results]
    return dialog(
        wording,
        wording("button.codes"),
        progress_ticket(context, context.player.name_in(wording)),
        Words(wording("codes.about"), "note"),
        stack("entry", typed, button(wording, "load", LoadCode(), "star")),
        told,
        Grid(wording("result.code"), (heading, *results)) if results else None,
        _for_grown_ups(context),
    )


def _for_grown_ups(context: Context) -> Stack:
    wording, records = context.wording, context.records
    known = context.storage.knows(context.player)
    fresh = button(wording, "fresh", AskToErase(), "restart", enabled=known)
    undo = button(wording, "fresh-undo", UndoErasing(), "undo", guarded=True)
    buttons = (None if context.on_the_board else fresh, undo if erasing.can_undo(records) else None)
    return stack(
        "column",
        Words(wording("codes.on_the_board" if context.on_the_board else "codes.grown_ups"), "note"),
        stack("actions wide", *buttons),
    )


def _erasing(typed_word: str, context: Context) -> list[Node]:
    wording = context.wording
    name = context.player.name_in(wording)
    word = Field(
        "word",
        wording("codes.type_word", word=wording("codes.word")),
        lambda gesture: TypeWord(gesture.text),
        value=typed_word,
        submits="fresh-yes",
    )
    yes = button(wording, "fresh-yes", Erase(), "bin", guarded=True)
    no = button(wording, "fresh-no", Keep(), "star", primary=True)
    return [
        Words(wording("codes.sure", name=name, days=erasing.DAYS_TO_UNDO), "problem"),
        word,
        stack("actions wide", yes, no),
    ]


def backs_dialog(context: Context) -> Stack:
    wording, progress = context.wording, context.learner.progress
    earned = earned_backs(progress)
    backs = (
        back_option(back, ChooseBack(back), wording, chosen=back == context.back)
        if back in earned
        else stack(
            "to-come",
            Icon("help"),
            Words(f"{progress.lessons_finished}/{lessons}", "value"),
            label=wording("backs.to_come", count=lessons),
        )
        for back, lessons in LESSONS_FOR_BACK.items()
    )
    about = Words(wording("backs.about"), "note")
    return dialog(wording, wording("button.backs"), stack("backs", *backs), about)
