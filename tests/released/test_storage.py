"""What f58d5a0 really left in a browser, and the codes that it gave, open whole."""

import json
from pathlib import Path

import pytest

from clockwidget.activities.lesson.state import LessonState
from clockwidget.course.level import Level
from clockwidget.course.result_codes import read_result
from clockwidget.learner.progress_code import ProgressCode
from tests.support.playing import play
from tests.support.tabs import COURSE, Device, Tab

RELEASE = Path(__file__).with_name("f58d5a0")
STORED = json.loads((RELEASE / "storage.json").read_text("utf-8"))
CODES = json.loads((RELEASE / "codes.json").read_text("utf-8"))
UNFINISHED = [
    name for name, saved in STORED.items() if saved["expect"].get("part", "result") != "result"
]


def reopened(name):
    saved = STORED[name]
    records = {key.removeprefix("clockwidget."): text for key, text in saved["records"].items()}
    opens = (
        LessonState.opened(COURSE["oclock"], Level.CORE, 1, seed_is_chosen=False)
        if "page" in saved
        else saved["query"]
    )
    tab = Tab(opens, Device(dict(records)))
    tab.device.stored, tab._own = records, {}
    return tab.reload(), saved["expect"]


@pytest.mark.parametrize("name", STORED)
def test_stars_and_switches_come_back(name):
    tab, expected = reopened(name)
    assert dict(tab.stars) == expected["best_stars"]
    preferences = tab.session.context.preferences
    assert (preferences.lang, preferences.sound) == (expected["lang"], expected["sound"])
    on_show = tab.state.destination or tab.session.opened
    assert on_show == expected.get("opened", expected.get("lesson", "start"))


@pytest.mark.parametrize("name", UNFINISHED)
def test_an_unfinished_run_has_the_same_cards_placed_and_its_marks_and_can_be_finished(name):
    tab, expected = reopened(name)
    run, attempt = tab.state.run, tab.state.attempt
    assert (run.lesson.slug, run.start.seed) == (expected["lesson"], expected["seed"])
    assert (run.start.earlier.cards_placed if run.start.earlier else 0) == expected["cards_placed"]
    assert attempt.help_needed.name.lower() == expected["help_on_item_in_hand"]
    if "card_in_hand" in expected:
        assert (run.item.game.deal.label, str(run.item.game.next_card)) == (
            expected["deal"],
            expected["card_in_hand"],
        )
    so_far = run.result()
    assert (so_far.right, so_far.asked, so_far.helped) == (
        expected["scored_right"], expected["scored_asked"], expected["helped"],
    )  # fmt: skip
    result = play(tab).reload().state.result
    assert result.asked - result.right == so_far.asked - so_far.right + bool(attempt.help_needed)
    assert read_result(result.code, COURSE) == result
    assert f"1.lesson.{run.lesson.slug}" not in tab.device.stored


def test_a_finished_lessons_code_is_still_under_the_key():
    tab, expected = reopened("finished-then-spanish-and-muted")
    assert expected["code"] in repr(tab.do("codes").scene.dialog)
    result = read_result(expected["code"], COURSE)
    assert (result.right, result.asked, result.stars, [*result.mistakes]) == (
        25,
        29,
        2,
        ["miscount"],
    )
    assert tab.do("close", "open-counting").state.run.outcomes == ()


def test_a_game_comes_back_with_its_card_in_hand():
    tab, expected = reopened("free-game-holding-a-card")
    table = tab.state
    assert (table.game.deal.label, len(table.game.turns), str(table.held)) == ("W65577", 4, "AS")
    assert (table.back, vars(table.tally)) == ("owl", expected["tally"])


@pytest.mark.parametrize("code", CODES)
def test_a_progress_code_holds_the_same_stars(code):
    assert ProgressCode.parse(code, COURSE).progress.stars_by_slug == CODES[code]


@pytest.mark.parametrize("name", STORED)
def test_what_a_device_stored_is_its_guests_until_a_child_says_that_it_is_theirs(name):
    tab, expected = reopened(name)
    assert dict(Tab("player=2", tab.device).stars) == {}
    fox = Tab("class=on", tab.device).do("player-1")
    assert dict(fox.stars) == {}
    assert dict(Tab("class=off", tab.device).stars) == expected["best_stars"]
    if expected["best_stars"]:
        assert dict(fox.do("mine").stars) == expected["best_stars"]
