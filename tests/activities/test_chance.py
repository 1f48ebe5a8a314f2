import pytest
from clockwidget.activities.chance.last_card import Arguing
from clockwidget.activities.chance.will_i_win import Guessing
from clockwidget.activities.chance.xray import Predicting

from clockwidget import Deal, Game
from tests.support.pupils import do


def test_the_guess_comes_first_and_the_tally_adds_up():
    lab = Guessing(seed=1)
    assert "games-1" not in lab.scene().controls()
    lab = do(lab, "guess-50", "games-1", "games-10", "games-100")
    assert lab.totals == (111, sum(lab.outcomes))
    games, wins = do(lab, "games-10000").totals
    assert (games, wins / games) == (10_111, pytest.approx(1 / 13, abs=0.01))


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
    lab = do(
        do(do(Guessing(), "guess-8", "class"), "class-games", text=games), "class-wins", text=wins
    )
    assert verdict in lab.scene().status


@pytest.mark.parametrize(
    ("label", "verdict"), [("W42", "You called it"), ("42", "center: 1, 2, 3, 5, 8")]
)
def test_the_xray_plays_the_deal_after_a_prediction(label, verdict):
    xray = do(Predicting(game=Game(Deal.of(label))), "predict-win")
    while not xray.game.over:
        xray = do(xray, "tick")
    assert verdict in xray.scene().status


def test_the_arguments_pictures_bear_out_its_words():
    steps = [do(Arguing(), *["next"] * step).scene().status for step in range(7)]
    counts = [(0, 4), (1, 4), (4, 1), (0, 3), (1, 3), (4, 0), (4, 0)]
    for words, (up, down) in zip(steps, counts, strict=True):
        assert words.endswith(f"{up} face up and {down} face down.")
