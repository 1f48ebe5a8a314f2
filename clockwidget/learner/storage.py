"""Whose each of a browser's records is: one player's, or the device's.

A player's records have `pN.` before their names. The first player's have nothing, so whatever
a device stored before it had players is theirs.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Self

from clockwidget.learner import erasing
from clockwidget.learner.players import FIRST_PLAYER, PLAYERS, Player
from clockwidget.learner.record_table import ANIMAL_CHOSEN, ERASURE_MARK, TAB_PLAYER, is_work
from clockwidget.learner.records import TAB, Records

_PREFIXES = {player: "" if player == FIRST_PLAYER else f"p{player.number}." for player in PLAYERS}
_OWNERS = {prefix: player for player, prefix in _PREFIXES.items()}
_NAME = re.compile(r"(tab\.)?(p\d+\.|device\.)?(.*)", re.DOTALL)


@dataclass(frozen=True)
class Storage:
    """All that a browser stores, sorted by owner."""

    by_player: Mapping[Player, Records] = field(default_factory=dict)
    device: Records = field(default_factory=Records)  # The records that are no player's.

    @classmethod
    def of(cls, stored: Records) -> Self:
        by_player: dict[Player, dict[str, str]] = {}
        device: dict[str, str] = {}
        for name, text in stored.texts.items():
            if owned := _owner_and_name(name):
                player, own_name = owned
                by_player.setdefault(player, {})[own_name] = text
            else:
                device[name] = text
        return cls({player: Records(texts) for player, texts in by_player.items()}, Records(device))

    @property
    def stored(self) -> Records:
        """Every record, by the name that the browser has for it."""
        return self.device.changed(
            {
                _stored_name(player, name): text
                for player, records in self.by_player.items()
                for name, text in records.texts.items()
            }
        )

    def __getitem__(self, player: Player) -> Records:
        return self.by_player.get(player, Records())

    def with_records(self, player: Player, records: Records) -> Self:
        return replace(self, by_player={**self.by_player, player: records})

    def with_device_records(self, records: Records) -> Self:
        return replace(self, device=records)

    @property
    def players(self) -> list[Player]:
        """The players who have something here to erase, or to bring back."""
        return [each for each in PLAYERS if self.knows(each) or erasing.can_undo(self[each])]

    def knows(self, player: Player) -> bool:
        """Whether a child has chosen this animal here, or has done something as it."""
        return ANIMAL_CHOSEN in self[player] or any(map(is_work, self[player].texts))

    def is_identified(self, player: Player) -> bool:
        """Whether the child is known to be this player. One who was never asked is the first."""
        return ANIMAL_CHOSEN in self[player] or player != FIRST_PLAYER or len(self.players) > 1

    def with_chosen(self, player: Player) -> Self:
        """Make this the tab's player, and drop other players' tab copies, which would pile up."""
        tidied = {each: records.without_tab_copies() for each, records in self.by_player.items()}
        theirs = erasing.without_stale_tab_copies(self[player]).written(ANIMAL_CHOSEN, True)
        return replace(self, by_player=tidied).with_records(player, theirs).with_tab_player(player)

    @property
    def tab_player(self) -> Player | None:
        return self.device.read(TAB_PLAYER, Player.numbered, None)

    @property
    def tab_is_asking(self) -> bool:
        """Whether the tab asked who is playing, and has had no answer."""
        return self.device.text(TAB_PLAYER) == "null"

    def with_tab_player(self, player: Player | None) -> Self:
        return self.with_device_records(self.device.written(TAB_PLAYER, player and player.number))

    def without_expired(self, today: int) -> Self:
        by_player = {
            player: erasing.without_expired(records, today)
            for player, records in self.by_player.items()
        }
        return replace(self, by_player=by_player)


def erasure_mark_name(name: str) -> str | None:
    """The stored name of the mark that changes when this record's player is erased."""
    owned = _owner_and_name(name)
    return _stored_name(owned[0], ERASURE_MARK.stored_name) if owned else None


@cache  # Every message goes through every name.
def _owner_and_name(stored_name: str) -> tuple[Player, str] | None:
    """The player who owns a record, and its name without their prefix."""
    match = _NAME.fullmatch(stored_name)
    assert match
    tab, prefix, name = match.groups("")
    return (_OWNERS[prefix], tab + name) if prefix in _OWNERS else None


@cache
def _stored_name(player: Player, name: str) -> str:
    tab = TAB if name.startswith(TAB) else ""
    return tab + _PREFIXES[player] + name.removeprefix(tab)
