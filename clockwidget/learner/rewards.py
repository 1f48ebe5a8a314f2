"""The card backs that finishing lessons earns, and the one that a child has chosen."""

from clockwidget.core.checks import one_of
from clockwidget.course.lesson import LessonSpec
from clockwidget.drawing.art.backs import USUAL_BACK
from clockwidget.learner.progress import Progress
from clockwidget.learner.record_table import CARD_BACK
from clockwidget.learner.records import Records

# How many different lessons each back takes, with stars or without.
LESSONS_FOR_BACK = {
    **dict.fromkeys((USUAL_BACK, "sun", "owl", "fish"), 0),
    "rocket": 1,
    "rainbow": 2,
    "flower": 3,
    "boat": 4,
    "balloon": 6,
    "tree": 8,
    "castle": 11,
    "dragon": 15,
    "tower": 20,
}


def earned_backs(progress: Progress) -> list[str]:
    return [back for back, needs in LESSONS_FOR_BACK.items() if needs <= progress.lessons_finished]


def back_for_finishing(lesson: LessonSpec, before: Progress) -> str | None:
    if lesson.is_own or before.stars(lesson) is not None:
        return None
    earned = (b for b, needs in LESSONS_FOR_BACK.items() if needs == before.lessons_finished + 1)
    return next(earned, None)


def chosen_back(records: Records) -> str | None:
    return records.read(CARD_BACK, lambda back: one_of("back", back, LESSONS_FOR_BACK), None)


def with_back(records: Records, back: str) -> Records:
    return records.written(CARD_BACK, back)
