"""What a teacher can do at the desk."""

from dataclasses import dataclass
from typing import Literal

from clockwidget.activities.clock.actions import ClockAction
from clockwidget.ui.actions import Action

Tab = Literal["link", "own", "print", "results"]


@dataclass(frozen=True)
class ShowTab(Action):
    tab: Tab


@dataclass(frozen=True)
class Fill(Action):
    field: str
    text: str


@dataclass(frozen=True)
class OpenLesson(Action):
    file_name: str
    content: bytes


@dataclass(frozen=True)
class Print(Action):
    part: str


@dataclass(frozen=True)
class PrintPlayerCards(Action):
    pass


@dataclass(frozen=True)
class TypeList(Action):
    text: str


@dataclass(frozen=True)
class OpenList(Action):
    content: bytes


@dataclass(frozen=True)
class SaveResults(Action):
    pass


DeskAction = (
    ShowTab
    | Fill
    | OpenLesson
    | Print
    | PrintPlayerCards
    | TypeList
    | OpenList
    | SaveResults
    | ClockAction
)
