"""The end of a lesson: stars, one thing to practise, and the code for the teacher."""

from clockwidget.activities.actions import ChooseBack
from clockwidget.activities.context import Context
from clockwidget.activities.ending import Ending, celebration, plaque
from clockwidget.activities.lesson.header import header
from clockwidget.activities.lesson.state import GoOnTo, LessonState, StartOver
from clockwidget.course.result import Result
from clockwidget.drawing.art import marks
from clockwidget.drawing.art.backs import small_back
from clockwidget.drawing.scenes.controls import button, next_lesson_button
from clockwidget.drawing.scenes.model import Board, Button, Layer, Pose, Scene, Sprite, Words, stack
from clockwidget.drawing.scenes.motions import Move, popping
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.learner.learner import lesson_to_practise
from clockwidget.learner.progress import MAX_STARS
from clockwidget.questions.views.figures import figure_card

_STAR_POSES = (Pose(-235, -160, angle=-14), Pose(0, -250), Pose(235, -160, angle=14))


def result_scene(state: LessonState, context: Context) -> Scene:
    wording, result = context.wording, state.run.result()
    earned = wording("result.stars", count=result.stars, most=MAX_STARS)
    finished, advice = wording("result.finished"), _advice(result, wording)
    score, gift = _score(result, wording), _gift(state.new_back, context)
    picture, onward = _starred_plaque(result, wording), _onward(result, context)
    again = button(wording, "again", StartOver(), "restart", primary=not onward, guarded=True)
    ticket = stack(
        "ticket", Words(wording("result.code"), "caption"), Words(result.code, "code result-code")
    )
    speech = sentences(
        finished,
        earned if result.stars else "",
        advice,
        gift.label if gift else "",
    )
    return Ending(
        title=result.lesson.title_in(wording),
        words=(Words(finished, "prompt"), Words(score), Words(advice, "hint"), gift),
        speech=speech,
        score=score,
        code=result.code,
        picture=picture,
        label=earned,
        ticket=ticket,
        buttons=(again, onward) if onward else (again,),
    ).scene(header(state.run, context), context, just_reached=state.event == "open")


def _starred_plaque(result: Result, wording: Catalogue) -> Move:
    card = figure_card(result.lesson.emblem, wording)
    move = plaque(card, Pose(0, 170, scale=0.85)) + celebration(
        Pose(card.width * 0.4, -25, scale=2)
    )
    for place, pose in enumerate(_STAR_POSES):
        earned = place < result.stars
        star = Sprite(f"star-{place}", marks.gold_star(120, earned=earned), pose, layer=Layer.MARKS)
        move += popping(star, 300 + 350 * place) if earned else Move((star,))
    return move


def _gift(back: str | None, context: Context) -> Button | None:
    """A card back that has just been earned. A tap chooses it."""
    if not back or context.unsaved:  # The warning needs the room.
        return None
    chosen = back == context.back
    label = context.wording("backs.chosen" if chosen else "backs.earned")
    content = (Board.still("gift", small_back(back)), Words(label, "span"))
    return Button("gift", label, ChooseBack(back), style="gift", content=content, pressed=chosen)


def _score(result: Result, wording: Catalogue) -> str:
    score = wording("result.score", right=result.right, asked=result.asked)
    if not (check := result.separate_check):
        return score
    return sentences(score, wording("result.check", **check._asdict()))


def _advice(result: Result, wording: Catalogue) -> str:
    repeated = [mistake for mistake in result.lesson.mistakes if mistake in result.mistakes]
    if repeated:
        return wording(f"practise.{repeated[0]}")
    return wording("practise.nothing" if result.stars == MAX_STARS else "practise.again")


def _onward(result: Result, context: Context) -> Button | None:
    """The button to the next lesson, or to an earlier one if a weak result points there."""
    wording, course = context.wording, context.course
    if result.lesson.is_own:
        return None
    lesson = lesson_to_practise(result, course) if result.is_weak else course.after(result.lesson)
    if lesson is None or lesson is result.lesson:
        return None
    return next_lesson_button(wording, lesson.title_in(wording), GoOnTo(lesson))
