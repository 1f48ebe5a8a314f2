import pytest

from clockwidget import Deal, Game
from clockwidget.activities.solitaire.state import SolitaireState
from tests.support.playing import at, next_gestures, play
from tests.support.tabs import COURSE, Device, Tab


def typed(scene):
    (board,) = (board for board in scene.boards() if board.name == "typed")
    return board.sprites


@pytest.mark.parametrize("mode", ["tap", "place"])
def test_every_right_tap_of_a_game_is_foreseen(mode):
    tab, foreseen = Tab(f"deal=W42&mode={mode}", far=True), []
    for turn in Game(Deal.winning(42)).finish().turns:
        for pile in (turn.source, turn.target)[: 1 + (mode == "place")]:
            foreseen.append("foreseen" in tab.do(f"pile-{pile}").reply)
    assert all(foreseen)


@pytest.mark.parametrize("slug", COURSE)
def test_what_is_sent_ahead_is_what_the_tap_then_brings(slug):
    tab, shown_at_once = Tab.at_lesson(slug, far=True), 0
    while tab.state.attempt:
        for target, degrees in next_gestures(tab):
            before, control = tab.reply, tab.controls[target]
            tab.do(target, degrees=degrees)
            assert (target in before["ahead"]) == ("foreseen" in tab.reply), target
            if target in before["echoes"]:
                assert control.echo().sprites == typed(tab.scene)
            shown_at_once += target in before["ahead"]
            if tab.session.just_finished:
                assert target not in before["ahead"], "A result is shown only once it is kept"
    assert shown_at_once > 20


def test_looking_ahead_stores_nothing_and_changes_nothing():
    near, far = (Tab.at_lesson("half-past", far=far) for far in (False, True))
    for _ in range(12):
        for target, degrees in next_gestures(near):
            for tab in (near, far):
                tab.do(target, degrees=degrees)
            assert (far.state, far.device.stored) == (near.state, near.device.stored)
            assert {key for news in far.reply["ahead"].values() for key in news} <= {
                "changed",
                "details",
            }


def test_every_key_is_as_quick_as_the_right_one():
    tab = play(Tab.at_lesson("half-past", far=True), until=lambda s: s.attempt.step.kind == "read")
    keys = {target for target in tab.controls if target.startswith("key-")}
    assert keys
    assert (keys - tab.reply["echoes"].keys(), keys & tab.reply["ahead"].keys()) == (set(), set())


@pytest.mark.parametrize("link", ["lesson=placement", "lesson=test&lessons=numerals,counting"])
def test_where_no_marks_are_given_the_right_answer_is_no_quicker(link):
    tab = Tab(f"{link}&seed=3", far=True)
    for _ in range(6):
        for target, degrees in next_gestures(tab):
            assert tab.reply["ahead"].keys() <= {"check", "next"}
            tab.do(target, degrees=degrees)


def test_a_tap_that_turns_out_otherwise_brings_the_true_scene():
    device = Device()
    tab = play(Tab.at_lesson("numerals", device=device, far=True), until=at("play", "card"))
    ((target, _),) = next_gestures(tab)
    assert target in tab.reply["ahead"]
    reply = tab.send({"type": "gesture", "target": target, "dropped": True})
    assert "foreseen" not in reply
    assert reply["changed"]


def test_a_fault_in_a_likely_step_waits_until_the_step_is_taken(monkeypatch):
    monkeypatch.setattr(SolitaireState, "step", lambda *_: 1 / 0)
    tab = Tab("deal=42", far=True)
    assert tab.reply["ahead"] == {}
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        tab.do("pile-13")
