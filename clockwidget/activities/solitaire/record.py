"""Free play as the browser stores it. docs/formats.md describes the record."""

import hashlib
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

from clockwidget.activities.solitaire.actions import SETTINGS
from clockwidget.activities.solitaire.faces import Faces
from clockwidget.activities.solitaire.tally import Round, Tally
from clockwidget.core.checks import flag, one_of, whole_number
from clockwidget.course.lesson import Course
from clockwidget.engine.game import RULES
from clockwidget.learner.record_table import GAME, SHARED_GAME
from clockwidget.learner.records import Record, Records
from clockwidget.learner.saved_games import game_as_json, parsed_game

PARTNERS = "partners"  # A pair's table has a record of its own.
_MOST_TABLES = 50  # For each player. A teacher may set a new deal every day.
_SHARED_RECORDS = 32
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

        own, shared = record_for(opened_as), _shared_record_for(opened_as)
        found = (records.read(record, parsed, None) for record in (own, shared))
        # There are both only where two sets of records have been joined.
        matching = [saved for saved in found if saved and saved.opened_as == opened_as]
        return max(matching, key=lambda saved: saved.tally.games, default=None)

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


def record_for(opened_as: str) -> Record:
    is_a_pairs = opened_as.endswith(PARTNERS)
    return GAME.of(PARTNERS if is_a_pairs else hashlib.sha256(opened_as.encode()).hexdigest()[:12])


def holds_table(records: Records, table: Mapping[str, Any]) -> bool:
    saved: dict[str, object] = records.read(record_for(table["opened_as"]), dict, {})
    return all(saved.get(name) == value for name, value in table.items())


def with_table(records: Records, table: Mapping[str, Any], moment: int) -> Records:
    """With a table saved as the latest played. A new one may take the place of the stalest."""
    opened_as = table["opened_as"]
    record, shared = record_for(opened_as), _shared_record_for(opened_as)
    if records.read(shared, itemgetter("opened_as"), None) == opened_as:
        records = records.without(shared, *shared.older_versions())
    if record not in records:
        latest_first = sorted(
            records.members(GAME),
            key=lambda each: -records.read(each, lambda saved: int(saved["played"]), 0),
        )
        records = records.without(*latest_first[_MOST_TABLES - 1 :])
    return records.written(record, {**table, "played": moment})


def _shared_record_for(opened_as: str) -> Record:
    return SHARED_GAME.of(zlib.crc32(opened_as.encode()) % _SHARED_RECORDS)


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
    return {**game_as_json(played.game, played.rules), "counted_as_win": played.counted_as_win}


def _parsed_round(saved: Any) -> Round:
    counted = saved["counted_as_win"]
    game = parsed_game(saved)
    rules = one_of("rules", saved["rules"], RULES)
    return Round(game, rules, None if counted is None else flag("counted_as_win", counted))
