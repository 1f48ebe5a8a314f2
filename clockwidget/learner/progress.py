"""The best stars in each lesson, and the code that carries them to another device."""

from dataclasses import dataclass

from clockwidget.codes import mistyped, read_code, write_code
from clockwidget.course.lesson import Course, LessonSpec
from clockwidget.course.result import STAR_PERCENTS

MAX_STARS = len(STAR_PERCENTS)

_VERSION_1 = "P"
_STATES = MAX_STARS + 2  # Not finished, or finished with 0 to 3 stars.


@dataclass(frozen=True)
class Progress:
    """Every (slug, stars) ever earned. It only grows, so merging two can lose nothing."""

    earned: frozenset[tuple[str, int]] = frozenset()

    def stars(self, lesson: LessonSpec) -> int | None:
        """The best so far, or None for a lesson that was never finished."""
        return max((stars for slug, stars in self.earned if slug == lesson.slug), default=None)

    def code(self, course: Course) -> str:
        """One base-5 digit for each lesson, so the code grows only when the course does."""
        payload = sum(
            (stars + 1) * _STATES ** (lesson.number - 1)
            for lesson in course.values()
            if (stars := self.stars(lesson)) is not None
        )
        return write_code(_VERSION_1, payload, 6)

    @classmethod
    def parse(cls, text: str, course: Course) -> "Progress":
        _, payload = read_code(text, "progress_code", {_VERSION_1: range(8, 35)})
        if payload >= _STATES ** max(lesson.number for lesson in course.values()):
            raise mistyped(text, "progress_code")
        digits = {
            slug: payload // _STATES ** (lesson.number - 1) % _STATES
            for slug, lesson in course.items()
        }
        return cls(frozenset((slug, digit - 1) for slug, digit in digits.items() if digit))
