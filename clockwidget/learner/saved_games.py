"""A game of Clock Solitaire as a record holds it: its deal, its rules and a count of turns."""

from typing import Any

from clockwidget.core.checks import flag, whole_number
from clockwidget.engine.deal import Deal
from clockwidget.engine.game import Game


def game_as_json(game: Game, dealt_under: str) -> dict[str, object]:
    """`dealt_under` is the rules that it began with. A lost game may go on under keep-going."""
    return {
        "deal": game.deal.label or str(game.deal),
        "rules": dealt_under,
        "turns": len(game.turns),
        "swap": game.swapped_with,
        "kept_going": game.rules != dealt_under,
    }


def parsed_game(saved: Any) -> Game:
    game = Game(Deal.of(saved["deal"]).for_a_clock(), saved["rules"])
    kept_going = flag("kept_going", saved["kept_going"])
    for _ in range(whole_number("turns", saved["turns"], 0, len(game.deal.cards))):
        game = game.keep_going() if game.over and kept_going else game
        game = game.step(saved["swap"] if game.swaps else None)
    return game.keep_going() if kept_going else game
