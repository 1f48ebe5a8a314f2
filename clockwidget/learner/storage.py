"""All that a browser stores, and each player's share of it.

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
from clockwidget.learner.records import CHOSEN_RECORD, TAB, Records

_PREFIXES = {player: "" if player == FIRST_PLAYER else f"p{player.number}." for player in PLAYERS}
_OWNERS = {prefix: player for player, prefix in _PREFIXES.items()}
_NAME = re.compile(r"(tab\.)?(p\d+\.|device\.)?(.*)", re.DOTALL)
_TAB_PLAYER = "tab.device.1.player"


@dataclass(frozen=True)
class Storage:
    """`others` are the records that are no player's, by their whole names."""

    shares: Mapping[Player, Records] = field(default_factory=dict)
    others: Records = field(default_factory=Records)

    @classmethod
    def of(cls, stored: Records) -> Self:
        shares: dict[Player, dict[str, str]] = {}
        others: dict[str, str] = {}
        for name, text in stored.texts.items():
            if owned := _owned(name):
                player, own_name = owned
                shares.setdefault(player, {})[own_name] = text
            else:
                others[name] = text
        return cls({player: Records(texts) for player, texts in shares.items()}, Records(others))

    @property
    def stored(self) -> Records:
        """Every record, by the name that the browser has for it."""
        return self.others.changed(
            {
                _stored_name(player, name): text
                for player, records in self.shares.items()
                for name, text in records.texts.items()
            }
        )

    def __getitem__(self, player: Player) -> Records:
        return self.shares.get(player, Records())

    def with_share(self, player: Player, records: Records) -> Self:
        return replace(self, shares={**self.shares, player: records})

    @property
    def players(self) -> list[Player]:
        """Those who have something here to erase, or to bring back."""
        return [each for each in PLAYERS if self.knows(each) or erasing.can_undo(self[each])]

    def knows(self, player: Player) -> bool:
        return CHOSEN_RECORD in self[player].texts or erasing.has_work(self[player])

    def is_named(self, player: Player) -> bool:
        """A child who was never asked who they are plays as the first player, and may not be."""
        chosen = CHOSEN_RECORD in self[player].texts
        return chosen or player != FIRST_PLAYER or len(self.players) > 1

    def with_chosen(self, player: Player) -> Self:
        """The tab lets go of the others' copies, which would pile up over a year."""
        shares = {each: records.without_tab_copies() for each, records in self.shares.items()}
        theirs = erasing.without_stale_tab_copies(self[player]).written(CHOSEN_RECORD, True)
        return replace(self, shares=shares).with_share(player, theirs).with_tab_player(player)

    @property
    def tab_player(self) -> Player | None:
        return self.others.read(_TAB_PLAYER, Player.numbered, None)

    @property
    def tab_is_asking(self) -> bool:
        """Whether the tab asked who is playing, and has had no answer."""
        return self.others.texts.get(_TAB_PLAYER) == "null"

    def with_tab_player(self, player: Player | None) -> Self:
        return replace(self, others=self.others.written(_TAB_PLAYER, player and player.number))

    def without_expired(self, today: int) -> Self:
        shares = {
            player: erasing.without_expired(records, today)
            for player, records in self.shares.items()
        }
        return replace(self, shares=shares)


def erasure_mark_over(name: str) -> str | None:
    """The stored name of the mark that changes when this record's player is erased."""
    owned = _owned(name)
    return _stored_name(owned[0], erasing.ERASURE_MARK) if owned else None


@cache  # Every message goes through every name.
def _owned(stored_name: str) -> tuple[Player, str] | None:
    """Whose record it is, and its name in their share."""
    match = _NAME.fullmatch(stored_name)
    assert match
    tab, prefix, name = match.groups("")
    return (_OWNERS[prefix], tab + name) if prefix in _OWNERS else None


@cache
def _stored_name(player: Player, name: str) -> str:
    tab = TAB if name.startswith(TAB) else ""
    return tab + _PREFIXES[player] + name.removeprefix(tab)
