"""A lesson as a scene. Each kind of question has its own view, and `ending` has the result."""

from dataclasses import replace
from functools import partial

from clockwidget.activities.activity import Activity
from clockwidget.activities.asking import praise_for, question_scene
from clockwidget.activities.context import Context, Destination
from clockwidget.activities.lesson.ending import result_scene
from clockwidget.activities.lesson.header import header
from clockwidget.activities.lesson.state import LessonState, MoveOn, StartOver, TurnTheCard
from clockwidget.activities.lesson.table import table_panel
from clockwidget.activities.page import activity_page, settings_dialog
from clockwidget.course import fading
from clockwidget.course.items import Part, Role
from clockwidget.course.lesson import Course
from clockwidget.course.level import Level
from clockwidget.course.origin import OwnKind
from clockwidget.course.run import Run
from clockwidget.drawing.scenes.controls import button, tool
from clockwidget.drawing.scenes.model import Button, Scene, Stack, Words, stack
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.learner.record_table import CROWN_EXPLAINED
from clockwidget.questions.attempt import Attempt, Mode
from clockwidget.questions.kinds.card.model import PlaceCard
from clockwidget.questions.kinds.exploring import Exploring
from clockwidget.questions.views.actions import AskForHint, Repeat
from clockwidget.questions.views.view import Showing


def scene(state: LessonState, context: Context) -> Scene:
    if state.attempt:
        shown = _question(state, state.attempt, context)
    else:
        assert state.result
        shown = result_scene(state, state.result, context)
    return replace(shown, dialog=_settings(context)) if context.dialog else shown


def _question(state: LessonState, attempt: Attempt, context: Context) -> Scene:
    run, item, wording = state.run, state.run.item, context.wording
    explains_the_crown = item.is_the_crown and CROWN_EXPLAINED not in context.records
    sparse = run.level is Level.CHALLENGE and run.part is Part.PLAY
    showing = Showing(
        attempt=replace(attempt, mode=Mode.EXAMPLE) if explains_the_crown else attempt,
        wording=wording,
        event=state.event,
        hears=context.hears,
        today=context.today,
        supports=fading.supports(run, attempt.outcome),
        numerals="quarters" if sparse else "arabic",
        style=fading.clock_style(run, attempt.outcome),
        back=run.lesson.back or context.back,
        flown=state.flown,
        dropped=state.dropped,
    )
    if state.at_the_table:
        return _dealt_table(state, showing, context)
    praise = praise_for(len(run.outcomes) + attempt.step_number, wording)
    has_explored = isinstance(item.question, Exploring) and item.question.has_seen_why(
        attempt.draft
    )
    onward = button(wording, "next", MoveOn(), primary=True, guarded=True)
    if has_explored:
        introduction = item.question.solution(wording)
    else:
        introduction = "" if attempt.step_number else _introduction(run, wording)
    is_opening = state.event == "open" and not attempt.step_number
    flies_home = item.game and attempt.done and not isinstance(item.question, PlaceCard)
    return question_scene(
        showing,
        header(state, context),
        title=run.lesson.title_in(wording),
        tools=() if attempt.done else _tools(run.part, wording),
        onward=onward if attempt.done or has_explored else None,
        introduction=introduction,
        praise=sentences(
            praise if state.praised or attempt.done else "",
            _change_of_course(run, wording) if is_opening else "",
        ),
        shown=table_panel(item.game, showing, MoveOn()) if item.game and flies_home else None,
        gives_marks=not run.lesson.is_a_test,
    )


def _dealt_table(state: LessonState, showing: Showing, context: Context) -> Scene:
    wording, game = context.wording, state.run.item.game
    assert game
    shown, words = table_panel(game, showing, TurnTheCard()), wording("lesson.dealt")
    onward = button(wording, "next", TurnTheCard(), primary=True, guarded=True)
    page = activity_page(
        header(state, context),
        prompt=stack("words", Words(words, "prompt")),
        aside=shown.aside,
        main=shown.main,
        below=(stack("answering", stack("tools"), stack("checking"), stack("onward", onward)),),
    )
    return Scene(
        page,
        words,
        title=state.run.lesson.title_in(wording),
        speech=words,
        announce=bool(state.event),
        motions=shown.motions,
        sounds=shown.sounds,
        focus=shown.focus if state.event else "",
        likely=(onward.target,),
    )


def _tools(part: Part, wording: Catalogue) -> tuple[Button, ...]:
    if part is Part.SHOW:
        skip = replace(tool(wording, "skip", MoveOn(), "step"), guarded=True)
        return tool(wording, "replay", Repeat(), "restart"), skip
    return (button(wording, "hint", AskForHint(), guarded=True),) if part is Part.PLAY else ()


def _introduction(run: Run, wording: Catalogue) -> str:
    """The author's words for an example, or a word when a part begins or an item comes back."""
    item, done = run.item, [item for item, _ in run.done]
    if item.part is Part.SHOW:
        return item.spec.words.in_language(wording) if item.spec.words else ""
    if item.role is Role.RETURNED:
        return wording("lesson.comes_back")
    if item.game and isinstance(item.question, PlaceCard) and not item.game.turns:
        return "" if item.is_the_crown else wording("lesson.begin_play")
    if item.game and run.tutor and len(item.game.turns) == run.tutor.first_piles + 1 > 1:
        return wording("lesson.whole_clock")
    first_check = item.part is Part.CHECK and not (done and done[-1].part is Part.CHECK)
    begin = "own.begin_test" if run.lesson.is_a_test else "lesson.begin_check"
    return wording(begin) if first_check else ""


def _change_of_course(run: Run, wording: Catalogue) -> str:
    """What the voice says first, when the run has just answered the child by changing."""
    if run.has_just_set_a_skill_aside:
        return wording("lesson.set_aside")
    role = run.item.role
    if role is Role.HALF_DONE and run.attempt().draft is None:  # Some answers have no halves.
        return wording("lesson.with_a_hint")
    says_why = role in (Role.TAUGHT_AGAIN, Role.HALF_DONE, Role.PREVIEW)
    return wording(f"lesson.{role.name.lower()}") if says_why else ""


def _settings(context: Context) -> Stack:
    wording = context.wording
    start_over = button(wording, "start-over", StartOver(), "restart", primary=True, guarded=True)
    return settings_dialog(context, stack("actions wide", start_over))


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
    return LessonState.opened(
        lesson, link.level, context.run_seed, seed_is_chosen=link.seed is not None
    )


ACTIVITY = Activity(state=LessonState, scene=scene, destinations=_destinations, opened=_opened)
