"""The book as records. docs/formats.md has the layout."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from operator import itemgetter
from typing import Any, NamedTuple

from clockwidget.core.checks import whole_number
from clockwidget.course import result_codes
from clockwidget.course.lesson import Course
from clockwidget.learner import progress_code
from clockwidget.learner.classes import Child, SchoolClass
from clockwidget.learner.players import PLAYERS
from clockwidget.learner.progress_code import ProgressCode
from clockwidget.learner.record_table import BOOK, BOOK_CLASS
from clockwidget.learner.records import Record, Records, as_text
from clockwidget.learner.saved_values import day_number
from clockwidget.learner.scans import scans
from clockwidget.teacher.board.model import ClassBoard, Member
from clockwidget.teacher.results import paper_marks
from clockwidget.teacher.results.entries import Evidence
from clockwidget.teacher.results.finding_codes import parsed_or_none
from clockwidget.teacher.results.paper_marks import PaperMark

OWN = "own"  # The source of all that no class board gave. A board's is its id.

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
        return Book(self.records.written(BOOK_CLASS.of(_key(school_class)), saved))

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
                is_dated_by_line = entry.day and not entry.code.startswith(_SAY_WHICH_TRY)
                if entry not in had and (is_dated_by_line or entry.code not in codes):
                    had.add(entry)
                    codes.add(entry.code)
                    own.append(entry)
            changed[child] = _without_superseded(own, course)
            book = book.with_class(child.school_class)
        return book._with_source(OWN, changed)

    def without_code(self, child: Child, code: str) -> "Book":
        return self._with_source(
            OWN, {child: [e for e in self.entries(child, OWN) if e.code != code]}
        )

    def without(self, whom: Child | SchoolClass) -> "Book":
        if isinstance(whom, Child):
            return Book(self.records.without(*self.records.members(BOOK.of(*_whose(whom)))))
        theirs = self.records.members(BOOK.of(_key(whom)))
        return Book(self.records.without(*theirs, BOOK_CLASS.of(_key(whom))))

    def with_board(self, board: ClassBoard) -> "Book":
        """With its copy of a board's results as they now are, so that one given back goes too."""
        if board.id is None:
            return self
        book, by_member = self, defaultdict(list)
        for member, code, _, day in board.results:
            by_member[member].append(BookEntry(day, compact(code)))
        for school_class in board.classes:
            book = book.with_class(school_class)
        everyone = (Member(p.number, each) for each in book.sizes for p in PLAYERS)
        copied = {Child(m.school_class, m.player): by_member.get(m, []) for m in everyone}
        return book._with_source(f"{board.id:08x}", copied)

    def with_scans(self, course: Course, today: int) -> "Book":
        """With what Collect has brought taken in."""
        found, added = scans(self.records, course), defaultdict[Child, list[BookEntry]](list)
        for scan in found:
            codes = (code for code in reversed(scan.codes) if parsed_or_none(code, course))
            added[scan.child] += [BookEntry(_day_if_new(code, today), code) for code in codes]
        taken_in = Book(self.records.without(*(scan.record for scan in found)))
        return taken_in.with_added(added, course) if found else self

    @cached_property
    def _pieces(self) -> dict[tuple[str, str], list[tuple[str, int, Record]]]:
        """By class and player: each record, after its source and its number."""
        pieces = defaultdict(list)
        for record in self.records.members(BOOK):
            with suppress(ValueError):
                key, player, source, number = record.key.split(".")
                pieces[key, player].append((source, int(number), record))
        return {whose: sorted(found, key=itemgetter(0, 1)) for whose, found in pieces.items()}

    def _with_source(self, source: str, by_child: Mapping[Child, Sequence[BookEntry]]) -> "Book":
        changes: dict[str, str | None] = {}
        for child, entries in by_child.items():
            old = (
                record for each, _, record in self._pieces.get(_whose(child), ()) if each == source
            )
            changes |= dict.fromkeys(record.stored_name for record in old)
            for number, start in enumerate(range(0, len(entries), _PER_RECORD)):
                text = " ".join(
                    f"{day}:{code}" for day, code in entries[start : start + _PER_RECORD]
                )
                changes[BOOK.of(*_whose(child), source, number).stored_name] = as_text(text)
        return Book(self.records.changed(changes))


# Codes that have their own day, and marks from paper, are each kept once.
_SAY_WHICH_TRY = (result_codes.LETTER, progress_code.LETTER, paper_marks.PREFIX)


def compact(code: str) -> str:
    return code if code.startswith(paper_marks.PREFIX) else code.replace("-", "")


def evidence_in(entry: BookEntry, course: Course) -> Evidence | None:
    return PaperMark.parsed_or_none(entry.code, course) or parsed_or_none(entry.code, course)


def _day_if_new(code: str, today: int) -> int:
    return today if code.startswith(_SAY_WHICH_TRY) else 0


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


def _key(school_class: SchoolClass) -> str:
    return school_class.key or "none"


def _whose(child: Child) -> tuple[str, str]:
    return _key(child.school_class), str(child.number)


def _parsed(saved: Any) -> list[BookEntry]:
    pairs = (word.split(":", 1) for word in str(saved).split())
    return [BookEntry(day_number(int(day)), code) for day, code in pairs]
