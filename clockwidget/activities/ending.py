"""The page that ends a lesson, a placement or a review."""

from collections.abc import Iterable

from clockwidget.activities.context import Context
from clockwidget.activities.page import activity_page, unsaved_warning
from clockwidget.activities.pickers import next_player_button
from clockwidget.art import marks, theme
from clockwidget.art.dial import wooden_rim
from clockwidget.art.shapes import Circle, Picture
from clockwidget.ui.motions import Move, confetti
from clockwidget.ui.scene import Board, Button, Layer, Node, Pose, Sound, Sprite, Stack, stack
from clockwidget.ui.table import SIZE

_PLAQUE = Picture(SIZE, SIZE, (*wooden_rim(SIZE / 2, 470), Circle(0, 0, 470, fill=theme.FELT)))


def plaque(emblem: Picture, pose: Pose, tick_at: Pose) -> Move:
    """Finishing gets its tick, its confetti and its tune, however it went."""
    sprites = (
        Sprite("plaque", _PLAQUE),
        Sprite("emblem", emblem, pose, layer=Layer.FACE_UP),
        Sprite("done", marks.TICK, tick_at, layer=Layer.MARKS),
    )
    return Move(sprites, sounds=(Sound("win"),)) + confetti()


def ending_page(
    bar: Stack,
    context: Context,
    *,
    words: Iterable[Node | None],
    picture: Move,
    label: str,
    ticket: Stack | None = None,
    buttons: Iterable[Button | None],
) -> Stack:
    handing_over = stack("actions wide", next_player_button(context))
    return activity_page(
        bar,
        prompt=stack("words", *words),
        main=Board("result", SIZE, SIZE, picture.sprites, label=label),
        below=(unsaved_warning(context), ticket, stack("actions wide", *buttons), handing_over),
    )
