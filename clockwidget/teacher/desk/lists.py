"""The desk's lists of codes. They may hold names, so only the tab keeps them."""

from dataclasses import dataclass, replace
from itertools import count
from typing import Any, Self, assert_never

from clockwidget.core.errors import UserError
from clockwidget.course.lesson import Course
from clockwidget.learner.classes import SchoolClass
from clockwidget.learner.packing import read_packed, with_packed
from clockwidget.learner.record_table import DESK_LISTS
from clockwidget.learner.records import Record, Records
from clockwidget.teacher.desk.actions import (
    AddFile,
    ChooseColumns,
    ListAction,
    RemoveFile,
    SayHowMany,
    TypeList,
)
from clockwidget.teacher.results.class_list import ClassList
from clockwidget.teacher.results.columns import ChosenColumns
from clockwidget.teacher.results.files import check_count, lists_in
from clockwidget.teacher.results.reading import Answers
from clockwidget.teacher.results.spreadsheets import MAX_BYTES

_SHOWN_OF_A_NAME = 80


@dataclass(frozen=True)
class Lists:
    """One class's lists, and what the teacher has said of the names in them."""

    school_class: SchoolClass
    typed: ClassList
    files: tuple[ClassList, ...] = ()
    answers: Answers = Answers()

    @classmethod
    def empty(cls, school_class: SchoolClass) -> Self:
        return cls(school_class, ClassList(school_class=school_class))

    @property
    def all(self) -> tuple[ClassList, ...]:
        return (*self.files, self.typed)

    def step(self, action: ListAction, course: Course) -> Self:
        match action:
            case TypeList(text):
                return replace(self, typed=self._read(text, course, "", self.typed.choice))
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
            case SayHowMany(name, is_one_child):
                return replace(
                    self, answers=self.answers.with_answer(name, is_one_child=is_one_child)
                )
            case _:
                assert_never(action)

    def saved_in(self, records: Records, before: "Lists") -> Records:
        for kind, now, was in (
            ("files", self.files, before.files),
            ("typed", (self.typed,), (before.typed,)),
        ):
            if now != was:
                saved = [[e.name, e.text, e.choice.pupil, e.choice.code] for e in now if e.text]
                records = with_packed(records, self._record(kind), saved or None)
        if self.answers == before.answers:
            return records
        answers = [sorted(self.answers.one_child), sorted(self.answers.several)]
        return with_packed(records, self._record("answers"), answers if any(answers) else None)

    def restored(self, records: Records, course: Course) -> Self:
        def parsed(saved: Any) -> tuple[ClassList, ...]:
            return tuple(
                self._read(text, course, str(name), ChosenColumns(tuple(pupil), tuple(code)))
                for name, text, pupil, code in saved
            )

        def parsed_answers(saved: Any) -> Answers:
            return Answers(*(frozenset(map(str, names)) for names in saved))

        files, typed = (
            read_packed(records, self._record(kind), parsed, tuple[ClassList, ...]())
            for kind in ("files", "typed")
        )
        answers = read_packed(records, self._record("answers"), parsed_answers, Answers())
        return replace(self, files=files, typed=typed[0] if typed else self.typed, answers=answers)

    def _record(self, kind: str) -> Record:
        return DESK_LISTS.of(*filter(None, [self.school_class.key]), kind)

    def _read(self, text: str, course: Course, name: str, choice: ChosenColumns) -> ClassList:
        return replace(ClassList.read(text, course, name, choice), school_class=self.school_class)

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
        added = self._read(text, course, next(n for n in names if n not in taken), ChosenColumns())
        return replace(self, files=(*self.files, added))
