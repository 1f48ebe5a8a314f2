"""A sitting at the table as the browser stores it. docs/formats.md describes the record."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from clockwidget.activities.solitaire.actions import SETTINGS
from clockwidget.activities.solitaire.faces import Faces
from clockwidget.activities.solitaire.tally import Round, Tally
from clockwidget.core.checks import flag, one_of, whole_number
from clockwidget.course.lesson import Course
from clockwidget.engine.deal import Deal
from clockwidget.engine.game import RULES, Game
from clockwidget.learner.records import Records

PARTNERS = "partners"  # A pair's table has a record of its own.
_SLOTS = 32  # Games opened in different ways share this many records, so storage stays small.
_MAX_GAMES = 10**9


@dataclass(frozen=True, kw_only=True)
class SavedTable:
    opened_as: str
    settings: Mapping[str, str | int]
    faces: Faces
    tally: Tally
    playing: Round
    holding: bool
    swap: int | None
    abandoned: Round | None

    @classmethod
    def read(
        cls, records: Records, opened_as: str, course: Course, ours: Faces
    ) -> "SavedTable | None":
        """What was saved by a table that was opened in this very way.

        `ours` are the table's present faces, which the course won't have if they are its own.
        """

        def parsed(saved: Any) -> SavedTable:
            is_ours = saved["faces"] == ours.key
            return _parsed(saved, ours if is_ours else Faces.named(saved["faces"], course))

        old_name = record_name(opened_as, version=1)
        older = records.read(old_name, lambda old: parsed(_migrated(old)), None)
        saved = records.read(record_name(opened_as), parsed, older)
        return saved if saved and saved.opened_as == opened_as else None

    def as_json(self) -> dict[str, object]:
        return {
            "opened_as": self.opened_as,
            "settings": self.settings,
            "faces": self.faces.key,
            "tally": [self.tally.wins, self.tally.games],
            "playing": _round_as_json(self.playing),
            "holding": self.holding,
            "swap": self.swap,
            "abandoned": self.abandoned and _round_as_json(self.abandoned),
        }


def record_name(opened_as: str, version: int = 2) -> str:
    is_a_pairs = opened_as.endswith(PARTNERS)
    return f"{version}.game.{PARTNERS if is_a_pairs else zlib.crc32(opened_as.encode()) % _SLOTS}"


def _parsed(saved: Any, faces: Faces) -> SavedTable:
    playing = _parsed_round(saved["playing"])
    holding = flag("holding", saved["holding"]) and not playing.game.over
    swapping = holding and playing.game.swaps and saved["swap"]
    wins, games = saved["tally"]
    games = whole_number("games", games, 0, _MAX_GAMES)
    return SavedTable(
        opened_as=saved["opened_as"],
        settings={name: one_of(name, saved["settings"][name], SETTINGS[name]) for name in SETTINGS},
        faces=faces,
        tally=Tally(whole_number("wins", wins, 0, games), games),
        playing=playing,
        holding=holding,
        swap=one_of("swap", saved["swap"], playing.game.swaps) if swapping else None,
        abandoned=_parsed_round(saved["abandoned"]) if saved["abandoned"] else None,
    )


def _round_as_json(played: Round) -> dict[str, object]:
    game = played.game
    return {
        "deal": game.deal.label or str(game.deal),
        "rules": played.rules,
        "turns": len(game.turns),
        "swap": game.swapped_with,
        "kept_going": game.rules != played.rules,
        "counted_as_win": played.counted_as_win,
    }


def _parsed_round(saved: Any) -> Round:
    counted = saved["counted_as_win"]
    game = _replayed(saved)
    rules = one_of("rules", saved["rules"], RULES)
    return Round(game, rules, None if counted is None else flag("counted_as_win", counted))


def _replayed(saved: Any) -> Game:
    game = Game(Deal.of(saved["deal"]).for_a_clock(), saved["rules"])
    kept_going = flag("kept_going", saved["kept_going"])
    for _ in range(whole_number("turns", saved["turns"], 0, len(game.deal.cards))):
        game = game.keep_going() if game.over and kept_going else game
        game = game.step(saved["swap"] if game.swaps else None)
    return game.keep_going() if kept_going else game


def _migrated(old: Any) -> dict[str, object]:
    """Version 1 is flat, has no game put aside, and says only whether its game was counted."""
    wins, games, counted = old["tally"]
    counted_as_win = bool(wins) and _replayed(old).finish().won if counted else None
    return {
        **old,
        "settings": old,
        "tally": [wins, games],
        "playing": {**old, "counted_as_win": counted_as_win},
        "abandoned": None,
    }
