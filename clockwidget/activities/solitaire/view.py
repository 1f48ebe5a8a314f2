"""Free play as a scene."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from clockwidget.activities.page import action, activity_page, fact, tool_bar
from clockwidget.activities.solitaire.narration import card_name, figure_of, narration, star_suffix
from clockwidget.engine.cards import Card
from clockwidget.language.table import pile_label
from clockwidget.lessons.figures import MinuteMark
from clockwidget.scene import marks, moves
from clockwidget.scene.backs import BACKS
from clockwidget.scene.cards import EMPTY_HAND, large_face
from clockwidget.scene.dial import MINUTE_RING, Face
from clockwidget.scene.figures import figure_card, placed_card
from clockwidget.scene.model import Board, Button, Pose, Scene, Sprite, Stack, Words, stack
from clockwidget.scene.moves import Move
from clockwidget.scene.shapes import Picture
from clockwidget.scene.table import SIZE, TABLE, Table

if TYPE_CHECKING:
    from clockwidget.activities.solitaire.state import Solitaire

_MOVES = ("turn", "place", "drop")


def scene(state: "Solitaire") -> Scene:
    say, game, table = state.say, state.game, _table(state)
    told = narration(state)
    card = _card_in_hand(state)
    move = _move(state, table, card)
    wanted = _wanted_piles(state)
    signs = [table.glow(pile) for pile in wanted]
    lost = state.event == "miss" and not state.holding
    if wanted and (
        state.event == "hint" or lost or not (game.turns or state.holding or state.playing)
    ):
        signs.append(table.pointer(max(wanted, key=table.hidden)))
    settled = marks.ends_at(move.motions) if state.event != "miss" else 0
    motions = move.motions + tuple(moves.appear(sign, settled) for sign in signs if settled)
    if state.event == "hint" and state.holding:
        motions += (moves.point_from_hand(signs[-1]),)
    # These wait unseen from the deal on, so that the winning move costs no more than another.
    confetti, burst = marks.confetti()
    medal = Sprite("medal", marks.MEDAL, Pose(opacity=int(game.won)), 50)
    signs += [medal, *confetti]
    if state.event in _MOVES and not game.hidden:
        motions += marks.delayed((*burst, marks.pop(medal)), settled)
    current = wanted[0] if len(wanted) == 1 else None
    targets = tuple(
        table.target(pile, pile_label(game, pile, table.hidden(pile), say), current=pile == current)
        for pile in range(1, game.centre + 1)
    )
    drags = card.name if card and state.holding else ""
    hand = moves.hand_board(
        Sprite("slot", EMPTY_HAND),
        *([card] if card else []),
        *move.sprites,
        target=moves.card_target(_hand_label(state), drags=drags),
    )
    deal = say("game.deal", label=game.deal.label) if game.deal.label else say("game.own_deal")
    page = activity_page(
        tool_bar(
            state.audience, stack("titles", Words(say("game.title"), "title")), "help", "settings"
        ),
        prompt=Words(told.prompt, "prompt long" if len(told.prompt) > 70 else "prompt"),
        aside=hand,
        main=Board(TABLE, SIZE, SIZE, (*table.sprites(), *signs), targets, say("game.table")),
        below=(_facts(state, deal), _player(state), _actions(state)),
    )
    return Scene(
        page,
        told.status,
        told.speech,
        announce=told.announce,
        motions=marks.delayed(motions, pace=state.speed if state.mode == "auto" else 1),
        focus=_focus(state, current),
        tick_after=240 // state.speed if state.playing and not state.choosing_swap else None,
    )


def _table(state: "Solitaire") -> Table:
    table = Table(state.game, state.holding, state.back)
    figure = figure_of(state, 0, 1)
    if figure is None:
        return table
    face = Face(ring=MINUTE_RING if isinstance(figure, MinuteMark) else ())
    return replace(table, face=face, placed=partial(placed_card, type(figure)))


def _face(state: "Solitaire", turn: int, card: Card) -> Picture:
    figure = figure_of(state, turn, card.rank)
    return (
        figure_card(figure, state.say, heard=state.audience.hears) if figure else large_face(card)
    )


def _card_in_hand(state: "Solitaire") -> Sprite | None:
    """The held card. Where cards fly by themselves, the latest stays for the class to read."""
    turns = state.game.turns
    if state.held:
        return Sprite(f"card-{state.held}", _face(state, len(turns), state.held), layer=40)
    if not turns:
        return Sprite("deck", BACKS[state.back], layer=40)
    if state.mode == "place" and state.event != "turn" and not state.game.over:
        return None
    return Sprite(f"last-{turns[-1].card}", _face(state, len(turns) - 1, turns[-1].card), layer=40)


def _move(state: "Solitaire", table: Table, card: Sprite | None) -> Move:
    game = state.game
    if state.event == "deal":
        return moves.deal(table)
    if state.event == "miss" and state.tapped:
        return moves.nudge(table, state.tapped)
    if state.event == "pick" and card and game.source:
        return moves.flip(table, state.swap or game.source, card)
    if state.event not in _MOVES:
        return Move()
    if state.event == "turn" and card:
        return moves.turn(table, card)
    face = _face(state, len(game.turns) - 1, game.turns[-1].card)
    return moves.flight(table, face, dropped=state.event == "drop")


def _wanted_piles(state: "Solitaire") -> list[int]:
    """The piles that glow. A held card's own pile glows only for a hint."""
    if state.choosing_swap:
        return list(state.game.swaps)
    if state.held:
        return [state.held.rank] if state.event == "hint" else []
    return [state.game.source] if state.game.source else []


def _hand_label(state: "Solitaire") -> str:
    if state.held:
        return state.say("game.in_hand", card=card_name(state, len(state.game.turns), state.held))
    return state.say("game.no_card" if state.game.over else "game.turn_next")


def _focus(state: "Solitaire", current: int | None) -> str:
    if state.game.over and state.event in _MOVES:
        return "keep-going" if state.game.hidden else "new"
    if state.mode == "auto" and not state.choosing_swap:
        return {"deal": "play", "resume": "play"}.get(state.event, "")
    if state.choosing_swap and state.event == "pick":
        return f"pile-{min(state.game.swaps)}"
    return (
        f"pile-{current}" if current and state.event in (*_MOVES, "deal", "resume", "hint") else ""
    )


def _facts(state: "Solitaire", deal: str) -> Stack:
    say, game = state.say, state.game
    return stack(
        "facts",
        fact(
            "crown" if state.faces == "cards" else "star",
            f"{game.kings}/{game.deal.suits}",
            say(f"game.kings{star_suffix(state)}"),
        ),
        fact("cards", f"{len(game.turns)}/{len(game.deal.cards)}", say("game.cards")),
        fact("clock", f"{len(game.finished_hours)}/12", say("game.hours")),
        fact("trophy", f"{state.wins}/{state.games}", say("game.wins")),
        Words(deal, "deal"),
    )


def _player(state: "Solitaire") -> Stack | None:
    if state.mode != "auto" or state.game.over:
        return None
    say = state.say
    return stack(
        "actions wide",
        action(say, "pause" if state.playing else "play", primary=True),
        action(say, "step", enabled=not state.playing, repeats=True),
        Button("speed", say("button.speed", speed=state.speed), "speed", "action", repeats=True),
    )


def _actions(state: "Solitaire") -> Stack:
    say, game = state.say, state.game
    stuck = game.over and game.hidden > 0
    return stack(
        "actions",
        action(say, "keep-going", "next", primary=True) if stuck else None,
        action(say, "hint", enabled=not game.over) if not stuck and state.mode != "auto" else None,
        action(
            say, "undo", enabled=bool(game.turns or state.holding or state.abandoned), repeats=True
        ),
        action(say, "restart"),
        action(say, "new", "cards", primary=game.over and not stuck),
        action(say, "winnable", "trophy"),
    )
