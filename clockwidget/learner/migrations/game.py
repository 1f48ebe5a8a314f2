"""Upgrades of a saved game of Clock Solitaire."""

from typing import Any

from clockwidget.learner.records import Upgrade
from clockwidget.learner.saved_games import parsed_game


def _with_rounds(old: Any, key: str) -> object:
    """Version 1 is flat, has no game put aside, and says only whether its game was counted."""
    wins, games, counted = old["tally"]
    counted_as_win = bool(wins) and parsed_game(old).finish().won if counted else None
    return {
        **old,
        "settings": old,
        "tally": [wins, games],
        "playing": {**old, "counted_as_win": counted_as_win},
        "abandoned": None,
    }


FROM_1 = Upgrade(_with_rounds)
# Only a pair's record keeps its key. A table looks for its own game among the others.
FROM_2 = Upgrade(lambda old, key: old, old_key=lambda key: key if key == "partners" else None)
