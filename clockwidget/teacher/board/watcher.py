"""Joins the teacher's desk to the board. It reads the whole class, and alone can erase."""

from dataclasses import replace

from clockwidget.core.errors import UserError
from clockwidget.presenter.presenter import Step
from clockwidget.presenter.session import Session
from clockwidget.teacher.board.file import BoardFile
from clockwidget.teacher.board.model import ClassBoard
from clockwidget.teacher.desk.state import DeskState


class Watcher:
    def __init__(self, file: BoardFile) -> None:
        self._file = file

    def __call__(self, session: Session[DeskState], step: Step[DeskState]) -> Session[DeskState]:
        after = step(self._up_to_date(session))
        if not (erasure := after.state.erasure):
            return after
        try:
            self._file.erase(erasure.member)
        except UserError as error:
            return replace(after, state=replace(after.state, erasure=None, problem=error))
        return self._up_to_date(after)

    def _up_to_date(self, session: Session[DeskState]) -> Session[DeskState]:
        try:
            board = self._file.read()
        except UserError as error:
            board = replace(session.state.board or ClassBoard(), trouble=error)
        return replace(session, state=replace(session.state, board=board))
