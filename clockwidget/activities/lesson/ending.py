"""The end of a lesson: stars, one thing to practise, and the code for the teacher."""

from typing import TYPE_CHECKING

from clockwidget.activities.lesson.header import header
from clockwidget.activities.page import action, activity_page, sentences
from clockwidget.lessons.course import unit_after
from clockwidget.lessons.progress import MAX_STARS
from clockwidget.scene import marks, theme
from clockwidget.scene.dial import wooden_rim
from clockwidget.scene.figures import figure_card
from clockwidget.scene.model import Board, Button, Pose, Scene, Sprite, Words, stack
from clockwidget.scene.shapes import Circle, Picture
from clockwidget.scene.table import SIZE

if TYPE_CHECKING:
    from clockwidget.activities.lesson.state import Learning

_PLAQUE = Picture(SIZE, SIZE, (*wooden_rim(SIZE / 2, 470), Circle(0, 0, 470, theme.FELT)))
_STAR_POSES = (Pose(-235, -160, angle=-14), Pose(0, -250), Pose(235, -160, angle=14))


def scene(state: "Learning") -> Scene:
    say, unit, result = state.say, state.run.unit, state.run.result()
    stars = tuple(
        Sprite(f"star-{place}", marks.gold_star(120, earned=place < result.stars), pose, 10)
        for place, pose in enumerate(_STAR_POSES)
    )
    confetti, burst = marks.confetti()
    emblem = Sprite("emblem", figure_card(unit.emblem, say), Pose(0, 170, 0.85), 5)
    done = Sprite("done", marks.TICK, Pose(145, -25, 2), 12)
    earned = say("result.stars", count=result.stars, most=MAX_STARS)
    board = Board(
        "result",
        SIZE,
        SIZE,
        (Sprite("plaque", _PLAQUE), emblem, done, *stars, *confetti),
        label=earned,
    )
    pops = (marks.pop(star, 300 + 350 * place) for place, star in enumerate(stars[: result.stars]))
    mistake = next((mistake for mistake in unit.mistakes if mistake in result.mistakes), None)
    advice = say(f"practise.{mistake or ('nothing' if result.stars == MAX_STARS else 'again')}")
    score = say("result.score", right=result.right, asked=result.asked)
    following = unit_after(unit)
    onward = None
    if following:
        label = say("button.next-lesson", title=say(f"lesson.{following.slug}.title"))
        onward = Button("next-lesson", label, "next", "action primary")
    page = activity_page(
        header(state),
        prompt=stack(
            "words", Words(say("result.finished"), "prompt"), Words(score), Words(advice, "hint")
        ),
        main=board,
        below=(
            stack(
                "ticket",
                Words(say("result.code"), "caption"),
                Words(result.code, "code result-code"),
            ),
            stack("actions wide", action(say, "again", "restart", primary=not onward), onward),
        ),
    )
    speech = sentences(
        say("result.finished"), earned if result.stars else "", advice, say("result.show_code")
    )
    opening = state.event == "open"
    return Scene(
        page,
        sentences(speech, score, result.code),
        speech,
        announce=opening,
        motions=(*burst, *pops) if opening else (),
        focus=("next-lesson" if onward else "again") if opening else "",
    )
