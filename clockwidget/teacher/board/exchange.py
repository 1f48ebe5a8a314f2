"""Bringing a device's records of one child and the board's copy into step, with nothing lost.

The device keeps a fingerprint of each record as the board last had it. So it can tell which side
has changed one, however long the board was away, and no report has to wait in a kernel's memory.
"""

import base64
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from clockwidget.course.lesson import Course
from clockwidget.course.result import Result
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.learner import moves
from clockwidget.learner.any_code import ParsedCode, parsed_or_none
from clockwidget.learner.classes import NO_NAME, Child, SchoolClass
from clockwidget.learner.erasing import with_new_erasure_mark
from clockwidget.learner.learner import Learner
from clockwidget.learner.merging import kept_text, merged
from clockwidget.learner.packing import with_packed
from clockwidget.learner.progress import Progress
from clockwidget.learner.record_table import (
    ANIMAL_CHOSEN,
    BOARD_OF_ORIGIN,
    BOARD_REVISION,
    GIVEN_UP,
    ON_THE_BOARD,
    PLACED_AT,
    follows_the_player,
    is_a_star,
)
from clockwidget.learner.records import MAX_RECORD, Changes, Records
from clockwidget.learner.storage import Storage
from clockwidget.teacher.board.model import ChildsCopy, Report

MAX_RECORDS = 500  # The most that devices may add for one child. The course makes about 200.


@dataclass(frozen=True)
class Exchange:
    report: Report
    if_it_arrives: Records
    if_it_fails: Records


def for_this_board(storage: Storage, child: Child, board_id: int, random: SeededRandom) -> Storage:
    """With another board's child of the same animal set apart, in a class of that board's own.

    A class with no name might be any class, so only the child can say that those stars are theirs.
    """
    if not is_another_boards(storage, child, board_id):
        return storage
    records = storage.whole(child)
    origin = records.read(BOARD_OF_ORIGIN, int, board_id)
    theirs, ours = (Child(SchoolClass.of_board(each), child.player) for each in (origin, board_id))
    chosen = {ANIMAL_CHOSEN.stored_name: records.text(ANIMAL_CHOSEN)}
    returned = storage.whole(ours).changed(chosen).written(BOARD_OF_ORIGIN, board_id)
    return (
        storage.with_records(theirs, merged(storage[theirs], records.without_tab_copies()))
        .with_records(ours, Records())
        .with_records(child, with_new_erasure_mark(returned, random))
    )


def is_another_boards(storage: Storage, child: Child, board_id: int) -> bool:
    origin = storage.whole(child).read(BOARD_OF_ORIGIN, int, board_id)
    return child.school_class == NO_NAME and origin != board_id


def exchange(learner: Learner, copy: ChildsCopy) -> Exchange:
    course, board_id = learner.course, copy.board_id
    settled, changed_here = _settled(learner.records, copy)
    records = learner.records.changed(settled).written(BOARD_OF_ORIGIN, board_id)
    news = _news(settled, copy)

    gone_names, gone_codes = moves.given_up(records)
    held = (*Learner(course, records).result_codes, *Learner(course, changed_here).result_codes)
    codes = [code for code in reversed(dict.fromkeys(held)) if code not in copy.codes]
    report = Report(copy.erasure, news, codes, [code for code in gone_codes if code not in held])
    if codes or gone_names or any(is_a_star(name) or PLACED_AT.covers(name) for name in news):
        report = _with_progress(report, copy, replace(learner, records=records))

    arrived = _with_fingerprints(records, {**copy.records, **news}, board_id)
    arrived = arrived.written(BOARD_REVISION, copy.revision + bool(news))
    failed = _with_fingerprints(records, copy.records, board_id)
    return Exchange(report, with_packed(arrived, GIVEN_UP, None), failed)


def guests_exchange(learner: Learner, board_id: int) -> Exchange:
    """A guest's results go to the board once each, and their records stay on the device."""
    records, held = learner.records, learner.result_codes[::-1]
    codes = [code for code in held if _fingerprint(code, "", board_id) not in _known(records)]
    noted = _with_fingerprints(records, dict.fromkeys(held, ""), board_id) if codes else records
    return Exchange(Report(codes=codes), noted, records)


def _settled(records: Records, copy: ChildsCopy) -> tuple[Changes, Records]:
    """What each record that differs should hold. Second are those that this device has changed."""
    ours, known, gone = _for_the_board(records), _known(records), moves.given_up(records)[0]
    if copy.revision < records.read(BOARD_REVISION, int, 0):  # All of an old file is old news.
        known = _fingerprints(copy.records.items(), copy.board_id)
    unchanged = {n for n, text in ours.items() if _fingerprint(n, text, copy.board_id) in known}
    if BOARD_OF_ORIGIN in records and ON_THE_BOARD not in records:
        # An older release kept no fingerprints, and let the board's removals win.
        unchanged = {name for name, text in copy.records.items() if text is None}

    def agreed(name: str) -> str | None:
        mine, theirs = ours.get(name), copy.records.get(name)
        theirs_is_known = theirs and _fingerprint(name, theirs, copy.board_id) in known
        if mine is None:  # A star that is merely missing may never have been saved.
            was_removed = theirs_is_known and (name in gone or not is_a_star(name))
            return None if was_removed else theirs
        if name in unchanged and name in copy.records:
            return kept_text(name, mine, theirs) if theirs and is_a_star(name) else theirs
        return mine if theirs is None or theirs_is_known else kept_text(name, mine, theirs)

    differing = [n for n in sorted({*ours, *copy.records}) if ours.get(n) != copy.records.get(n)]
    changed_here = Records({name: text for name, text in ours.items() if name not in unchanged})
    return {name: agreed(name) for name in differing}, changed_here


def _news(settled: Changes, copy: ChildsCopy) -> Changes:
    """The settled records that the board lacks, as far as it has room for them."""
    new_names = [name for name in settled if name not in copy.records]
    no_room = new_names[max(0, MAX_RECORDS - len(copy.records)) :]
    return {n: t for n, t in settled.items() if t != copy.records.get(n) and n not in no_room}


def _with_progress(report: Report, copy: ChildsCopy, learner: Learner) -> Report:
    """With the child's progress code, if the board's other codes don't say all that it does."""
    staying = [code for code in (*copy.codes, *report.codes) if code not in report.withdrawn]
    said, outdated, placed_at = [], [], None
    for code in staying:
        for parsed in _parsed([code], learner.course):
            if isinstance(parsed, Result):
                said.append(Progress.of(parsed))
            elif parsed.progress.adds_to(learner.progress):  # Those stars were given back.
                outdated.append(code)
            else:
                said.append(parsed.progress)
                placed_at = parsed.placed_at
    says_more = learner.progress.adds_to(Progress.merged(said)) or learner.placed_at != placed_at
    codes = [*report.codes, learner.code] if says_more else report.codes
    return replace(report, codes=codes, withdrawn=[*report.withdrawn, *outdated])


def _parsed(codes: Iterable[str], course: Course) -> Iterator[ParsedCode]:
    return filter(None, (parsed_or_none(code, course) for code in codes))


def _for_the_board(records: Records) -> dict[str, str]:
    return {
        name: text
        for name, text in records.texts.items()
        if follows_the_player(name) and len(name) + len(text) <= MAX_RECORD
    }


def _fingerprint(name: str, text: str, board_id: int) -> bytes:
    return zlib.crc32(f"{name} {text}".encode(errors="replace"), board_id).to_bytes(4)


def _fingerprints(texts: Iterable[tuple[str, str | None]], board_id: int) -> set[bytes]:
    return {_fingerprint(name, text, board_id) for name, text in texts if text is not None}


def _with_fingerprints(records: Records, on_the_board: Changes, board_id: int) -> Records:
    joined = b"".join(sorted(_fingerprints(on_the_board.items(), board_id)))
    return records.written(ON_THE_BOARD, base64.b64encode(joined).decode())


def _known(records: Records) -> set[bytes]:
    joined = records.read(ON_THE_BOARD, base64.b64decode, b"")
    return {joined[at : at + 4] for at in range(0, len(joined), 4)}
