"""The page that ends a lesson, a placement or a review."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from clockwidget.activities.context import Context
from clockwidget.activities.page import activity_page, unsaved_warning
from clockwidget.activities.pickers import next_player_button
from clockwidget.art import marks, theme
from clockwidget.art.dial import wooden_rim
from clockwidget.art.shapes import Circle, Picture
from clockwidget.language.prose import sentences
from clockwidget.ui.motions import Move, confetti
from clockwidget.ui.scene import (
    Board,
    Button,
    Layer,
    Node,
    Pose,
    Scene,
    Sound,
    Sprite,
    Stack,
    stack,
)
from clockwidget.ui.table import SIZE

_PLAQUE = Picture(SIZE, SIZE, (*wooden_rim(SIZE / 2, 470), Circle(0, 0, 470, fill=theme.FELT)))


def plaque(emblem: Picture, pose: Pose) -> Move:
    return Move((Sprite("plaque", _PLAQUE), Sprite("emblem", emblem, pose, layer=Layer.FACE_UP)))


def celebration(tick_at: Pose) -> Move:
    """Finishing gets its tick, its confetti and its tune, however it went."""
    tick = Sprite("done", marks.TICK, tick_at, layer=Layer.MARKS)
    return Move((tick,), sounds=(Sound("win"),)) + confetti()


@dataclass(frozen=True, kw_only=True)
class Ending:
    title: str
    words: Sequence[Node | None]
    speech: str
    figures: str = ""  # A score or a code. A screen reader gets them, and the voice doesn't.
    picture: Move
    label: str  # The picture's.
    ticket: Stack | None = None
    buttons: Sequence[Button]  # The last one gets the focus.

    def scene(self, bar: Stack, context: Context, *, just_reached: bool) -> Scene:
        page = activity_page(
            bar,
            prompt=stack("words", *self.words),
            main=Board("result", SIZE, SIZE, self.picture.sprites, label=self.label),
            below=(
                unsaved_warning(context),
                self.ticket,
                stack("actions wide", *self.buttons),
                stack("actions wide", next_player_button(context)),
            ),
        )
        still = Scene(
            page, sentences(self.speech, self.figures), title=self.title, speech=self.speech
        )
        if not just_reached:
            return still
        motions, sounds, focus = self.picture.motions, self.picture.sounds, self.buttons[-1].target
        return replace(still, announce=True, motions=motions, sounds=sounds, focus=focus)
