"""A board that fails, is off for a day, is replaced, or has several classes."""

import shutil
from contextlib import nullcontext
from pathlib import Path

import pytest

from clockwidget.hosts.server.board_lock import sole_use
from clockwidget.learner.classes import NO_NAME, SchoolClass
from clockwidget.teacher.board.reporter import Reporter
from tests.support.boards import FAILURES, Classroom, on_the_bar
from tests.support.earning import at_the_menu, earn, every_skill, skills, skills_in, with_stars
from tests.support.playing import after, play
from tests.support.tabs import Device, Tab

LINK = "lesson=oclock&seed=7&class=2A"
failures = pytest.mark.parametrize("failure", FAILURES, ids=lambda each: each.__name__)


@pytest.fixture
def room(tmp_path):
    return Classroom(tmp_path / "board.sqlite")


def teacher(room, name="2A"):
    return room.teacher().fill(class_name=name).do("class-keep")


def in_the_book(desk):
    pupils = desk.state.summary(desk.session.context).pupils
    return {pupil.label: skills_in(pupil.progress) for pupil in pupils}


@failures
def test_the_teacher_is_told_on_every_view_until_it_works_again(room, failure):
    desk = teacher(room)
    with failure(room):
        assert "aren't reaching the board" in desk.do("tick").status
        assert "aren't reaching the board" in desk.do("tab-results").words("")
        assert "aren't reaching the board" in desk.do("tab-board", "board-project").words("")
    assert "reaching" not in desk.do("tick").words("")


@failures
def test_a_result_screen_hands_in_by_itself_once_the_board_works(room, failure):
    tab = room.pupil("lesson=quiz&times=3:00&class=2A&player=7")
    with failure(room):
        assert "Show the code" in play(tab).scene.speech
    assert "Your teacher has your result" in tab.do("tick").scene.speech
    assert (room.codes, tab.scene.tick) == ([(7, tab.words("result-code"))], None)


@pytest.mark.parametrize("failure", [*FAILURES, None])
def test_a_tablet_delivers_what_it_holds_whoever_comes_next(room, failure):
    device = play(room.pupil(LINK).do("player-7"), until=after(21)).device
    with failure(room) if failure else nullcontext():
        tab = play((room.pupil if failure else Tab)(LINK, device).do("player-7"))
        codes = [tab.words("result-code"), earn(tab.do("home"), "oclock")]
    room.pupil(LINK, device)
    assert room.codes == [(7, code) for code in codes]
    for each in (device, Device()):
        lion = room.pupil(LINK, each).do("player-7")
        assert (lion.stars, lion.state.attempt) == ({("oclock", 3)}, None)


def test_work_on_two_tablets_while_the_board_was_off_is_all_kept(room):
    one, other = (at_the_menu("2A", 7, open_tab=room.pupil).device for _ in range(2))
    with_stars("2A", 7, "roman", device=one)
    play(with_stars("2A", 7, "oclock", device=other).do("open-fives"), until=after(6))
    room.pupil(LINK, one), room.pupil(LINK, other)
    lion = at_the_menu("2A", 7, one, room.pupil)
    assert lion.stars == {("roman", 3), ("oclock", 3)}
    assert len(lion.do("open-fives").state.run.outcomes) == 6


def test_two_classes_on_one_board_never_mix(room):
    device = with_stars("2A", 7, "roman", open_tab=room.pupil).device
    assert with_stars("2B", 7, "oclock", device=device, open_tab=room.pupil).stars == {
        ("oclock", 3)
    }
    desk = teacher(room)
    assert in_the_book(desk) == {"Lion 7": every_skill("roman")}
    assert in_the_book(desk.do("elsewhere-2")) == {"Lion 7": every_skill("oclock")}
    desk.do("board-erase").fill(whom="all", word="erase").do("fresh-yes")
    assert at_the_menu("2B", 7, device, room.pupil).stars == set()
    assert at_the_menu("2A", 7, device, room.pupil).stars == {("roman", 3)}


def replaced(room):
    room.path.unlink()
    return Classroom(room.path)


def test_a_named_classs_tablets_refill_a_new_file(room):
    device = with_stars("2A", 7, "roman", open_tab=room.pupil).device
    again = replaced(room)
    again.pupil("class=2A&player=7", device)
    assert again.pupil("class=2A&player=7").stars == {("roman", 3)}
    assert in_the_book(teacher(again)) == {"Lion 7": every_skill("roman")}


@pytest.mark.parametrize("is_theirs", [True, False])
def test_with_no_class_name_a_new_file_asks_the_child_and_erases_nothing(room, is_theirs):
    device = with_stars("on", 7, "roman", open_tab=room.pupil).device
    again = replaced(room)
    lion = again.pupil("class=on", device).do("player-7")
    assert (lion.stars, again.codes) == (set(), [])
    lion.do("mine" if is_theirs else "not-mine")
    assert bool(again.codes) == bool(again.pupil("player=7").stars) == is_theirs
    if not is_theirs:
        assert lion.do("codes", "find-stars", "mine").stars == {("roman", 3)}


def test_stars_from_before_the_class_had_a_name_are_offered_on_any_tablet_and_once(room):
    first = with_stars("on", 7, "roman", open_tab=room.pupil).device
    assert room.pupil("class=2A&player=7").do("mine").stars == {("roman", 3)}
    assert "mine" not in room.pupil("class=2B&player=7", first).controls
    assert in_the_book(teacher(room)) == {"Lion 7": every_skill("roman")}


def test_stars_that_are_given_back_leave_the_board_the_book_and_other_tablets(room):
    guest = Tab()
    earn(guest, "roman")
    lion, desk = room.pupil("class=2A&player=7", guest.device).do("mine"), teacher(room)
    other = room.pupil("class=2A&player=7")
    assert in_the_book(desk.do("tick")) == {"Lion 7": every_skill("roman")}
    lion.do("codes", "give-back")
    assert (in_the_book(desk.do("tick")), other.do("mute").stars) == ({}, set())


def erased_while_away(room, device):
    room.file().erase(SchoolClass.named("2A"), device.moment)
    device.minute += 1


def test_an_erasure_spares_what_a_tablet_earned_afterwards_but_before_it_heard(room):
    lion = with_stars("2A", 7, "roman", open_tab=room.pupil)
    earn(lion, "fives", lacking=2)
    erased_while_away(room, lion.device)
    with_stars("2A", 7, "oclock", "fives", device=lion.device)
    since = every_skill("oclock") | {("fives", 2)}
    assert skills(room.pupil("class=2A&player=7", lion.device)) == since
    assert in_the_book(teacher(room)) == {"Lion 7": since}


def test_work_that_was_claimed_after_an_erasure_is_offered_again(room):
    guest = Tab()
    earn(guest, "roman")
    erased_while_away(room, guest.device)
    Tab("class=2A&player=7", guest.device).do("mine")
    assert room.pupil("class=2A&player=7", guest.device).do("mine").stars == {("roman", 3)}


def test_an_old_copy_of_the_file_sends_no_child_back_and_empties_no_book(room):
    tab, desk = play(room.pupil(LINK).do("player-7"), until=after(6)), teacher(room)
    old = room.path.read_bytes()
    play(tab).do("home")
    desk.do("tick")
    play(tab.do("open-fives"), until=after(3))
    room.path.write_bytes(old)
    assert in_the_book(desk.do("tick")) == {"Lion 7": every_skill("oclock")}
    room.pupil(LINK, tab.device)
    lion = room.pupil(LINK).do("player-7")
    assert (lion.session.opened, len(lion.state.run.outcomes)) == ("fives", 3)
    assert (lion.stars, len(room.codes)) == ({("oclock", 3)}, 1)


def test_a_second_desk_lets_go_of_what_the_first_has_erased(room):
    device = with_stars("2A", 7, "roman", open_tab=room.pupil).device
    desk = teacher(room)
    erased_while_away(room, device)
    with_stars("2A", 7, "oclock", device=device, open_tab=room.pupil)
    assert in_the_book(desk.do("tick")) == {"Lion 7": every_skill("oclock")}


def test_two_boards_with_no_class_names_never_mix_in_one_book(room, tmp_path):
    other, laptop = Classroom(tmp_path / "other.sqlite"), Device()
    with_stars("on", 7, "roman", open_tab=room.pupil)
    with_stars("on", 7, "oclock", open_tab=other.pupil)
    for board, slug in ((room, "roman"), (other, "oclock"), (room, "roman")):
        desk = board.teacher(laptop).do("class-keep", if_offered=True).do("tick")
        assert in_the_book(desk) == {"Lion 7": every_skill(slug)}
    assert len(desk.state.book(desk.session.context).sizes) == 2


def test_a_copy_of_the_file_alone_is_whole_while_it_is_in_use(room, tmp_path):
    tab = with_stars("2A", 7, "roman", open_tab=room.pupil)
    copy = Classroom(Path(shutil.copy(room.path, tmp_path / "copy #1 100%.sqlite")))
    assert copy.codes == room.codes != []
    assert (tab.stars, len(list(tmp_path.iterdir()))) == ({("roman", 3)}, 2)


def test_the_projector_ticks_a_child_only_until_they_begin_the_next_thing(room):
    tab, desk = play(room.pupil(LINK).do("player-7")), teacher(room).do("board-project")
    assert desk.status == "Finished: 1"
    tab.do("home")
    assert desk.do("tick").status == "Finished: 1"
    tab.do("open-roman")
    assert desk.do("tick").status == "Finished: 0"


def test_a_closed_page_is_not_playing(room):
    file = room.file()
    Tab("class=2A&player=7", host=lambda: Reporter(file))
    room.pupil("class=2A&player=8")
    file.page_closed()
    assert teacher(room).status.startswith("Playing: 1.")


@pytest.mark.parametrize(
    ("link", "answers"),
    [("lesson=half-past", 9), ("lesson=quiz&times=1:00,2:00,3:00", 1), ("lesson=test", 4)],
)
def test_the_board_counts_as_the_childs_own_bar_does(room, link, answers):
    tab = play(room.pupil(f"{link}&class=2A&player=7"), until=after(answers))
    assert f": {on_the_bar(tab)}" in teacher(room).words()


def test_two_servers_share_a_board_only_if_one_names_its_class(room):
    with (
        sole_use(room.path, NO_NAME),
        sole_use(room.path, SchoolClass.named("2B")),
        pytest.raises(ValueError, match="two classes would mix"),
        sole_use(room.path, NO_NAME),
    ):
        pass
    with sole_use(room.path, NO_NAME):
        assert room.codes == []
