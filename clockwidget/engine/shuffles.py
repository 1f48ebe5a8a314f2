"""Playing a few thousand classic games with no NumPy, which the static site doesn't have.

A teacher's seed for Will I win? must give the same games in every release, and those games come
from NumPy's generator: PCG64, seeded through its SeedSequence. A test compares this with NumPy.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, permutations

from clockwidget.engine.cards import KING, SUITS, deck

Trail = tuple[tuple[int, int], ...]  # The games and wins so far, at points along the way.

CARD_BITS = 0b111111  # The low bits of a shuffling key, which hold the card's code.
_TRAIL_GROWTH = 1.04
_32_BITS, _64_BITS, _128_BITS = 2**32 - 1, 2**64 - 1, 2**128 - 1
_PCG_MULTIPLIER = 0x2360ED051FC65DA44385DF649FCCF645


def card_codes(suits: int) -> list[int]:
    """An unshuffled deck as numbers. A card's code is 16 × its suit + its rank - 1."""
    return [16 * SUITS.index(card.suit) + card.rank - 1 for card in deck(suits)]


def classic_wins(games: int, seed: int) -> list[bool]:
    """Whether each game with a full deck is won. The seed has at most 128 bits."""
    cards, words = card_codes(len(SUITS)), _random_words(seed)
    return [
        _is_won(
            sorted([word & ~CARD_BITS | card for card, word in zip(cards, words, strict=False)])
        )
        for _ in range(games)
    ]


def extended_trail(trail: Trail, games: int, wins: int, won: Sequence[bool]) -> Trail:
    """The trail with points added for the games in `won`, which follow `games` with `wins`.

    The points thin out as the count grows, so that a long run's trail stays short.
    """
    longer = list(trail)
    while (sample := int(longer[-1][0] * _TRAIL_GROWTH) + 1 if longer else 1) <= games + len(won):
        longer.append((sample, wins + sum(won[: sample - games])))
    return tuple(longer)


def _is_won(shuffled: list[int]) -> bool:
    piles = [shuffled[first::KING] for first in range(KING)]
    pile = piles[-1]
    while pile:
        pile = piles[pile.pop() & 15]
    return not any(piles)


def _random_words(seed: int) -> Iterator[int]:
    """PCG64's output for this seed, 32 bits at a time."""
    start, stream = _seed_sequence(seed)
    step = (stream << 1 | 1) & _128_BITS
    state = (step + start) * _PCG_MULTIPLIER + step
    while True:
        state = (state * _PCG_MULTIPLIER + step) & _128_BITS
        folded = (state >> 64 ^ state) & _64_BITS
        rotated = (folded << 64 | folded) >> (state >> 122)
        yield rotated & _32_BITS
        yield rotated >> 32 & _32_BITS


def _seed_sequence(seed: int) -> tuple[int, int]:
    """PCG64's starting state and stream, of 128 bits each, as SeedSequence derives them."""
    stir = _Hash(0x43B0D7E5, 0x931E8875)
    pool = [stir(seed >> shift & _32_BITS) for shift in range(0, 128, 32)]
    for source, target in permutations(range(len(pool)), 2):
        mixed = (0xCA01F9DD * pool[target] - 0x4973F715 * stir(pool[source])) & _32_BITS
        pool[target] = mixed ^ mixed >> 16
    words = map(_Hash(0x8B51F9DD, 0x58F38DED), pool * 2)
    start, stream = (
        sum(word << shift for word, shift in zip(islice(words, 4), (64, 96, 0, 32), strict=True))
        for _ in range(2)
    )
    return start, stream


class _Hash:
    """SeedSequence's hash of 32 bits. Its key changes at each call."""

    def __init__(self, key: int, multiplier: int) -> None:
        self._key, self._multiplier = key, multiplier

    def __call__(self, word: int) -> int:
        word ^= self._key
        self._key = self._key * self._multiplier & _32_BITS
        word = word * self._key & _32_BITS
        return word ^ word >> 16
