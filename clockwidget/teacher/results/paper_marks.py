"""A teacher's mark that a child has shown a skill on paper."""

from dataclasses import dataclass
from typing import ClassVar

from clockwidget.course.lesson import Course, LessonSpec
from clockwidget.course.stamp import Stamp
from clockwidget.learner.progress import Progress
from clockwidget.questions.mistakes import Mistake

PREFIX = "paper:"


@dataclass(frozen=True)
class PaperMark:
    """It goes wherever a code does, and is written like one: `paper:fives:setting`."""

    lesson: LessonSpec
    skill_place: int
    stamp: ClassVar[Stamp] = Stamp()
    mistakes: ClassVar[frozenset[Mistake]] = frozenset()

    @classmethod
    def parsed_or_none(cls, text: str, course: Course) -> "PaperMark | None":
        slug, _, name = text.removeprefix(PREFIX).partition(":")
        if not (text.startswith(PREFIX) and slug in course):
            return None
        names = [skill.name for skill in course[slug].skills]
        return cls(course[slug], names.index(name)) if name in names else None

    @property
    def code(self) -> str:
        return f"{PREFIX}{self.lesson.slug}:{self.lesson.skills[self.skill_place].name}"

    @property
    def progress(self) -> Progress:
        return Progress(frozenset({(self.lesson.slug, frozenset({self.skill_place}))}))
