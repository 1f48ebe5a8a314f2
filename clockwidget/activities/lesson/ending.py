"""The end of a lesson: stars, one thing to practise, and the code for the teacher."""

from clockwidget.activities.context import Context
from clockwidget.activities.lesson.header import header
from clockwidget.activities.lesson.state import GoOnTo, LessonState, StartOver
from clockwidget.activities.page import activity_page, unsaved_warning
from clockwidget.art import marks, theme
from clockwidget.art.dial import wooden_rim
from clockwidget.art.figures import figure_card
from clockwidget.art.shapes import Circle, Picture
from clockwidget.course.result import Result
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.learner.learner import lesson_to_practise
from clockwidget.learner.progress import MAX_STARS
from clockwidget.ui.controls import button
from clockwidget.ui.motions import Move, confetti, popping
from clockwidget.ui.scene import Board, Button, Layer, Pose, Scene, Sprite, Words, stack
from clockwidget.ui.table import SIZE

_PLAQUE = Picture(SIZE, SIZE, (*wooden_rim(SIZE / 2, 470), Circle(0, 0, 470, fill=theme.FELT)))
_STAR_POSES = (Pose(-235, -160, angle=-14), Pose(0, -250), Pose(235, -160, angle=14))


def result_scene(state: LessonState, context: Context) -> Scene:
    wording, result = context.wording, state.run.result()
    earned = wording("result.stars", count=result.stars, most=MAX_STARS)
    finished, advice = wording("result.finished"), _advice(result, wording)
    score = _score(result, wording)
    plaque, onward = _plaque(result, wording), _onward(result, context)
    again = button(wording, "again", StartOver(), "restart", primary=not onward, guarded=True)
    ticket = stack(
        "ticket", Words(wording("result.code"), "caption"), Words(result.code, "code result-code")
    )
    warning = unsaved_warning(context)
    page = activity_page(
        header(state.run, context),
        prompt=stack("words", Words(finished, "prompt"), Words(score), Words(advice, "hint")),
        main=Board("result", SIZE, SIZE, plaque.sprites, label=earned),
        below=(warning, ticket, stack("actions wide", again, onward)),
    )
    speech = sentences(
        finished,
        earned if result.stars else "",
        advice,
        wording("result.show_code"),
        wording("codes.unsaved") if warning else "",
    )
    opening = state.event == "open"
    return Scene(
        page,
        sentences(speech, score, result.code),
        title=result.lesson.title_in(wording),
        speech=speech,
        announce=opening,
        motions=plaque.motions if opening else (),
        focus=(onward or again).target if opening else "",
    )


def _plaque(result: Result, wording: Catalogue) -> Move:
    """Finishing gets its tick and its confetti, with stars or without."""
    card = figure_card(result.lesson.emblem, wording)
    emblem = Sprite("emblem", card, Pose(0, 170, scale=0.85), layer=Layer.FACE_UP)
    corner = Pose(card.width * 0.4, -25, scale=2)
    done = Sprite("done", marks.TICK, corner, layer=Layer.MARKS)
    move = Move((Sprite("plaque", _PLAQUE), emblem, done)) + confetti()
    for place, pose in enumerate(_STAR_POSES):
        earned = place < result.stars
        star = Sprite(f"star-{place}", marks.gold_star(120, earned=earned), pose, layer=Layer.MARKS)
        move += popping(star, 300 + 350 * place) if earned else Move((star,))
    return move


def _score(result: Result, wording: Catalogue) -> str:
    score = wording("result.score", right=result.right, asked=result.asked)
    if not (result.check and result.check.asked):
        return score
    return sentences(score, wording("result.check", **result.check._asdict()))


def _advice(result: Result, wording: Catalogue) -> str:
    repeated = [mistake for mistake in result.lesson.mistakes if mistake in result.mistakes]
    if repeated:
        return wording(f"practise.{repeated[0]}")
    return wording("practise.nothing" if result.stars == MAX_STARS else "practise.again")


def _onward(result: Result, context: Context) -> Button | None:
    """The next lesson or, after a weak result, an earlier one if the mistakes point there."""
    wording, course = context.wording, context.course
    lesson = lesson_to_practise(result, course) if result.is_weak else course.after(result.lesson)
    if lesson is None or lesson is result.lesson:
        return None
    label = wording("button.next-lesson", title=lesson.title_in(wording))
    return Button(
        "next-lesson", label, GoOnTo(lesson), icon="next", style="action primary", guarded=True
    )
