"""The whole book as one file, which opens on any desk. docs/formats.md has the layout."""

import json
from functools import partial, reduce
from itertools import chain
from typing import Any

from clockwidget.core.checks import short_text, whole_number
from clockwidget.core.codes import MAX_TEXT
from clockwidget.core.errors import UserError
from clockwidget.course.lesson import Course
from clockwidget.learner.classes import Child, SchoolClass
from clockwidget.learner.players import PLAYERS, Player
from clockwidget.learner.records import as_text
from clockwidget.learner.saved_values import day_number
from clockwidget.teacher.book.book import Book, BookEntry, compact, evidence_in

FILE_NAME = "class-book.json"
MAX_BOOK_BYTES = 5_000_000
MAX_CLASSES = 100

_KIND, _FORMAT = "clockwidget class book", 1


def is_a_book(name: str, content: bytes) -> bool:
    return name.lower().endswith(".json") or _KIND.encode() in content[:100]


def as_file(book: Book) -> bytes:
    classes = [
        {
            "name": school_class.name,
            "size": size,
            "players": {
                child.number: list(dict.fromkeys(book.entries(child)))
                for child in book.children(school_class)
            },
        }
        for school_class, size in book.sizes.items()
    ]
    return as_text({"kind": _KIND, "format": _FORMAT, "classes": classes}).encode()


def read_book(content: bytes, course: Course) -> Book:
    """A file's book. All of it must be sound, so that none is dropped unseen."""
    if len(content) > MAX_BOOK_BYTES:
        raise UserError("list.too_large", limit=MAX_BOOK_BYTES)
    try:
        saved = json.loads(content)
        if saved["kind"] != _KIND:
            raise ValueError("It is some other JSON")
        if saved["format"] == _FORMAT and len(saved["classes"]) <= MAX_CLASSES:
            return reduce(partial(_with_class, course), saved["classes"], Book())
    except (ValueError, TypeError, LookupError, RecursionError):
        raise UserError("book.damaged") from None
    if saved["format"] != _FORMAT:
        raise UserError("book.newer")
    raise UserError("book.too_many", limit=MAX_CLASSES)


def joined(book: Book, other: Book, course: Course) -> Book:
    for school_class, size in other.sizes.items():
        book = book.with_class(school_class, book.sizes.get(school_class) or size)
        entries = {child: other.entries(child) for child in other.children(school_class)}
        book = book.with_added(entries, course)
    return book


def _with_class(course: Course, book: Book, saved: Any) -> Book:
    school_class = SchoolClass.named(saved["name"])
    by_child = {
        Child(school_class, Player.numbered(int(number))): [
            BookEntry(day_number(day), compact(short_text("code", code, MAX_TEXT)))
            for day, code in entries
        ]
        for number, entries in dict(saved["players"]).items()
    }
    for entry in chain.from_iterable(by_child.values()):
        if " " in entry.code or not evidence_in(entry, course):
            raise ValueError("A code has been changed")
    size = whole_number("size", saved["size"], 0, len(PLAYERS))
    return book.with_class(school_class, size).with_added(by_child, course)
