"""The desk's lists of codes. They may hold names, so only the tab keeps them."""

import base64
import json
import zlib
from dataclasses import dataclass, field, replace
from itertools import count, takewhile
from typing import Self, assert_never

from clockwidget.core.errors import UserError
from clockwidget.course.lesson import Course
from clockwidget.learner.record_table import DESK_LISTS
from clockwidget.learner.records import MAX_RECORD, Records
from clockwidget.teacher.desk.actions import (
    AddFile,
    ChooseColumns,
    ListAction,
    RemoveFile,
    TypeList,
)
from clockwidget.teacher.results.class_list import ClassList
from clockwidget.teacher.results.columns import ChosenColumns
from clockwidget.teacher.results.files import check_count, lists_in
from clockwidget.teacher.results.spreadsheets import MAX_BYTES

_PIECE = MAX_RECORD - 100  # Characters. A record's name counts too.
_SHOWN_OF_A_NAME = 80


@dataclass(frozen=True)
class Lists:
    files: tuple[ClassList, ...] = ()
    typed: ClassList = field(default_factory=ClassList)

    @property
    def all(self) -> tuple[ClassList, ...]:
        return (*self.files, self.typed)

    def step(self, action: ListAction, course: Course) -> Self:
        match action:
            case TypeList(text):
                return replace(self, typed=ClassList.read(text, course, choice=self.typed.choice))
            case AddFile(file_name, content):
                lists = self
                for name, text in lists_in(file_name[-_SHOWN_OF_A_NAME:] or "…", content).items():
                    lists = lists._with_file(name, text, course)
                return lists
            case RemoveFile(name):
                return replace(self, files=tuple(each for each in self.files if each.name != name))
            case ChooseColumns(name, choice):
                *files, typed = (
                    e.with_columns(choice, course) if e.name == name else e for e in self.all
                )
                return replace(self, files=tuple(files), typed=typed)
            case _:
                assert_never(action)

    def saved_in(self, records: Records, before: "Lists") -> Records:
        """With each changed list packed, and cut into as many records as it takes."""
        for kind, now, was in (
            ("files", self.files, before.files),
            ("typed", (self.typed,), (before.typed,)),
        ):
            if now != was:
                packed, stored = _packed(now), records.members(DESK_LISTS)
                pieces = (packed[at : at + _PIECE] for at in range(0, len(packed), _PIECE))
                records = records.without(*(each for each in stored if each.key.startswith(kind)))
                records = records.with_all(
                    {DESK_LISTS.of(kind, n): p for n, p in enumerate(pieces)}
                )
        return records

    @classmethod
    def read(cls, records: Records, course: Course) -> Self:
        files, typed = (_unpacked(records, kind, course) for kind in ("files", "typed"))
        return cls(files, *typed[:1])

    def _with_file(self, name: str, text: str, course: Course) -> Self:
        if any(each.text == text for each in self.files):
            return self
        if not text.strip():
            raise UserError("list.no_code", file=name)
        check_count(len(self.files) + 1)
        if len(text) + sum(len(each.text) for each in self.files) > MAX_BYTES:
            raise UserError("list.too_much", limit=MAX_BYTES)
        taken = {each.name for each in self.files}
        names = (f"{name} ({n})" if n > 1 else name for n in count(1))
        added = ClassList.read(text, course, next(each for each in names if each not in taken))
        return replace(self, files=(*self.files, added))


def _packed(lists: tuple[ClassList, ...]) -> str:
    saved = [[e.name, e.text, e.choice.pupil, e.choice.code] for e in lists if e.text]
    return base64.b64encode(zlib.compress(json.dumps(saved).encode())).decode() if saved else ""


def _unpacked(records: Records, kind: str, course: Course) -> tuple[ClassList, ...]:
    pieces = (records.read(DESK_LISTS.of(kind, n), str, "") for n in count())
    try:
        packed = base64.b64decode("".join(takewhile(bool, pieces)))
        # JSON takes up to twelve bytes for one character.
        saved = json.loads(zlib.decompressobj().decompress(packed, 13 * MAX_BYTES))
        return tuple(
            ClassList.read(text, course, str(name), ChosenColumns(tuple(pupil), tuple(code)))
            for name, text, pupil, code in saved
        )
    except (ValueError, TypeError, LookupError, zlib.error):
        return ()
