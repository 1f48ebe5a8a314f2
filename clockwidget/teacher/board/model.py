"""What the class board knows, as plain data: where each child is now, and their results."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from clockwidget.core.errors import UserError
from clockwidget.language.catalogue import Catalogue
from clockwidget.learner.classes import NO_NAME, SchoolClass
from clockwidget.learner.players import PLAYERS, Player
from clockwidget.learner.records import Changes
from clockwidget.learner.run_status import RunStatus

QUIET_AFTER = 60  # Seconds with no tap at a question.
AWAY_AFTER = 600


@dataclass(frozen=True, order=True)
class Member:
    """A player, by their number. Later numbers are guests: devices that never asked who it was."""

    number: int
    school_class: SchoolClass = NO_NAME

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
    has_finished: bool = False  # They have finished a run, and begun no other since.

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
    day: int  # When it arrived, for an older code that has no day of its own.


@dataclass(frozen=True)
class ClassBoard:
    id: int | None = None  # None until the file has been read.
    whereabouts: Mapping[Member, Whereabouts] = field(default_factory=dict)
    results: Sequence[BoardResult] = ()  # Oldest first.
    withdrawn: Collection[tuple[Member, str]] = ()  # Codes that turned out to be another's.
    erasure_marks: Mapping[Member, str] = field(default_factory=dict)
    trouble: UserError | None = None  # Why the file can't be read or written now.

    @property
    def members(self) -> list[Member]:
        return sorted({*self.whereabouts, *(result.member for result in self.results)})

    @property
    def classes(self) -> list[SchoolClass]:
        return list(dict.fromkeys(each.school_class for each in self.members if each.player))

    def of_class(self, school_class: SchoolClass) -> "ClassBoard":
        """One class's part of the board. Guests are in no class, so each class's part has them."""

        def is_shown(member: Member) -> bool:
            return member.school_class == school_class or member.player is None

        whereabouts = {who: where for who, where in self.whereabouts.items() if is_shown(who)}
        results = [each for each in self.results if is_shown(each.member)]
        return replace(self, whereabouts=whereabouts, results=results)


class Erasure(NamedTuple):
    """The latest time that the teacher erased a child."""

    mark: str
    moment: int  # Minutes from 1970, by the teacher's device.


class ChildsCopy(NamedTuple):
    """What the board has of one child."""

    board_id: int
    records: Changes  # None is a record that was removed, so that no device brings it back.
    codes: Sequence[str]
    erasure: Erasure | None
    revision: int  # How often the records have changed. It falls if an old file is put back.


@dataclass(frozen=True)
class Report:
    """What a page has to tell of one child."""

    erasure: Erasure | None = None  # The latest that the page knew of when it made the report.
    records: Changes = field(default_factory=dict)
    codes: Sequence[str] = ()
    withdrawn: Sequence[str] = ()  # Codes that turned out not to be this child's.
    whereabouts: Whereabouts | None = None

    @property
    def is_empty(self) -> bool:
        return not (self.records or self.codes or self.withdrawn or self.whereabouts)
