"""The argument about the last card, as a scene."""

from functools import cache

from clockwidget.activities.activity import Activity
from clockwidget.activities.context import Context
from clockwidget.activities.last_card.state import GoToStep, LastCardState
from clockwidget.activities.page import activity_page, tool_bar
from clockwidget.drawing.scenes.controls import button
from clockwidget.drawing.scenes.model import Board, Scene, Words, stack
from clockwidget.drawing.scenes.table import SIZE, TABLE, Table
from clockwidget.engine.cards import KING
from clockwidget.engine.deal import Deal
from clockwidget.engine.game import Game


def scene(state: LastCardState, context: Context) -> Scene:
    wording, index, steps = context.wording, state.index, len(_moments())
    game, pile = _moments()[index]
    table = Table(game)
    counts = wording("proof.counts", up=len(game.face_up(pile)), down=table.hidden(pile))
    claim = wording.listed("proof.steps")[index].format(pile=pile)
    back = button(wording, "previous", GoToStep(index - 1), "back", enabled=index > 0, repeats=True)
    onward = button(
        wording, "next", GoToStep(index + 1), primary=True, enabled=index + 1 < steps, repeats=True
    )
    page = activity_page(
        tool_bar(context, wording("proof.title"), speaks=False),
        prompt=stack(
            "words",
            Words(f"{index + 1}/{steps}", "caption"),
            Words(claim, "prompt long"),
            Words(counts, "hint"),
        ),
        main=Board(TABLE, SIZE, SIZE, (*table.sprites(), table.glow(pile)), label=counts),
        below=(stack("actions wide", back, onward),),
    )
    return Scene(page, f"{claim} {counts}", title=wording("proof.title"))


@cache
def _moments() -> list[tuple[Game, int]]:
    """The position and the pile that each step of the argument looks at."""
    games = [Game(Deal.numbered(42))]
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


ACTIVITY = Activity(state=LastCardState, scene=scene)
