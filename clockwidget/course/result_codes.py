"""A result as a code for the teacher. docs/formats.md has the layout."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations

from clockwidget.core.codes import Packed, Packer, has_room, mistyped, read_code, write_checked
from clockwidget.course import older_result_codes
from clockwidget.course.lesson import LESSON_NUMBERS, Course, LessonSpec
from clockwidget.course.level import Level
from clockwidget.course.origin import OwnKind
from clockwidget.course.own_result import stand_in
from clockwidget.course.result import Result, Score
from clockwidget.course.sections import MAX_CHECKS, MAX_QUESTIONS
from clockwidget.course.skill import MAX_SKILLS, Star
from clockwidget.course.stamp import Stamp
from clockwidget.questions.mistakes import Mistake

LETTER, LENGTH = "W", 20
CODE_LENGTHS = {LETTER: range(LENGTH, LENGTH + 1), **older_result_codes.LENGTHS}

# How many values each field has room for.
_SUBJECTS = (None, *OwnKind)  # None is a lesson of the course.
MOST_ASKED_WITH_SKILLS, _MOST_CHECKED = 63, 31
_MISTAKE_PLACES, _MOST_MISTAKES = 44, 3


def with_code(result: Result, mistakes: Sequence[Mistake]) -> Result:
    """The result with its code, and with as many of these mistakes as that has room for."""
    stamp = result.stamp.as_in_a_code()
    for count in reversed(range(min(len(mistakes), _MOST_MISTAKES) + 1)):
        result = replace(result, stamp=stamp, mistakes=frozenset(mistakes[:count]))
        if has_room(_packed(result), LENGTH):
            break
    return replace(result, code=write_checked(LETTER, _packed(result), LENGTH))


def read_result(text: str, course: Course) -> Result:
    letter, payload = read_code(text, "result_code", CODE_LENGTHS)
    try:
        if letter != LETTER:
            return older_result_codes.read(letter, payload, course)
        result = _unpacked(Packed.checked(payload), course)
    except (ValueError, LookupError):
        raise mistyped(text, "result_code") from None
    return replace(result, code=write_checked(LETTER, _packed(result), LENGTH))


def _packed(result: Result) -> int:
    """A count has only the room that the counts before it allow, which leaves more for mistakes."""
    packer, origin = Packer(), result.lesson.origin
    result.stamp.put(packer)
    packer.put(list(Level).index(result.level), len(Level))
    packer.put(_SUBJECTS.index(origin.kind if origin else None), len(_SUBJECTS))
    if origin:
        packer.put(origin.tag, origin.kind.tags)
    else:
        packer.put(result.lesson.number, LESSON_NUMBERS)
    if origin and origin.kind is OwnKind.LESSON:
        packer.put(len(result.by_skill), MAX_SKILLS + 1)
    for star in result.by_skill:
        packer.put(star, len(Star))
    asked, right = result.asked, result.right
    room_for_asked, room_for_check = _room_for_counts(result.lesson)
    packer.put(asked, room_for_asked)
    packer.put(right, asked + 1)
    packer.put(result.helped, asked - right + 1)
    if room_for_check:
        check = result.check or Score(0, 0)
        packer.put(check.asked, min(asked + 1, room_for_check))
        packer.put(check.asked - check.right, min(check.asked, asked - right) + 1)
    places = tuple(place for place, mistake in enumerate(Mistake) if mistake in result.mistakes)
    return packer.ending_with(_mistake_sets().index(places))


def _unpacked(packed: Packed, course: Course) -> Result:
    stamp = Stamp.taken(packed)
    level, kind = list(Level)[packed.take(len(Level))], _SUBJECTS[packed.take(len(_SUBJECTS))]
    if kind:
        tag = packed.take(kind.tags)
        skills = packed.take(MAX_SKILLS + 1) if kind is OwnKind.LESSON else 0
        lesson = stand_in(kind, tag, skills)
    else:
        lesson = course.with_number(packed.take(LESSON_NUMBERS))
    by_skill = tuple(Star(packed.take(len(Star))) for _ in lesson.skills)
    room_for_asked, room_for_check = _room_for_counts(lesson)
    asked = packed.take(room_for_asked)
    right = packed.take(asked + 1)
    helped = packed.take(asked - right + 1)
    check = (
        {OwnKind.TEST: Score(right, asked), OwnKind.QUIZ: Score(0, 0)}.get(kind) if kind else None
    )
    if room_for_check:
        in_check = packed.take(min(asked + 1, room_for_check))
        check = Score(in_check - packed.take(min(in_check, asked - right) + 1), in_check)
    if not asked:
        raise ValueError("A result has questions")
    return Result(
        lesson=lesson,
        right=right,
        asked=asked,
        helped=helped,
        mistakes=frozenset(list(Mistake)[place] for place in _mistake_sets()[packed.rest]),
        level=level,
        check=check,
        by_skill=by_skill,
        stamp=stamp,
    )


def _room_for_counts(lesson: LessonSpec) -> tuple[int, int]:
    """The room for the count of all questions, and for the check's if the code holds that.

    A quiz has no check, and a test is all check. A teacher's skills take the room of its counts.
    """
    if lesson.skills:
        return MOST_ASKED_WITH_SKILLS + 1, 0 if lesson.is_own else _MOST_CHECKED + 1
    return MAX_QUESTIONS + 1, 0 if lesson.is_a_quiz or lesson.is_a_test else MAX_CHECKS + 1


@cache
def _mistake_sets() -> list[tuple[int, ...]]:
    """Every set of a few places in the list of mistakes, the smallest sets first."""
    sizes = range(_MOST_MISTAKES + 1)
    return [places for size in sizes for places in combinations(range(_MISTAKE_PLACES), size)]
