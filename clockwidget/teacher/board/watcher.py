"""Joins the teacher's desk to the board. It reads every class, and alone can erase."""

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
        before = self._up_to_date(session)
        after = step(before)
        if not (erasure := after.state.erasure) or erasure.code:
            return after
        try:
            self._file.erase(erasure.whom, after.context.moment)
        except UserError as error:  # The book isn't erased either, since the board would refill it.
            refused = replace(before.state.after_dialog(), problem=error)
            return replace(before, state=refused).with_context(dialog="")
        return self._up_to_date(after)

    def _up_to_date(self, session: Session[DeskState]) -> Session[DeskState]:
        board = session.state.board or ClassBoard()
        try:
            board = self._file.read()
            self._file.check()
        except UserError as error:
            board = replace(board, trouble=error)
        return replace(session, state=replace(session.state, board=board))
