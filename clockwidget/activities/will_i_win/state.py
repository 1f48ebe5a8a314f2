"""A guess, the games played so far, and a class's own count."""

import re
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, assert_never

from clockwidget.activities.activity import KeptInTab, Snapshot
from clockwidget.activities.context import Context
from clockwidget.core.checks import whole_number
from clockwidget.drawing.art.charts import TALLY_PLACES
from clockwidget.drawing.scenes.actions import Action
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.engine.shuffles import classic_wins, extended_trail
from clockwidget.learner.record_table import WILL_I_WIN

MAX_DIGITS = 10
_SAVED_POINTS = 240  # A longer trail is thinned, to fit in a record.


@dataclass(frozen=True)
class Guess(Action):
    wins: int  # In a hundred games.


@dataclass(frozen=True)
class PlayGames(Action):
    count: int


@dataclass(frozen=True)
class StartAgain(Action):
    pass


@dataclass(frozen=True)
class TypeClassGames(Action):
    text: str


@dataclass(frozen=True)
class TypeClassWins(Action):
    text: str


WillIWinAction = Guess | PlayGames | StartAgain | TypeClassGames | TypeClassWins


@dataclass(frozen=True, kw_only=True)
class WillIWinState(KeptInTab[WillIWinAction]):
    seed: int | None = None
    guess: int | None = None
    games: int = 0
    wins: int = 0
    outcomes: tuple[bool, ...] = ()  # Of the first games, for as long as each has its own picture.
    trail: tuple[tuple[int, int], ...] = ()  # The games and wins at points along the way.
    just_won: bool | None = None  # After a tap that played a single game.
    class_games: str = ""
    class_wins: str = ""
    event: Literal["", "open", "guessed", "played"] = "open"

    def step(self, action: WillIWinAction, context: Context) -> Self:
        match action:
            case Guess(wins):
                return replace(self, guess=wins, event="guessed")
            case PlayGames(count):
                return self._played(count, context.new_seed if self.seed is None else self.seed)
            case StartAgain():
                return replace(
                    self, guess=None, games=0, wins=0, outcomes=(), trail=(), event="open"
                )
            case TypeClassGames(text):
                return replace(self, class_games=text)
            case TypeClassWins(text):
                return replace(self, class_wins=text)
            case _:
                assert_never(action)

    def at_rest(self) -> Self:
        return replace(self, event="")

    @property
    def class_counts(self) -> tuple[int | None, int | None]:
        """The games and the wins, where what is typed is a number."""
        return _count(self.class_games), _count(self.class_wins)

    def snapshot(self) -> Snapshot:
        saved = {
            "guess": self.guess,
            "tally": [self.games, self.wins],
            "outcomes": "".join("W" if won else "-" for won in self.outcomes),
            "trail": self.trail[:: 1 + len(self.trail) // _SAVED_POINTS],
            "class": self.class_counts,
        }
        return {WILL_I_WIN if self.seed is None else WILL_I_WIN.of(self.seed): saved}

    def restored(self, saved: Any) -> Self:
        guess = saved["guess"]
        games, wins = _tally(saved["tally"], least=0)
        class_games, class_wins = ("" if count is None else str(count) for count in saved["class"])
        return replace(
            self,
            guess=None if guess is None else whole_number("guess", guess, 0, 100),
            games=games,
            wins=wins,
            outcomes=tuple(letter == "W" for letter in saved["outcomes"][:TALLY_PLACES]),
            trail=tuple(_tally(point, least=1) for point in saved["trail"]),
            class_games=class_games,
            class_wins=class_wins,
            event="open" if guess is None else "guessed",
        )

    def _played(self, count: int, seed: int) -> Self:
        won = classic_wins(count, SeededRandom("chance", seed, self.games).below(2**63))
        return replace(
            self,
            games=self.games + count,
            wins=self.wins + sum(won),
            outcomes=(*self.outcomes, *won)[:TALLY_PLACES],
            trail=extended_trail(self.trail, self.games, self.wins, won),
            just_won=won[0] if count == 1 else None,
            event="played",
        )


def _count(typed: str) -> int | None:
    """A whole number, whose thousands may be set off as in any of the languages."""
    digits = re.sub(r"[,. ](?=\d{3}\b)", "", " ".join(typed.split()))
    return int(digits) if digits.isdecimal() and len(digits) <= MAX_DIGITS else None


def _tally(saved: Any, *, least: int) -> tuple[int, int]:
    games = whole_number("games", saved[0], least, 10**MAX_DIGITS)
    return games, whole_number("wins", saved[1], 0, games)
