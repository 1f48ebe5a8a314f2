"""Moving work to a child who has said that it is theirs, and undoing that.

It comes from a progress code, from the guest, or from the same animal in a class with no name.
"""

import zlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from clockwidget.course.lesson import Course
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.learner.classes import GUEST, NO_NAME, Child
from clockwidget.learner.erasing import with_new_erasure_mark
from clockwidget.learner.learner import Learner
from clockwidget.learner.merging import merged
from clockwidget.learner.packing import read_packed, texts_by_name, unpacked, with_packed
from clockwidget.learner.progress_code import ProgressCode
from clockwidget.learner.record_table import (
    ANIMAL_CHOSEN,
    BOARD_OF_ORIGIN,
    GIVEN_UP,
    LAST_OPENED,
    LESSON_PLACE,
    MOVE,
    NOT_MINE,
    OWN_RESULTS,
    PLACED_AT,
    RECENT_RESULTS,
    RESULT,
    SKILLS,
    STARS,
    follows_the_player,
    is_a_star,
)
from clockwidget.learner.records import Records
from clockwidget.learner.storage import Storage, child_as_json, child_from_json

_BROUGHT = "1"  # A star's record has this in place of `true`, until the child earns it here too.


@dataclass(frozen=True)
class _Move:
    source: Child | None  # None for a code.
    taken: Mapping[str, str]  # The records that the source gave up.
    changes: Mapping[str, tuple[str | None, str]]  # By name: the child's text before, and after.
    codes: Sequence[str]  # The results that came with it.

    @classmethod
    def parse(cls, saved: Any) -> "_Move":
        source, taken, changes, codes = saved
        pairs = {name: (before, str(after)) for name, (before, after) in dict(changes).items()}
        return cls(source and child_from_json(source), texts_by_name(taken), pairs, list(codes))

    def as_json(self) -> list[object]:
        return [self.source and child_as_json(self.source), self.taken, self.changes, self.codes]


def sources_for(child: Child, storage: Storage, course: Course) -> list[Child]:
    """Those on this device whose work may really be this child's."""
    if child.player is None:
        return []
    nameless = (NO_NAME, *(each for each in storage.classes if each.is_a_boards))
    possible = (*(Child(each, child.player) for each in nameless), GUEST)
    return [
        each for each in possible if each != child and Learner(course, storage.whole(each)).has_work
    ]


def source_to_ask_about(child: Child, storage: Storage, course: Course) -> Child | None:
    """The first of those that the child hasn't yet said no to."""
    declined = _declined(storage[child])
    sources = sources_for(child, storage, course)
    return next((each for each in sources if _fingerprint(each, storage) not in declined), None)


def declined(storage: Storage, source: Child, child: Child) -> Storage:
    latest = [_fingerprint(source, storage), *_declined(storage[child])][:10]
    return storage.with_records(child, storage[child].written(NOT_MINE, latest))


def moved(
    storage: Storage, source: Child, child: Child, course: Course, random: SeededRandom
) -> Storage:
    theirs, own = storage.whole(source), storage.whole(child)
    names = (n for n in theirs.texts if follows_the_player(n) and not LAST_OPENED.covers(n))
    taken = {name: theirs.texts[name] for name in names}
    left = _giving_up(theirs.changed(dict.fromkeys(taken)), taken).without(ANIMAL_CHOSEN)
    storage = storage.with_records(source, with_new_erasure_mark(left, random))
    joined = merged(Records(taken), own)
    return storage.with_records(child, _noted(own, joined, course, source, taken))


def with_code(records: Records, code: ProgressCode, course: Course) -> Records:
    own = unpacked(records)
    return _noted(own, Learner(course, own).with_code(code), course, None, {})


def can_undo(records: Records) -> bool:
    return MOVE.of(0, 0) in records


def undone(storage: Storage, child: Child) -> Storage:
    """With the child's latest move taken back. What they have done since stays theirs."""
    records = storage.whole(child)
    record = MOVE.of(max(0, _count(records) - 1))
    move, records = (
        read_packed(records, record, _Move.parse, None),
        with_packed(records, record, None),
    )
    if move is None:
        return storage.with_records(child, records)
    back = {n: was for n, (was, now) in move.changes.items() if records.texts.get(n) == now}
    records = _without_codes(records.changed(back), move.codes).without_tab_copies()
    storage = storage.with_records(child, _giving_up(records, back, move.codes))
    if move.source is None:
        return storage
    storage = storage.with_records(move.source, merged(Records(move.taken), storage[move.source]))
    return declined(storage, move.source, child)


def is_about_a_move(stored_name: str) -> bool:
    return MOVE.covers(stored_name) or GIVEN_UP.covers(stored_name)


def given_up(records: Records) -> tuple[list[str], list[str]]:
    """The names of the records, and the codes, that a class board has yet to hear are gone."""

    def parsed(saved: Any) -> tuple[list[str], list[str]]:
        names, codes = saved
        return list(map(str, names)), list(map(str, codes))

    return read_packed(records, GIVEN_UP, parsed, None) or ([], [])


def _noted(
    before: Records, after: Records, course: Course, source: Child | None, taken: Mapping[str, str]
) -> Records:
    """`after`, with what it takes to undo the move that led there."""
    changes = {
        name: (before.texts.get(name), _BROUGHT if is_a_star(name) else text)
        for name, text in after.changes_from(before).items()
        if text is not None and not (is_a_star(name) and name in before.texts)
    }
    if not (changes or taken):
        return before
    had = Learner(course, before).result_codes
    codes = [code for code in Learner(course, after).result_codes if code not in had]
    records = before.changed({name: text for name, (_, text) in changes.items()})
    move = _Move(source, taken, changes, codes)
    return with_packed(records, MOVE.of(_count(before)), move.as_json())


def _count(records: Records) -> int:
    return next(n for n in count() if MOVE.of(n, 0) not in records)


def _without_codes(records: Records, codes: Collection[str]) -> Records:
    for record in (OWN_RESULTS, RECENT_RESULTS):
        if record in records:
            listed: list[str] = records.read(record, list, [])
            records = records.written(record, [code for code in listed if code not in codes])
    return records


def _giving_up(records: Records, names: Iterable[str], codes: Iterable[str] = ()) -> Records:
    if BOARD_OF_ORIGIN not in records:
        return records
    earlier_names, earlier_codes = given_up(records)
    saved = [sorted({*earlier_names, *names}), sorted({*earlier_codes, *codes})]
    return with_packed(records, GIVEN_UP, saved)


def _declined(records: Records) -> list[str]:
    return records.read(NOT_MINE, list, [])


def _fingerprint(source: Child, storage: Storage) -> str:
    """What a "no" is about. Any child may be the guest, so their new work is a new question."""
    if source.player:
        return source.school_class.key
    families = (SKILLS, STARS, RESULT, PLACED_AT, OWN_RESULTS)
    texts = sorted(storage[source].texts.items())
    work = [(name, text) for name, text in texts if any(each.covers(name) for each in families)]
    begun = [name for name, _ in texts if LESSON_PLACE.covers(name)]
    return f"guest {zlib.crc32(repr((work, begun)).encode()):x}"
