"""The table between two cards that ask a question first: one flies home, and the next glows."""

from dataclasses import replace
from functools import partial

from clockwidget.drawing.art.cards import EMPTY_HAND, placed_card
from clockwidget.drawing.art.dial import Face
from clockwidget.drawing.scenes import moves
from clockwidget.drawing.scenes.actions import Action
from clockwidget.drawing.scenes.model import Board, Sprite
from clockwidget.drawing.scenes.motions import Move, fade_in
from clockwidget.drawing.scenes.table import SIZE, TABLE, Table
from clockwidget.engine.game import Game
from clockwidget.questions.views.figure_view import CardLook
from clockwidget.questions.views.figures import view_on_screen
from clockwidget.questions.views.view import Panel, Showing

_LOOK = 500  # Milliseconds for which the answered card is seen, before it flies.


def table_panel(game: Game, showing: Showing, go_on: Action) -> Panel:
    """`game` is the position before the card that `showing` has, which may have been answered."""
    attempt, wording = showing.attempt, showing.wording
    table = Table(
        game.step() if attempt.done else game,
        back=showing.back,
        face=Face(showing.numerals),
        placed=partial(placed_card, numbered=showing.numerals == "arabic"),
        crowned=True,
    )
    in_hand = [Sprite("slot", EMPTY_HAND)]
    if attempt.done:
        view = view_on_screen(attempt.question.figures[0], showing)
        in_hand.append(Sprite("answered", view.card(CardLook(solved=True))))
        move = moves.flight(table, in_hand[-1].picture, lead=_LOOK)
    else:
        move = Move() if game.turns else moves.deal(table)
    source = table.game.source
    glow = [table.glow(source)] if source else []
    targets = [replace(table.target(source, wording, go_on), current=True)] if source else []
    motions = (*move.motions, *(fade_in(each, move.ends_at) for each in glow))
    return Panel(
        main=Board(
            TABLE, SIZE, SIZE, (*table.sprites(), *glow), (*targets,), wording("game.table")
        ),
        aside=moves.hand_board(*in_hand, *move.sprites),
        motions=motions if showing.event else (),
        sounds=move.sounds if showing.event else (),
        focus="next",
    )
