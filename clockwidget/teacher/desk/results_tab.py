"""The desk's class book: the lists that feed it, how each was read, and the class's picture."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from clockwidget.activities.actions import OpenDialog
from clockwidget.activities.context import Context
from clockwidget.drawing.scenes.actions import Gesture
from clockwidget.drawing.scenes.controls import button, option, options
from clockwidget.drawing.scenes.model import Button, Field, Node, Stack, Words, stack
from clockwidget.language.catalogue import Catalogue
from clockwidget.learner.classes import NO_NAME
from clockwidget.learner.players import PLAYERS
from clockwidget.teacher.book.file import MAX_BOOK_BYTES
from clockwidget.teacher.desk.actions import (
    AddFile,
    ChooseColumns,
    Fill,
    RemoveFile,
    SaveBook,
    SayHowMany,
    SetSize,
    TypeList,
)
from clockwidget.teacher.desk.board_tab import LOOK_AGAIN
from clockwidget.teacher.desk.class_summary import class_summary
from clockwidget.teacher.desk.forms import TabContent
from clockwidget.teacher.desk.state import DeskState
from clockwidget.teacher.results.class_list import ClassList
from clockwidget.teacher.results.entries import name_key
from clockwidget.teacher.results.reading import Reading
from clockwidget.teacher.results.roster import Doubt
from clockwidget.teacher.results.sorting import class_title
from clockwidget.teacher.results.spreadsheets import MAX_BYTES
from clockwidget.teacher.results.summary import ClassSummary

_MOST_LINES = 50


def results_tab(state: DeskState, context: Context) -> TabContent:
    wording, reading, lists = context.wording, state.reading(context), state.classes.open_lists
    summary = state.summary_in(reading)
    privacy = "desk.privacy_binder" if state.entries.on_binder else "desk.privacy"
    fields: list[Node] = [
        Field(
            "list",
            wording("desk.list"),
            lambda gesture: TypeList(gesture.text),
            value=lists.typed.text,
            kind="lines",
            limit=MAX_BYTES,
        ),
        Field(
            "file",
            wording("desk.file"),
            lambda gesture: AddFile(gesture.text, gesture.content),
            kind="file",
            limit=MAX_BOOK_BYTES,
        ),
        Words(wording(privacy), "note"),
    ]
    totals = reading.totals(summary.pupils)
    has_lines = summary.pupils or any(each.text.strip() for each in lists.all)
    outcome = [
        Words(totals, "heading") if has_lines else Words(wording("desk.no_results"), "note"),
        stack("problem", *_some(reading.problems)) if reading.problems else None,
        *(
            _question(each, place, reading)
            for place, each in enumerate(reading.doubts[:_MOST_LINES], 1)
        ),
        *(_how_it_was_read(each, place, wording) for place, each in enumerate(lists.files, 1)),
        _how_it_was_read(lists.typed, 0, wording),
        _the_book(state, context),
    ]
    below = [
        *_other_classes(reading, summary, state, context),
        *class_summary(summary, state, context),
    ]
    tick = LOOK_AGAIN if state.board else None
    if state.picture_first:
        return TabContent(fields, outcome, totals, tick=tick, above=below)
    return TabContent(fields, outcome, totals, below, tick)


def _question(doubt: Doubt, place: int, reading: Reading) -> Stack:
    wording, answers, key = reading.wording, reading.answers, name_key(doubt.name)
    one, several = (
        option(
            f"{name}-{place}",
            wording(f"desk.{name}"),
            SayHowMany(doubt.name, is_one),
            chosen=key in said,
        )
        for name, is_one, said in (
            ("one-child", True, answers.one_child),
            ("two-children", False, answers.several),
        )
    )
    style = "problem" if doubt in reading.questions else "listed"
    return stack(f"{style} doubt", Words(reading.asked(doubt)), stack("options", one, several))


def _the_book(state: DeskState, context: Context) -> Stack:
    wording, book = context.wording, state.book(context)
    size = Field(
        "size",
        wording("desk.size"),
        lambda gesture: SetSize(int(gesture.text)),
        value=str(book.sizes.get(state.classes.open, 0)),
        kind="menu",
        options=tuple((str(n), str(n or wording("board.choose"))) for n in range(len(PLAYERS) + 1)),
    )
    lasts = "book.on_binder" if state.entries.on_binder else "book.lasts"
    return stack(
        "listed",
        stack(
            "class-bar",
            size,
            button(wording, "book-save", SaveBook(), "download", primary=state.entries.on_binder),
            button(wording, "book-erase", OpenDialog("erase"), "bin"),
        ),
        Words(wording(lasts), "problem" if state.entries.on_binder else "note"),
        Words(wording("book.about_collect"), "note") if context.site else None,
    )


def _other_classes(
    reading: Reading, shown: ClassSummary, state: DeskState, context: Context
) -> Iterator[Node]:
    """The choice among classes, where the open class's lists have another's codes."""
    wording = context.wording
    if len(reading.summaries) == 1:
        return
    choices = (
        option(
            f"shown-{place}",
            f"{class_title(each.school_class, wording)} ({len(each.pupils)})",
            Fill("shown", each.school_class.id),
            chosen=each is shown,
        )
        for place, each in enumerate(list(reading.summaries.values())[:_MOST_LINES], 1)
    )
    yield options(wording("results.classes"), *choices)
    if shown.school_class not in (NO_NAME, *state.classes.known(state.book(context))):
        yield Words(wording("book.not_kept"), "problem")


def _how_it_was_read(listed: ClassList, place: int, wording: Catalogue) -> Stack | None:
    has_columns = len(listed.titles) > (1 if listed.name or listed.heading_rows else 2)
    if not (listed.name or listed.heading_rows or has_columns):
        return None
    title = listed.name or wording("desk.typed_list")
    label = wording("button.remove", name=listed.name)
    remove = Button(f"remove-{place}", label, RemoveFile(listed.name), icon="bin", style="tool")
    return stack(
        "listed",
        stack("listed-name", Words(title, "label"), remove if listed.name else None),
        *_some(listed.heading_lines(wording), "note"),
        stack("form", _menu(listed, "pupil", place, wording), _menu(listed, "code", place, wording))
        if has_columns
        else None,
        label=title,
    )


def _menu(
    listed: ClassList, role: Literal["pupil", "code"], place: int, wording: Catalogue
) -> Field:
    """A menu of columns. Its first option finds the column, and names the one that it found."""

    def choose(gesture: Gesture) -> ChooseColumns:
        chosen = (int(gesture.text),) if gesture.text.isdecimal() else ()
        return ChooseColumns(listed.name, replace(listed.choice, **{role: chosen}))

    chosen, taken = getattr(listed.choice, role), getattr(listed.columns, role)
    found = wording("desk.column_found", title=listed.title(taken, wording))
    columns = ((str(n), listed.title((n,), wording)) for n in range(len(listed.titles)))
    return Field(
        f"{role}-column-{place}",
        wording(f"desk.{role}_column"),
        choose,
        value=str(chosen[0]) if chosen else "found",
        kind="menu",
        options=(
            ("found", found if taken and not chosen else wording("desk.column_any")),
            *columns,
        ),
    )


def _some(lines: list[str], style: str = "text") -> list[Words]:
    shown = [*lines[:_MOST_LINES], "…"] if len(lines) > _MOST_LINES else lines
    return [Words(line, style) for line in shown]
