"""When each of a child's latest runs on this device ended, and which skills it left out.

A result code says neither. They matter once stars are given back, or erased by the teacher.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from clockwidget.course.lesson import Course
from clockwidget.course.result import Result
from clockwidget.course.result_codes import with_code
from clockwidget.course.skill import Star
from clockwidget.learner.any_code import parsed_or_none
from clockwidget.learner.progress import Progress, Skills
from clockwidget.learner.record_table import FINISHES
from clockwidget.learner.records import Records

_KEPT = 30


class Finish(NamedTuple):
    code: str
    moment: int  # Minutes from 1970, by the device's own clock.
    left_out: Skills  # The child had these already, so the code shows them as earned.


def finishes(records: Records) -> list[Finish]:
    """Oldest first."""

    def parsed(saved: Any) -> list[Finish]:
        return [Finish(str(code), int(at), frozenset(map(int, had))) for code, at, had in saved]

    return records.read(FINISHES, parsed, [])


def with_finishes(records: Records, every: Sequence[Finish]) -> Records:
    saved = [[code, moment, sorted(left_out)] for code, moment, left_out in every[-_KEPT:]]
    return records.written(FINISHES, saved)


def with_codes_corrected(
    records: Records, progress: Progress, course: Course
) -> tuple[Records, list[str]]:
    """With a new code for each result that shows a skill now gone. The old codes come second."""
    withdrawn = []
    for finish in finishes(records):
        result = parsed_or_none(finish.code, course)
        if not isinstance(result, Result):
            continue
        if gone := (finish.left_out & result.earned) - progress.skills(result.lesson):
            stars = (Star.NOT_YET if n in gone else star for n, star in enumerate(result.by_skill))
            new = with_code(replace(result, by_skill=tuple(stars)), sorted(result.mistakes)).code
            records = Records({n: t.replace(finish.code, new) for n, t in records.texts.items()})
            withdrawn.append(finish.code)
    return records, withdrawn
