"""How the class server tells its kernels about the board."""

import os
from pathlib import Path

from clockwidget.teacher.board.file import BoardFile

# Nothing that a page sends can set these, so a pupil's page can never become the board.
REPORTS_TO = "CLOCKWIDGET_REPORTS_TO"
WATCHES = "CLOCKWIDGET_WATCHES"


def board_named_by(variable: str) -> BoardFile | None:
    path = os.environ.get(variable)
    return BoardFile(Path(path)) if path else None
