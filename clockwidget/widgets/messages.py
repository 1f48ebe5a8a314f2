"""Messages from the browser, checked before anything acts on them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from clockwidget.activities.base import Visit
from clockwidget.checks import flag, one_of, quoted, short_text, whole_number
from clockwidget.scene.model import Gesture

MAX_TEXT = 1_000_001  # One past any field's limit, so that the activity can say what is wrong.
_MAX_RECORDS = 500
_MAX_DEGREES = 360 * 1_000
_DENSITIES = (0.25, 3)


@dataclass(frozen=True)
class Hello:
    """A view is ready, and wants the whole scene."""

    id: str
    voices: frozenset[str]
    density: float
    visit: Visit


@dataclass(frozen=True)
class Gestured:
    id: str
    voices: frozenset[str]
    scene: int
    gesture: Gesture


@dataclass(frozen=True)
class Goodbye:
    """A page has closed its last view."""


def read_message(content: object, buffers: Sequence[bytes] = ()) -> Hello | Gestured | Goodbye:
    if not isinstance(content, dict):
        raise ValueError(f"A message must be an object, not {quoted(content)}")
    kind = one_of("type", content.get("type"), ("hello", "gesture", "goodbye"))
    if kind == "goodbye":
        return Goodbye()
    sender = short_text("id", content.get("id"), 100)
    voices = frozenset(short_text("A voice", v, 20) for v in _collection(content, "voices", list))
    if kind == "hello":
        stored = _collection(content, "stored", dict)
        records = {name: text for name, text in stored.items() if isinstance(text, str)}
        query = short_text("query", content.get("query", ""), 4_000)
        reloaded = flag("reloaded", content.get("reloaded", False))
        density = min(max(_number(content, "density", 100), _DENSITIES[0]), _DENSITIES[1])
        return Hello(sender, voices, density, Visit(records, query, reloaded))
    gesture = Gesture(
        short_text("target", content.get("target"), 100),
        flag("dropped", content.get("dropped", False)),
        _number(content, "degrees", _MAX_DEGREES),
        short_text("text", content.get("text", ""), MAX_TEXT),
        bytes(buffers[0]) if buffers else b"",
        whole_number("now", content.get("now", 0), 0, 24 * 60 - 1),
    )
    return Gestured(sender, voices, whole_number("scene", content.get("scene"), 0, 2**53), gesture)


def _collection(content: dict[str, Any], name: str, kind: type) -> Any:
    value = content.get(name, kind())
    if not isinstance(value, list | dict) or type(value) is not kind or len(value) > _MAX_RECORDS:
        raise ValueError(f"{name} must be a {kind.__name__} of at most {_MAX_RECORDS} entries")
    return value


def _number(content: dict[str, Any], name: str, limit: float) -> float:
    value = content.get(name, 0)
    if isinstance(value, int | float) and abs(value) <= limit and math.isfinite(value):
        return float(value)
    raise ValueError(f"{name} must be a number within ±{limit:g}, not {quoted(value)}")
