"""A class board, and tabs that report to it or watch it, each as if in a kernel of its own."""

import tempfile
from functools import cache
from pathlib import Path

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
        BoardFile.prepared(path).close()

    def file(self):
        return BoardFile(self.path, lambda: self.now)

    def pupil(self, link, device=None):
        return Tab(link, device, host=lambda: Reporter(self.file()))

    def teacher(self):
        return Tab(DeskState.opened(), host=lambda: Watcher(self.file()))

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
