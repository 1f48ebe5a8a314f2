"""A teacher's own quiz, test or lesson: its preview, its link and its paper."""

import math

from clockwidget.activities.context import Context
from clockwidget.activities.desk.actions import Fill, OpenLesson, Print
from clockwidget.activities.desk.forms import Form, TabContent
from clockwidget.activities.desk.sharing import place_fields, shared_link
from clockwidget.activities.desk.state import DeskState
from clockwidget.art import theme
from clockwidget.art.dial import Face, hand_shapes, small_clock
from clockwidget.art.number_line import paper_panel
from clockwidget.art.shapes import Group, Label, Picture
from clockwidget.clock.hands import Hands
from clockwidget.course.lesson import LessonSpec, level_named
from clockwidget.course.listing import listed_questions
from clockwidget.course.origin import OwnKind
from clockwidget.course.own_result import own_number, stand_in
from clockwidget.course.quiz import ASKS, ListedTime, read_times
from clockwidget.course.toml_text import MAX_BYTES
from clockwidget.teacher.options import read_seed
from clockwidget.ui.controls import button, option, options
from clockwidget.ui.scene import Board, Field, Grid, Node, Stack, Words, stack

_MAX_PROBLEMS = 8
_ACROSS, _CELL = 6, 160  # Clocks in a row of the preview, and the room for each.


def own_tab(state: DeskState, context: Context) -> TabContent:
    wording, form, kind = context.wording, Form(state, context), state.activity
    kinds = (
        option(
            f"make-{each}",
            wording(f"desk.make_{each}"),
            Fill("material", each.value),
            chosen=each == kind,
        )
        for each in OwnKind
    )
    fields = [
        stack("options", *kinds),
        *_MAKERS[OwnKind(kind)](form),
        form.languages(),
        *form.choices(),
        *place_fields(form, in_full=False),
        form.papers(),
    ]
    material = state.material(context)
    if material is None:
        about = wording(f"desk.about_{kind}")
        return TabContent(fields, [Words(about, "note")], about)
    lesson = material.lesson
    paper = button(
        wording, "print-forms" if lesson.is_a_test else "print-own", Print("all"), "print"
    )
    shared, status = shared_link(state, context, None)
    return TabContent(
        fields,
        [stack("entry", _name(lesson, context), paper), _preview(lesson, state, context), *shared],
        status,
    )


def _quiz_fields(form: Form) -> list[Node]:
    wording = form.context.wording
    unread = [Words(error.words(wording.lang)) for error in read_times(form.state["quiz-times"])[1]]
    problems = [Stack("problem", tuple(unread[:_MAX_PROBLEMS]))] if unread else []
    return [form.text("quiz-times", "lines"), *problems, form.worded_menu("ask", ASKS)]


def _test_fields(form: Form) -> list[Node]:
    wording, course = form.context.wording, form.context.course
    chosen = set(form.state["lessons"].split(","))
    toggles = (
        option(
            f"test-{slug}",
            lesson.title_in(wording),
            Fill("lessons", ",".join(each for each in course if each in chosen ^ {slug})),
            chosen=slug in chosen,
        )
        for slug, lesson in course.items()
    )
    return [options(wording("desk.lessons"), *toggles)]


def _lesson_fields(form: Form) -> list[Node]:
    label = form.context.wording("desk.lesson-file")
    return [
        Field(
            "lesson-file",
            label,
            lambda chosen: OpenLesson(chosen.text, chosen.content),
            kind="file",
            limit=MAX_BYTES,
        )
    ]


_MAKERS = {OwnKind.QUIZ: _quiz_fields, OwnKind.TEST: _test_fields, OwnKind.LESSON: _lesson_fields}


def _name(lesson: LessonSpec, context: Context) -> Words:
    assert lesson.origin
    tagged, wording = stand_in(own_number(lesson.origin)), context.wording
    assert tagged
    return Words(wording("desk.results_name", name=tagged.title_in(wording)), "note")


def _preview(lesson: LessonSpec, state: DeskState, context: Context) -> Node:
    wording = context.wording
    if lesson.destination == OwnKind.QUIZ:
        times, _ = read_times(state["quiz-times"])
        written = [
            each.time.words(state.pupils_language(context)) if each.in_words else str(each)
            for each in times
        ]
        return Board.still("preview", _clocks(times, written), ", ".join(written))
    seed = read_seed(state["seed"]) if state["seed"].isdecimal() and len(state["seed"]) <= 20 else 1
    listed = listed_questions(lesson, level_named(state["level"]), seed, wording)
    head = (lesson.title_in(wording), wording("desk.answer"))
    return stack(
        "preview",
        Grid(wording("desk.preview"), (head, *((each.prompt, each.answer) for each in listed))),
    )


def _clocks(times: tuple[ListedTime, ...], captions: list[str]) -> Picture:
    across = _ACROSS if len(times) <= 2 * _ACROSS else 10
    width, height = across * _CELL, math.ceil(len(times) / across) * (_CELL + 30) + 10
    cells = (
        Group(
            (
                Group((small_clock(Face(), *hand_shapes(Hands.at(listed.time))),), scale=0.66),
                Label(caption, 0, 94, size=26, fill=theme.INK, fit=_CELL - 10),
            ),
            (place % across + 0.5) * _CELL - width / 2,
            place // across * (_CELL + 30) + 84 - height / 2,
        )
        for place, (listed, caption) in enumerate(zip(times, captions, strict=True))
    )
    return Picture(width, height, (paper_panel(width, height), *cells))
