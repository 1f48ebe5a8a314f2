"""A teacher's own quiz, test or lesson: its preview, its link and its paper."""

from clockwidget.activities.context import Context
from clockwidget.core.errors import UserError
from clockwidget.course.lesson import LessonSpec
from clockwidget.course.level import level_named
from clockwidget.course.listing import listed_questions
from clockwidget.course.origin import OwnKind
from clockwidget.course.quiz import ASKS
from clockwidget.course.toml_text import MAX_BYTES
from clockwidget.drawing.art.clock_rows import clock_rows
from clockwidget.drawing.scenes.controls import button, option, options
from clockwidget.drawing.scenes.model import Board, Field, Grid, Node, Stack, Words, stack
from clockwidget.links.option import EVERY_ACTIVITY
from clockwidget.links.options import read_seed
from clockwidget.teacher.desk.actions import Fill, OpenLesson, Print
from clockwidget.teacher.desk.forms import Form, TabContent
from clockwidget.teacher.desk.sharing import place_fields, shared_link
from clockwidget.teacher.desk.state import DeskState

_MAX_PROBLEMS = 8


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
        # The Class link tab has the fields that every link shares.
        *form.link_options(
            o for o in state.link_fields(context) if EVERY_ACTIVITY not in o.at_desk
        ),
        *place_fields(form, in_full=False),
        form.papers(),
        form.print_sizes(),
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
    unread = [Words(error.words(wording.lang)) for error in form.state.quiz_times[1]]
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
    name = lesson.origin.title.in_language(context.wording)
    return Words(context.wording("desk.results_name", name=name), "note")


def _preview(lesson: LessonSpec, state: DeskState, context: Context) -> Node | None:
    wording = context.wording
    if lesson.is_a_quiz:
        times = (each.on_the_dial() for each in state.quiz_times[0])
        captioned = [(each.time, each.written(state.pupils_language(context))) for each in times]
        return Board.still(
            "preview", clock_rows(captioned), ", ".join(text for _, text in captioned)
        )
    try:
        seed = read_seed(state["seed"] or "1")
    except UserError:
        return None  # The link says what is wrong.
    listed = listed_questions(lesson, level_named(state["level"]), seed, wording)
    head = (lesson.title_in(wording), wording("desk.answer"))
    return stack(
        "preview",
        Grid(wording("desk.preview"), (head, *((each.prompt, each.answer) for each in listed))),
        Words(wording("desk.preview_seeded" if state["seed"] else "desk.preview_sample"), "note"),
    )
