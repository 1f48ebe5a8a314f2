"""The menu's lessons: a path of round stones for each strand."""

from clockwidget.activities import emblems
from clockwidget.activities.actions import Open
from clockwidget.activities.context import Context
from clockwidget.activities.page import lesson_stars
from clockwidget.course.lesson import LessonSpec, Strand
from clockwidget.course.skill import MAX_SKILLS
from clockwidget.drawing.scenes.model import Board, Button, Icon, Stack, Words, stack
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.learner.progress import Progress


def path(strand: Strand, suggested: LessonSpec | None, context: Context) -> Stack:
    learner, wording = context.learner, context.wording
    name = wording(f"strand.{strand}")
    upcoming = suggested if suggested and suggested.strand is strand else learner.next_in(strand)
    progress = learner.progress
    stones = (
        _stone(
            lesson,
            progress,
            wording,
            begun=learner.has_begun(lesson, context.link.level),
            turn="suggested" if lesson is suggested else "upcoming" if lesson is upcoming else "",
        )
        for lesson in learner.course.strand(strand)
    )
    sign = stack("sign", Board.still(f"sign-{strand}", emblems.strand(strand)), Words(name, "name"))
    return stack(f"path {strand}-path", sign, *stones, label=name)


def _stone(
    lesson: LessonSpec, progress: Progress, wording: Catalogue, *, begun: bool, turn: str
) -> Button:
    """A lesson's button. It has stars and a ring once finished, and half a ring once begun.

    While a star is missing it shows that skill's picture, since a tap goes straight to work on it.
    """
    title, stars, skills = lesson.title_in(wording), progress.stars(lesson), progress.skills(lesson)
    missing = progress.missing(lesson) if skills else []
    wanted = missing and Board.still(
        f"missing-{lesson.slug}", emblems.lesson(missing[0].emblem, wording)
    )
    badge = {"suggested": "tap", "upcoming": "play"}.get(turn)
    disc = stack(
        "disc",
        Board.still(f"tile-{lesson.slug}", emblems.lesson(lesson.emblem, wording)),
        None if stars is None else lesson_stars(lesson, progress),
        stack("wanted", wanted) if wanted else None,
        Icon(badge, "badge") if badge else None,
    )
    label = sentences(
        title,
        "" if stars is None else wording("result.stars", count=stars, most=MAX_SKILLS),
        *(wording("result.not_yet", skill=skill.title_in(wording)) for skill in missing),
        wording("menu.begun") if begun else "",
        wording(f"menu.{turn}") if turn else "",
    )
    state = "begun" if begun else "" if stars is None else "finished"
    return Button(
        f"open-{lesson.slug}",
        label,
        Open(lesson.slug),
        style=f"stone {state} {turn}",
        content=(disc, Words(title, "span name")),
        guarded=True,
    )
