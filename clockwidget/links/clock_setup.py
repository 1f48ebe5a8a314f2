"""The teaching clock's whole set-up, as a link's options."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal

from clockwidget.clock.setup import HOURS, NUMERALS, PARTS, ROUNDS, TIME_KINDS, USUAL_PARTS
from clockwidget.clock.time import Time
from clockwidget.clock.turning import STEPS
from clockwidget.core.checks import on_or_off, one_of
from clockwidget.language.time_lists import ListedTime, all_times

_NOTHING = "none"


@dataclass(frozen=True, kw_only=True)
class ClockSetup:
    """Each field is named as its option is."""

    time: Time = Time(3)
    step: int = 5
    geared: bool = True
    show: frozenset[str] = USUAL_PARTS
    numerals: Literal["arabic", "roman"] = "arabic"
    hours: int = 12
    start: Time | None = None
    ask: str = "read"
    kind: str = "fives"
    times: tuple[ListedTime, ...] = ()

    @classmethod
    def of(cls, typed: Mapping[str, str]) -> "ClockSetup":
        return cls(**{name: _READERS[name](text) for name, text in typed.items()})

    @property
    def options(self) -> dict[str, str]:
        """Only those that differ from the usual."""
        changed = (f.name for f in fields(self) if getattr(self, f.name) != f.default)
        return {name: _written(getattr(self, name)) for name in changed}


def shown_parts(names: Iterable[object]) -> frozenset[str]:
    return frozenset(one_of("show", name, PARTS) for name in names)


def _written(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, frozenset):
        return ",".join(part for part in PARTS if part in value) or _NOTHING
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)


_READERS: dict[str, Callable[[str], Any]] = {
    "time": Time.parse,
    "step": lambda text: one_of("step", text, STEPS),
    "geared": lambda text: on_or_off("geared", text),
    "show": lambda text: shown_parts({*text.replace(",", " ").split()} - {_NOTHING}),
    "numerals": lambda text: one_of("numerals", text, NUMERALS),
    "hours": lambda text: one_of("hours", text, HOURS),
    "start": Time.parse,
    "ask": lambda text: one_of("ask", text, ROUNDS),
    "kind": lambda text: one_of("kind", text, TIME_KINDS),
    "times": all_times,
}
CLOCK_OPTIONS = tuple(_READERS)
