"""A lesson as a scene. Each kind of question has its own view, and `ending` has the result."""

from dataclasses import replace
from functools import partial

from clockwidget.activities.activity import Activity
from clockwidget.activities.asking import praise_for, question_scene
from clockwidget.activities.context import Context, Destination
from clockwidget.activities.lesson.ending import result_scene
from clockwidget.activities.lesson.header import header
from clockwidget.activities.lesson.state import LessonState, MoveOn, StartOver
from clockwidget.activities.page import settings_dialog
from clockwidget.course.lesson import Course, Level
from clockwidget.course.origin import OwnKind
from clockwidget.course.run import Run
from clockwidget.course.sections import Part
from clockwidget.drawing.scenes.controls import button, tool
from clockwidget.drawing.scenes.model import Button, Scene, Stack, stack
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.attempt import Attempt
from clockwidget.questions.views.actions import AskForHint, Repeat
from clockwidget.questions.views.view import Showing


def scene(state: LessonState, context: Context) -> Scene:
    shown = (
        _question(state, state.attempt, context) if state.attempt else result_scene(state, context)
    )
    return replace(shown, dialog=_settings(context.wording)) if context.dialog else shown


def _question(state: LessonState, attempt: Attempt, context: Context) -> Scene:
    run, wording = state.run, context.wording
    sparse = run.level is Level.CHALLENGE and run.part is not Part.SHOW
    showing = Showing(
        attempt=attempt,
        wording=wording,
        event=state.event,
        hears=context.hears,
        supports=run.supports(attempt.outcome),
        numerals="quarters" if sparse else "arabic",
        back=run.lesson.back or context.back,
        flown=state.flown,
        dropped=state.dropped,
    )
    praise = praise_for(len(run.outcomes) + attempt.step_number, wording)
    onward = button(wording, "next", MoveOn(), primary=True, guarded=True)
    return question_scene(
        showing,
        header(run, context),
        title=run.lesson.title_in(wording),
        tools=() if attempt.done else _tools(run.part, wording),
        onward=onward if attempt.done else None,
        introduction="" if attempt.step_number else _introduction(run, wording),
        praise=praise if state.praised or attempt.done else "",
    )


def _tools(part: Part, wording: Catalogue) -> tuple[Button, ...]:
    if part is Part.SHOW:
        skip = replace(tool(wording, "skip", MoveOn(), "step"), guarded=True)
        return tool(wording, "replay", Repeat(), "restart"), skip
    return (button(wording, "hint", AskForHint(), guarded=True),) if part is Part.PLAY else ()


def _introduction(run: Run, wording: Catalogue) -> str:
    """The author's words for an example, or a word when a part begins or an item comes back."""
    item, done = run.item, len(run.outcomes)
    if item.part is Part.SHOW:
        return item.words.in_language(wording.lang) if item.words else ""
    if item.returned:
        return wording("lesson.comes_back")
    if item.game:
        return "" if item.game.turns else wording("lesson.begin_play")
    first_check = item.part is Part.CHECK and (
        not done or run.items[done - 1].part is not Part.CHECK
    )
    begin = "own.begin_test" if run.lesson.is_a_test else "lesson.begin_check"
    return wording(begin) if first_check else ""


def _settings(wording: Catalogue) -> Stack:
    start_over = button(wording, "start-over", StartOver(), "restart", primary=True, guarded=True)
    return settings_dialog(wording, stack("actions wide", start_over))


def _destinations(course: Course) -> dict[str, Destination]:
    own = {
        kind.value: Destination(partial(_own_title, kind), "make-your-own.ipynb")
        for kind in OwnKind
    }
    return {slug: Destination(each.title_in, each.notebook) for slug, each in course.items()} | own


def _own_title(kind: OwnKind, wording: Catalogue) -> str:
    return wording(f"own.{kind}")


def _opened(name: str, context: Context) -> LessonState:
    lesson, link = context.lesson_at(name), context.link
    assert lesson
    return LessonState.opened(lesson, link.level, context.run_seed, is_set=link.seed is not None)


ACTIVITY = Activity(state=LessonState, scene=scene, destinations=_destinations, opened=_opened)
