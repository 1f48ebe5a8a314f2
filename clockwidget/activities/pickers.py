"""Choosing by picture: a player's animal, or a card back."""

from collections.abc import Callable, Collection

from clockwidget.activities import portraits
from clockwidget.activities.actions import AskWho
from clockwidget.activities.context import Context
from clockwidget.drawing.art.backs import small_back
from clockwidget.drawing.scenes.actions import Action
from clockwidget.drawing.scenes.model import Board, Button, Stack, Words, stack
from clockwidget.language.catalogue import Catalogue
from clockwidget.learner.players import PLAYERS, Player
from clockwidget.links.options import OFF


def player_tiles(
    choose: Callable[[Player], Action],
    wording: Catalogue,
    *,
    marked: Collection[Player | None] = (),
    taken: Player | None = None,
) -> Stack:
    """A tile for every player, so that each animal is always in the same place."""
    tiles = (
        Button(
            f"player-{player.number}",
            player.name_in(wording),
            choose(player),
            style="player marked" if player in marked else "player",
            content=(
                Board.still(f"player-{player.number}", portraits.portrait(player)),
                Words(str(player.number), "span number"),
            ),
            enabled=player != taken,
            guarded=True,
        )
        for player in PLAYERS
    )
    return stack("players", *tiles)


def first_tile(tiles: Stack) -> str:
    """The target that the keyboard starts at."""
    return next(tile.target for tile in tiles.children if isinstance(tile, Button) and tile.enabled)


def who_button(context: Context) -> Button:
    """The button that shows who is playing, and lets someone else take over."""
    player = context.player
    return Button(
        "who",
        context.wording("button.who", name=context.child.name_in(context.wording)),
        AskWho(),
        style="tool who",
        content=(
            Board.still("who", portraits.portrait(player)),
            *([Words(str(player.number), "span number")] if player else []),
        ),
        guarded=True,
    )


def next_player_button(context: Context) -> Button | None:
    """The button that hands a shared device on, at the end of a run."""
    link = context.link
    if not (link.class_to_ask or (link.school_class != OFF and len(context.storage.children) > 1)):
        return None
    label = context.wording("button.next-player")
    content = (
        Board.still("next-player", portraits.others_than(context.player)),
        Words(label, "span"),
    )
    return Button("next-player", label, AskWho(), style="action", content=content, guarded=True)


def back_option(back: str, action: Action, wording: Catalogue, *, chosen: bool) -> Button:
    return Button(
        f"back-{back}",
        wording(f"back.{back}"),
        action,
        style="option picture",
        content=(Board.still(f"sample-{back}", small_back(back)),),
        pressed=chosen,
        repeats=True,
    )
