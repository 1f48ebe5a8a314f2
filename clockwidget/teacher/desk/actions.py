"""What a teacher can do at the desk."""

from dataclasses import dataclass
from typing import Literal

from clockwidget.activities.clock.actions import ClockAction
from clockwidget.course.level import Level
from clockwidget.drawing.scenes.actions import Action
from clockwidget.teacher.board.model import Member
from clockwidget.teacher.results.columns import ChosenColumns

Tab = Literal["board", "link", "own", "print", "results"]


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
class AddFile(Action):
    file_name: str
    content: bytes


@dataclass(frozen=True)
class RemoveFile(Action):
    name: str


@dataclass(frozen=True)
class ChooseColumns(Action):
    name: str  # The list's. The typed one has none.
    choice: ChosenColumns


@dataclass(frozen=True)
class SaveResults(Action):
    excel: bool


@dataclass(frozen=True)
class PrintGroups(Action):
    pass


@dataclass(frozen=True)
class PrintGroupSheet(Action):
    sheet: str
    level: Level


@dataclass(frozen=True)
class LookAtBoard(Action):
    pass


@dataclass(frozen=True)
class Project(Action):
    on: bool


@dataclass(frozen=True)
class EraseFromBoard(Action):
    closes_dialog = True
    member: Member | None  # None is everyone.


ListAction = TypeList | AddFile | RemoveFile | ChooseColumns
DownloadAction = Print | PrintPlayerCards | SaveResults | PrintGroups | PrintGroupSheet
BoardAction = LookAtBoard | Project | EraseFromBoard
DeskAction = ShowTab | Fill | OpenLesson | ListAction | DownloadAction | BoardAction | ClockAction
