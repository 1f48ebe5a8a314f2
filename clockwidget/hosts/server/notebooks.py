"""The notebooks that ship with the package."""

import shutil
from pathlib import Path

START, DESK = "start.ipynb", "teacher.ipynb"
BOARD = "board"  # The desk, in a kernel that may read the class board.
_PACKAGE = Path(__file__).parents[2]


def shipped_folder() -> Path:
    """The notebooks' folder: inside the package in a wheel, and beside it in a checkout."""
    inside = _PACKAGE / "notebooks"
    return inside if inside.is_dir() else _PACKAGE.parent / "notebooks"


def copy_notebooks(folder: Path) -> tuple[list[str], list[str]]:
    """Copy the notebooks that a folder lacks. Return the names copied, and those left alone."""
    folder.mkdir(parents=True, exist_ok=True)
    copied, kept = [], []
    for notebook in sorted(shipped_folder().glob("*.ipynb")):
        try:
            with notebook.open("rb") as source, (folder / notebook.name).open("xb") as copy:
                shutil.copyfileobj(source, copy)
            copied.append(notebook.name)
        except FileExistsError:
            kept.append(notebook.name)
    return copied, kept
