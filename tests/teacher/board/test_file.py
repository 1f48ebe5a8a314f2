import sqlite3
import subprocess
import sys

import pytest

from clockwidget.learner.classes import Child
from clockwidget.learner.players import Player
from clockwidget.teacher.board.file import BoardFile
from tests.support.boards import Classroom

WRITER = """
import itertools, pathlib, sys
from clockwidget.learner.classes import Child
from clockwidget.teacher.board.file import BoardFile
from clockwidget.teacher.board.model import Report
from clockwidget.learner.players import Player

file = BoardFile(pathlib.Path(sys.argv[1]))
for n in itertools.count():
    records = {f"1.{k}": f"{n} {'x' * 3000}" for k in range(100)}
    file.write(Child(player=Player(int(sys.argv[2]))), Report(records=records, codes=[str(n)]))
    print(n, flush=True)
"""


def test_a_kill_in_mid_write_loses_nothing_written_and_leaves_nothing_half_done(tmp_path):
    path, last = Classroom(tmp_path / "board.sqlite").path, {}
    for number in (1, 2, 3):
        command = [sys.executable, "-c", WRITER, path, str(number)]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as writer:
            last[number] = [int(writer.stdout.readline()) for _ in range(5 * number)][-1]
            writer.kill()
    file = BoardFile.prepared(path)
    for number, reported in last.items():
        codes = [int(each.code) for each in file.read().results if each.member.number == number]
        assert codes == list(range(max(len(codes), reported + 1)))
        records = file.copy_of(Child(player=Player(number))).records
        assert {text.split()[0] for text in records.values()} == {str(codes[-1])}


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (None, "not a class board"),
        ("PRAGMA application_id = 0", "not a class board"),
        ("PRAGMA user_version = 3", "newer clockwidget"),
    ],
)
def test_a_file_that_it_cannot_use_is_named_and_left_alone(tmp_path, script, cause):
    path = Classroom(tmp_path / "board.sqlite").path
    if script:
        database = sqlite3.connect(path)
        database.execute(script)
        database.close()
    else:
        path.write_text("Name,Code\n" * 100)
    before = path.read_bytes()
    with pytest.raises(ValueError, match=cause):
        BoardFile.prepared(path)
    assert path.read_bytes() == before
