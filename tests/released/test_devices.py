"""What 0c06d50 left in a browser opens whole, and can be played on."""

import re

import pytest

from clockwidget.activities.will_i_win.state import WillIWinState
from tests.released.visits import RELEASE, assert_alike, read, reloaded, repeated
from tests.support.playing import play
from tests.support.tabs import COURSE, Tab

DEVICES = sorted(f"devices/{path.name}" for path in RELEASE.glob("devices/*.toml"))


PLACES = [
    (device, found[1] or 1, found[2], found[3])
    for device in DEVICES
    if "whole-class" not in device
    for name, text in read(device)["storage"].items()
    if (found := re.fullmatch(r"(?:p(\d+)\.)?2\.lesson\.([\w-]+)\.(\w+)", name))
    and found[2] in COURSE
    and '"attempt":null' not in text
]


def opened(device, link):
    saved = read(device)
    return Tab(link, reloaded(saved, Tab(saved["tab"])).device)


@pytest.mark.parametrize("device", DEVICES)
def test_each_visit_shows_and_writes_what_the_release_did(device):
    saved = read(device)
    for then, now in zip(saved["visit"], repeated(saved), strict=True):
        assert_alike(then, now)


@pytest.mark.parametrize(("device", "player", "slug", "level"), PLACES)
def test_an_unfinished_run_is_finished_with_its_marks_and_its_skills(device, player, slug, level):
    tab = opened(device, f"lesson={slug}&level={level}&player={player}")
    tab = tab.do("mine") if "nobody-was-asked" in device else tab
    so_far = tab.state.run.result()
    result = play(tab).reload().state.result
    assert result.asked - result.right >= so_far.asked - so_far.right
    assert (result.asked > so_far.asked, [*result.skills.values()]) == (True, [True] * 3)
    assert (slug, 3) in tab.stars


@pytest.mark.parametrize(
    ("device", "link"),
    [("review", "lesson=review&player=4"), ("placement", "lesson=placement&player=9")],
)
def test_a_review_or_a_placement_can_be_finished(device, link):
    assert play(opened(f"devices/{device}.toml", link)).status.startswith("You finished!")


def test_stars_are_a_count_that_names_no_skill():
    tab = opened("devices/nobody-was-asked.toml", "lesson=start")
    assert ("oclock", 2) in tab.stars
    assert tab.controls["open-oclock"].label == "O'clock. 2 stars out of 3."
    assert tab.session.context.learner.progress.shown == set()


def test_a_cell_with_a_seed_has_its_own_games():
    saved = read("devices/whole-class.toml")
    assert reloaded(saved, Tab(WillIWinState(seed=3))).status == saved["cell_status"]
