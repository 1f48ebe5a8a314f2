"""The X-ray as a scene."""

from clockwidget.activities.activity import Activity
from clockwidget.activities.context import Context
from clockwidget.activities.page import activity_page, tool_bar
from clockwidget.activities.xray.state import Finish, NewPuzzle, Predict, TurnCard, XRayState
from clockwidget.drawing.art.cards import large_face, small_face
from clockwidget.drawing.art.xray import arrows_picture
from clockwidget.drawing.scenes import moves
from clockwidget.drawing.scenes.controls import button
from clockwidget.drawing.scenes.model import (
    Board,
    Button,
    Layer,
    Pose,
    Scene,
    Sprite,
    Tick,
    Words,
    stack,
)
from clockwidget.drawing.scenes.motions import Move
from clockwidget.drawing.scenes.table import SIZE, TABLE, Table
from clockwidget.engine import odds
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.game_words import game_summary, pile_name
from clockwidget.language.prose import sentences

_PACE = 3


def scene(state: XRayState, context: Context) -> Scene:
    wording, game, table = context.wording, state.game, Table(state.game)
    hand, move = None, Move()
    if game.turns and not game.over:
        latest = game.turns[-1].card
        card = Sprite(f"last-{latest}", large_face(latest), layer=Layer.IN_HAND)
        move = moves.turn(table, card) if state.just_turned else Move()
        hand = moves.hand_board(card, *move.sprites)
    headline, note = _words(state, wording)
    page = activity_page(
        tool_bar(context, wording("xray.title"), speaks=False),
        prompt=stack("words", Words(headline, "prompt"), Words(note, "hint") if note else None),
        aside=hand,
        main=_board(state, table, wording),
        below=(stack("actions wide", *_buttons(state, wording)),),
    )
    playing = state.predicts_win is not None and not game.over
    return Scene(
        page,
        sentences(headline, note),
        title=wording("xray.title"),
        motions=move.at_pace(_PACE).motions,
        tick=Tick(40, TurnCard()) if playing else None,
    )


def _board(state: XRayState, table: Table, wording: Catalogue) -> Board:
    game, arrows = state.game, odds.arrows(state.game.deal)
    drawn = arrows_picture(game.deal, loops_marked=game.over)
    sprites = [*table.sprites(), Sprite("arrows", drawn, layer=Layer.SHADING)]
    if state.predicts_win is None:
        for hour in arrows:
            bottom, pose = small_face(game.deal.piles[hour - 1][0]), Pose(*table.place(hour))
            sprites.append(Sprite(f"bottom-{hour}", bottom, pose, layer=Layer.MARKS))
    roads = (
        wording("xray.arrow", hour=hour, pile=pile_name(game, pile, wording))
        for hour, pile in arrows.items()
    )
    return Board(TABLE, SIZE, SIZE, tuple(sprites), label=sentences(*roads))


def _words(state: XRayState, wording: Catalogue) -> tuple[str, str]:
    game = state.game
    if state.predicts_win is None:
        return wording("xray.predict"), wording("xray.about")
    if not game.over:
        return wording("game.watching"), ""
    verdict = wording("xray.right" if state.predicts_win == game.won else "xray.wrong")
    looped = ", ".join(map(str, sorted(odds.loops(game.deal))))
    reason = wording("xray.all_roads") if game.won else wording("xray.loop", hours=looped)
    return verdict, sentences(game_summary(game, wording), reason)


def _buttons(state: XRayState, wording: Catalogue) -> list[Button]:
    if state.predicts_win is None:
        return [
            button(wording, "predict-win", Predict(win=True), "trophy", guarded=True),
            button(wording, "predict-lose", Predict(win=False), "restart", guarded=True),
        ]
    if state.game.over:
        return [button(wording, "new", NewPuzzle(), "cards", primary=True, guarded=True)]
    return [button(wording, "finish", Finish(), "speed", primary=True, guarded=True)]


ACTIVITY = Activity(state=XRayState, scene=scene)
