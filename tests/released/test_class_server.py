"""The files of 0c06d50's class server, and the tablets that had been used with it."""

import shutil
import sqlite3
import tomllib
import zlib
from contextlib import closing

import pytest

from clockwidget.drawing.scenes.model import Stack, Words, walk
from clockwidget.hosts.server.keys import Keys
from tests.released.visits import (
    RELEASE,
    assert_alike,
    in_any_release,
    read,
    repeated,
    tables,
)
from tests.support.boards import Classroom
from tests.support.playing import play
from tests.support.tabs import Device

TEACHER = read("board/teacher.toml")
TABLETS = sorted(path.name for path in RELEASE.glob("board/tablet-*.toml"))


@pytest.fixture
def room(tmp_path):
    path = tmp_path / "class-board.sqlite"
    with closing(sqlite3.connect(path)) as database:
        database.executescript((RELEASE / "board/class-board.sql").read_text("utf-8"))
    room = Classroom(path)
    room.now = TEACHER["now"]
    return room


def tablet_in(room, name):
    """A tablet knows its board by the file's path, and the test's file is somewhere else."""
    then, now = (
        zlib.crc32(path) for path in (TEACHER["path"].encode(), bytes(room.path.resolve()))
    )
    text = (RELEASE / "board" / name).read_text("utf-8")
    return tomllib.loads(text.replace(f'"{then}"', f'"{now}"'))


def test_the_teacher_sees_the_same_class(room):
    board = room.teacher()
    tiles = {
        node.label: [words.text for words in walk(node) if isinstance(words, Words)][1:]
        for node in walk(board.scene.page)
        if isinstance(node, Stack) and node.label in (*TEACHER["tiles"], "Turtle 9")
    }
    then = {
        name: [line.replace(" of ", "/") for line in tile]
        for name, tile in TEACHER["tiles"].items()
    }
    assert tiles == then
    assert (board.status, tables(board)) == (TEACHER["status"], TEACHER["table"])


@pytest.mark.parametrize("name", TABLETS)
def test_a_tablet_goes_on_with_its_board(room, name):
    saved, earlier = tablet_in(room, name), room.codes
    for then, now in zip(saved["visit"], repeated(saved, room.pupil), strict=True):
        assert_alike(then, now)
    assert in_any_release(room.codes) == in_any_release([*earlier, *saved["hands_in"]])


def test_a_run_from_the_board_can_be_finished_on_a_new_tablet(room):
    tab = room.pupil("lesson=half-past&seed=7&player=8", Device(today=20_400))
    assert tab.state.run.start.earlier.cards_placed == 13
    code = play(tab).words("result-code")
    assert room.codes[-1] == (8, code)


def test_an_upgraded_board_has_a_new_ones_tables(room, tmp_path):
    new = Classroom(tmp_path / "new.sqlite")
    with closing(sqlite3.connect(room.path)) as then, closing(sqlite3.connect(new.path)) as now:
        for query in (
            "SELECT * FROM pragma_application_id, pragma_user_version, pragma_journal_mode",
            "SELECT m.name, c.* FROM sqlite_master AS m, pragma_table_info(m.name) AS c ORDER BY 1",
        ):
            assert now.execute(query).fetchall() == then.execute(query).fetchall() != []


def test_the_servers_links_keep_their_keys(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path))
    (tmp_path / "clockwidget").mkdir()
    file = shutil.copyfile(RELEASE / "class-link.json", tmp_path / "clockwidget/class-link.json")
    keys = Keys.load()
    assert (keys.token, keys.teacher, keys.board) == (
        "xff1689bw4bb",
        "9a3z4wbzdt7v",
        "wtx3qnyxw0yc",
    )
    assert file.read_bytes() == (RELEASE / "class-link.json").read_bytes()
