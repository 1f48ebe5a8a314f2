"""The teacher's classes at the desk: which is open, each one's lists, and changes to the book."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Self

from clockwidget.core.checks import quoted
from clockwidget.core.errors import UserError
from clockwidget.course.lesson import Course
from clockwidget.learner.classes import NO_NAME, Child, SchoolClass
from clockwidget.learner.record_table import OPEN_CLASS
from clockwidget.learner.records import Records
from clockwidget.teacher.board.model import Member
from clockwidget.teacher.book.book import Book, BookEntry
from clockwidget.teacher.book.file import is_a_book, joined, read_book
from clockwidget.teacher.book.filing import with_lists_filed
from clockwidget.teacher.desk.actions import (
    AddFile,
    AskForName,
    BookChange,
    ClassesAction,
    EraseResults,
    KeepName,
    MarkSkill,
    OpenClass,
    SetSize,
    TypeName,
)
from clockwidget.teacher.desk.lists import Lists
from clockwidget.teacher.results.entries import Entry
from clockwidget.teacher.results.sorting import entries_by_class


@dataclass(frozen=True, kw_only=True)
class Classes:
    """A name that is being typed is already the open class, so no link goes out without it."""

    open: SchoolClass = NO_NAME
    naming: str | None = ""  # A new class's name as typed, or None while none is asked for.
    previous: SchoolClass = NO_NAME  # It is open again while the typed name can't be used.
    lists: Mapping[SchoolClass, Lists] = field(default_factory=dict)
    change: BookChange | Book | None = None  # What this step does to the book, or adds to it.

    @classmethod
    def restored(cls, chosen: SchoolClass | None, device: Records, course: Course) -> Self:
        """It opens the class that the link or this tab has `chosen`, or else the device's last."""
        opened = chosen or device.read(OPEN_CLASS, SchoolClass.named, None)
        every = (*Book(device).sizes, opened or NO_NAME, NO_NAME)
        lists = {each: Lists.empty(each).restored(device, course) for each in every}
        return cls(open=opened or NO_NAME, naming=None if opened else "", lists=lists)

    @property
    def open_lists(self) -> Lists:
        return self.lists.get(self.open) or Lists.empty(self.open)

    def known(self, book: Book) -> list[SchoolClass]:
        with_lists = (each for each, its in self.lists.items() if its.files or its.typed.text)
        return sorted({*book.sizes, *with_lists, self.open}, key=attrgetter("name"))

    def name_problem(self, book: Book) -> UserError | None:
        try:
            _new_class(self.naming or "", book)
        except UserError as error:
            return error
        return None

    def step(self, action: ClassesAction, book: Book, course: Course) -> Self:
        match action:
            case OpenClass(school_class):
                return replace(self, open=school_class, naming=None)
            case AskForName():
                return replace(self, naming="", previous=self.open)
            case TypeName(text):
                typed = replace(self, naming=text)
                is_usable = text.strip() and not typed.name_problem(book)
                return replace(typed, open=_new_class(text, book) if is_usable else self.previous)
            case KeepName():
                return self if self.name_problem(book) else replace(self, naming=None)
            case EraseResults(whom=SchoolClass() as erased):
                others = [each for each in self.known(book) if each != erased]
                lists = {**self.lists, erased: Lists.empty(erased)}
                opened, naming = (others[-1], None) if others else (NO_NAME, "")
                return type(self)(open=opened, naming=naming, lists=lists, change=action)
            case AddFile(name, content) if is_a_book(name, content):
                added = read_book(content, course)
                if self.naming == "" and added.sizes and not book.sizes:
                    return replace(self, open=[*added.sizes][-1], naming=None, change=added)
                return replace(self, change=added)
        if isinstance(action, BookChange):
            return replace(self, change=action)
        return replace(self, lists={**self.lists, self.open: self.open_lists.step(action, course)})

    def settled(self) -> Self:
        """Once the teacher has gone on to something else, a name that they typed is the class's."""
        is_typed = self.naming and self.open.name == " ".join(self.naming.split())
        return replace(self, naming=None) if is_typed else self

    def saved(self, before: Self, book: Book, course: Course, today: int) -> Records:
        """The device's records after the step that led here. `book` has them as they were."""
        known_before = {*book.sizes, NO_NAME}
        if self.naming is None:
            book = book.with_class(self.open)
        known = {*book.sizes, NO_NAME}
        if self.lists != before.lists or known != known_before:
            was, now = before._sorted(known_before), self._sorted(known)
            book = with_lists_filed(book, was, now, course, today)
        records = self._changed(book, course, today).records
        for school_class, lists in self.lists.items():
            records = lists.saved_in(
                records, before.lists.get(school_class) or Lists.empty(school_class)
            )
        if self.naming == "" and self.open == NO_NAME:
            return records.without(OPEN_CLASS) if before.open != self.open else records
        has_changed = (self.open, self.naming) != (before.open, before.naming)
        is_new_here = has_changed or OPEN_CLASS not in records
        return records.written(OPEN_CLASS, self.open.name) if is_new_here else records

    def _sorted(self, known: set[SchoolClass]) -> dict[SchoolClass, list[list[Entry]]]:
        every = [each for lists in self.lists.values() for each in lists.all]
        return {c: lists for c, lists in entries_by_class(every, known).items() if c in known}

    def _changed(self, book: Book, course: Course, today: int) -> Book:
        match self.change:
            case Book() as added:
                return joined(book, added, course)
            case SetSize(size):
                return book.with_class(self.open, size)
            case MarkSkill(child, mark, is_shown=True):
                return book.with_added({child: [BookEntry(today, mark.code)]}, course)
            case MarkSkill(child, mark):
                return book.without_code(child, mark.code)
            case EraseResults(Member() as member, code) if member.player:
                child = Child(member.school_class, member.player)
                return book.without_code(child, code) if code else book.without(child)
            case EraseResults(SchoolClass() as school_class):
                return book.without(school_class)
        return book


def _new_class(text: str, book: Book) -> SchoolClass:
    """A name is refused if another class's codes would look the same, which one in 4,095 would."""
    named = SchoolClass.named(text)
    for other in book.sizes:
        if other == named:
            return other
        if other.number == named.number:
            raise UserError("class.alike", value=quoted(named.name), other=quoted(other.name))
    return named
