"""A child's place in a lesson, as it is saved. docs/formats.md has the layout."""

from collections.abc import Iterator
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

_MOST_PUT_OFF = 3  # For each lesson and level.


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


def put_off_places(records: Records, lesson: LessonSpec, level: Level) -> list[Place]:
    """The unfinished runs that made way for one with another seed, the furthest first."""
    found = (
        records.read(each, lambda saved: _place(lesson, level, saved, records), None)
        for each in records.members(LESSON_PLACE.of(lesson.key, level))
    )
    return sorted(filter(None, found), key=lambda place: -len(place.run.outcomes))


def with_room_for(start: Start, records: Records, *, giving_up: Start | None) -> Records:
    """With any half-done run of another seed put off, so that saving this one doesn't lose it."""
    lesson, level = start.lesson, start.level
    record = LESSON_PLACE.of(lesson.key, level)
    is_another = records.read(
        record, lambda s: _has_answers(s) and saved_seed(s) != start.seed, False
    )
    if not (is_another or record.then(start.seed) in records):
        return records
    displaced = saved_place(records, lesson, level) if is_another else None
    places = [*filter(None, [displaced]), *put_off_places(records, lesson, level)]
    kept = [
        each for each in places if each.run.start.seed != start.seed and each.run.start != giving_up
    ]
    return records.without(*records.members(record)).with_all(
        {record.then(each.run.start.seed): each.snapshot()[record] for each in kept[:_MOST_PUT_OFF]}
    )


def half_done(records: Records) -> set[tuple[str, str]]:
    """The lesson and level of each run that there is to go on with. None of them is replayed."""
    keys = {each.key for each in _places(records)}
    keys |= {f"{key}.{Level.CORE}" for key in keys if "." not in key}  # Version 1 had no levels.
    begun = (key for key in keys if records.read(LESSON_PLACE.of(key), _has_answers, False))
    return {(key.split(".")[0], key.split(".")[1]) for key in begun if "." in key}


def _places(records: Records) -> Iterator[Record]:
    for version in range(1, LESSON_PLACE.version + 1):
        upgrades = LESSON_PLACE.upgrades[: version - 1]
        yield from records.members(replace(LESSON_PLACE, version=version, upgrades=upgrades))


def _has_answers(saved: Any) -> bool:
    return "code" not in saved and bool(saved["outcomes"] or saved.get("earlier"))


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
