"""The browser's storage: JSON records by name, with no names of people in them.

A record's name starts with its format's version. docs/formats.md lists them.
"""

import json
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

T = TypeVar("T")

MAX_RECORD = 4_000
ERASURE_MARK = "1.erased"
_TAB = "tab."  # The browser keeps these for one tab alone, until it is closed.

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
        return self.changed({name: json.dumps(value, separators=(",", ":"))})

    def with_all(self, values: Mapping[str, object]) -> "Records":
        records = self
        for name, value in values.items():
            records = records.written(name, value)
        return records

    def erased(self) -> "Records":
        """Nothing but a new mark, by which other tabs know to let go of what they hold."""
        mark = secrets.token_hex(4)
        return Records().with_all({ERASURE_MARK: mark, tab_copy(ERASURE_MARK): mark})

    @property
    def erasure(self) -> str | None:
        """The mark of the latest time that the device was erased."""
        return self.texts.get(ERASURE_MARK)

    def changed(self, changes: Changes) -> "Records":
        merged = {**self.texts, **changes}
        return Records({name: text for name, text in merged.items() if text is not None})

    def changes_from(self, earlier: "Records") -> dict[str, str | None]:
        names = sorted(self.texts.keys() | earlier.texts.keys())
        return {n: self.texts.get(n) for n in names if self.texts.get(n) != earlier.texts.get(n)}

    def as_this_tab_left_them(self) -> "Records":
        """With this tab's own copy of a record, where it has one, in place of the device's."""
        copies = {name: text for name, text in self.texts.items() if name.startswith(_TAB)}
        return self.changed({name.removeprefix(_TAB): text for name, text in copies.items()})

    def without_stale_tab_copies(self) -> "Records":
        """Copies from before the device was erased would bring it all back at a reload."""
        if self.texts.get(tab_copy(ERASURE_MARK)) == self.erasure:
            return self
        copies: Changes = {name: None for name in self.texts if name.startswith(_TAB)}
        return self.changed({**copies, tab_copy(ERASURE_MARK): self.erasure})


def tab_copy(name: str) -> str:
    """The name of this tab's own copy of a record, which a reload goes back to."""
    return _TAB + name
