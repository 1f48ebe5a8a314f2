"""How the class server tells its kernels about the board."""

import os
from pathlib import Path

from clockwidget.teacher.board.file import BoardFile

# Nothing that a page sends can set these, so a pupil's page can never become the board.
REPORTS_TO = "CLOCKWIDGET_REPORTS_TO"
WATCHES = "CLOCKWIDGET_WATCHES"
PAGE = "CLOCKWIDGET_PAGE"  # What the board calls this kernel's page.


def board_named_by(variable: str) -> BoardFile | None:
    path = os.environ.get(variable)
    return BoardFile(Path(path), page=os.environ.get(PAGE, "")) if path else None
