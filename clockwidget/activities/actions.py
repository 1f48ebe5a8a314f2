"""The actions that any screen may offer. The presenter carries them out."""

from dataclasses import dataclass

from clockwidget.drawing.scenes.actions import Action
from clockwidget.learner.players import Player


@dataclass(frozen=True)
class Open(Action):
    destination: str


@dataclass(frozen=True)
class OpenDialog(Action):
    name: str


@dataclass(frozen=True)
class CloseDialog(Action):
    closes_dialog = True


@dataclass(frozen=True)
class SetLanguage(Action):
    lang: str


@dataclass(frozen=True)
class SetSound(Action):
    on: bool


@dataclass(frozen=True)
class ChooseBack(Action):
    back: str


@dataclass(frozen=True)
class AskWho(Action):
    """Show every player's animal."""


@dataclass(frozen=True)
class PlayAs(Action):
    player: Player


@dataclass(frozen=True)
class GoOn(Action):
    """The unfinished run is this child's own."""


@dataclass(frozen=True)
class CancelPrompt(Action):
    """Leave the question of who is playing unanswered."""


PromptAction = AskWho | PlayAs | GoOn | CancelPrompt
