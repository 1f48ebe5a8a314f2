from collections import Counter
from fractions import Fraction
from itertools import permutations
from math import comb

import pytest

from clockwidget import Deal, Game, odds
from clockwidget.engine.cards import deck


@pytest.mark.parametrize(("suits", "mean"), [(1, 7), (2, 18), (3, 30), (4, Fraction(212, 5))])
def test_classic_odds(suits, mean):
    lengths = odds.cards_turned(suits)
    assert odds.win_chance(suits) == odds.win_chance(suits, rules="keep-going") == Fraction(1, 13)
    assert sum(lengths.values()) == 1
    assert sum(cards * chance for cards, chance in lengths.items()) == mean


def test_watch_with_the_best_choice():
    exact = Fraction(418340488974691403951, 1119099404311054366200)
    assert odds.win_chance(rules="watch") == exact


@pytest.mark.parametrize("rules", ["classic", "watch", "keep-going"])
@pytest.mark.parametrize(("suits", "ranks"), [(2, 3), (3, 2), (1, 6), (2, 4)])
def test_against_every_deal_of_a_tiny_deck(suits, ranks, rules):
    # Suits don't matter, so one deal stands for all that have its order of ranks.
    orders = {
        tuple(card.rank for card in cards): cards for cards in permutations(deck(suits, ranks))
    }
    games = [Game(Deal(cards), rules).finish() for cards in orders.values()]
    lengths = Counter(len(game.turns) for game in games)
    assert odds.cards_turned(suits, rules=rules, ranks=ranks) == {
        cards: Fraction(count, len(games)) for cards, count in lengths.items()
    }
    won = Fraction(sum(game.won for game in games), len(games))
    assert odds.win_chance(suits, rules=rules, ranks=ranks) == won


def test_loops_are_the_hours_that_lead_back_to_themselves():
    assert odds.loops(Deal.parse("2H AH 5H 4H 6H 3H")) == {1, 2, 4}
    assert odds.loops(Deal.winning(3)) == set()


@pytest.mark.parametrize("games", [1, 13, 90, 500])
def test_ordinary_luck_leaves_out_at_most_one_class_in_forty_at_each_end(games):
    def chance(wins):
        return sum(Fraction(comb(games, n) * 12 ** (games - n), 13**games) for n in wins)

    usual = odds.ordinary_wins(games, Fraction(1, 13))
    assert chance(range(usual[0])) <= Fraction(1, 40) < chance(range(usual[0] + 1))
    assert (
        chance(range(usual.stop, games + 1))
        <= Fraction(1, 40)
        < chance(range(usual[-1], games + 1))
    )
