"""Playing cards and their text form."""

from dataclasses import dataclass

from clockwidget.core.checks import whole_number

RANKS = "A23456789TJQK"
SUITS = "HSDC"  # A short deck takes the first few, so two suits are one red and one black.
KING = len(RANKS)


@dataclass(frozen=True, slots=True)
class Card:
    """A card whose `rank`, 1 to 13, is also the number of its pile."""

    rank: int
    suit: str

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return f"<Card {self}>"


def suit_count(suits: object) -> int:
    return whole_number("suits", suits, 1, len(SUITS))


def deck(suits: int, ranks: int = KING) -> list[Card]:
    """An unshuffled deck, suit by suit."""
    return [Card(rank, suit) for suit in SUITS[: suit_count(suits)] for rank in range(1, ranks + 1)]
