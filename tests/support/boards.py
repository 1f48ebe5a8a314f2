"""A class board, and tabs that report to it or watch it, each as if in a kernel of its own."""

import sqlite3
import tempfile
from contextlib import closing, contextmanager
from functools import cache
from itertools import product
from pathlib import Path
from unittest.mock import patch

from clockwidget.drawing.scenes.model import Stack, walk
from clockwidget.teacher.board.file import BoardFile
from clockwidget.teacher.board.reporter import Reporter
from clockwidget.teacher.board.watcher import Watcher
from clockwidget.teacher.desk.state import DeskState
from tests.support.mistaken_pupils import MISTAKEN
from tests.support.playing import after, play
from tests.support.tabs import Tab


class Classroom:
    def __init__(self, path):
        self.path, self.now = path, 1_800_000_000
        BoardFile.prepared(path)

    def file(self):
        return BoardFile(self.path, lambda: self.now)

    def pupil(self, link, device=None):
        return Tab(link, device, host=lambda: Reporter(self.file()))

    def teacher(self, device=None):
        return Tab(DeskState.opened(), device, host=lambda: Watcher(self.file()))

    @property
    def codes(self):
        return [(handed.member.number, handed.code) for handed in self.file().read().results]


@cache
def _room_at_work():
    folder = tempfile.TemporaryDirectory()
    room = Classroom(Path(folder.name, "board.sqlite"))
    for number in range(1, 29):
        tab = room.pupil(f"lesson={'oclock' if number % 4 else 'half-past'}&seed=7&player={number}")
        if number in (3, 8, 20):
            play(tab, MISTAKEN["next_hour"]() if number > 3 else None)
        elif number in (7, 12):
            play(tab, until=after(6)).do("hint", "hint")
        room.now += 3
    room.pupil("lesson=placement")
    return room, folder


def a_class_at_work():
    return _room_at_work()[0].teacher()


def on_the_bar(tab):
    """Where a child's own bar says that they are, such as "Play 5/13"."""
    trail = next(n for n in walk(tab.scene.page) if isinstance(n, Stack) and n.style == "trail")
    return trail.children[-1].text


@contextmanager
def refusing_writes(room):
    """As with a full disk or a read-only file, it can still be read."""
    with closing(sqlite3.connect(room.path)) as database:
        changes = product(("board", "results", "records", "whereabouts"), ("INSERT", "UPDATE"))
        names = {f"no_{change}_{table}": f"{change} ON {table}" for table, change in changes}
        for name, change in names.items():
            # Unlike RAISE, an overflow is the same kind of error that a full disk gives.
            database.execute(
                f"CREATE TRIGGER {name} BEFORE {change} BEGIN SELECT abs(-1 << 63); END"
            )
        try:
            yield
        finally:
            for name in names:
                database.execute(f"DROP TRIGGER {name}")


@contextmanager
def locked(room):
    with (
        closing(sqlite3.connect(room.path)) as other,
        patch.multiple("clockwidget.teacher.board.file", _WAIT=0, _WAIT_AFTER_TROUBLE=0),
    ):
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def missing(room):
    elsewhere = room.path.rename(room.path.with_name("elsewhere"))
    try:
        yield
    finally:
        elsewhere.rename(room.path)


FAILURES = (refusing_writes, locked, missing)
