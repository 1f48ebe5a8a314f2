"""Which step of the argument is on show."""

from dataclasses import dataclass, replace
from typing import Self

from clockwidget.activities.activity import State
from clockwidget.activities.context import Context
from clockwidget.drawing.scenes.actions import Action


@dataclass(frozen=True)
class GoToStep(Action):
    index: int


@dataclass(frozen=True, kw_only=True)
class LastCardState(State[GoToStep]):
    index: int = 0

    def step(self, action: GoToStep, context: Context) -> Self:
        return replace(self, index=action.index)
