"""Moving work to a child who has said that it is theirs, and undoing that.

It comes from a progress code, from the guest, or from the same animal in a class with no name.
"""

import zlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from clockwidget.clock.time import DAY
from clockwidget.course.lesson import Course
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.learner.classes import GUEST, NO_NAME, Child
from clockwidget.learner.erasing import unerased, with_new_erasure_mark
from clockwidget.learner.finishes import with_codes_corrected
from clockwidget.learner.learner import Learner
from clockwidget.learner.merging import MOVED_STAR, STAR_FROM_OWN_CODE, kept_text, merged
from clockwidget.learner.packing import read_packed, texts_by_name, with_packed
from clockwidget.learner.progress_code import ProgressCode
from clockwidget.learner.record_table import (
    ANIMAL_CHOSEN,
    BOARD_OF_ORIGIN,
    GIVEN_BACK,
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

_GIVEN_BACK_KEPT = 30  # Codes.


@dataclass(frozen=True, kw_only=True)
class Move:
    moment: int  # Minutes from 1970, by the device's own clock.
    source: Child | None = None
    taken: Mapping[str, str] = field(default_factory=dict)  # The records that the source gave up.
    code: str = ""  # The progress code that it came from, if it has no source.
    is_own_code: bool = False  # The code names this very child.
    # By name: the child's text before, and after.
    changes: Mapping[str, tuple[str | None, str]] = field(default_factory=dict)
    results: Sequence[str] = ()  # The result codes that came with it.

    @classmethod
    def parse(cls, saved: Any) -> "Move":
        return cls(
            moment=int(saved["moment"]),
            source=saved["source"] and child_from_json(saved["source"]),
            taken=texts_by_name(saved["taken"]),
            code=str(saved["code"]),
            is_own_code=bool(saved["is_own_code"]),
            changes={name: (was, str(now)) for name, (was, now) in dict(saved["changes"]).items()},
            results=list(saved["results"]),
        )

    def as_json(self) -> dict[str, object]:
        return vars(self) | {"source": self.source and child_as_json(self.source)}

    def can_be_undone(self, today: int) -> bool:
        """A child's own stars can go back only that day, or a stray tap could lose them."""
        return not self.is_own_code or self.moment // DAY == today


def sources_for(child: Child, storage: Storage, course: Course) -> list[Child]:
    """Those on this device whose work may really be this child's."""
    if child.player is None:
        return []
    nameless = (NO_NAME, *(each for each in storage.classes if each.belongs_to_a_board))
    possible = (*(Child(each, child.player) for each in nameless), GUEST)
    return [
        each for each in possible if each != child and Learner(course, storage.whole(each)).has_work
    ]


def source_to_ask_about(child: Child, storage: Storage, course: Course) -> Child | None:
    """The first of those that the child hasn't yet said no to."""
    refusals = _declined(storage[child])
    sources = sources_for(child, storage, course)
    return next((each for each in sources if _fingerprint(each, storage) not in refusals), None)


def declined(storage: Storage, source: Child, child: Child) -> Storage:
    latest = [_fingerprint(source, storage), *_declined(storage[child])][:10]
    return storage.with_records(child, storage[child].written(NOT_MINE, latest))


def moved(
    storage: Storage, source: Child, learner: Learner, moment: int, random: SeededRandom
) -> Storage:
    theirs = storage.whole(source)
    names = (n for n in theirs.texts if follows_the_player(n) and not LAST_OPENED.covers(n))
    taken = {name: theirs.texts[name] for name in names}
    left = _giving_up(theirs.changed(dict.fromkeys(taken)), taken).without(ANIMAL_CHOSEN)
    storage = storage.with_records(source, with_new_erasure_mark(left, random))
    joined = merged(Records(taken), learner.records)
    move = Move(moment=moment, source=source, taken=taken)
    return storage.with_records(learner.child, _with_undo_record(learner, joined, move))


def with_code(learner: Learner, code: ProgressCode, moment: int) -> Records:
    child, stamp = learner.child, code.stamp
    named = stamp.class_number, stamp.player
    is_own = stamp.names_a_child and named == (child.school_class.number, child.number)
    move = Move(
        moment=moment, code=code.older_text or code.code(learner.course), is_own_code=is_own
    )
    return _with_undo_record(learner, learner.with_code(code), move)


def to_undo(learner: Learner) -> Move | None:
    """The child's latest move that can still be taken back."""
    latest_first = reversed(moves_in(learner.records).values())
    return next((move for move in latest_first if move.can_be_undone(learner.today)), None)


def moves_in(records: Records) -> dict[int, Move]:
    """By number, oldest first."""
    keys = (record.key.partition(".")[0] for record in records.members(MOVE))
    numbers = sorted({int(key) for key in keys if key.isdecimal()})
    found = {n: read_packed(records, MOVE.of(n), Move.parse, None) for n in numbers}
    return {number: move for number, move in found.items() if move}


def undone(storage: Storage, learner: Learner, move: Move | None) -> Storage:
    """With one of the child's moves taken back. What they have done since stays theirs."""
    if move is None:  # Another tab has undone it.
        return storage
    child, course, records = learner.child, learner.course, learner.records
    number = max(number for number, each in moves_in(records).items() if each == move)
    back = {n: was for n, (was, now) in move.changes.items() if records.texts.get(n) == now}
    records = with_packed(records.changed(back), MOVE.of(number), None).without_tab_copies()
    records = _without_codes(records, move.results)
    records, outdated = with_codes_corrected(records, Learner(course, records).progress, course)
    withdrawn = [*move.results, *outdated]
    records = _giving_up(records, back, withdrawn)
    if not move.is_own_code:
        latest = dict.fromkeys([learner.code, *withdrawn, *given_back(records)])
        records = records.written(GIVEN_BACK, list(latest)[:_GIVEN_BACK_KEPT])
    storage = storage.with_records(child, records)
    if move.source is None:
        return storage
    storage = storage.with_records(move.source, merged(Records(move.taken), storage[move.source]))
    return declined(storage, move.source, child)


def given_back(records: Records) -> list[str]:
    """Codes that showed another's work as this child's. A class book may have collected them."""
    return records.read(GIVEN_BACK, lambda saved: list(map(str, saved)), [])


def is_about_a_move(stored_name: str) -> bool:
    return MOVE.covers(stored_name) or GIVEN_UP.covers(stored_name)


def given_up(records: Records) -> tuple[list[str], list[str]]:
    """The names of the records, and the codes, that a class board has yet to hear are gone."""

    def parsed(saved: Any) -> tuple[list[str], list[str]]:
        names, codes = saved
        return list(map(str, names)), list(map(str, codes))

    return read_packed(records, GIVEN_UP, parsed, None) or ([], [])


def _with_undo_record(learner: Learner, after: Records, move: Move) -> Records:
    """The child's records once the move has led to `after`, with what it takes to undo that."""
    before, changes = learner.records, {}
    star = STAR_FROM_OWN_CODE if move.is_own_code else MOVED_STAR
    for name, text in after.changes_from(before).items():
        was = before.texts.get(name)
        now = kept_text(name, was or star, star) if is_a_star(name) else text
        if now is not None and now != was:
            changes[name] = was, now
    if not (changes or move.taken):
        return before
    had = learner.result_codes
    results = [code for code in Learner(learner.course, after).result_codes if code not in had]
    number = 1 + max(moves_in(unerased(before)), default=-1)  # Undo erasing brings moves back too.
    records = before.changed({name: now for name, (_, now) in changes.items()})
    saved = replace(move, changes=changes, results=results).as_json()
    return with_packed(records, MOVE.of(number), saved)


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
