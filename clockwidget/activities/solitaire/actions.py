"""What a player can do at the table."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from clockwidget.drawing.art.backs import BACKS
from clockwidget.drawing.scenes.actions import Action
from clockwidget.engine.game import MODES, RULES
from clockwidget.questions.views.actions import QuestionAction

Setting = Literal["mode", "back", "speed", "rules"]

SPEEDS = (1, 2, 4)
SETTINGS: dict[Setting, Iterable[str | int]] = {
    "mode": MODES,
    "back": BACKS,
    "speed": SPEEDS,
    "rules": RULES,
}


@dataclass(frozen=True)
class TapPile(Action):
    pile: int
    dropped: bool = False  # The card was dragged there.


@dataclass(frozen=True)
class Step(Action):
    """Turn the next card, or place the one in hand."""


@dataclass(frozen=True)
class PointTheWay(Action):
    pass


@dataclass(frozen=True)
class Autoplay(Action):
    on: bool


@dataclass(frozen=True)
class Undo(Action):
    pass


@dataclass(frozen=True)
class Restart(Action):
    pass


@dataclass(frozen=True)
class NewDeal(Action):
    winnable: bool = False


@dataclass(frozen=True)
class KeepGoing(Action):
    pass


@dataclass(frozen=True)
class SetSuits(Action):
    suits: int


@dataclass(frozen=True)
class SetFaces(Action):
    name: str


@dataclass(frozen=True)
class Choose(Action):
    setting: Setting
    value: str | int


SolitaireAction = (
    TapPile
    | Step
    | PointTheWay
    | Autoplay
    | Undo
    | Restart
    | NewDeal
    | KeepGoing
    | SetSuits
    | SetFaces
    | Choose
    | QuestionAction
)
