import itertools

import numpy as np
import pytest

from clockwidget import Game, odds, simulate
from clockwidget.engine import simulation


@pytest.mark.parametrize("suits", [1, 2, 3, 4])
def test_the_fast_path_plays_the_very_same_deals_as_the_engine(suits):
    (decks,) = simulation.shuffled_decks(500, suits, seed=5)
    games = [Game(simulation.deal_of(row)).finish() for row in decks]
    assert simulation.classic_lengths(decks).tolist() == [len(game.turns) for game in games]
    assert simulate(500, suits=suits, seed=5).wins == sum(game.won for game in games)


def test_the_shuffle_is_fair():
    decks = np.concatenate(list(simulation.shuffled_decks(52_000, 4, seed=1)))
    counts = np.array([np.unique(column, return_counts=True)[1] for column in decks.T])
    assert ((counts - 1000) ** 2 / 1000).sum() == pytest.approx(52 * 51, rel=0.1)


def test_many_games_settle_on_the_exact_odds():
    result = simulate(300_000, seed=1)
    assert result == simulate(300_000, seed=1) != simulate(300_000, seed=2)
    assert result.games == sum(result.lengths) == 300_000
    assert result.win_rate == pytest.approx(1 / 13, abs=0.002)
    for cards, chance in odds.cards_turned().items():
        assert result.lengths[cards] / result.games == pytest.approx(chance, abs=0.002)


def test_the_trail_is_the_running_count_of_wins():
    lengths = np.concatenate(
        [*map(simulation.classic_lengths, simulation.shuffled_decks(5000, 4, 3))]
    )
    for games, wins in simulate(5000, seed=3).trail:
        assert wins == (lengths[:games] == 52).sum()


def test_the_tallest_pile_beats_the_shortest():
    tallest = simulate(1500, "watch", seed=1)
    shortest = simulate(1500, "watch", seed=1, choose=lambda piles: min(piles, key=piles.get))
    assert tallest.win_rate == pytest.approx(0.374, abs=0.035)
    assert shortest.win_rate == pytest.approx(0.287, abs=0.035)


def test_an_interrupted_run_keeps_its_games():
    swaps = itertools.count()

    def impatient(piles):
        if next(swaps) == 200:
            raise KeyboardInterrupt
        return min(piles)

    result = simulate(100_000, "watch", seed=1, choose=impatient)
    assert result.interrupted
    assert 0 < result.games == sum(result.lengths) < 300


def test_a_long_run_shows_progress(monkeypatch, capsys):
    monkeypatch.setattr(simulation.time, "monotonic", itertools.count().__next__)
    simulate(5000)
    assert "Played 2,048 of 5,000 games" in capsys.readouterr().err


@pytest.mark.parametrize("games", [-1, 2.5, "10", True, float("nan"), float("inf"), 10**9 + 1])
def test_a_bad_count_is_refused(games):
    with pytest.raises(ValueError, match="games must be a whole number from 0 to 1,000,000,000"):
        simulate(games)


def test_slower_rules_have_a_lower_limit():
    with pytest.raises(ValueError, match="to 1,000,000, not"):
        simulate(2e6, rules="watch")
