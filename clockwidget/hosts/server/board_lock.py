"""Keeps two servers from putting two classes with no name on one board."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from clockwidget.core.errors import UserError
from clockwidget.learner.classes import SchoolClass


@contextmanager
def sole_use(board: Path, school_class: SchoolClass | None) -> Iterator[None]:
    """Named classes can share a board, so they take no lock. It goes when the process does."""
    if school_class and school_class.name:
        yield
        return
    # SQLite has the standard library's only file lock that works on every system.
    with closing(sqlite3.connect(board.with_name(f"{board.name}.lock"), timeout=0)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise UserError("board.in_use", file=board) from None
        yield
