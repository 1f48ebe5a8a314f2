"""Between the book and the class's picture: what it files from lists, and what it gives back."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import chain

from clockwidget.course.lesson import Course
from clockwidget.language.catalogue import Catalogue
from clockwidget.learner.any_code import parsed_or_none
from clockwidget.learner.classes import Child, SchoolClass
from clockwidget.teacher.board.model import ClassBoard
from clockwidget.teacher.book.book import Book, BookEntry, compact, evidence_in
from clockwidget.teacher.results.dates import SECONDS_IN_A_DAY, Sent
from clockwidget.teacher.results.entries import Entry, Identity, Line, code_of


def kept_entries(book: Book, school_class: SchoolClass, course: Course) -> list[Entry]:
    found = []
    for child in book.children(school_class):
        who, line = Identity(player=child.player), Line("", child.number)
        for each in book.entries(child):
            if parsed := evidence_in(each, course):
                found.append(Entry(line, who, parsed, _on(each.day), is_settled=True))
    return found


def guests_entries(board: ClassBoard, course: Course, wording: Catalogue) -> list[Entry]:
    """A guest is no child, so the book doesn't keep these. They are in the class with no name."""
    return [
        Entry(
            Line("", member.number),
            Identity(name=member.name_in(wording)),
            parsed,
            _on(day),
            is_settled=True,
        )
        for member, code, _, day in board.results
        if member.player is None and (parsed := parsed_or_none(code, course))
    ]


def with_lists_filed(
    book: Book,
    before: Mapping[SchoolClass, list[list[Entry]]],
    after: Mapping[SchoolClass, list[list[Entry]]],
    course: Course,
    today: int,
) -> Book:
    """With each code that the lists have gained, if its line or the code itself gives an animal.

    A code that has left the lists stays. Where only a line's animal changes, it is being corrected.
    """
    was, now = (_fileable(each, course, today) for each in (before, after))
    if _codes_in(before, course) == _codes_in(after, course):
        for (child, entry), names_its_child in was.items():
            if (child, entry) not in now and not names_its_child:
                book = book.without_code(child, entry.code)
    added = defaultdict(list)
    for child, entry in now:
        if (child, entry) not in was:
            added[child].append(entry)
    return book.with_added(added, course)


def _codes_in(by_class: Mapping[SchoolClass, list[list[Entry]]], course: Course) -> Counter[str]:
    entries = (entry for lists in by_class.values() for entry in chain.from_iterable(lists))
    return Counter(code_of(entry.parsed, course) for entry in entries)


def _fileable(
    by_class: Mapping[SchoolClass, list[list[Entry]]], course: Course, today: int
) -> dict[tuple[Child, BookEntry], bool]:
    """Each child and entry, with whether the code itself names that child."""
    return {
        (
            Child(school_class, entry.who.player),
            BookEntry(entry.day(today) or 0, compact(code_of(entry.parsed, course))),
        ): entry.parsed.stamp.names_a_child
        for school_class, lists in by_class.items()
        for entry in chain.from_iterable(lists)
        if entry.who.player
    }


def _on(day: int) -> Sent | None:
    return Sent(day * SECONDS_IN_A_DAY, has_time=False, day=day) if day else None
