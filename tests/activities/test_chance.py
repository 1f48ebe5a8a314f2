import pytest

from clockwidget import Deal, Game
from clockwidget.activities.last_card.state import LastCardState
from clockwidget.activities.will_i_win.state import WillIWinState
from clockwidget.activities.xray.state import XRayState
from clockwidget.drawing.shapes import Label
from clockwidget.engine.shuffles import classic_wins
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
        ("1.000", "200", "unusually lucky! Were some of them lucky deals? In 1,000 games"),
        ("1", "0", "ordinary luck. In 1 game, most"),
        ("3,5", "1", "whole numbers"),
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


@pytest.mark.parametrize("away", [Tab.reload, lambda tab: tab.do("home", "open-chance")])
def test_the_guess_and_the_games_outlast_a_reload_and_the_menu(away):
    tab = Tab("lesson=chance").do("guess-25", "games-100", "games-10000", "class")
    left = tab.fill(class_games="90", class_wins="4").do("close").scene.page
    assert away(tab).scene.page == left
    assert "In 90 games" in tab.do("class").status
    assert "guess-25" in Tab("lesson=chance", tab.device).controls


def test_millions_of_games_still_fit_in_a_record(monkeypatch):
    won = classic_wins(10_000, 1)  # Playing all of them would take a minute.
    monkeypatch.setattr("clockwidget.activities.will_i_win.state.classic_wins", lambda *_: won)
    tab = Tab("lesson=chance").do("guess-8", *["games-10000"] * 110)
    assert tab.reload().state.games == 1_100_000


@pytest.mark.parametrize(("games", "wins"), [(1000, 10), (1000, 77), (1000, 400), (30, 20)])
def test_the_arrow_points_at_the_classs_own_wins(games, wins):
    tab = Tab(WillIWinState()).do("guess-8", "class")
    tab.fill(class_games=str(games), class_wins=str(wins))
    (chart,) = (board for board in tab.scene.boards() if board.name == "luck")
    shapes = chart.sprites[0].picture.shapes
    ticks = [(int(s.text), s.x) for s in shapes if isinstance(s, Label) and s.text.isdigit()]
    (first, left), (last, right), arrow = ticks[0], ticks[-1], shapes[-2]
    pointed_at = first + (arrow.x - left) / (right - left) * (last - first)
    assert pointed_at == pytest.approx(wins, abs=0.2)
