"""How the class server tells its kernels about the board."""

import os
from pathlib import Path
from typing import Any

from clockwidget.presenter.presenter import Sync
from clockwidget.presenter.session import Session
from clockwidget.teacher.board.file import BoardFile
from clockwidget.teacher.board.reporter import Reporter
from clockwidget.teacher.board.watcher import Watcher
from clockwidget.teacher.desk.state import DeskState

# Nothing that a page sends can set these, so a pupil's page can never become the board.
REPORTS_TO = "CLOCKWIDGET_REPORTS_TO"
WATCHES = "CLOCKWIDGET_WATCHES"


def board_sync(session: Session[Any]) -> Sync[Any] | None:
    """What joins this kernel's session to the class board, if its server has one."""
    is_the_desk = isinstance(session.state, DeskState)
    if not (path := os.environ.get(WATCHES if is_the_desk else REPORTS_TO)):
        return None
    file = BoardFile(Path(path))
    return Watcher(file) if is_the_desk else Reporter(file)
