"""A child's place in a lesson, as it is saved. docs/formats.md has the layout."""

from dataclasses import dataclass
from typing import Any

from clockwidget.course.lesson import LessonSpec, Level
from clockwidget.course.run import Run
from clockwidget.learner.record_table import LESSON_PLACE
from clockwidget.learner.records import Record, Records
from clockwidget.learner.saved_attempts import (
    attempt_as_json,
    outcome_as_json,
    parsed_attempt,
    parsed_outcome,
)
from clockwidget.learner.saved_values import saved_seed
from clockwidget.questions.attempt import Attempt


@dataclass(frozen=True)
class Place:
    """A run, and the attempt at its current item if it isn't finished."""

    run: Run
    attempt: Attempt | None

    @classmethod
    def reaching(cls, run: Run) -> "Place":
        """The place at the start of the run's current item."""
        return cls(run, None if run.finished else run.attempt())

    def snapshot(self) -> dict[Record, object]:
        run, attempt = self.run, self.attempt
        place: dict[str, object] = {
            "seed": str(run.seed),  # JavaScript would round so long a number.
            "outcomes": [outcome_as_json(outcome) for outcome in run.outcomes],
            "carried": [outcome_as_json(outcome) for outcome in run.carried],
        }
        if attempt:
            place["attempt"] = attempt_as_json(attempt)
        return {LESSON_PLACE.of(run.lesson.key, run.level): place}


def saved_place(records: Records, lesson: LessonSpec, level: Level) -> Place | None:
    record = LESSON_PLACE.of(lesson.key, level)
    return records.read(record, lambda saved: _place(lesson, level, saved), None)


def without_finished_places(records: Records) -> Records:
    """Without the finished runs, which would slow every page's loading. Their results stay."""
    places = records.members(LESSON_PLACE)
    return records.without(*(place for place in places if records.read(place, _is_over, False)))


def _is_over(saved: Any) -> bool:
    return "attempt" not in saved


def _place(lesson: LessonSpec, level: Level, saved: Any) -> Place:
    outcomes, carried = (tuple(map(parsed_outcome, saved[key])) for key in ("outcomes", "carried"))
    run = Run(lesson, level, saved_seed(saved), outcomes, carried)
    if len(outcomes) > len(run.items):
        raise ValueError("More outcomes than the lesson has items")
    return Place(run, None if run.finished else parsed_attempt(run.attempt(), saved["attempt"]))
