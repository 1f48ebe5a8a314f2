"""The step engine: an immutable game that turns and places one card at a time."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from clockwidget.core.checks import one_of, quoted
from clockwidget.core.errors import UserError
from clockwidget.engine.cards import Card
from clockwidget.engine.deal import Deal

Piles = tuple[tuple[Card, ...], ...]


@dataclass(frozen=True)
class Variant:
    """What a set of rules allows when the last King turns up too soon."""

    swaps: bool = False
    restarts: bool = False


RULES = {
    "classic": Variant(),
    "watch": Variant(swaps=True),
    "keep-going": Variant(restarts=True),
}
MODES = ("tap", "place", "auto")  # Who moves the cards. It makes no difference to the game.


@dataclass(frozen=True, slots=True)
class Turn:
    """A card, the pile that it was taken from, and the pile that it was placed on."""

    card: Card
    source: int
    target: int


@dataclass(frozen=True, init=False, repr=False)
class Game:
    """One position in a game of Clock Solitaire. Piles count from 1, and the last is the centre.

    `source` is the pile to turn next, or None once the game is over. `swapped_with` is the pile
    chosen in Watch, `restarts` counts the jumps in keep-going, and `previous` is one step back.

    Args:
        deal: A `Deal`, such as `Deal.numbered(42)`.
        rules: "classic", "watch" (one swap of the last King) or "keep-going".

    Example:
        >>> Game(Deal.numbered(42)).step()
        <Game classic: 1 of 52 turned, pile 5 next>
    """

    deal: Deal
    rules: str
    turns: tuple[Turn, ...]
    source: int | None
    swapped_with: int | None
    restarts: int
    previous: "Game | None" = field(compare=False)
    _down: Piles = field(compare=False)

    def __init__(self, deal: Deal, rules: str = "classic") -> None:
        if not isinstance(deal, Deal):
            raise UserError("game.not_a_deal", value=quoted(deal))
        vars(self).update(
            deal=deal,
            rules=one_of("rules", rules, RULES),
            turns=(),
            source=deal.ranks,
            swapped_with=None,
            restarts=0,
            previous=None,
            _down=deal.piles,
        )

    @property
    def centre(self) -> int:
        return len(self._down)

    @property
    def over(self) -> bool:
        return self.source is None

    @property
    def hidden(self) -> int:
        """How many cards are still face down."""
        return len(self.deal.cards) - len(self.turns)

    @property
    def won(self) -> bool:
        """Whether the last King was the very last card placed."""
        return not self.hidden and self.turns[-1].target == self.centre

    @property
    def next_card(self) -> Card | None:
        """The card that turns up next."""
        return None if self.source is None else self.face_down(self.source)[-1]

    @property
    def kings(self) -> int:
        return len(self.face_up(self.centre))

    @property
    def finished_hours(self) -> tuple[int, ...]:
        """The hours that have all of their own cards."""
        placed, suits = Counter(turn.target for turn in self.turns), self.deal.suits
        return tuple(hour for hour in range(1, self.centre) if placed[hour] == suits)

    @property
    def swaps(self) -> dict[int, int]:
        """The piles that Watch offers on this step, each with its count of face-down cards."""
        card = self.next_card
        may_swap = RULES[self.rules].swaps and self.swapped_with is None
        last_king = card and card.rank == self.centre and self.kings == self.deal.suits - 1
        if not (may_swap and last_king):
            return {}
        heights = {
            pile: len(cards) - (pile == self.source) for pile, cards in enumerate(self._down, 1)
        }
        return {pile: height for pile, height in heights.items() if height}

    def face_down(self, pile: int) -> tuple[Card, ...]:
        """A pile's hidden cards, from bottom to top."""
        return self._down[pile - 1]

    def face_up(self, pile: int) -> tuple[Card, ...]:
        """The cards placed on a pile, in the order they came."""
        return tuple(turn.card for turn in self.turns if turn.target == pile)

    def step(self, swap_with: int | None = None) -> "Game":
        """The game after one more card is turned and placed.

        When Watch offers its swap, `swap_with` picks the pile. The default is the tallest.
        """
        if self.source is None:
            raise UserError("game.over")
        swap = self._chosen_swap(swap_with)
        down = list(self._down)
        source = self.source
        card, down[source - 1] = down[source - 1][-1], down[source - 1][:-1]
        if swap:
            source = swap
            card, down[swap - 1] = down[swap - 1][0], (card, *down[swap - 1][1:])
        return self._with(
            turns=(*self.turns, Turn(card, source, card.rank)),
            swapped_with=swap or self.swapped_with,
            previous=self,
            _down=tuple(down),
        )._with_next_source()

    def finish(self) -> "Game":
        """The game at its end."""
        game = self
        while not game.over:
            game = game.step()
        return game

    def keep_going(self) -> "Game":
        """The same position under keep-going rules, so that a lost game can be finished."""
        game = self._with(rules="keep-going")
        return game._with_next_source() if self.over else game

    def _chosen_swap(self, swap_with: int | None) -> int | None:
        swaps = self.swaps
        if swap_with is None:
            return max(swaps, key=swaps.__getitem__, default=None)
        if not swaps:
            raise UserError("game.no_swap", value=quoted(swap_with))
        return one_of("swap_with", swap_with, swaps)

    def _with_next_source(self) -> "Game":
        """This game with `source` set to the pile to turn next, after the card just placed."""
        target = self.turns[-1].target
        if self.face_down(target):
            return self._with(source=target)
        if not (self.hidden and RULES[self.rules].restarts):
            return self._with(source=None)
        clockwise = [*range(target + 1, self.centre), *range(1, target)]
        source = next(pile for pile in clockwise if self.face_down(pile))
        return self._with(source=source, restarts=self.restarts + 1)

    def _with(self, **changes: Any) -> "Game":
        game = object.__new__(Game)
        vars(game).update(vars(self), **changes)
        return game

    def __repr__(self) -> str:
        state = "won" if self.won else "over" if self.over else f"pile {self.source} next"
        return f"<Game {self.rules}: {len(self.turns)} of {len(self.deal.cards)} turned, {state}>"

    def _repr_svg_(self) -> str:
        from clockwidget.drawing.painters.stills import game_svg

        return game_svg(self)
