"""A child's place in a lesson, as it is saved. docs/formats.md has the layout."""

from dataclasses import dataclass, replace
from typing import Any

from clockwidget.course.lesson import LessonSpec, Level
from clockwidget.course.run import Run
from clockwidget.learner.attempts import (
    attempt_as_json,
    outcome_as_json,
    parsed_attempt,
    parsed_outcome,
)
from clockwidget.learner.migrations.lesson_place_1 import migrated_run
from clockwidget.learner.records import Records
from clockwidget.learner.saved_values import saved_seed
from clockwidget.questions.attempt import Attempt, Mode

_PLACES = "2.lesson."


@dataclass(frozen=True)
class Place:
    """A run, and the attempt at its current item if it isn't finished."""

    run: Run
    attempt: Attempt | None

    @classmethod
    def reaching(cls, run: Run) -> "Place":
        return cls(run, None if run.finished else run.attempt())

    def snapshot(self) -> dict[str, object]:
        """JSON, by the name of its record."""
        run, attempt = self.run, self.attempt
        place: dict[str, object] = {
            "seed": str(run.seed),  # JavaScript would round so long a number.
            "outcomes": [outcome_as_json(outcome) for outcome in run.outcomes],
            "carried": [outcome_as_json(outcome) for outcome in run.carried],
        }
        if attempt:
            place["attempt"] = attempt_as_json(attempt)
        return {_record(run.lesson, run.level): place}


def saved_place(records: Records, lesson: LessonSpec, level: Level) -> Place | None:
    place = records.read(_record(lesson, level), lambda saved: _place(lesson, level, saved), None)
    if place or level is not Level.CORE:
        return place
    return records.read(
        _version_1_record(lesson), lambda saved: _migrated_place(lesson, saved), None
    )


def with_place(records: Records, place: Place) -> Records:
    records = records.with_all(place.snapshot())
    is_core = place.run.level is Level.CORE
    return records.changed({_version_1_record(place.run.lesson): None}) if is_core else records


def without_finished_places(records: Records) -> Records:
    """Their results are kept elsewhere, and 40 players' runs would slow every page's loading."""
    places = (name for name in records.texts if name.startswith(_PLACES))
    return records.changed({name: None for name in places if records.read(name, _is_over, False)})


def _is_over(saved: Any) -> bool:
    return "attempt" not in saved


def _record(lesson: LessonSpec, level: Level) -> str:
    return f"{_PLACES}{lesson.key}.{level}"


def _version_1_record(lesson: LessonSpec) -> str:
    return f"1.lesson.{lesson.key}"


def _place(lesson: LessonSpec, level: Level, saved: Any) -> Place:
    outcomes, carried = (tuple(map(parsed_outcome, saved[key])) for key in ("outcomes", "carried"))
    run = Run(lesson, level, saved_seed(saved), outcomes, carried)
    if len(outcomes) > len(run.items):
        raise ValueError("More outcomes than the lesson has items")
    return Place(run, None if run.finished else parsed_attempt(run.attempt(), saved["attempt"]))


def _migrated_place(lesson: LessonSpec, saved: Any) -> Place | None:
    *done, in_hand = map(parsed_outcome, saved["marks"])
    run, same_item = migrated_run(lesson, saved_seed(saved), done)
    if run is None:
        return None
    attempt = run.attempt()
    if same_item and attempt.mode is not Mode.CHECK:
        attempt = replace(attempt, outcome=in_hand).with_help(in_hand.help)
    return Place(run, attempt)
