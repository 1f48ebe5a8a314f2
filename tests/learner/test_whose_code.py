"""Which player a progress code names."""

from tests.support.playing import play
from tests.support.tabs import Tab


def player_that_it_opens(tab):
    """On another device, where player 5 is at the menu."""
    return Tab("player=5").do("codes").fill(code=tab.words("code")).do("load").player


def test_a_child_who_was_never_asked_becomes_the_first_player_once_the_device_is_shared():
    tab = play(Tab("lesson=quiz&times=3:00")).do("home", "codes")
    assert player_that_it_opens(tab) == 5
    Tab("player=2", tab.device)
    assert player_that_it_opens(tab.look_again()) == 1
