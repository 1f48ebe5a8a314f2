"""What the class board knows, as plain data: where each child is now, and their results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from clockwidget.core.errors import UserError
from clockwidget.language.catalogue import Catalogue
from clockwidget.learner.players import PLAYERS, Player
from clockwidget.learner.run_status import RunStatus

QUIET_AFTER = 60  # Seconds with no tap at a question.
AWAY_AFTER = 600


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


@dataclass(frozen=True)
class Whereabouts:
    """The screen that a child is at, and how long ago they last tapped."""

    destination: str  # Empty once they have handed the device on.
    run: RunStatus | None  # None at the menu, and in a game.
    seconds_ago: int = 0

    @property
    def is_here(self) -> bool:
        return bool(self.destination) and self.seconds_ago < AWAY_AFTER

    @property
    def is_stuck(self) -> bool:
        return self._is_at_a_question and bool(self.run and self.run.stuck)

    @property
    def is_quiet(self) -> bool:
        return self._is_at_a_question and self.seconds_ago >= QUIET_AFTER

    @property
    def _is_at_a_question(self) -> bool:
        return self.is_here and bool(self.run and not self.run.finished)


class BoardResult(NamedTuple):
    """The code that a child was shown at the end of a lesson, or of placement."""

    member: Member
    code: str
    seconds_ago: int


@dataclass(frozen=True)
class ClassBoard:
    whereabouts: Mapping[Member, Whereabouts] = field(default_factory=dict)
    results: Sequence[BoardResult] = ()  # Oldest first.
    trouble: UserError | None = None  # Why the file couldn't be read, if this is an older copy.

    @property
    def members(self) -> list[Member]:
        return sorted({*self.whereabouts, *(result.member for result in self.results)})
