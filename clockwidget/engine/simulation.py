"""Shuffling and playing many games."""

import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from clockwidget.core.checks import one_of, quoted, whole_number
from clockwidget.core.errors import UserError
from clockwidget.engine.cards import KING, SUITS, Card, suit_count
from clockwidget.engine.deal import Deal
from clockwidget.engine.game import RULES, Game
from clockwidget.engine.seeded_random import MAX_SEED
from clockwidget.engine.shuffles import CARD_BITS, Trail, card_codes, extended_trail

MAX_CLASSIC_GAMES = 1_000_000_000
MAX_STEPPED_GAMES = 1_000_000  # Other rules go through the step engine, which is far slower.

Decks = NDArray[np.uint8]  # A deal in each row. Each card is as in `card_codes`.
Strategy = Callable[[dict[int, int]], int]

_BATCH = 2_048  # Deals at a time. Any more would fall out of the processor's cache.
_STEPPED_BATCH = 64


@dataclass(frozen=True, repr=False)
class Simulation:
    """The result of `simulate`.

    `lengths[k]` counts the games that turned k cards. `trail` has the games and wins so far, at
    points along the way.
    """

    rules: str
    suits: int
    games: int
    wins: int
    lengths: tuple[int, ...]
    trail: Trail
    interrupted: bool = False

    @property
    def win_rate(self) -> float:
        return self.wins / self.games if self.games else 0.0

    def __repr__(self) -> str:
        stopped = ", interrupted" if self.interrupted else ""
        return f"<Simulation: {self.wins:,} of {self.games:,} won, {self.win_rate:.2%}{stopped}>"

    def _repr_svg_(self) -> str:
        from clockwidget.drawing.painters.stills import simulation_svg

        return simulation_svg(self)


def simulate(
    games: int,
    rules: str = "classic",
    suits: int = 4,
    seed: int | None = None,
    *,
    choose: Strategy | None = None,
) -> Simulation:
    """Shuffle and play this many games.

    A long run reports its progress. Interrupting it returns the games played so far.

    Args:
        games: From 0 to 1,000,000,000 under classic rules, or to 1,000,000 under the others.
        rules: "classic", "watch" or "keep-going".
        suits: From 1 to 4.
        seed: A whole number of up to 20 digits, which gives the same shuffles again. None gives
            fresh ones.
        choose: For "watch" only. It is given each pile's count of hidden cards, and returns the
            pile to swap with. None takes the tallest.

    Examples:
        >>> simulate(1000, seed=1).wins
        73
    """
    rules, suits = one_of("rules", rules, RULES), suit_count(suits)
    classic = rules == "classic"
    games = whole_number("games", games, 0, MAX_CLASSIC_GAMES if classic else MAX_STEPPED_GAMES)
    seed = None if seed is None else whole_number("seed", seed, 0, MAX_SEED)
    if choose is not None and not (callable(choose) and RULES[rules].swaps):
        raise UserError("game.choose", value=quoted(choose))
    result = Simulation(rules, suits, 0, 0, (0,) * (suits * KING + 1), ())
    progress = _Progress(games)
    try:
        for decks in shuffled_decks(games, suits, seed, _BATCH if classic else _STEPPED_BATCH):
            if classic:
                lengths = classic_lengths(decks)
                won = lengths == suits * KING
            else:
                played = [_played(deal_of(row), rules, choose) for row in decks]
                lengths = np.array([len(game.turns) for game in played], np.uint8)
                won = np.array([game.won for game in played])
            result = _tallied(result, lengths, won)
            progress.report(result.games)
    except KeyboardInterrupt:
        result = replace(result, interrupted=True)
    progress.finish(result.games)
    return result


def shuffled_decks(
    games: int, suits: int, seed: int | None, batch: int = _BATCH
) -> Iterator[Decks]:
    """Fair shuffles, in batches: each card is given a random key, and the keys are sorted.

    Two of a deck's 26-bit keys tie in one deal of 50,000, too rarely for any run to notice.
    """
    cards = np.array(card_codes(suits), np.uint32)
    bits = np.random.PCG64(seed)
    for done in range(0, games, batch):
        keys = bits.random_raw(batch * len(cards) // 2).view(np.uint32).reshape(batch, len(cards))
        keys = keys[: games - done] & ~np.uint32(CARD_BITS)
        keys |= cards
        keys.sort(axis=1)
        yield keys.astype(np.uint8) & np.uint8(CARD_BITS)


def deal_of(row: Decks) -> Deal:
    return Deal(tuple(Card(code % 16 + 1, SUITS[code // 16]) for code in row.tolist()))


def classic_lengths(decks: Decks) -> NDArray[np.uint8]:
    """Play every deal at once, a card at a time, and count the cards that each one turns."""
    count, size = decks.shape
    ranks = np.ascontiguousarray(decks.T & 15).astype(np.uint16) + 1
    # A pile is one number, with four bits for each card and its top card lowest. An empty pile
    # therefore gives rank 0, which leads to pile 0. That is empty too, so the game stays over.
    piles = np.zeros((KING + 1, count), np.uint16)
    for dealing_round in ranks.reshape(-1, KING, count):
        piles[1:] = piles[1:] << 4 | dealing_round
    every_pile, deals = piles.ravel(), np.arange(count)
    turned = np.empty((size, count), np.uint16)
    place = deals + KING * count
    for rank in turned:
        pile = every_pile.take(place)
        every_pile[place] = pile >> 4
        np.bitwise_and(pile, 15, out=rank)
        place = rank.astype(np.intp)
        place *= count
        place += deals
    lengths: NDArray[np.uint8] = (turned != 0).view(np.uint8).sum(axis=0, dtype=np.uint8)
    return lengths


def _played(deal: Deal, rules: str, choose: Strategy | None) -> Game:
    game = Game(deal, rules)
    while not game.over:
        game = game.step(choose(swaps) if choose and (swaps := game.swaps) else None)
    return game


def _tallied(result: Simulation, lengths: NDArray[np.uint8], won: NDArray[np.bool_]) -> Simulation:
    games = result.games + len(won)
    trail = extended_trail(result.trail, result.games, result.wins, won.tolist())
    counts = np.bincount(lengths, minlength=len(result.lengths)) + result.lengths
    wins = result.wins + int(np.count_nonzero(won))
    return Simulation(result.rules, result.suits, games, wins, tuple(counts.tolist()), trail)


class _Progress:
    """Prints a running count of games, once a run has lasted a second."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._due = time.monotonic() + 1
        self._shown = False

    def report(self, done: int) -> None:
        if time.monotonic() >= self._due:
            self._due, self._shown = time.monotonic() + 0.25, True
            self._print(done, "")

    def finish(self, done: int) -> None:
        if self._shown or done < self._total:
            self._print(done, "\n")

    def _print(self, done: int, end: str) -> None:
        # A notebook shows standard error as a red bar, which looks like a failure.
        stream = sys.stdout if "ipykernel" in sys.modules else sys.stderr
        print(f"\rPlayed {done:,} of {self._total:,} games", end=end, file=stream, flush=True)
