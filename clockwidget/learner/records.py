"""JSON records by name, with no names of people in them.

A record's name starts with its format's version. docs/formats.md lists them.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

T = TypeVar("T")

MAX_RECORD = 4_000
TAB = "tab."  # The browser keeps these for one tab alone, until it is closed.

# These say how a page was opened, and are written before a child has done anything.
PREFERENCES_RECORD = "1.audience"
OPENED_RECORD = "1.start"
CHOSEN_RECORD = "1.player"  # A child has said that this is their animal.

Changes = Mapping[str, str | None]  # New text by name. None removes a record.


@dataclass(frozen=True)
class Records:
    texts: Mapping[str, str] = field(default_factory=dict)

    def read(self, name: str, parse: Callable[[Any], T], otherwise: T) -> T:
        """What `parse` makes of a record. A missing or damaged one gives `otherwise`."""
        text = self.texts.get(name, "")
        try:
            return parse(json.loads(text)) if len(text) <= MAX_RECORD else otherwise
        except (ValueError, TypeError, LookupError, RecursionError):
            return otherwise

    def written(self, name: str, value: object) -> "Records":
        return self.with_all({name: value})

    def with_all(self, values: Mapping[str, object]) -> "Records":
        return self.changed(
            {name: json.dumps(value, separators=(",", ":")) for name, value in values.items()}
        )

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


def tab_copy(name: str) -> str:
    """The name of this tab's own copy of a record, which a reload goes back to."""
    return TAB + name
