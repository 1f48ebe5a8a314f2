"""Games and wins. A game counts once, however often it is taken back and finished again."""

from dataclasses import dataclass

from clockwidget.engine.game import Game


@dataclass(frozen=True)
class Tally:
    wins: int = 0
    games: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.wins + other.wins, self.games + other.games)

    def with_ending(self, *, won: bool, counted_as_win: bool | None) -> "Tally":
        """Count a game's result, in place of any earlier result of the same game."""
        return Tally(self.wins + won - bool(counted_as_win), self.games + (counted_as_win is None))


@dataclass(frozen=True)
class Round:
    """A game, with all that must come back with it when it is put aside or saved."""

    game: Game
    rules: str  # What it was dealt under. A lost game may go on under keep-going.
    counted_as_win: bool | None = None  # None until it has first ended.
