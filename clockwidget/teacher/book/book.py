"""The book as records. docs/formats.md has the layout."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from clockwidget.core.checks import whole_number
from clockwidget.course import result_codes
from clockwidget.course.lesson import Course
from clockwidget.learner import progress_code
from clockwidget.learner.any_code import parsed_or_none
from clockwidget.learner.classes import NO_NAME, Child, SchoolClass
from clockwidget.learner.players import PLAYERS
from clockwidget.learner.progress_code import ProgressCode
from clockwidget.learner.record_table import BOOK, BOOK_CLASS
from clockwidget.learner.records import Record, Records, as_text
from clockwidget.learner.saved_values import day_number
from clockwidget.learner.scans import is_taken_back, scans
from clockwidget.teacher.board.model import ClassBoard, Member
from clockwidget.teacher.results import paper_marks
from clockwidget.teacher.results.entries import Evidence
from clockwidget.teacher.results.paper_marks import PaperMark

OWN = "own"  # The source of all that no class board gave. A board's starts with its id.

_BOARDS_SOURCE = re.compile(r"[0-9a-f]{8}")
_PER_RECORD = 80  # Entries. Each piece can be read by itself, so a full device spoils none.


class BookEntry(NamedTuple):
    day: int  # When it arrived, or the date on its line. It is 0 for an older code with neither.
    code: str


@dataclass(frozen=True)
class Book:
    """The device's records, seen as a book. Each change gives a new one."""

    records: Records = field(default_factory=Records)

    @cached_property
    def sizes(self) -> dict[SchoolClass, int]:
        """Each class by name, with its count of children, which is 0 until the teacher gives it."""

        def parsed(saved: Any) -> tuple[SchoolClass, int]:
            size = whole_number("size", saved["size"], 0, len(PLAYERS))
            return SchoolClass.named(saved["name"]), size

        found = (self.records.read(each, parsed, None) for each in self.records.members(BOOK_CLASS))
        return dict(sorted(filter(None, found), key=lambda pair: pair[0].name))

    def with_class(self, school_class: SchoolClass, size: int | None = None) -> "Book":
        if size is None and school_class in self.sizes:
            return self
        saved = {"name": school_class.name, "size": size or 0}
        return Book(self.records.written(BOOK_CLASS.of(school_class.id), saved))

    def children(self, school_class: SchoolClass) -> list[Child]:
        everyone = (Child(school_class, player) for player in PLAYERS)
        return [child for child in everyone if self._pieces.get(_whose(child))]

    def entries(self, child: Child, source: str | None = None) -> list[BookEntry]:
        """A child's entries from one source, or from all."""
        pieces = self._pieces.get(_whose(child), ())
        wanted = (record for its_source, _, record in pieces if source in (None, its_source))
        return [
            entry for record in wanted for entry in self.records.read(record, _parsed, None) or ()
        ]

    def with_added(self, added: Mapping[Child, Iterable[BookEntry]], course: Course) -> "Book":
        """With each entry that it lacks. A progress code replaces those that say no more."""
        book, changed = self, {}
        for child, entries in added.items():
            had, own = set(self.entries(child)), self.entries(child, OWN)
            codes = {entry.code for entry in had}
            for entry in entries:
                is_dated_by_line = entry.day and not entry.code.startswith(_KEPT_ONCE_PREFIXES)
                if entry not in had and (is_dated_by_line or entry.code not in codes):
                    had.add(entry)
                    codes.add(entry.code)
                    own.append(entry)
            changed[child] = _without_superseded(own, course)
            book = book.with_class(child.school_class)
        return book._with_own(changed)

    def without_code(self, child: Child, code: str) -> "Book":
        return self._with_own({child: [e for e in self.entries(child, OWN) if e.code != code]})

    def without(self, whom: Child | SchoolClass) -> "Book":
        if isinstance(whom, Child):
            return Book(self.records.without(*self.records.members(BOOK.of(*_whose(whom)))))
        theirs = self.records.members(BOOK.of(whom.id))
        return Book(self.records.without(*theirs, BOOK_CLASS.of(whom.id)))

    def with_board(self, board: ClassBoard) -> "Book":
        """With a copy of a board's results. Only one that is given back or erased leaves it."""
        if board.id is None:
            return self
        book, by_member = self, defaultdict(list)
        for member, code, _, day in board.results:
            by_member[member].append(BookEntry(day, compact(code)))
        for school_class in board.classes:
            book = book.with_class(school_class)
        if NO_NAME in board.classes:
            book = book._with_other_boards_apart(board.id)
        withdrawn = {(member, compact(code)) for member, code in board.withdrawn}
        changes: dict[str, str | None] = {}
        for member in (Member(p.number, each) for each in book.sizes for p in PLAYERS):
            child, stem = Child(member.school_class, member.player), f"{board.id:08x}"
            # An erasure gives the source a new name, so nothing from before it is carried over.
            source = f"{stem}{zlib.crc32(board.erasure_marks.get(member, '').encode()):x}"
            had = [e for e in book.entries(child, source) if (member, e.code) not in withdrawn]
            codes = {entry.code for entry in had}
            had += [entry for entry in by_member.get(member, ()) if entry.code not in codes]
            changes |= book._removals(child, stem) | _as_records(child, source, had)
        return Book(book.records.changed(changes))

    def with_scans(self, course: Course, today: int) -> "Book":
        """With what Collect has brought taken in, less what a child has since given back."""
        if not (found := scans(self.records, course)):
            return self

        def is_theirs(code: str, child: Child) -> bool:
            parsed = parsed_or_none(code, course)
            return not (parsed and is_taken_back(parsed, child, found))

        kept = {
            scan.child: [e for e in self.entries(scan.child, OWN) if is_theirs(e.code, scan.child)]
            for scan in found
            if scan.given_back
        }
        added = defaultdict[Child, list[BookEntry]](list)
        for scan in found:
            sound = (code for code in reversed(scan.codes) if parsed_or_none(code, course))
            codes = (code for code in sound if is_theirs(code, scan.child))
            added[scan.child] += [BookEntry(_day_if_new(code, today), code) for code in codes]
        taken_in = Book(self.records.without(*(scan.record for scan in found)))
        return taken_in._with_own(kept).with_added(added, course)

    @cached_property
    def _pieces(self) -> dict[tuple[str, str], list[tuple[str, int, Record]]]:
        """By class and player: each record, after its source and its number."""
        pieces = defaultdict(list)
        for record in self.records.members(BOOK):
            with suppress(ValueError):
                key, player, source, number = record.key.split(".")
                pieces[key, player].append((source, int(number), record))
        return {whose: sorted(found, key=itemgetter(0, 1)) for whose, found in pieces.items()}

    def _with_own(self, by_child: Mapping[Child, Sequence[BookEntry]]) -> "Book":
        changes: dict[str, str | None] = {}
        for child, entries in by_child.items():
            changes |= self._removals(child, OWN) | _as_records(child, OWN, entries)
        return Book(self.records.changed(changes))

    def _removals(self, child: Child, stem: str) -> dict[str, str | None]:
        """The changes that remove each of a child's sources whose name starts with `stem`."""
        pieces = self._pieces.get(_whose(child), ())
        return {record.stored_name: None for source, _, record in pieces if source.startswith(stem)}

    def _with_other_boards_apart(self, board_id: int) -> "Book":
        """A class with no name may be any class, so it shows one board's children at a time."""
        book, ours = self, SchoolClass.of_board(board_id)
        for (key, player), pieces in self._pieces.items():
            for source, number, record in pieces:
                if key in (NO_NAME.id, ours.id) and (board := _BOARDS_SOURCE.match(source)):
                    theirs = SchoolClass.of_board(int(board[0], 16))
                    home = NO_NAME if theirs == ours else theirs
                    if home.id != key:
                        moved = BOOK.of(home.id, player, source, number).stored_name
                        changes = {record.stored_name: None, moved: self.records.text(record)}
                        book = Book(book.records.changed(changes)).with_class(home)
        return book.without(ours) if ours in book.sizes and not book.children(ours) else book


# Codes that have their own day, and marks from paper, are each kept once.
_KEPT_ONCE_PREFIXES = (result_codes.LETTER, progress_code.LETTER, paper_marks.PREFIX)


def compact(code: str) -> str:
    return code if code.startswith(paper_marks.PREFIX) else code.replace("-", "")


def evidence_in(entry: BookEntry, course: Course) -> Evidence | None:
    return PaperMark.parsed_or_none(entry.code, course) or parsed_or_none(entry.code, course)


def _day_if_new(code: str, today: int) -> int:
    return today if code.startswith(_KEPT_ONCE_PREFIXES) else 0


def _without_superseded(entries: list[BookEntry], course: Course) -> list[BookEntry]:
    progress_codes = [
        (parsed.stamp.day_before(entry.day) or 0, parsed.stamp.try_number, place, parsed)
        for place, entry in enumerate(entries)
        if entry.code.startswith(progress_code.LETTER)
        and isinstance(parsed := parsed_or_none(entry.code, course), ProgressCode)
    ]
    if not progress_codes:
        return entries
    *earlier, (*_, latest) = sorted(progress_codes)
    superseded = {
        place
        for *_, place, code in earlier
        if not code.progress.adds_to(latest.progress) and (latest.placed_at or not code.placed_at)
    }
    return [entry for place, entry in enumerate(entries) if place not in superseded]


def _whose(child: Child) -> tuple[str, str]:
    return child.school_class.id, str(child.number)


def _as_records(child: Child, source: str, entries: Sequence[BookEntry]) -> dict[str, str | None]:
    words = [f"{day}:{code}" for day, code in entries]
    pieces = (" ".join(words[at : at + _PER_RECORD]) for at in range(0, len(words), _PER_RECORD))
    return {
        BOOK.of(*_whose(child), source, number).stored_name: as_text(piece)
        for number, piece in enumerate(pieces)
    }


def _parsed(saved: Any) -> Sequence[BookEntry]:
    return _entries_in(str(saved))


@lru_cache(maxsize=1_000)  # The board's page goes through the whole book every few seconds.
def _entries_in(text: str) -> Sequence[BookEntry]:
    pairs = (word.split(":", 1) for word in text.split())
    return [BookEntry(day_number(int(day)), code) for day, code in pairs]
