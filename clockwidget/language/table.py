"""Cards, piles and games in words."""

from clockwidget.engine.cards import Card
from clockwidget.engine.game import Game
from clockwidget.language.catalogue import Catalogue


def playing_card_name(card: Card, say: Catalogue) -> str:
    return say(
        "cards.name", rank=say.listed("cards.ranks")[card.rank - 1], suit=say(f"cards.{card.suit}")
    )


def pile_name(game: Game, pile: int, say: Catalogue) -> str:
    return say("piles.centre") if pile == game.centre else say("piles.hour", pile=pile)


def pile_label(game: Game, pile: int, hidden: int, say: Catalogue) -> str:
    name = pile_name(game, pile, say)
    return say("piles.label", pile=name, down=hidden, up=len(game.face_up(pile)))


def game_summary(game: Game, say: Catalogue) -> str:
    state = "won" if game.won else "over" if game.over else "playing"
    return say(f"summary.{state}", turned=len(game.turns), cards=len(game.deal.cards))
