"""What a class board does for a pupil's page."""

import sqlite3

import pytest

from clockwidget.learner.classes import NO_NAME
from clockwidget.teacher.board.model import Member
from tests.support.boards import Classroom
from tests.support.playing import after, play
from tests.support.tabs import Device, Tab

CLASS_LINK = "lesson=oclock&seed=7&class=on"
QUIZ = "lesson=quiz&times=3:00&player=7"


@pytest.fixture
def room(tmp_path):
    return Classroom(tmp_path / "board.sqlite")


def lion(room, device=None):
    return room.pupil(CLASS_LINK, device).do("player-7")


def test_a_result_arrives_by_itself_and_only_once(room):
    tab = play(lion(room))
    assert "Your teacher has your result" in tab.scene.speech
    code = tab.words("result-code")
    tab.reload().do("home")
    lion(room)
    assert room.codes == [(7, code)]


def test_placement_arrives_as_the_code_that_the_child_was_shown(room):
    tab = play(room.pupil("lesson=placement&player=7"))
    assert room.codes == [(7, tab.words("code"))]


def test_another_tablet_has_their_stars_and_their_place(room):
    first = play(play(lion(room)).do("next-lesson"), until=after(7))
    second = lion(room)
    assert (second.stars, second.state.run) == ({("oclock", 3)}, first.state.place.run)
    assert room.pupil(CLASS_LINK, second.device).do("player-8").stars == set()


def test_the_first_tablet_catches_up_when_they_come_back_to_it(room):
    first = play(lion(room), until=after(5)).do("who")
    second = play(lion(room), until=after(9))
    assert first.do("player-7").state.run == second.state.place.run


def test_a_tap_on_a_tablet_that_they_left_does_not_put_them_back(room):
    first = play(lion(room), until=after(5))
    second = play(lion(room), until=after(9))
    play(first, until=after(6))
    assert lion(room).state.run == second.state.place.run


def test_stars_from_before_there_was_a_board_are_kept_and_shared(room):
    device = play(Tab(CLASS_LINK).do("player-7")).device
    assert lion(room, device).stars == lion(room).stars == {("oclock", 3)}


def test_children_who_were_never_asked_are_guests_and_share_nothing(room):
    first = play(room.pupil("lesson=oclock&seed=7"))
    play(room.pupil("lesson=quiz&times=3:00", first.device))
    assert play(room.pupil("lesson=quiz&times=3:00")).stars == set()
    assert [member for member, _ in room.codes] == [41, 41, 42]


def test_a_pupil_cannot_erase_what_the_board_keeps(room):
    tab = play(lion(room)).do("home", "codes")
    for target in ("fresh", "fresh-yes", "board-erase"):
        assert tab.send({"type": "gesture", "target": target})["type"] == "stale"
    tab.device.stored.clear()
    tab.look_again().do("close")
    assert (len(room.codes), lion(room).stars) == (1, {("oclock", 3)})


@pytest.mark.parametrize("whom", [Member(7), NO_NAME])
def test_no_tablet_brings_back_what_the_teacher_has_erased(room, whom):
    asleep, playing = play(lion(room)), play(lion(room).do("next-lesson"), until=after(5))
    room.file().erase(whom, Device().moment)
    assert playing.do("hint").state.run.outcomes == ()
    assert lion(room, asleep.device).stars == asleep.reload().stars == lion(room).stars == set()
    assert room.codes == []
    assert play(room.pupil(QUIZ, asleep.device)).words("result-code") == room.codes[0][1]


@pytest.mark.parametrize("name", ["2b.sqlite", "2b/board.sqlite"])
def test_two_classes_can_share_the_tablets(room, tmp_path, name):
    other, device = Classroom(tmp_path / name), Device()
    play(lion(room, device))
    assert lion(other, device).stars == set()
    assert lion(room, device).stars == {("oclock", 3)}


def test_a_result_waits_while_the_file_is_busy(room, monkeypatch):
    monkeypatch.setattr("clockwidget.teacher.board.file._WAIT", 0)
    tab, other = room.pupil(QUIZ), sqlite3.connect(room.path)
    other.execute("BEGIN IMMEDIATE")
    assert "Show the code" in play(tab).scene.speech
    code = tab.words("result-code")
    other.close()
    tab.do("home")
    assert room.codes == [(7, code)]


def test_the_first_tap_leaves_a_result_that_has_been_erased(room):
    tab = play(lion(room))
    room.file().erase(NO_NAME, Device().moment)
    assert "open-oclock" in tab.do("home").controls
    assert (tab.stars, room.codes) == (set(), [])


def test_a_childs_settings_follow_them_to_another_tablet_and_reach_nobody_else(room):
    room.pupil("player=7").do("codes", "access", "need-slow").fill(home_lang="ar").do("close")
    tab = room.pupil("class=on").do("player-7")
    assert (tab.scene.needs, tab.session.context.learner.access.home_lang) == ({"slow"}, "ar")
    assert (
        tab.do("who", "player-8").scene.needs,
        tab.session.context.learner.access.home_lang,
    ) == (set(), "")
