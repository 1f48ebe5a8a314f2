"""A million games by `simulate`, beside a plain Python loop, and the memory of ten million.

python -m benchmarks.simulation
"""

import random
import time
import tracemalloc

from clockwidget import simulate

GAMES = 1_000_000


def plain_loop(games):
    cards, wins = list(range(13)) * 4, 0
    for _ in range(games):
        random.shuffle(cards)
        piles = [cards[pile::13] for pile in range(13)]
        pile, turned = piles[12], 0
        while pile:
            pile = piles[pile.pop()]
            turned += 1
        wins += turned == 52
    return wins


def timed(play):
    start = time.perf_counter()
    wins = play(GAMES)
    return time.perf_counter() - start, wins / GAMES


def main():
    slow, slow_rate = timed(plain_loop)
    fast, fast_rate = timed(lambda games: simulate(games, seed=1).wins)
    print(f"plain loop {slow:.1f} s ({slow_rate:.2%} won), simulate {fast:.2f} s ({fast_rate:.2%})")
    print(f"{slow / fast:.0f} times faster")
    for games in (GAMES, 10 * GAMES):
        tracemalloc.start()
        simulate(games, seed=1)
        print(f"{games:,} games: {tracemalloc.get_traced_memory()[1] / 1e6:.1f} MB at the peak")
        tracemalloc.stop()


if __name__ == "__main__":
    main()
