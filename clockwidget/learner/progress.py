"""The best stars in each lesson, and how a code holds them."""

from dataclasses import dataclass

from clockwidget.course.lesson import Course, LessonSpec
from clockwidget.course.result import STAR_PERCENTS

MAX_STARS = len(STAR_PERCENTS)
LESSON_STATES = MAX_STARS + 2  # Not finished, or finished with 0 to 3 stars.


@dataclass(frozen=True)
class Progress:
    """Every (slug, stars) ever earned. It only grows, so merging two can lose nothing."""

    earned: frozenset[tuple[str, int]] = frozenset()

    def stars(self, lesson: LessonSpec) -> int | None:
        """The most stars earned in a lesson, or None if it was never finished."""
        return max((stars for slug, stars in self.earned if slug == lesson.slug), default=None)

    @property
    def lessons_finished(self) -> int:
        return len({slug for slug, _ in self.earned})

    @property
    def has_stars(self) -> bool:
        return any(stars for _, stars in self.earned)

    def packed(self, course: Course) -> int:
        """The stars as one number, with a base-5 digit for each lesson."""
        return sum(
            (stars + 1) * LESSON_STATES ** (lesson.number - 1)
            for lesson in course.values()
            if (stars := self.stars(lesson)) is not None
        )

    @classmethod
    def unpacked(cls, number: int, course: Course) -> "Progress":
        """The reverse of `packed`. It leaves out lessons that the course doesn't have."""
        digits = {
            slug: number // LESSON_STATES ** (lesson.number - 1) % LESSON_STATES
            for slug, lesson in course.items()
        }
        return cls(frozenset((slug, digit - 1) for slug, digit in digits.items() if digit))
