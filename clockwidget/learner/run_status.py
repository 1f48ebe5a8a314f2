"""How a child's run of questions is going, as a class board shows it."""

from collections.abc import Sequence
from dataclasses import dataclass

from clockwidget.questions.attempt import Attempt, Help, Mode, Outcome
from clockwidget.questions.mistakes import Mistake

_LATEST_QUESTIONS, _MISSES_WHEN_STUCK = 4, 3


@dataclass(frozen=True, kw_only=True)
class RunStatus:
    """A class board's file stores these fields by name."""

    stage: str = ""  # A lesson's part. The two counts are then of that part, as on the child's bar.
    done: int
    total: int = 0  # It is 0 where the count of questions isn't known ahead.
    finished: bool = False
    stuck: bool = False
    mistakes: frozenset[Mistake] = frozenset()
    skill: int | None = None  # The place in its lesson of the one that is being asked about.


def is_stuck(attempt: Attempt | None, outcomes: Sequence[Outcome]) -> bool:
    """Whether hints have not been enough for this question, or most of the latest were missed."""
    if attempt and attempt.mode is not Mode.EXAMPLE and attempt.help >= Help.DEMONSTRATION:
        return True
    misses = sum(not outcome.first_try for outcome in outcomes[-_LATEST_QUESTIONS:])
    return misses >= _MISSES_WHEN_STUCK
