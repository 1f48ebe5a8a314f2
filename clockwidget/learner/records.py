"""Stored records: how one is declared, and how a set of them is read and written.

`record_table` declares each record, and docs/formats.md says what each one holds.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")

MAX_RECORD = 4_000  # Characters.
TAB = "tab."  # The browser keeps a record whose name starts with this for one tab alone.

Changes = Mapping[str, str | None]  # New text by stored name. None removes a record.


class Owner(Enum):
    """Whose a record is, which decides where it is kept and for how long."""

    PLAYER = auto()  # A class board takes it to the player's next device.
    PLAYER_ON_DEVICE = auto()  # It never leaves this device.
    PLAYER_IN_TAB = auto()  # It goes when the tab closes, or when another player takes over.
    DEVICE = auto()
    TAB = auto()


_PREFIXES = {Owner.PLAYER_IN_TAB: TAB, Owner.DEVICE: "device.", Owner.TAB: f"{TAB}device."}


class Upgrade(NamedTuple):
    """Takes a record from one version to the next."""

    # Given the old JSON and the old key. It raises ValueError if nothing is left to open.
    convert: Callable[[Any, str], object]
    # Given a key of the newer version. None means that the older version had no such record.
    old_key: Callable[[str], str | None] = lambda key: key


@dataclass(frozen=True)
class Record:
    """The declaration of one record, or of a family whose members differ by `key`."""

    name: str
    owner: Owner = Owner.PLAYER
    version: int = 1
    upgrades: tuple[Upgrade, ...] = ()  # One for each earlier version, oldest first.
    is_work: bool = True  # False if a page writes it before the child has done anything.
    key: str = ""

    def __post_init__(self) -> None:
        if len(self.upgrades) != self.version - 1:
            raise ValueError(f"The record {self.name!r} needs an upgrade from each older version")

    def of(self, *key: object) -> "Record":
        """One member of the family, as in `STARS.of("roman", 3)`."""
        return replace(self, key=".".join(map(str, key)))

    def then(self, *key: object) -> "Record":
        """A member under this one, as in `MOVE.of(2).then(0)`."""
        return self.of(*filter(None, [self.key]), *key)

    @property
    def tab_copy(self) -> "Record":
        """This tab's own copy of a player's record, which a reload goes back to."""
        return replace(self, owner=Owner.PLAYER_IN_TAB)

    @property
    def stored_name(self) -> str:
        """Its name in the browser, less any player's prefix, which `Storage` adds."""
        name = f"{_PREFIXES.get(self.owner, '')}{self.version}.{self.name}"
        return f"{name}.{self.key}" if self.key else name

    def covers(self, stored_name: str) -> bool:
        """Whether a name is this record's, or that of a member of its family."""
        return f"{stored_name}.".startswith(f"{self.stored_name}.")

    def older_versions(self) -> Iterator["Record"]:
        """The same record as earlier releases stored it, newest first."""
        record = self
        while record.upgrades and (key := record.upgrades[-1].old_key(record.key)) is not None:
            upgrades = record.upgrades[:-1]
            record = replace(record, version=record.version - 1, upgrades=upgrades, key=key)
            yield record


@dataclass(frozen=True)
class Records:
    """JSON texts by stored name. It is immutable, so each change returns new `Records`."""

    texts: Mapping[str, str] = field(default_factory=dict)

    def __contains__(self, record: Record) -> bool:
        return record.stored_name in self.texts

    def text(self, record: Record) -> str | None:
        return self.texts.get(record.stored_name)

    def read(self, record: Record, parse: Callable[[Any], T], otherwise: T) -> T:
        """What `parse` makes of a record, upgraded if need be, or `otherwise` if none is sound."""
        versions = [record, *record.older_versions()]
        for age, version in enumerate(versions):
            text = self.text(version)
            if text is None or len(text) > MAX_RECORD:
                continue
            with suppress(ValueError, TypeError, LookupError, RecursionError):
                saved = json.loads(text)
                for older in versions[age:0:-1]:
                    saved = record.upgrades[older.version - 1].convert(saved, older.key)
                return parse(saved)
        return otherwise

    def members(self, family: Record) -> list[Record]:
        """The stored members of a family, or those under one member, in the current version."""
        stem = f"{family.stored_name}."
        names = (name for name in self.texts if name.startswith(stem))
        return [family.then(name.removeprefix(stem)) for name in names]

    def written(self, record: Record, value: object) -> "Records":
        return self.with_all({record: value})

    def with_all(self, values: Mapping[Record, object]) -> "Records":
        """With these values written as JSON, in place of any older versions of their records."""
        changes: dict[str, str | None] = {}
        for record, value in values.items():
            changes |= {older.stored_name: None for older in record.older_versions()}
            changes[record.stored_name] = as_text(value)
        return self.changed(changes)

    def without(self, *records: Record) -> "Records":
        return self.changed({record.stored_name: None for record in records})

    def changed(self, changes: Changes) -> "Records":
        merged = {**self.texts, **changes}
        return Records({name: text for name, text in merged.items() if text is not None})

    def changes_from(self, earlier: "Records") -> dict[str, str | None]:
        names = sorted({name for name, _ in self.texts.items() ^ earlier.texts.items()})
        return {name: self.texts.get(name) for name in names}

    def as_this_tab_left_them(self) -> "Records":
        """With this tab's own copy of a record, where it has one, in place of the device's."""
        copies = {name: text for name, text in self.texts.items() if name.startswith(TAB)}
        return self.changed({name.removeprefix(TAB): text for name, text in copies.items()})

    def without_tab_copies(self) -> "Records":
        return self.changed({name: None for name in self.texts if name.startswith(TAB)})


def as_text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
