"""Exact odds.

Turning a hidden card reveals any unseen card with equal chance, so the order in which cards turn
up is itself a fair shuffle. Every result here counts such orders.
"""

from fractions import Fraction
from math import comb

from clockwidget.core.checks import one_of, whole_number
from clockwidget.engine.cards import KING, suit_count
from clockwidget.engine.deal import Deal
from clockwidget.engine.game import RULES


def cards_turned(
    suits: int = 4, *, rules: str = "classic", ranks: int = KING
) -> dict[int, Fraction]:
    """The chance of each length of game. In Watch, the player picks the tallest pile."""
    suits, ranks = suit_count(suits), whole_number("ranks", ranks, 2, KING)
    variant = RULES[one_of("rules", rules, RULES)]
    size = suits * ranks
    if variant.restarts:
        return {size: Fraction(1)}
    # A classic game ends at card k when the other Kings are among the k - 1 before it.
    classic = {
        k: Fraction(comb(k - 1, suits - 1), comb(size, suits)) for k in range(suits, size + 1)
    }
    return _after_swap(classic, suits, ranks) if variant.swaps else classic


def win_chance(suits: int = 4, *, rules: str = "classic", ranks: int = KING) -> Fraction:
    """The chance that the last King is the last card placed. Watch takes its best choice."""
    swaps = RULES[one_of("rules", rules, RULES)].swaps
    lengths = cards_turned(suits, rules="watch" if swaps else "classic", ranks=ranks)
    return lengths[max(lengths)]


def ordinary_wins(games: int, chance: Fraction) -> range:
    """The usual range of wins in this many games. At most 2.5% of runs fall beyond each end."""
    games = whole_number("games", games, 1, 10_000)
    win, lose = chance.numerator, chance.denominator - chance.numerator
    total = chance.denominator**games
    ways, so_far, lowest = lose**games, 0, None
    for wins in range(games + 1):
        so_far += ways
        if lowest is None and so_far * 40 > total:
            lowest = wins
        if so_far * 40 >= total * 39:
            break
        ways = ways * (games - wins) * win // ((wins + 1) * lose)
    return range(lowest or 0, wins + 1)


def arrows(deal: Deal) -> dict[int, int]:
    """For each hour, the pile where its bottom card belongs."""
    return {hour: pile[0].rank for hour, pile in enumerate(deal.piles[:-1], 1)}


def loops(deal: Deal) -> frozenset[int]:
    """The hours whose arrows lead back to themselves. A deal wins exactly when there are none."""
    leads_to = arrows(deal)
    reached = set(leads_to)
    for _ in leads_to:
        reached = {leads_to[hour] for hour in reached} & leads_to.keys()
    return frozenset(reached)


def _after_swap(classic: dict[int, Fraction], suits: int, ranks: int) -> dict[int, Fraction]:
    """Extend each lost game by Watch's swap.

    The King goes under a pile of `height` hidden cards, and turns up again once all `height`
    cards of that rank have come home. The taller the pile, the later that is.
    """
    size = suits * ranks
    lengths = dict.fromkeys(range(suits, size + 1), Fraction(0))
    lengths[size] = classic[size]
    at_most = [_set_counts(suits, ranks - 1, height) for height in range(suits + 1)]
    for left in range(1, size - suits + 1):
        for height in range(1, min(suits, left) + 1):
            tallest = at_most[height][left] - at_most[height - 1][left]
            chance = classic[size - left] * Fraction(tallest, comb(size - suits, left))
            for more in range(height, left + 1):
                ends_here = Fraction(comb(more - 1, height - 1), comb(left, height))
                lengths[size - left + more] += chance * ends_here
    return {length: chance for length, chance in lengths.items() if chance}


def _set_counts(suits: int, ranks: int, most: int) -> list[int]:
    """For each size, the number of sets of cards that hold at most `most` of any rank."""
    ways = [1] + [0] * (suits * ranks)
    for _ in range(ranks):
        ways = [
            sum(ways[size - taken] * comb(suits, taken) for taken in range(min(most, size) + 1))
            for size in range(len(ways))
        ]
    return ways
