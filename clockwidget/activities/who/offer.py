"""Some work, beside the child whom it would move to, with a yes and a no. It needs no reading."""

from clockwidget.activities import emblems, portraits
from clockwidget.activities.context import Context
from clockwidget.activities.page import lesson_stars
from clockwidget.course.level import Level
from clockwidget.course.skill import MAX_SKILLS
from clockwidget.drawing.scenes.actions import Action
from clockwidget.drawing.scenes.controls import button
from clockwidget.drawing.scenes.model import Board, Icon, Stack, Words, stack
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.learner.classes import Child
from clockwidget.learner.learner import Learner
from clockwidget.learner.players import Player

_MOST_SHOWN = 6  # Lessons.


def offer(
    work: Learner,
    source: Player | None,
    to: Player | None,
    context: Context,
    yes: Action,
    no: Action,
) -> Stack:
    wording = context.wording
    has_another_animal = source and source != to
    moving = stack(
        "moving",
        _portrait("moving-from", source, wording) if has_another_animal else None,
        stack("work", *_discs(work, wording)),
        Icon("next"),
        _portrait("moving-to", to, wording),
    )
    answers = (
        button(wording, "mine", yes, "thumb-up", guarded=True),
        button(wording, "not-mine", no, "thumb-down", guarded=True),
    )
    return stack("offer", moving, stack("actions wide", *answers))


def _portrait(name: str, player: Player | None, wording: Catalogue) -> Stack:
    label = Child(player=player).name_in(wording)
    return stack("mover", Board.still(name, portraits.portrait(player)), Words(label, "label"))


def _discs(work: Learner, wording: Catalogue) -> list[Stack]:
    """The latest lessons, as the menu shows them. Work in none of them has placement's picture."""
    progress, discs = work.progress, []
    for lesson in work.course.values():
        stars, title = progress.stars(lesson), lesson.title_in(wording)
        if stars is None and not any(work.has_begun(lesson, level) for level in Level):
            continue
        picture = Board.still(f"moving-{lesson.slug}", emblems.lesson(lesson.emblem, wording))
        if stars is None:
            label = sentences(title, wording("menu.begun"))
            discs.append(stack("begun", stack("disc", picture), label=label))
        else:
            label = sentences(title, wording("result.stars", count=stars, most=MAX_SKILLS))
            disc = stack("disc", picture, lesson_stars(lesson, progress))
            discs.append(stack("finished", disc, label=label))
    other = stack("disc", Board.still("moving-other", emblems.placement()))
    return discs[-_MOST_SHOWN:] or [stack("finished", other, label=wording("placement.title"))]
