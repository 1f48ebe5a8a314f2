"""Upgrades of a child's place in a lesson.

Version 1 has a mark for each of: three examples, the game's cards with a few questions spread
between them, up to three missed items that came back, and five checks. A seed still deals the
same cards, so their marks keep their places. The marks of its other questions still count.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from clockwidget.course.lesson import LessonSpec, Level
from clockwidget.course.run import Run
from clockwidget.course.sections import Item, Part
from clockwidget.course.shipped import shipped_course
from clockwidget.engine.cards import KING
from clockwidget.learner.records import Upgrade
from clockwidget.learner.saved_attempts import attempt_as_json, outcome_as_json, parsed_outcome
from clockwidget.learner.saved_values import saved_seed
from clockwidget.questions.attempt import Mode, Outcome

_EXAMPLES, _MAX_RETURNS, _CHECKS = 3, 3, 5
_QUESTIONS_BETWEEN_CARDS = {"numerals": 2, "counting": 0, "number-words": 2, "am-pm": 4}
_USUAL_QUESTIONS_BETWEEN_CARDS = 3


def _core_level_only(key: str) -> str | None:
    """Version 1 had no levels, and its lessons were what is now the core."""
    slug, _, level = key.rpartition(".")
    return slug if level == Level.CORE else None


def _with_outcomes(saved: Any, slug: str) -> object:
    *done, in_hand = map(parsed_outcome, saved["marks"])
    run, same_item = _run(shipped_course()[slug], saved_seed(saved), done)
    attempt = run.attempt()
    if same_item and attempt.mode is not Mode.CHECK:
        attempt = replace(attempt, outcome=in_hand).with_help(in_hand.help)
    return {
        "seed": saved["seed"],
        "outcomes": [outcome_as_json(outcome) for outcome in run.outcomes],
        "carried": [outcome_as_json(outcome) for outcome in run.carried],
        "attempt": attempt_as_json(attempt),
    }


def _run(lesson: LessonSpec, seed: int, marks: Sequence[Outcome]) -> tuple[Run, bool]:
    """The run that the marks come to, and whether the same card is still in hand."""
    run = Run(lesson, Level.CORE, seed)
    if len(marks) < _EXAMPLES:
        return replace(run, outcomes=tuple(marks)), False
    cards = [item for item in run.items if item.game]
    play = _with_gaps_for_questions(cards, lesson)
    played = list(zip(play, marks[_EXAMPLES:], strict=False))
    questions = [mark for card, mark in played if card is None]
    examples = [Outcome() for item in run.items if item.part is Part.SHOW]
    run = replace(run, outcomes=(*examples, *(mark for card, mark in played if card)))
    if len(played) < len(play):
        return replace(run, carried=tuple(questions)), play[len(played)] is not None
    missed = sum(not (mark.first_try or _is_star(card)) for card, mark in played)
    checks_begin = _EXAMPLES + len(play) + min(missed, _MAX_RETURNS)
    if len(marks) >= checks_begin + _CHECKS:
        raise ValueError("A finished run has no place to reopen")
    # Its questions between cards count as the practice section. The check is taken afresh.
    while run.part is Part.PLAY and (len(marks) >= checks_begin or not run.item.returned):
        run = run.advanced(questions.pop(0) if run.item.scored and questions else Outcome())
    return replace(run, carried=(*questions, *marks[checks_begin:])), False


def _with_gaps_for_questions(cards: Sequence[Item], lesson: LessonSpec) -> list[Item | None]:
    questions = _QUESTIONS_BETWEEN_CARDS.get(lesson.slug, _USUAL_QUESTIONS_BETWEEN_CARDS)
    play: list[Item | None] = list(cards)
    for question in range(questions, 0, -1):
        play.insert(question * len(cards) // (questions + 1), None)
    return play


def _is_star(card: Item | None) -> bool:
    return card is not None and card.question.right_answer == KING


FROM_1: Upgrade = Upgrade(_with_outcomes, old_key=_core_level_only)
