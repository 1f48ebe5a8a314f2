"""What the class board knows, as plain data: where each child is now, and their results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from clockwidget.core.errors import UserError
from clockwidget.language.catalogue import Catalogue
from clockwidget.learner.players import PLAYERS, Player
from clockwidget.questions.attempt import Attempt, Help, Mode, Outcome
from clockwidget.questions.mistakes import Mistake

QUIET_AFTER = 60  # Seconds with no tap at a question.
AWAY_AFTER = 600

_LATEST, _MISSES = 4, 3


@dataclass(frozen=True, order=True)
class Member:
    """A player, by their number. Later numbers are guests: devices that never asked who it was."""

    number: int

    @property
    def player(self) -> Player | None:
        return Player(self.number) if self.number <= len(PLAYERS) else None

    def name_in(self, wording: Catalogue) -> str:
        if self.player:
            return self.player.name_in(wording)
        return wording("board.guest", number=self.number - len(PLAYERS))


@dataclass(frozen=True, kw_only=True)
class Standing:
    """How a run of questions is going. `total` is 0 where it isn't known ahead."""

    done: int
    total: int = 0
    finished: bool = False
    stuck: bool = False
    mistakes: frozenset[Mistake] = frozenset()


@dataclass(frozen=True)
class Whereabouts:
    destination: str  # Empty once they have handed the device on.
    standing: Standing | None  # None at the menu, and in a game.
    seconds_ago: int = 0

    @property
    def is_here(self) -> bool:
        return bool(self.destination) and self.seconds_ago < AWAY_AFTER

    @property
    def is_stuck(self) -> bool:
        return self._is_at_a_question and bool(self.standing and self.standing.stuck)

    @property
    def is_quiet(self) -> bool:
        return self._is_at_a_question and self.seconds_ago >= QUIET_AFTER

    @property
    def _is_at_a_question(self) -> bool:
        return self.is_here and bool(self.standing and not self.standing.finished)


class Handed(NamedTuple):
    """The code that a child was shown at the end of a lesson, or of placement."""

    member: Member
    code: str
    seconds_ago: int


@dataclass(frozen=True)
class ClassBoard:
    whereabouts: Mapping[Member, Whereabouts] = field(default_factory=dict)
    results: Sequence[Handed] = ()  # Oldest first.
    trouble: UserError | None = None  # Why it may be out of date.

    @property
    def members(self) -> list[Member]:
        return sorted({*self.whereabouts, *(handed.member for handed in self.results)})


def is_stuck(attempt: Attempt | None, outcomes: Sequence[Outcome]) -> bool:
    """Whether hints have not been enough for this question, or most of the latest were missed."""
    if attempt and attempt.mode is not Mode.EXAMPLE and attempt.help >= Help.DEMONSTRATION:
        return True
    return sum(not outcome.first_try for outcome in outcomes[-_LATEST:]) >= _MISSES
