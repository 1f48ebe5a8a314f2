import re
from pathlib import Path

import pytest

from clockwidget.learner import record_table
from clockwidget.learner.record_table import RECORDS, follows_the_player, is_work
from clockwidget.learner.records import Owner, Record, Records, Upgrade

FORMATS = (Path(__file__).parents[2] / "docs/formats.md").read_text("utf-8")
SCORE = Record(
    "score",
    version=3,
    upgrades=(
        Upgrade(lambda points, key: [key, points]),
        Upgrade(lambda pair, key: dict([pair]), old_key=lambda key: key.removesuffix(".best")),
    ),
).of("fives", "best")


@pytest.mark.parametrize(
    ("stored", "read"),
    [
        ({"1.score.fives": "7"}, {"fives": 7}),
        ({"2.score.fives": '["fives",8]'}, {"fives": 8}),
        ({"1.score.fives": "7", "3.score.fives.best": '{"fives":9}'}, {"fives": 9}),
        ({"1.score.fives": "7", "3.score.fives.best": "{damaged"}, {"fives": 7}),
        ({"2.score.fives": "8"}, "nothing"),
        ({"1.score.roman": "7"}, "nothing"),
    ],
)
def test_the_newest_sound_version_is_read_through_each_later_upgrade(stored, read):
    assert Records(stored).read(SCORE, dict, "nothing") == read


def test_writing_a_record_takes_its_older_versions_away():
    old = Records({"1.score.fives": "7", "2.score.fives": '["fives",8]', "1.score.roman": "1"})
    assert old.written(SCORE, {}).texts == {"3.score.fives.best": "{}", "1.score.roman": "1"}


def test_a_new_version_needs_its_upgrade():
    with pytest.raises(ValueError, match="needs an upgrade"):
        Record("score", version=2)


@pytest.mark.parametrize(
    ("owner", "name"),
    [
        (Owner.PLAYER, "1.note.a.2"),
        (Owner.PLAYER_ON_DEVICE, "1.note.a.2"),
        (Owner.PLAYER_IN_TAB, "tab.1.note.a.2"),
        (Owner.DEVICE, "device.1.note.a.2"),
        (Owner.TAB, "tab.device.1.note.a.2"),
    ],
)
def test_the_owner_decides_the_stored_name(owner, name):
    assert Record("note", owner).of("a", 2).stored_name == name


@pytest.mark.parametrize(
    ("name", "work", "follows"),
    [
        ("1.stars.roman.3", True, True),
        ("1.start", False, True),
        ("1.player", False, False),
        ("1.players-of-a-later-release", True, True),
        ("1.aside.1.stars.roman.3", False, False),
        ("tab.2.lesson.roman.core", False, False),
    ],
)
def test_which_records_are_work_and_which_go_to_a_class_board(name, work, follows):
    assert (is_work(name), follows_the_player(name)) == (work, follows)


def test_no_two_records_share_a_name():
    assert len({record.stored_name for record in RECORDS}) == len(RECORDS)


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record.stored_name)
def test_each_record_is_in_the_manual(record):
    assert re.search(rf"`{re.escape(record.stored_name)}[.`]", FORMATS)


def test_no_other_module_declares_a_record():
    package = Path(record_table.__file__).parents[1]
    sources = (file for file in package.rglob("*.py") if re.search(r"\bRecord\(", file.read_text()))
    assert [file.name for file in sources] == ["record_table.py"]


def test_no_record_is_declared_too_late_to_be_collected():
    declared = [each for each in vars(record_table).values() if isinstance(each, Record)]
    assert declared == list(record_table.RECORDS)
