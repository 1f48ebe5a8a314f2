"""Random choices that stay the same on every machine and Python version.

Deal numbers and lesson seeds are in teachers' links, and `random` promises no stable shuffle.
"""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

MAX_SEED = 10**20 - 1


class SeededRandom:
    """A stream of choices: draw `n` is SHA-256 of the seed's parts and `n`, joined by slashes."""

    def __init__(self, *seed: object) -> None:
        self._seed = "/".join(map(str, seed))
        self._draws = 0

    def below(self, limit: int) -> int:
        digest = hashlib.sha256(f"{self._seed}/{self._draws}".encode()).digest()
        self._draws += 1
        return int.from_bytes(digest) % limit

    def short_seed(self) -> int:
        """A seed that is short enough to read out to a class."""
        return 1 + self.below(99_999)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Fisher-Yates, from the last place down."""
        order = list(items)
        for place in range(len(order) - 1, 0, -1):
            other = self.below(place + 1)
            order[place], order[other] = order[other], order[place]
        return order
