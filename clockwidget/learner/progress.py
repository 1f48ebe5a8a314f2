"""The stars that a child has in each lesson."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from clockwidget.course.lesson import LessonSpec
from clockwidget.course.result import Result
from clockwidget.course.skill import MAX_SKILLS, Skill

Skills = frozenset[int]  # By their places in a lesson.
SKILL_SETS: list[Skills] = [
    frozenset(places)
    for size in range(MAX_SKILLS + 1)
    for places in combinations(range(MAX_SKILLS), size)
]


@dataclass(frozen=True)
class Progress:
    """What each finished run has earned. It only grows, so merging two can lose nothing.

    `counts` are stars from before lessons had skills. They stay, and never stand for a named skill.
    """

    shown: frozenset[tuple[str, Skills]] = frozenset()
    counts: frozenset[tuple[str, int]] = frozenset()

    @classmethod
    def of(cls, result: Result) -> "Progress":
        slug = result.lesson.slug
        if result.by_skill:
            return cls(shown=frozenset({(slug, result.earned)}))
        return cls(counts=frozenset({(slug, result.stars)}))

    @classmethod
    def merged(cls, many: Iterable["Progress"]) -> "Progress":
        listed = list(many)
        return cls(
            frozenset(each for progress in listed for each in progress.shown),
            frozenset(each for progress in listed for each in progress.counts),
        )

    def skills(self, lesson: LessonSpec) -> Skills:
        return self._skills.get(lesson.slug, frozenset())

    def stars(self, lesson: LessonSpec) -> int | None:
        """A lesson's stars, with or without names, or None if it was never finished."""
        return self.stars_by_slug.get(lesson.slug)

    def has_unnamed_stars(self, lesson: LessonSpec) -> bool:
        """Whether an older count of stars is more than the skills that have been shown."""
        return (self.stars(lesson) or 0) > len(self.skills(lesson))

    def missing(self, lesson: LessonSpec) -> list[Skill]:
        """The skills that finished runs have found lacking. An older count stands for none."""
        if lesson.slug not in self._skills:
            return []
        return [skill for n, skill in enumerate(lesson.skills) if n not in self.skills(lesson)]

    def adds_to(self, other: "Progress") -> bool:
        more_skills = (
            not skills <= other._skills.get(slug, skills - skills) for slug, skills in self.shown
        )
        more_stars = (
            n > other.stars_by_slug.get(slug, -1) for slug, n in self.stars_by_slug.items()
        )
        return any(more_skills) or any(more_stars)

    @property
    def lessons_finished(self) -> int:
        return len(self.stars_by_slug)

    @property
    def has_stars(self) -> bool:
        return any(self.stars_by_slug.values())

    @cached_property
    def stars_by_slug(self) -> dict[str, int]:
        named = ((slug, len(skills)) for slug, skills in self._skills.items())
        return dict(sorted((*self.counts, *named)))  # The greatest comes last, and stays.

    @cached_property
    def _skills(self) -> dict[str, Skills]:
        by_slug: dict[str, Skills] = {}
        for slug, skills in self.shown:
            by_slug[slug] = skills.union(by_slug.get(slug, ()))
        return by_slug
