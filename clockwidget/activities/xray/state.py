"""A deal, a prediction about it, and the game that settles it."""

from dataclasses import dataclass, replace
from typing import Self, assert_never

from clockwidget.activities.activity import State
from clockwidget.activities.context import Context
from clockwidget.drawing.scenes.actions import Action
from clockwidget.engine.deal import Deal
from clockwidget.engine.game import Game
from clockwidget.engine.seeded_random import SeededRandom


@dataclass(frozen=True)
class Predict(Action):
    win: bool


@dataclass(frozen=True)
class TurnCard(Action):
    pass


@dataclass(frozen=True)
class Finish(Action):
    pass


@dataclass(frozen=True)
class NewPuzzle(Action):
    pass


XRayAction = Predict | TurnCard | Finish | NewPuzzle


def fair_puzzle(suits: int, random: SeededRandom) -> Deal:
    """A deal that wins half of the time, or "it loses" would nearly always be right."""
    return random.pick((Deal.winning, Deal.numbered))(random.short_seed(), suits)


@dataclass(frozen=True, kw_only=True)
class XRayState(State[XRayAction]):
    game: Game
    predicts_win: bool | None = None
    just_turned: bool = False

    def step(self, action: XRayAction, context: Context) -> Self:
        match action:
            case Predict(win):
                return replace(self, predicts_win=win)
            case TurnCard():
                return replace(self, game=self.game.step(), just_turned=True)
            case Finish():
                return replace(self, game=self.game.finish())
            case NewPuzzle():
                puzzle = fair_puzzle(self.game.deal.suits, context.random("puzzle"))
                return replace(self, game=Game(puzzle), predicts_win=None)
            case _:
                assert_never(action)

    def at_rest(self) -> Self:
        return replace(self, just_turned=False)
