"""Whose each of a browser's records is: one child's, or the device's.

A child's records have their class's key and their number before their names, as in `c3f09a1c2.p7.`.
The class with no name has no key, and the guest has no prefix at all.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Self

from clockwidget.learner import erasing
from clockwidget.learner.classes import GUEST, NO_NAME, Child, SchoolClass
from clockwidget.learner.migrations.first_player import with_fox_prefixed
from clockwidget.learner.packing import packed, unpacked, unpacked_for_play
from clockwidget.learner.players import PLAYERS, Player
from clockwidget.learner.record_table import (
    ANIMAL_CHOSEN,
    CLASS_NAME,
    ERASURE_MARK,
    TAB_PLAYER,
    is_work,
)
from clockwidget.learner.records import TAB, Records

_NAME = re.compile(r"(tab\.)?((?:c([0-9a-f]{8})\.)?p([1-9]\d?)\.|device\.)?(.*)", re.DOTALL)


@dataclass(frozen=True)
class Storage:
    """All that a browser stores, sorted by owner."""

    by_child: Mapping[Child, Records] = field(default_factory=dict)
    device: Records = field(default_factory=Records)  # The records that are no child's.

    @classmethod
    def of(cls, stored: Records) -> Self:
        by_owner: dict[_Owner, dict[str, str]] = {}
        texts: dict[str, str] = {}
        for name, text in with_fox_prefixed(stored).texts.items():
            if owned := _owner_and_name(name):
                by_owner.setdefault(owned[0], {})[owned[1]] = text
            else:
                texts[name] = text
        device = Records(texts)
        names = {key: device.read(CLASS_NAME.of(key), str, key) for key, _ in by_owner if key}
        by_child = {
            Child(SchoolClass(key, names.get(key, "")), Player(n) if n else None): Records(own)
            for (key, n), own in by_owner.items()
        }
        return cls(by_child, device)

    @property
    def stored(self) -> Records:
        """Every record, by the name that the browser has for it."""
        texts = dict(self.device.texts)
        for child, records in self.by_child.items():
            owner = child.school_class.key, child.number
            texts.update((_stored_name(owner, name), text) for name, text in records.texts.items())
        return Records(texts)

    def __getitem__(self, child: Child) -> Records:
        """A child's records as they are stored, which may be packed unless they are playing."""
        return self.by_child.get(child, Records())

    def whole(self, child: Child) -> Records:
        return unpacked(self[child])

    def with_records(self, child: Child, records: Records) -> Self:
        school_class, device = child.school_class, self.device
        if school_class.key and CLASS_NAME.of(school_class.key) not in device:
            device = device.written(CLASS_NAME.of(school_class.key), school_class.name)
        return replace(self, by_child={**self.by_child, child: records}, device=device)

    def with_device_records(self, records: Records) -> Self:
        return replace(self, device=records)

    @property
    def children(self) -> list[Child]:
        """Those with an animal who have something here to erase, or to bring back."""
        found = (each for each in self.by_child if each.player and self._is_here(each))
        return sorted(found, key=lambda child: (child.school_class.name, child.number))

    @property
    def classes(self) -> list[SchoolClass]:
        return list(dict.fromkeys(child.school_class for child in self.children))

    def children_in(self, school_class: SchoolClass) -> list[Child]:
        return [child for child in self.children if child.school_class == school_class]

    def knows(self, child: Child) -> bool:
        """Whether a child has chosen this animal here, or has done something as it."""
        records = self[child]
        is_only_aside = erasing.can_undo(records) and ANIMAL_CHOSEN not in records
        names = unpacked(records).texts if is_only_aside else records.texts
        return ANIMAL_CHOSEN in records or any(map(is_work, names))

    def with_chosen(self, child: Child) -> Self:
        """Make this the tab's child. Others lose their tab copies, and other classes are packed."""

        def tidied(other: Child, records: Records) -> Records:
            is_idle = child.player and other.player and other.school_class != child.school_class
            return packed(records.without_tab_copies()) if is_idle else records.without_tab_copies()

        theirs = erasing.without_stale_tab_copies(unpacked_for_play(self[child], are_saved=False))
        theirs = theirs.written(ANIMAL_CHOSEN, True) if child.player else theirs
        others = replace(self, by_child={c: tidied(c, each) for c, each in self.by_child.items()})
        return others.with_records(child, theirs).with_tab_child(child)

    @property
    def tab_child(self) -> Child | None:
        return self.device.read(TAB_PLAYER, lambda saved: saved and child_from_json(saved), None)

    @property
    def tab_is_asking(self) -> bool:
        """Whether the tab asked who is playing, and has had no answer."""
        return self.device.read(TAB_PLAYER, lambda saved: saved is None, False)

    def with_tab_child(self, child: Child | None) -> Self:
        saved = child and child_as_json(child)
        return self.with_device_records(self.device.written(TAB_PLAYER, saved))

    def without_expired(self, today: int) -> Self:
        """Without erased work that can't be undone any more, or a named class that it empties."""
        by_child = {c: erasing.without_expired(each, today) for c, each in self.by_child.items()}
        left = replace(self, by_child=by_child)
        gone = set(self.classes) - {NO_NAME, *left.classes}
        return replace(
            self,
            by_child={c: each for c, each in by_child.items() if c.school_class not in gone},
            device=self.device.without(*(CLASS_NAME.of(each.key) for each in gone)),
        )

    def _is_here(self, child: Child) -> bool:
        return erasing.can_undo(self[child]) or self.knows(child)


def child_as_json(child: Child) -> list[object]:
    return [child.school_class.name, child.number]


def child_from_json(saved: Any) -> Child:
    name, number = saved
    return Child(SchoolClass.named(name), Player.numbered(number)) if number else GUEST


def erasure_mark_name(name: str) -> str | None:
    """The stored name of the mark that changes when this record's child is erased."""
    owned = _owner_and_name(name)
    return _stored_name(owned[0], ERASURE_MARK.stored_name) if owned else None


_Owner = tuple[str, int]  # A class's key and a player's number.


@cache  # Every message goes through every name.
def _owner_and_name(stored_name: str) -> tuple[_Owner, str] | None:
    """The child who owns a record, and its name without their prefix."""
    match = _NAME.fullmatch(stored_name)
    assert match
    tab, prefix, key, number, name = match.groups("")
    if prefix and not 1 <= int(number or 0) <= len(PLAYERS):
        return None
    return (key, int(number or 0)), tab + name


@cache
def _stored_name(owner: _Owner, name: str) -> str:
    (key, number), tab = owner, TAB if name.startswith(TAB) else ""
    prefix = (f"c{key}." if key else "") + (f"p{number}." if number else "")
    return tab + prefix + name.removeprefix(tab)
