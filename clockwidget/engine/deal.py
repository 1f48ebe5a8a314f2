"""A deal: the order in which the cards go round the clock."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from clockwidget.core.checks import quoted, short_text, whole_number
from clockwidget.core.errors import UserError
from clockwidget.engine.cards import KING, RANKS, SUITS, Card, deck, suit_count
from clockwidget.engine.seeded_random import MAX_SEED, SeededRandom

MAX_TEXT = 2_000
_TINY_RANKS = range(2, 10)
_SUIT_LETTERS = str.maketrans("♥♡♠♤♦♢♣♧", "HHSSDDCC", "\ufe0e\ufe0f\ufeff\u200b")
_CARD_OR_WORD = re.compile(rf"(10|[1{RANKS}]) ?([{SUITS}])|[^\s,;.|/'\"\[\]()-]+")
_LABEL = re.compile(r"#?\s*(W?)\s*([0-9]{1,20})(?:\s*[-–]\s*([0-9]))?")


@dataclass(frozen=True, repr=False)
class Deal:
    """Cards in dealing order: to 1 o'clock, on round to 12, then the centre, once per suit.

    Most deals are made with `Deal.numbered`, `Deal.winning`, `Deal.parse` or `Deal.of`.

    Args:
        cards: A whole deck of one to four suits, such as another deal's `.cards`.
        label: The name of a numbered or winning deal. It is empty for any other.

    Example:
        >>> Deal.winning(42, suits=2)
        Deal.of('W42-2')
    """

    cards: tuple[Card, ...]
    label: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(self.cards))
        _check_whole_deck(self.cards)

    @classmethod
    def numbered(cls, number: int, suits: int = 4) -> "Deal":
        """The deal with this number. It is the same on every device and in every release."""
        number, suits = _deal_number(number), suit_count(suits)
        cards = SeededRandom("deal", number, suits).shuffled(deck(suits))
        return cls(tuple(cards), _label("", number, suits))

    @classmethod
    def winning(cls, number: int, suits: int = 4) -> "Deal":
        """Like `numbered`, but this deal wins under classic rules."""
        number, suits = _deal_number(number), suit_count(suits)
        random = SeededRandom("winning", number, suits)
        order = random.shuffled(deck(suits))
        king = random.pick([place for place, card in enumerate(order) if card.rank == KING])
        order[king], order[-1] = order[-1], order[king]
        return cls(_laid_out(order), _label("W", number, suits))

    @classmethod
    def parse(cls, text: str) -> "Deal":
        """Read cards in dealing order, such as `3C 6c, 10♦ QD ...`."""
        text = unicodedata.normalize("NFKC", short_text("deal_text", text, MAX_TEXT))
        cards: list[Card] = []
        for match in _CARD_OR_WORD.finditer(text.translate(_SUIT_LETTERS).upper()):
            rank, suit = match.groups()
            if rank is None:
                raise UserError("deal.unknown_card", card=quoted(match[0]), place=len(cards) + 1)
            cards.append(Card(int(rank) if rank.isdigit() else RANKS.index(rank) + 1, suit))
        return cls(tuple(cards))

    @classmethod
    def of(cls, deal: "Deal | int | str", suits: int | None = None) -> "Deal":
        """The deal that a number, a label such as `W42-2`, or a list of cards names."""
        if isinstance(deal, Deal):
            found = deal
        elif not isinstance(deal, str):
            found = cls.numbered(deal, 4 if suits is None else suits)
        elif label := _LABEL.fullmatch(short_text("deal_text", deal, MAX_TEXT).strip().upper()):
            make = cls.winning if label[1] else cls.numbered
            found = make(int(label[2]), int(label[3]) if label[3] else suits or 4)
        elif len(deal.strip()) < 2 * KING:
            raise UserError("deal.form", value=quoted(deal))
        else:
            found = cls.parse(deal)
        if suits is not None and suit_count(suits) != found.suits:
            raise UserError("deal.suits", found=found.suits, wanted=suits)
        return found

    def for_a_clock(self) -> "Deal":
        """Return this deal if it has all 13 ranks. Only the engine can play one with fewer."""
        if self.ranks != KING:
            raise UserError("deal.tiny", value=quoted(str(self)))
        return self

    @cached_property
    def ranks(self) -> int:
        """The number of piles. The highest rank belongs in the centre."""
        return max(card.rank for card in self.cards)

    @property
    def suits(self) -> int:
        return len(self.cards) // self.ranks

    @property
    def piles(self) -> tuple[tuple[Card, ...], ...]:
        """The piles from 1 o'clock to the centre, each from its bottom card to its top."""
        ranks = self.ranks
        return tuple(self.cards[pile::ranks] for pile in range(ranks))

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))

    def __repr__(self) -> str:
        return f"Deal.of({self.label!r})" if self.label else f"Deal.parse({str(self)!r})"


def _deal_number(number: object) -> int:
    return whole_number("deal_number", number, 0, MAX_SEED)


def _label(kind: str, number: int, suits: int) -> str:
    return f"{kind}{number}" if suits == len(SUITS) else f"{kind}{number}-{suits}"


def _laid_out(order: list[Card]) -> tuple[Card, ...]:
    """The deal whose cards turn up in this order, which must end in a King."""
    piles: list[list[Card]] = [[] for _ in range(KING)]
    source = KING
    for card in order:
        piles[source - 1].insert(0, card)
        source = card.rank
    return tuple(card for dealing_round in zip(*piles, strict=True) for card in dealing_round)


def _check_whole_deck(cards: tuple[Card, ...]) -> None:
    if not cards:
        raise UserError("deal.empty")
    for card in cards:
        if not (isinstance(card, Card) and 1 <= card.rank <= KING and card.suit in set(SUITS)):
            raise UserError("deal.not_cards")
    counts = Counter(cards)
    highest = max(card.rank for card in cards)
    # A deck that stops at a rank from 2 to 9 is tiny on purpose. Any other must go up to the King.
    ranks = highest if highest in _TINY_RANKS else KING
    suits = [suit for suit in SUITS if any(card.suit == suit for card in cards)]
    whole = [Card(rank, suit) for suit in suits for rank in range(1, ranks + 1)]
    doubled = " ".join(str(card) for card, count in counts.items() if count > 1)
    missing = " ".join(str(card) for card in whole if card not in counts)
    if doubled and missing:
        raise UserError("deal.doubled_and_missing", doubled=doubled, missing=missing)
    if doubled:
        raise UserError("deal.doubled", doubled=doubled)
    if missing:
        raise UserError("deal.missing", missing=missing)
