"""The page that ends a lesson, a placement or a review."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from clockwidget.activities.context import Context
from clockwidget.activities.page import activity_page, unsaved_warning
from clockwidget.activities.pickers import next_player_button
from clockwidget.drawing import theme
from clockwidget.drawing.art import marks
from clockwidget.drawing.art.dial import wooden_rim
from clockwidget.drawing.scenes.actions import InBrowser
from clockwidget.drawing.scenes.controls import button
from clockwidget.drawing.scenes.model import (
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
from clockwidget.drawing.scenes.motions import Move, confetti
from clockwidget.drawing.scenes.table import SIZE
from clockwidget.drawing.shapes import Circle, Picture
from clockwidget.language.prose import sentences

_PLAQUE = Picture(SIZE, SIZE, (*wooden_rim(SIZE / 2, 470), Circle(0, 0, 470, fill=theme.FELT)))
BARE_PLAQUE = Move((Sprite("plaque", _PLAQUE),))


def plaque(emblem: Picture, pose: Pose) -> Move:
    return BARE_PLAQUE + Move((Sprite("emblem", emblem, pose, layer=Layer.FACE_UP),))


def celebration(tick_at: Pose) -> Move:
    """The tick, the confetti and the tune, which every finish gets however it went."""
    tick = Sprite("done", marks.TICK, tick_at, layer=Layer.MARKS)
    return Move((tick,), sounds=(Sound("win"),)) + confetti()


@dataclass(frozen=True, kw_only=True)
class Ending:
    title: str
    words: Sequence[Node | None]
    speech: str
    score: str = ""  # A screen reader gets this and the code, and the voice doesn't.
    code: str = ""  # For the teacher.
    picture: Move
    label: str  # The picture's.
    ticket: Stack | None = None
    buttons: Sequence[Button]  # The last one gets the focus, unless there is a code to hand in.

    def scene(self, bar: Stack, context: Context, *, just_reached: bool) -> Scene:
        hand_in, buttons = self._hand_in(context), self.buttons
        if hand_in:
            buttons = [replace(each, style="action") for each in buttons]
        page = activity_page(
            bar,
            prompt=stack("words", *self.words),
            main=Board("result", SIZE, SIZE, self.picture.sprites, label=self.label),
            below=(
                unsaved_warning(context),
                stack("handing-in", self.ticket, hand_in) if hand_in else self.ticket,
                stack("actions wide", *buttons),
                stack("actions wide", next_player_button(context)),
            ),
        )
        unsaved = context.wording("codes.unsaved") if context.unsaved and self.code else ""
        speech = sentences(self.speech, self._about_the_code(context), unsaved)
        status = sentences(speech, self.score, self.code)
        still = Scene(page, status, title=self.title, speech=speech)
        if not just_reached:
            return still
        motions, sounds, focus = self.picture.motions, self.picture.sounds, hand_in or buttons[-1]
        return replace(still, announce=True, motions=motions, sounds=sounds, focus=focus.target)

    def _hand_in(self, context: Context) -> Button | None:
        form, player, wording = context.link.hand_in, context.player, context.wording
        if not (form and self.code):
            return None
        address = form.address(self.code, player.name_in(wording) if player else "")
        opening = InBrowser("open", address)
        return button(wording, "hand-in", opening, "send", primary=True, guarded=True)

    def _about_the_code(self, context: Context) -> str:
        if not self.code:
            return ""
        if context.link.hand_in:
            return context.wording("result.hand_in")
        return context.wording("result.reported" if context.reported else "result.show_code")
