from types import SimpleNamespace

import pytest

from tests.support import hosts
from tests.support.monkey import FarMonkey
from tests.support.proxy import slow_wifi

STORED = "JSON.stringify([{ ...localStorage }, { ...sessionStorage }])"


@pytest.fixture
def wifi(voila_server):
    with slow_wifi(voila_server.port) as proxy:
        yield proxy


@pytest.fixture
def far(voila_server, wifi, device):
    server = SimpleNamespace(address=wifi.address, folder=voila_server.folder)
    return lambda cell: hosts.Voila(server, device(), cell)


def test_a_tap_shows_at_once_but_is_stored_only_if_the_kernel_agrees(far, wifi):
    game = far("ClockSolitaire(42)").widget()
    game.click("pile-13")
    stored, status = game.page.evaluate(STORED), game.status
    wifi.lose_everything()
    game["pile-5"].click()
    game.root.get_by_text("2/52").wait_for()
    assert game.page.evaluate(STORED) == stored
    game.root.locator(".cw-notice").wait_for()
    assert (game.root.get_by_text("1/52").count(), game.status) == (1, status)
    assert game.page.evaluate(STORED) == stored


def test_a_tap_on_a_scene_that_was_shown_ahead_counts_and_a_key_shows_its_digit(far, wifi):
    host = far("table = ClockSolitaire(42)\ndisplay(table, Quiz(['3:45'], 'read'))")
    game, quiz = host.widget(), host.widget(1)
    wifi.round_trip = 1.5
    game["pile-13"].click()
    game.root.get_by_text("1/52").wait_for()
    game["pile-5"].click()
    game.settle()
    assert host.python("len(table.game.turns)") == 2
    quiz["key-3"].click()
    quiz.root.locator("[data-sprite=typed-0-0] canvas").wait_for()
    assert quiz.status != "3:"
    wifi.round_trip = 0.5
    for target in ("key-4", "key-5", "check"):
        quiz[target].click(force=True)
    quiz["next"].wait_for()


@pytest.mark.parametrize("widget", ["ClockSolitaire(7)", "Lesson('oclock', seed=1)"])
def test_a_monkey_with_two_views_and_a_dying_kernel(voila_server, wifi, device, widget):
    context = device(has_touch=True, reduced_motion="no-preference", real_tap_waits=True)
    monkey = FarMonkey(voila_server, wifi, context, 1, widget)
    monkey.run(25)
    monkey.check_a_death()
