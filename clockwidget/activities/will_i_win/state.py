"""A guess, the games played so far, and a class's own count."""

from dataclasses import dataclass, replace
from typing import Literal, Self, assert_never

from clockwidget.activities.activity import State
from clockwidget.activities.context import Context
from clockwidget.art.charts import TALLY_PLACES
from clockwidget.engine.seeded_random import SeededRandom, fresh_seed
from clockwidget.ui.actions import Action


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
class WillIWinState(State[WillIWinAction]):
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
                return self._played(count)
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

    def _played(self, count: int) -> Self:
        # NumPy is slow to load, and nothing needs it before this.
        from clockwidget.engine.simulation import classic_wins, extended_trail

        seed = fresh_seed() if self.seed is None else self.seed
        won = classic_wins(count, SeededRandom("chance", seed, self.games).below(2**63))
        return replace(
            self,
            games=self.games + count,
            wins=self.wins + int(won.sum()),
            outcomes=(*self.outcomes, *won.tolist())[:TALLY_PLACES],
            trail=extended_trail(self.trail, self.games, self.wins, won),
            just_won=bool(won[0]) if count == 1 else None,
            event="played",
        )
