"""A scene with the answers to its likely taps, so that a page far away can show one at once."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from clockwidget.drawing.scenes.actions import Gesture
from clockwidget.drawing.scenes.model import Board, Button, Control, Scene, action_of
from clockwidget.drawing.shapes import Picture
from clockwidget.presenter import wire
from clockwidget.presenter.current_player import stepped
from clockwidget.presenter.session import Session


@dataclass(frozen=True)
class Ahead:
    """By target. A key has only an echo, since a scene for every key would cost too much."""

    scenes: Mapping[str, Scene] = field(default_factory=dict)
    echoes: Mapping[str, Board] = field(default_factory=dict)

    @classmethod
    def of(cls, session: Session[Any], scene: Scene) -> "Ahead":
        """Steps are pure, so trying one changes nothing."""
        scenes, echoes = {}, {}
        for target, control in scene.controls().items():
            if isinstance(control, Button) and control.echo:
                echoes[target] = control.echo()
            elif target in scene.likely and (after := _scene_after(session, target, control)):
                scenes[target] = after
        return cls(scenes, echoes)

    def pictures(self) -> Iterator[Picture]:
        for scene in self.scenes.values():
            yield from wire.pictures(scene)
        yield from (sprite.picture for echo in self.echoes.values() for sprite in echo.sprites)


def _scene_after(session: Session[Any], target: str, control: Control) -> Scene | None:
    # A step's fault is reported if the child really takes it, and doesn't spoil this scene.
    with suppress(Exception):
        after = stepped(session, action_of(control, Gesture(target)))
        # A result is shown only once it has been kept.
        return None if after.just_finished else after.scene()
    return None
