"""The desk's class results: the lists, how each was read, and the summary that they make."""

from dataclasses import replace
from typing import Literal

from clockwidget.activities.context import Context
from clockwidget.drawing.scenes.actions import Gesture
from clockwidget.drawing.scenes.model import Button, Field, Node, Stack, Words, stack
from clockwidget.language.catalogue import Catalogue
from clockwidget.teacher.desk.actions import AddFile, ChooseColumns, RemoveFile, TypeList
from clockwidget.teacher.desk.board_tab import LOOK_AGAIN
from clockwidget.teacher.desk.class_summary import class_summary
from clockwidget.teacher.desk.forms import TabContent
from clockwidget.teacher.desk.state import DeskState
from clockwidget.teacher.results.class_list import ClassList
from clockwidget.teacher.results.spreadsheets import MAX_BYTES

_MOST_LINES = 50


def results_tab(state: DeskState, context: Context) -> TabContent:
    wording, summary = context.wording, state.summary(context)
    privacy = "desk.privacy_binder" if state.entries.on_binder else "desk.privacy"
    fields: list[Node] = [
        Field(
            "list",
            wording("desk.list"),
            lambda gesture: TypeList(gesture.text),
            value=state.lists.typed.text,
            kind="lines",
            limit=MAX_BYTES,
        ),
        Field(
            "file",
            wording("desk.file"),
            lambda gesture: AddFile(gesture.text, gesture.content),
            kind="file",
            limit=MAX_BYTES,
        ),
        Words(wording(privacy), "note"),
    ]
    to_check, arrived = summary.lines_to_check, state.board and state.board.results
    has_lines = summary.pupils or to_check or any(each.text.strip() for each in summary.lists)
    outcome = [
        Words(summary.totals, "heading")
        if has_lines
        else Words(wording("desk.no_results"), "note"),
        stack("problem", *_some(to_check)) if to_check else None,
        Words(wording("board.arrived", count=len(arrived)), "note") if arrived else None,
        *(
            _how_it_was_read(each, place, wording)
            for place, each in enumerate(state.lists.files, 1)
        ),
        _how_it_was_read(state.lists.typed, 0, wording),
    ]
    below = class_summary(summary, state, context) if summary.pupils else []
    tick = LOOK_AGAIN if state.board else None
    return TabContent(fields, outcome, summary.totals, below, tick)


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
