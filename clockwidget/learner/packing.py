"""Compressed records: a long value in several pieces, and all of a child's records in one."""

import base64
import json
import zlib
from collections.abc import Callable
from itertools import count, takewhile
from typing import Any, TypeVar

from clockwidget.learner.record_table import (
    ANIMAL_CHOSEN,
    ERASURE_MARK,
    LAST_FINISHED,
    OVERDUE_ON,
    PACK,
    PUT_ASIDE,
)
from clockwidget.learner.records import MAX_RECORD, TAB, Record, Records

T = TypeVar("T")

_PIECE = MAX_RECORD - 100  # Characters. A record's name counts too.
_MOST_UNPACKED = 13_000_000  # Bytes. JSON takes up to twelve for each character of a desk's lists.


def with_packed(records: Records, record: Record, value: object) -> Records:
    """With a value compressed into as many members of `record` as it takes. None removes it."""
    records = records.without(*records.members(record))
    if value is None:
        return records
    packed = base64.b64encode(zlib.compress(json.dumps(value).encode())).decode()
    pieces = (packed[at : at + _PIECE] for at in range(0, len(packed), _PIECE))
    return records.with_all({record.then(n): piece for n, piece in enumerate(pieces)})


def read_packed(records: Records, record: Record, parse: Callable[[Any], T], otherwise: T) -> T:
    pieces = (records.read(record.then(n), str, "") for n in count())
    try:
        packed = base64.b64decode("".join(takewhile(bool, pieces)))
        return parse(json.loads(zlib.decompressobj().decompress(packed, _MOST_UNPACKED)))
    except (ValueError, TypeError, LookupError, RecursionError, zlib.error):
        return otherwise


def texts_by_name(saved: Any) -> dict[str, str]:
    return {name: text for name, text in dict(saved).items() if isinstance(text, str)}


def packed(records: Records) -> Records:
    """A child's records in a fifth of the room, for while another class is using the device."""
    if not any(map(_is_packable, records.texts)):
        return records
    whole = unpacked(records)
    inside = {name: text for name, text in whole.texts.items() if _is_packable(name)}
    return with_packed(whole.changed(dict.fromkeys(inside)), PACK, inside)


def unpacked(records: Records) -> Records:
    """All of a child's records, with no pack."""
    if PACK.then(0) not in records:
        return records
    inside = read_packed(records, PACK, texts_by_name, None) or {}
    return with_packed(Records(inside).changed(records.texts), PACK, None)


def unpacked_for_play(records: Records, *, are_saved: bool) -> Records:
    """A child's records, ready to play with. The pack stays until the browser holds all of them."""
    whole = unpacked(records)
    is_spare = whole.texts.keys() <= records.texts.keys()
    return whole if is_spare and are_saved else whole.changed(records.texts)


def _is_packable(name: str) -> bool:
    """What every page looks at stays outside the pack."""
    outside = (ANIMAL_CHOSEN, ERASURE_MARK, PUT_ASIDE, OVERDUE_ON, LAST_FINISHED)
    is_outside = any(name == record.stored_name for record in outside)
    return not (is_outside or name.startswith(TAB) or PACK.covers(name))
