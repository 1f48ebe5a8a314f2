"""Cards, piles and games in words."""

from clockwidget.engine.cards import Card
from clockwidget.engine.game import Game
from clockwidget.language.catalogue import Catalogue


def playing_card_name(card: Card, wording: Catalogue) -> str:
    return wording(
        "cards.name",
        rank=wording.listed("cards.ranks")[card.rank - 1],
        suit=wording(f"cards.{card.suit}"),
    )


def pile_name(game: Game, pile: int, wording: Catalogue) -> str:
    return wording("piles.centre") if pile == game.centre else wording("piles.hour", pile=pile)


def pile_label(game: Game, pile: int, hidden: int, wording: Catalogue, *, by_place: bool) -> str:
    """A pile's name and its counts of cards, for a screen reader.

    `by_place` names it by its position. On a blank dial, its hour would give the answer away.
    """
    placed = by_place and pile != game.centre
    name = wording.listed("piles.places")[pile - 1] if placed else pile_name(game, pile, wording)
    return wording("piles.label", pile=name, down=hidden, up=len(game.face_up(pile)))


def game_summary(game: Game, wording: Catalogue) -> str:
    state = "won" if game.won else "over" if game.over else "playing"
    return wording(f"summary.{state}", turned=len(game.turns), cards=len(game.deal.cards))
