"""The class board as its teacher sees it."""

import pytest

from clockwidget.drawing.scenes.model import Stack, Words, walk
from clockwidget.teacher.desk.state import DeskState
from tests.support.boards import Classroom, on_the_bar
from tests.support.class_lists import code, read
from tests.support.mistaken_pupils import MISTAKEN
from tests.support.playing import after, give, play
from tests.support.tabs import Tab


@pytest.fixture
def room(tmp_path):
    return Classroom(tmp_path / "board.sqlite")


def pupil(room, number, lesson="half-past"):
    return room.pupil(f"lesson={lesson}&seed=7&player={number}")


def tile(board, name):
    nodes = walk(board.do("tick").scene.page)
    found = next(node for node in nodes if isinstance(node, Stack) and node.label == name)
    return [node.text for node in walk(found) if isinstance(node, Words)][1:]


def test_it_follows_a_child_through_a_lesson(room):
    board, lion = room.teacher(), play(pupil(room, 7), until=after(8))
    place = f"Half past: {on_the_bar(lion)} (Setting both hands)"
    assert tile(board, "Lion 7") == [place]
    lion.do("hint", "hint")
    assert tile(board, "Lion 7") == ["Stuck", place]
    assert "Stuck now: Lion 7" in board.status
    give(lion)
    room.now += 130
    assert tile(board, "Lion 7")[0] == "No tap for 2 min"
    play(lion)
    assert tile(board, "Lion 7") == ["Half past: finished", "★★★ Half past"]
    lion.do("who")
    assert tile(board, "Lion 7")[0] == "Not playing now"


def test_a_child_is_not_gone_because_their_last_tablet_was_taken_over(room):
    left = pupil(room, 7)
    pupil(room, 7, "oclock")
    left.do("who", "player-8")
    assert tile(room.teacher(), "Lion 7")[0].startswith("O'clock")


def test_a_repeated_mistake_shows_before_the_lesson_ends(room):
    play(pupil(room, 7), MISTAKEN["next_hour"](), until=after(18))
    board = room.teacher()
    assert room.codes == []
    assert board.session.context.wording("reteach.next_hour") in repr(board.scene.page)


def test_the_projector_shows_the_same_however_anyone_did(tmp_path):
    scenes = []
    for lesson, child in (("oclock", None), ("half-past", MISTAKEN["next_hour"]())):
        room = Classroom(tmp_path / f"{lesson}.sqlite")
        play(pupil(room, 7, lesson), child)
        play(pupil(room, 8, lesson), until=after(8)).do(*["hint"] * 2 * bool(child))
        scenes.append(room.teacher().do("board-project").reload().scene)
    assert scenes[0] == scenes[1]
    assert scenes[0].status == "Finished: 1"


def test_the_picture_is_the_same_from_the_board_typed_and_from_a_file(room):
    lion = play(pupil(room, 7), MISTAKEN["next_hour"]())
    play(lion.do("again"))
    play(pupil(room, 8), MISTAKEN["next_hour"]())
    play(pupil(room, 9, "placement"))
    board = room.teacher()
    summary = board.state.summary(board.session.context)
    names = {7: "Lion 7", 8: "Rabbit 8", 9: "Turtle 9"}
    typed = read("\n".join(f"{names[number]} {code}" for number, code in room.codes))
    saved = read(board.do("csv-excel").scene.download.content)
    assert "→" in summary.table[1][-1]
    for other in (typed, saved):
        assert (other.table, other.mistakes) == (summary.table, summary.mistakes)


def test_erasing_takes_a_choice_and_a_word_and_leaves_no_trace(room):
    code = play(pupil(room, 7, "oclock")).words("result-code")
    play(pupil(room, 8))
    board = room.teacher().do("board-erase").fill(word="erase")
    assert "fresh-yes" not in board.controls
    board.fill(whom="7").do("fresh-yes")
    assert [number for number, _ in room.codes] == [8]
    assert not any(code.encode() in file.read_bytes() for file in room.path.parent.iterdir())
    assert "fresh-yes" not in board.do("board-erase").fill(whom="all").controls
    board.fill(word="erase").do("fresh-yes")
    assert "No one has come yet" in board.words()


def test_any_other_desk_has_no_board(room):
    board = room.teacher().do("board-project")
    board._host = lambda: None
    for desk in (Tab(DeskState.opened()), board.reload()):
        assert "tab-link" in desk.controls
        assert "tab-board" not in desk.controls


def test_the_results_tab_keeps_up_and_takes_an_added_file_for_older(room):
    desk = room.teacher().do("tab-results")
    desk.do("file", text="monday.csv", content=f"Lion 7,{code('half-past', 12)}".encode())
    play(pupil(room, 7))
    assert "Results: 2" in desk.do("tick").status
    (lion,) = desk.state.summary(desk.session.context).pupils
    assert [result.stars for result in lion.results] == [1, 3]
