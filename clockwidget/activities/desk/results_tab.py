"""The desk's class results."""

from clockwidget.activities.context import Context
from clockwidget.activities.desk.actions import OpenList, SaveResults, TypeList
from clockwidget.activities.desk.forms import TabContent
from clockwidget.activities.desk.state import DeskState
from clockwidget.art.charts import bar_chart
from clockwidget.language.catalogue import Catalogue
from clockwidget.teacher.results import ClassResults
from clockwidget.teacher.spreadsheets import MAX_BYTES
from clockwidget.ui.controls import button
from clockwidget.ui.scene import Board, Field, Grid, Node, Words, stack

_MAX_PROBLEMS = 50


def results_tab(state: DeskState, context: Context) -> TabContent:
    wording, results = context.wording, state.results or ClassResults(context.course)
    problems = results.problem_lines(wording)
    summary = wording("results.summary", codes=len(results.entries), problems=len(problems))
    if len(problems) > _MAX_PROBLEMS:
        problems = [*problems[:_MAX_PROBLEMS], "…"]
    fields: list[Node | None] = [
        Field(
            "list",
            wording("desk.list"),
            lambda gesture: TypeList(gesture.text),
            value=state.class_list,
            kind="lines",
            limit=MAX_BYTES,
        ),
        Field(
            "file",
            wording("desk.file"),
            lambda gesture: OpenList(gesture.content),
            kind="file",
            limit=MAX_BYTES,
        ),
        Words(
            wording("desk.privacy_binder" if state.entries.on_binder else "desk.privacy"), "note"
        ),
        stack("problem", *map(Words, problems)) if problems else None,
    ]
    if not results.entries:
        return TabContent(fields, [Words(wording("desk.no_results"), "note")], summary)
    outcome = [
        stack("entry", Words(summary), button(wording, "csv", SaveResults(), "download")),
        Grid(wording("desk.tab_results"), results.table(wording)),
        *_mistakes(results, wording),
    ]
    return TabContent(fields, outcome, summary)


def _mistakes(results: ClassResults, wording: Catalogue) -> list[Node]:
    mistakes, title = results.mistakes(wording), wording("results.chart")
    if not mistakes:
        return [Words(wording("results.none_repeated"), "note")]
    bars = [(wording(f"mistake.{mistake}"), len(pupils)) for mistake, pupils in mistakes]
    description = "; ".join(f"{name}: {count}" for name, count in bars)
    advice = (
        (wording(f"mistake.{mistake}"), ", ".join(pupils), wording(f"reteach.{mistake}"))
        for mistake, pupils in mistakes
    )
    return [
        Board.still("mistakes", bar_chart(title, bars), description),
        Grid(title, (tuple(wording.listed("results.advice")), *advice)),
    ]
