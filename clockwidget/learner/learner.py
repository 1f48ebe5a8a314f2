"""What the child at this device has done, read from its records, and what they should do next."""

from dataclasses import dataclass, field

from clockwidget.course.lesson import Course, LessonSpec, Level, Strand
from clockwidget.course.result import Result
from clockwidget.learner.places import saved_place
from clockwidget.learner.progress import MAX_STARS, Progress
from clockwidget.learner.records import Records

_LATEST = "1.latest-result"


@dataclass(frozen=True)
class Learner:
    course: Course
    records: Records = field(default_factory=Records)

    @property
    def progress(self) -> Progress:
        scores = ((slug, stars) for slug in self.course for stars in range(MAX_STARS + 1))
        return Progress(frozenset(s for s in scores if _star_name(*s) in self.records.texts))

    @property
    def results(self) -> list[Result]:
        """The latest in each lesson."""
        found = (self._result(f"1.result.{slug}") for slug in self.course)
        return [result for result in found if result]

    @property
    def suggested(self) -> LessonSpec:
        """After a weak result, the lesson that it points to.

        Otherwise the first with no star from the furthest one reached, or else the weakest.
        """
        latest, progress = self._result(_LATEST), self.progress
        if latest and latest.is_weak:
            return lesson_to_practise(latest, self.course)
        lessons = list(self.course.values())
        reached = [i for i, lesson in enumerate(lessons) if progress.stars(lesson) is not None]
        furthest = max(reached, default=0)
        onward = lessons[furthest:] + lessons[:furthest]
        return min(onward, key=lambda lesson: progress.stars(lesson) or 0)

    def has_begun(self, lesson: LessonSpec, level: Level) -> bool:
        """Whether there is a run to go on with."""
        place = saved_place(self.records, lesson, level)
        return bool(place and place.run.outcomes and not place.run.finished)

    def next_in(self, strand: Strand) -> LessonSpec | None:
        """The first with no star, after the furthest that has one. None if all have one."""
        lessons, progress = self.course.strand(strand), self.progress
        furthest = max((i for i, each in enumerate(lessons) if progress.stars(each)), default=0)
        onward = lessons[furthest:] + lessons[:furthest]
        return next((lesson for lesson in onward if not progress.stars(lesson)), None)

    def with_stars(self, progress: Progress) -> Records:
        """Each score is a record of its own that never changes, so two tabs can't undo one."""
        return self.records.changed({_star_name(*score): "true" for score in progress.earned})

    def with_result(self, result: Result) -> Records:
        slug = result.lesson.slug
        starred = self.with_stars(Progress(frozenset({(slug, result.stars)})))
        return starred.written(f"1.result.{slug}", result.code).written(_LATEST, result.code)

    def _result(self, name: str) -> Result | None:
        return self.records.read(name, lambda code: Result.parse(code, self.course), None)


def lesson_to_practise(result: Result, course: Course) -> LessonSpec:
    """The earliest lesson that deals with a repeated mistake, or else the same one again."""
    candidates = {result.lesson, *map(course.teaching, result.mistakes)}
    return next((lesson for lesson in course.values() if lesson in candidates), result.lesson)


def _star_name(slug: str, stars: int) -> str:
    return f"1.stars.{slug}.{stars}"
