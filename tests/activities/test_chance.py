import pytest

from clockwidget import Deal, Game
from clockwidget.activities.last_card.state import LastCardState
from clockwidget.activities.will_i_win.state import WillIWinState
from clockwidget.activities.xray.state import XRayState
from tests.support.tabs import Tab


def test_the_guess_comes_first_and_the_tally_adds_up():
    tab = Tab(WillIWinState(seed=1))
    assert "games-1" not in tab.controls
    lab = tab.do("guess-50", "games-1", "games-10", "games-100").state
    assert (lab.games, lab.wins) == (111, sum(lab.outcomes))
    lab = tab.do("games-10000").state
    assert (lab.games, lab.wins / lab.games) == (10_111, pytest.approx(1 / 13, abs=0.01))


@pytest.mark.parametrize(
    ("games", "wins", "verdict"),
    [
        ("90", "4", "ordinary luck. In 90 games, most classes win from 2 to 12"),
        ("90", "1", "unusually unlucky"),
        (" 1,000 ", "200", "unusually lucky"),
        ("1", "0", "ordinary luck"),
        ("10000", "0", "unusually unlucky"),
        ("4", "90", "more wins than games"),
        ("10001", "1", "1 to 10,000 games"),
        ("many", "2.5", "whole numbers"),
    ],
)
def test_a_classs_luck(games, wins, verdict):
    tab = Tab(WillIWinState()).do("guess-8", "class").fill(class_games=games, class_wins=wins)
    assert verdict in tab.status


@pytest.mark.parametrize(
    ("label", "verdict"), [("W42", "You called it"), ("42", "center: 1, 2, 3, 5, 8")]
)
def test_the_xray_plays_the_deal_after_a_prediction(label, verdict):
    xray = Tab(XRayState(game=Game(Deal.of(label)))).do("predict-win")
    while not xray.state.game.over:
        xray.do("tick")
    assert verdict in xray.status


def test_the_arguments_pictures_bear_out_its_words():
    steps = [Tab(LastCardState()).do(*["next"] * step).status for step in range(7)]
    counts = [(0, 4), (1, 4), (4, 1), (0, 3), (1, 3), (4, 0), (4, 0)]
    for words, (up, down) in zip(steps, counts, strict=True):
        assert words.endswith(f"{up} face up and {down} face down.")
