"""Simulated pupils at placement, who know the first lessons of the course and guess at the rest."""

from clockwidget.learner.placement import Placement
from clockwidget.questions.attempt import Attempt, Mode
from tests.support.pupils import Slipper
from tests.support.tabs import COURSE
from tests.support.unskilled_pupils import Guesses

LESSONS = list(COURSE.values())
POINTS = range(len(LESSONS) + 1)


def placed(known, seed):
    """The finished placement of a pupil who knows this many lessons, and slips one time in ten."""
    placement, skilled = Placement(COURSE, seed), Slipper(f"{seed} {known}")
    while not placement.finished:
        lesson, luck = placement.lesson, f"{seed} {known} {len(placement.answers)}"
        pupil = skilled if LESSONS.index(lesson) < known else Guesses(luck, lesson.slug)
        attempt = Attempt(placement.question, Mode.CHECK)
        while not attempt.done:
            attempt = attempt.answered(pupil.answer(attempt.step))
        placement = placement.answered(rightly=attempt.outcome.first_try)
    return placement


def lessons_out(placement, known):
    """How far from the first unknown lesson. One who knows them all belongs at the last."""
    return abs(LESSONS.index(placement.starting_point) - min(known, len(LESSONS) - 1))
