"""The actions that any screen may offer. The presenter carries them out."""

from dataclasses import dataclass

from clockwidget.ui.actions import Action

MENU = "start"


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
