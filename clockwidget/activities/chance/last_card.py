"""The argument that the last card turned must be a King, one step at a time on a real game."""

from dataclasses import dataclass, replace
from typing import Self

from clockwidget.activities.base import Activity
from clockwidget.activities.page import action, activity_page, tool_bar
from clockwidget.engine.cards import KING
from clockwidget.engine.deal import Deal
from clockwidget.engine.game import Game
from clockwidget.scene.model import Board, Gesture, Scene, Words, stack
from clockwidget.scene.table import SIZE, TABLE, Table

_DEAL = Deal.numbered(42)


def _moments() -> list[tuple[Game, int]]:
    """The position and the pile that each step of the argument looks at."""
    games = [Game(_DEAL)]
    while not games[-1].over:
        games.append(games[-1].step())
    complete = next(game for game in games if game.finished_hours)
    hour = complete.finished_hours[0]
    arrived = next(game for game in games if game.face_up(hour))
    first_king = next(game for game in games if game.kings)
    return [
        (games[0], hour),
        (arrived, hour),
        (complete, hour),
        (games[1], KING),
        (first_king, KING),
        (games[-1], KING),
        (Game(Deal.winning(42)).finish(), KING),
    ]


@dataclass(frozen=True, kw_only=True)
class Arguing(Activity):
    step: int = 0

    def _act(self, gesture: Gesture) -> Self:
        return replace(self, step=self.step + (1 if gesture.target == "next" else -1))

    def _scene(self) -> Scene:
        say, moments = self.say, _moments()
        game, pile = moments[self.step]
        table = Table(game)
        counts = say("proof.counts", up=len(game.face_up(pile)), down=table.hidden(pile))
        claim = say.listed("proof.steps")[self.step].format(pile=pile)
        page = activity_page(
            tool_bar(
                self.audience, stack("titles", Words(say("proof.title"), "title")), speaks=False
            ),
            prompt=stack(
                "words",
                Words(f"{self.step + 1}/{len(moments)}", "caption"),
                Words(claim, "prompt long"),
                Words(counts, "hint"),
            ),
            main=Board(TABLE, SIZE, SIZE, (*table.sprites(), table.glow(pile)), label=counts),
            below=(
                stack(
                    "actions wide",
                    action(say, "previous", "back", enabled=self.step > 0, repeats=True),
                    action(
                        say,
                        "next",
                        primary=True,
                        enabled=self.step < len(moments) - 1,
                        repeats=True,
                    ),
                ),
            ),
        )
        return Scene(page, f"{claim} {counts}")
