"""A child's place in a lesson, as it is saved. docs/formats.md has the layout."""

from dataclasses import dataclass, replace
from typing import Any

from clockwidget.core.checks import one_of, whole_number
from clockwidget.course.lesson import LessonSpec
from clockwidget.course.level import Level
from clockwidget.course.result import Result
from clockwidget.course.result_codes import read_result
from clockwidget.course.run import EarlierPlay, Run, Start
from clockwidget.course.shipped import shipped_course
from clockwidget.engine.cards import KING, SUITS
from clockwidget.learner.record_table import LESSON_PLACE, OWN_RESULTS, RESULT
from clockwidget.learner.records import Record, Records
from clockwidget.learner.saved_attempts import (
    attempt_as_json,
    outcome_as_json,
    parsed_attempt,
    parsed_outcome,
)
from clockwidget.learner.saved_values import saved_seed, try_number
from clockwidget.questions.attempt import Attempt


@dataclass(frozen=True)
class Place:
    """A run, and the attempt on show. There is a `result` from the moment of the last answer.

    The last attempt stays until the child has gone on to see that result.
    """

    run: Run
    attempt: Attempt | None
    result: Result | None = None

    def snapshot(self) -> dict[Record, object]:
        run, start = self.run, self.run.start
        place: dict[str, object] = {
            "seed": str(start.seed),  # JavaScript would round so long a number.
            "try": start.try_number,
            "had": sorted(start.had),
        }
        if self.attempt:
            place["outcomes"] = list(map(outcome_as_json, run.outcomes))
            place["attempt"] = attempt_as_json(self.attempt)
        if self.attempt and (earlier := start.earlier):
            marks = list(map(outcome_as_json, earlier.marks))
            place["earlier"] = [marks, earlier.suits, earlier.cards_placed]
        if self.result:
            place["code"] = self.result.code
        return {LESSON_PLACE.of(run.lesson.key, start.level): place}


def saved_place(records: Records, lesson: LessonSpec, level: Level) -> Place | None:
    record = LESSON_PLACE.of(lesson.key, level)
    return records.read(record, lambda saved: _place(lesson, level, saved, records), None)


def is_half_done(records: Records, lesson: LessonSpec, level: Level) -> bool:
    """Whether there is a run to go on with. The menu asks of every lesson, so none is replayed."""

    def has_answers(saved: Any) -> bool:
        return "code" not in saved and bool(saved["outcomes"] or saved.get("earlier"))

    return records.read(LESSON_PLACE.of(lesson.key, level), has_answers, False)


def without_finished_places(records: Records) -> Records:
    """Without the finished runs, which would slow every page's loading. Their results stay."""
    versions = (LESSON_PLACE, *LESSON_PLACE.older_versions())
    places = (place for version in versions for place in records.members(version))
    return records.without(*(place for place in places if records.read(place, _is_over, False)))


def _is_over(saved: Any) -> bool:
    return "attempt" not in saved


def _place(lesson: LessonSpec, level: Level, saved: Any, records: Records) -> Place:
    start = Start(
        lesson=lesson,
        level=level,
        seed=saved_seed(saved),
        try_number=try_number(saved["try"]),
        had=frozenset(one_of("skill", each, range(len(lesson.skills))) for each in saved["had"]),
        earlier=_earlier_play(*saved["earlier"]) if "earlier" in saved else None,
    )
    result = _result(lesson, saved["code"], records) if "code" in saved else None
    if "attempt" not in saved and result:
        return Place(Run.begin(start), None, result)
    run = Run.begin(start, map(parsed_outcome, saved["outcomes"]))
    attempt = parsed_attempt(run.attempt(), saved["attempt"])
    if attempt.done != bool(result):
        raise ValueError("Only the last answer is saved, and with its result")
    return Place(run, attempt, result)


def _earlier_play(marks: Any, suits: object, cards_placed: object) -> EarlierPlay:
    suits = whole_number("suits", suits, 0, len(SUITS))
    cards_placed = whole_number("cards", cards_placed, 0, suits * KING)
    return EarlierPlay(tuple(map(parsed_outcome, marks)), suits, cards_placed)


def _result(lesson: LessonSpec, code: str | None, records: Records) -> Result:
    """An upgraded place has no code of its own. It is the latest that the player has."""
    if code is None:
        own: list[str] = records.read(OWN_RESULTS, list, [])
        code = own[0] if lesson.is_own else records.read(RESULT.of(lesson.slug), str, "")
    return replace(read_result(code, shipped_course()), lesson=lesson)
