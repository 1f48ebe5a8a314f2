"""A teacher's own quiz, test or lesson, and the options that carry it whole in a link."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from clockwidget.core.checks import one_of, quoted
from clockwidget.core.errors import UserError
from clockwidget.course.lesson import Course, LessonSpec
from clockwidget.course.mixed_test import USUAL_LESSONS, mixed_test, named_lessons
from clockwidget.course.origin import OwnKind
from clockwidget.course.own_lessons import OwnLesson
from clockwidget.course.quiz import ASKS, quiz_lesson
from clockwidget.language.time_lists import ListedTime, all_times

VERSION = "1"
USUAL_ASK = "mixed"
MATERIAL_OPTIONS = {
    OwnKind.QUIZ: ("version", "times", "ask"),
    OwnKind.TEST: ("version", "lessons"),
    OwnKind.LESSON: ("version", "file"),
}


@dataclass(frozen=True, eq=False)
class Material:
    lesson: LessonSpec
    # Worked out only for a link, since a lesson that can't be in one can still be played.
    _options: Callable[[], Mapping[str, str]]

    @classmethod
    def quiz(cls, times: tuple[ListedTime, ...], ask: str) -> "Material":
        options = {
            "times": ",".join(str(each.on_the_dial()) for each in times),
            "ask": one_of("ask", ask, ASKS),
        }
        return cls(quiz_lesson(times, ask), lambda: options)

    @classmethod
    def test(cls, lessons: Sequence[LessonSpec]) -> "Material":
        return cls(
            mixed_test(lessons), lambda: {"lessons": ",".join(each.slug for each in lessons)}
        )

    @classmethod
    def own(cls, own: OwnLesson) -> "Material":
        return cls(own.lesson, lambda: {"file": own.packed})

    @classmethod
    def from_link(cls, kind: str, typed: Mapping[str, str], course: Course) -> "Material":
        if typed.get("version", VERSION) != VERSION:
            raise UserError("link.version", value=quoted(typed["version"]))
        if kind == OwnKind.QUIZ:
            return cls.quiz(all_times(typed.get("times", "")), typed.get("ask", USUAL_ASK))
        if kind == OwnKind.TEST:
            return cls.test(named_lessons(typed.get("lessons", USUAL_LESSONS), course))
        return cls.own(OwnLesson.unpacked(typed.get("file", "")))

    @classmethod
    def from_command(cls, name: str, typed: Mapping[str, str], course: Course) -> "Material | None":
        """What a command's LESSON means, unless that is one of the product's own activities."""
        if names_a_lesson_file(name):
            return cls.own(OwnLesson.from_file(Path(name)))
        if "," in name:
            return cls.test(named_lessons(name, course))
        kind = name.strip().lower()
        if kind == OwnKind.LESSON:
            raise UserError("link.needs_file")
        return cls.from_link(kind, typed, course) if kind in (OwnKind.QUIZ, OwnKind.TEST) else None

    @property
    def options(self) -> dict[str, str]:
        return {"version": VERSION, **self._options()}


def names_a_lesson_file(name: object) -> bool:
    return isinstance(name, Path) or str(name).lower().endswith((".toml", ".txt", ".rtf"))
