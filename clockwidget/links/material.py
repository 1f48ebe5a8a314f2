"""A teacher's own quiz, test or lesson, and the options that carry it whole in a link."""

from collections.abc import Callable, Collection, Mapping, Sequence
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
from clockwidget.links.option import Option

VERSION = "1"
TIMES = Option(name="times", default="", help='such as "3:45, quarter to 1"')
ASK = Option(name="ask", default="mixed", values=ASKS)
LESSONS = Option(name="lessons", default=USUAL_LESSONS, help="such as half-past,quarters")
FILE = Option(name="file", default="", help=None)
MATERIAL_OPTIONS: dict[str, Collection[Option]] = {
    OwnKind.QUIZ: (TIMES, ASK),
    OwnKind.TEST: (LESSONS,),
    OwnKind.LESSON: (FILE,),
}


@dataclass(frozen=True, eq=False)
class Material:
    lesson: LessonSpec
    # Worked out only for a link, since a lesson that can't be in one can still be played.
    _options: Callable[[], Mapping[str, str]]

    @classmethod
    def quiz(cls, times: tuple[ListedTime, ...], ask: str) -> "Material":
        options = {
            TIMES.name: ",".join(str(each.on_the_dial()) for each in times),
            ASK.name: one_of(ASK.name, ask, ASKS),
        }
        return cls(quiz_lesson(times, ask), lambda: options)

    @classmethod
    def test(cls, lessons: Sequence[LessonSpec]) -> "Material":
        return cls(
            mixed_test(lessons), lambda: {LESSONS.name: ",".join(each.slug for each in lessons)}
        )

    @classmethod
    def own(cls, own: OwnLesson) -> "Material":
        return cls(own.lesson, lambda: {FILE.name: own.packed})

    @classmethod
    def from_link(cls, kind: str, typed: Mapping[str, str], course: Course) -> "Material":
        def text(option: Option) -> str:
            return typed.get(option.name, "").strip() or option.default

        if (version := typed.get("version", "").strip()) not in ("", VERSION):
            raise UserError("link.version", value=quoted(version))
        if kind == OwnKind.QUIZ:
            return cls.quiz(all_times(text(TIMES)), text(ASK))
        if kind == OwnKind.TEST:
            return cls.test(named_lessons(text(LESSONS), course))
        return cls.own(OwnLesson.unpacked(text(FILE)))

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
