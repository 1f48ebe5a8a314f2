"""Reopens a run that was saved in version 1 of the browser's storage.

That version has a mark for each of: three examples, the game's cards with a few questions spread
between them, up to three missed items that came back, and five checks. A seed still deals the
same cards, so their marks keep their places. The marks of its other questions still count.
"""

from collections.abc import Sequence
from dataclasses import replace

from clockwidget.course.lesson import LessonSpec, Level
from clockwidget.course.run import Run
from clockwidget.course.sections import Item, Part
from clockwidget.engine.cards import KING
from clockwidget.questions.attempt import Outcome

_EXAMPLES, _MAX_RETURNS, _CHECKS = 3, 3, 5
_QUESTIONS_BETWEEN_CARDS = {"numerals": 2, "counting": 0, "number-words": 2, "am-pm": 4}
_USUAL_QUESTIONS_BETWEEN_CARDS = 3


def migrated_run(
    lesson: LessonSpec, seed: int, marks: Sequence[Outcome]
) -> tuple[Run | None, bool]:
    """The run, or None if it was finished, and whether the same card is still in hand."""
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
        return None, False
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
