"""A child's place in a lesson, as it is saved. docs/formats.md has the layout."""

from dataclasses import dataclass, replace
from typing import Any

from clockwidget.checks import whole_number
from clockwidget.course.lesson import LessonSpec, Level
from clockwidget.course.run import Run
from clockwidget.engine.seeded_random import MAX_SEED
from clockwidget.learner.records import Records
from clockwidget.learner.version_1 import migrated_run
from clockwidget.questions.attempt import Attempt, Help, Mode, Outcome
from clockwidget.questions.mistakes import Mistake


@dataclass(frozen=True)
class Place:
    """A run, and the attempt at its current item if it isn't finished."""

    run: Run
    attempt: Attempt | None

    @classmethod
    def reaching(cls, run: Run) -> "Place":
        return cls(run, None if run.finished else run.attempt())

    def snapshot(self) -> dict[str, object]:
        """JSON, by the name of its record. An answer that is half built isn't kept."""
        run, attempt = self.run, self.attempt
        place: dict[str, object] = {
            "seed": str(run.seed),  # JavaScript would round so long a number.
            "outcomes": [_written(outcome) for outcome in run.outcomes],
            "carried": [_written(outcome) for outcome in run.carried],
        }
        if attempt:
            place["attempt"] = {
                "outcome": _written(attempt.outcome),
                "step": attempt.step_number,
                "help": attempt.help_needed,
                "diagnosed": attempt.diagnosed,
                "crossed_out": sorted(attempt.crossed_out),
            }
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


def _record(lesson: LessonSpec, level: Level) -> str:
    return f"2.lesson.{lesson.slug}.{level}"


def _version_1_record(lesson: LessonSpec) -> str:
    return f"1.lesson.{lesson.slug}"


def _place(lesson: LessonSpec, level: Level, saved: Any) -> Place:
    outcomes, carried = (tuple(map(_outcome, saved[key])) for key in ("outcomes", "carried"))
    run = Run(lesson, level, _seed(saved), outcomes, carried)
    if len(outcomes) > len(run.items):
        raise ValueError("More outcomes than the lesson has items")
    return Place(run, None if run.finished else _attempt(run.attempt(), saved["attempt"]))


def _attempt(fresh: Attempt, saved: Any) -> Attempt:
    attempt = replace(
        fresh,
        outcome=_outcome(saved["outcome"]),
        step_number=whole_number("step", saved["step"], 0, len(fresh.question.steps) - 1),
        crossed_out=frozenset(
            whole_number("choice", place, 0, 9) for place in saved["crossed_out"]
        ),
    )
    # A hint can speak only of a mistake that this question could show.
    possible = (mistake for mistake, _ in attempt.step.predictions())
    diagnosed = next((mistake for mistake in possible if mistake == saved["diagnosed"]), None)
    return replace(attempt, diagnosed=diagnosed).with_help(Help(saved["help"]))


def _migrated_place(lesson: LessonSpec, saved: Any) -> Place | None:
    *done, in_hand = map(_outcome, saved["marks"])
    run, same_item = migrated_run(lesson, _seed(saved), done)
    if run is None:
        return None
    attempt = run.attempt()
    if same_item and attempt.mode is not Mode.CHECK:
        attempt = replace(attempt, outcome=in_hand).with_help(in_hand.help)
    return Place(run, attempt)


def _seed(saved: Any) -> int:
    return whole_number("seed", int(str(saved["seed"])), 0, MAX_SEED)


def _written(outcome: Outcome) -> list[object]:
    return [outcome.help, outcome.mistake]


def _outcome(saved: Any) -> Outcome:
    help_needed, mistake = saved
    return Outcome(Help(help_needed), None if mistake is None else Mistake(mistake))
