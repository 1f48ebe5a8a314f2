"""What a device lets go of: an erased player's work, and the oldest of what it keeps few of."""

import pytest

from tests.support.playing import after, play
from tests.support.tabs import Device, Tab

QUIZ = "lesson=quiz&times=3:00&ask=read"
LESSON = "lesson=oclock&seed=7"


def codes(player, device):
    return repr(Tab(f"player={player}", device).do("codes").scene.dialog)


@pytest.mark.parametrize("player", [1, 7])
@pytest.mark.parametrize(("erased_too", "is_saved"), [(True, False), (False, True)])
def test_a_result_whose_message_was_lost_is_saved_unless_another_tab_has_erased_its_player(
    player, erased_too, is_saved
):
    code = play(Tab(f"{QUIZ}&player={player}")).words("result-code")
    device = Device()
    for each in (player, 8):
        Tab(f"{LESSON}&player={each}", device).do("skip")
    tab = Tab(f"{QUIZ}&player={player}", device).do("key-3", "key-0", "key-0")
    tab.send({"type": "gesture", "target": "check"}, reply_is_lost=True)
    Tab(f"player={player if erased_too else 8}", device).erase()
    tab.send({"type": "hello"})
    assert (code in codes(player, device)) == is_saved


def test_a_tab_that_was_asking_does_not_bring_back_an_erased_players_run():
    tab = play(Tab(f"{LESSON}&class=on").do("player-7"), until=after(5)).do("who").reload()
    Tab("player=7", tab.device).erase()
    assert tab.do("player-7").reload().state.run.outcomes == ()


def test_the_latest_31_finished_links_are_remembered():
    device, links = Device(), [f"{QUIZ}&player=3&seed={seed}" for seed in range(32, 0, -1)]

    def begins_again(link):
        return "hint" in Tab(link, device).controls

    for link in links[:31]:
        play(Tab(link, device))
        device.today += 1
    assert not begins_again(links[0])
    play(Tab(links[31], device))
    assert [link for link in links if begins_again(link)] == [links[0]]


def test_a_link_that_was_finished_on_a_date_years_ahead_begins_again():
    link = "lesson=placement&seed=4&player=3"
    device = play(Tab(link)).device
    assert "not-yet" not in Tab(link, device).controls
    device.today -= 1000
    assert "not-yet" in Tab(link, device).controls
