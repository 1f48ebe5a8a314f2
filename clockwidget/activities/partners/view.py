"""The partner game as a scene: choosing a partner and the cards, and then the table."""

from dataclasses import replace

from clockwidget.activities import emblems, portraits
from clockwidget.activities.activity import Activity
from clockwidget.activities.context import Context, Destination
from clockwidget.activities.page import settings_dialog, tool_bar
from clockwidget.activities.partners.state import (
    ChooseAgain,
    PartnersState,
    PlayWith,
    PlayWithFaces,
)
from clockwidget.activities.pickers import first_tile, player_tiles
from clockwidget.activities.solitaire.dialogs import how_to_play
from clockwidget.activities.solitaire.faces import Faces
from clockwidget.activities.solitaire.narration import MOVES, Narration, narration
from clockwidget.activities.solitaire.state import SolitaireState
from clockwidget.activities.solitaire.view import kings_fact, second_step_scene, table_scene
from clockwidget.drawing.scenes.controls import button
from clockwidget.drawing.scenes.model import Board, Button, Icon, Scene, Stack, Words, stack
from clockwidget.language.prose import sentences
from clockwidget.learner.classes import Child
from clockwidget.learner.players import Player


def scene(state: PartnersState, context: Context) -> Scene:
    wording = context.wording
    if not state.partner:
        tiles = player_tiles(PlayWith, wording, taken=context.player)
        return _picker(state, context, "partners.who", tiles)
    if not state.table:
        return _picker(state, context, "partners.cards", _face_tiles(context))
    shown = _game(state, state.table, (context.player, state.partner), context)
    if context.dialog == "help":
        return replace(shown, dialog=how_to_play(state.table.back, wording))
    again = stack("actions wide", button(wording, "choose-again", ChooseAgain(), "cards"))
    return replace(shown, dialog=settings_dialog(wording, again)) if context.dialog else shown


def _picker(state: PartnersState, context: Context, question: str, tiles: Stack) -> Scene:
    asked = context.wording(question)
    return Scene(
        stack("picker", tool_bar(context, asked), tiles),
        asked,
        title=context.wording("partners.title"),
        speech=asked,
        announce=state.just_asked,
        focus=first_tile(tiles) if state.just_asked else "",
    )


def _face_tiles(context: Context) -> Stack:
    wording = context.wording

    def tile(faces: Faces) -> Button:
        title = faces.title_in(wording)
        picture = emblems.lesson(faces.lesson.emblem, wording) if faces.lesson else emblems.game()
        content = (Board.still(f"faces-{faces.name}", picture), Words(title, "span name"))
        return Button(
            f"faces-{faces.name}",
            title,
            PlayWithFaces(faces),
            style="tile",
            content=content,
            guarded=True,
        )

    names = context.course.face_names
    return stack("faces", *(tile(Faces.named(name, context.course)) for name in names))


def _game(
    state: PartnersState,
    table: SolitaireState,
    pair: tuple[Player | None, Player],
    context: Context,
) -> Scene:
    wording, title = context.wording, context.wording("partners.title")
    together = table.game.over or table.choosing_swap
    turn = None if together else state.whose_turn(context.player)
    if table.attempt and turn:
        trail = stack("trail", Board.still("turn", portraits.portrait(turn.player)))
        bar = tool_bar(context, title, "help", "settings", trail=trail)
        return second_step_scene(table, context, bar, title)
    one, other = (
        _seat(player, context, playing=turn in (None, Child(player=player))) for player in pair
    )
    return table_scene(
        table,
        context,
        tool_bar(context, title, "help", "settings"),
        title,
        told=_narration(table, turn, context),
        facts=stack("seats", one, kings_fact(table, wording), other),
    )


def _seat(player: Player | None, context: Context, *, playing: bool) -> Stack:
    child = Child(player=player)
    name = child.name_in(context.wording)
    return stack(
        "seat playing" if playing else "seat",
        Board.still(f"seat-{child.number}", portraits.portrait(player)),
        Words(name, "span name"),
        Icon("tap", "badge") if playing else None,
    )


def _narration(table: SolitaireState, turn: Child | None, context: Context) -> Narration:
    """The game's narration, with whose turn it is, or that the pair choose together."""
    wording, told = context.wording, narration(table, context)
    if context.dialog or (turn and table.holding):
        return told
    if table.game.won:
        won = wording("partners.won")
        return replace(told, prompt=won, status=won, speech=won)
    if table.choosing_swap:
        swap = wording("partners.swap")
        return replace(told, prompt=swap, status=swap, speech=swap)
    if not turn:
        return told
    whose = wording(
        "partners.turn",
        animal=turn.player.animal_in(wording) if turn.player else turn.name_in(wording),
    )
    aim = wording("partners.aim") if table.event == "deal" else ""
    return Narration(
        prompt=sentences(whose, told.prompt),
        status=sentences(aim, whose, told.status),
        speech=whose if table.event in MOVES else sentences(aim, whose, told.prompt),
        announce=told.announce or table.event in MOVES,
    )


ACTIVITY = Activity(
    state=PartnersState,
    scene=scene,
    destinations=lambda course: {
        "partners": Destination(lambda wording: wording("partners.title"), emblem=portraits.pair)
    },
    opened=lambda name, context: PartnersState(),
)
