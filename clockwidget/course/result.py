"""How a child did in a finished lesson."""

from dataclasses import dataclass
from typing import NamedTuple

from clockwidget.course.lesson import LessonSpec
from clockwidget.course.level import Level
from clockwidget.course.skill import MAX_SKILLS, Skill, Star
from clockwidget.course.stamp import Stamp
from clockwidget.questions.mistakes import Mistake

# With no skills, stars count first tries, and none is given without most of the check.
STAR_PERCENTS = (60, 75, 90)
CHECK_PERCENT = 75


class Score(NamedTuple):
    right: int
    asked: int


@dataclass(frozen=True, kw_only=True)
class Result:
    """Of the questions `asked`, some were `right` at the first try, and some `helped` by a hint.

    `check` is the part of that score which was unaided. An R code doesn't hold it. `by_skill` is
    empty for a lesson with no skills, and for a code from before lessons had them.
    """

    lesson: LessonSpec
    right: int
    asked: int
    helped: int
    mistakes: frozenset[Mistake] = frozenset()
    level: Level = Level.CORE
    check: Score | None = None
    by_skill: tuple[Star, ...] = ()
    stamp: Stamp = Stamp()
    code: str = ""

    @property
    def skills(self) -> dict[str, bool]:
        """Whether each skill has been shown, by its name."""
        pairs = zip(self.lesson.skills, self.by_skill, strict=False)
        return {skill.name: star is Star.EARNED for skill, star in pairs}

    @property
    def earned(self) -> frozenset[int]:
        """The places of the skills that have been shown."""
        return frozenset(place for place, star in enumerate(self.by_skill) if star is Star.EARNED)

    @property
    def missing(self) -> list[Skill]:
        pairs = zip(self.lesson.skills, self.by_skill, strict=False)
        return [skill for skill, star in pairs if star is not Star.EARNED]

    @property
    def set_aside(self) -> list[Skill]:
        """The skills that were set aside for another day."""
        pairs = zip(self.lesson.skills, self.by_skill, strict=False)
        return [skill for skill, star in pairs if star is Star.SET_ASIDE]

    @property
    def most_stars(self) -> int:
        return len(self.by_skill) or MAX_SKILLS

    @property
    def stars(self) -> int:
        if self.by_skill:
            return len(self.earned)
        if self.check and self.check.right * 100 < CHECK_PERCENT * self.check.asked:
            return 0
        return sum(self.right * 100 >= percent * self.asked for percent in STAR_PERCENTS)

    @property
    def separate_check(self) -> Score | None:
        """The check's score, if it is only a part of the whole. In a quiz or a test it isn't."""
        return self.check if self.check and 0 < self.check.asked < self.asked else None

    @property
    def is_weak(self) -> bool:
        """Whether the child should practise before going on."""
        if self.by_skill:
            return bool(self.missing)
        return self.stars == 0 or (self.stars == 1 and bool(self.mistakes))
