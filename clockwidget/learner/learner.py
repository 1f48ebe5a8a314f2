"""What one player has done, read from their records, and what they should do next."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from clockwidget.course.lesson import Course, LessonSpec, Level, Strand
from clockwidget.course.result import Result
from clockwidget.course.run import Run
from clockwidget.learner.memory import LessonMemory, RepeatedMistakes
from clockwidget.learner.places import saved_place
from clockwidget.learner.players import Player
from clockwidget.learner.progress import MAX_STARS, Progress
from clockwidget.learner.progress_code import ProgressCode
from clockwidget.learner.record_table import (
    LATEST_RESULT,
    MISTAKES,
    OWN_RESULTS,
    PLACED_AT,
    RESULT,
    STARS,
)
from clockwidget.learner.records import Record, Records

_JUST_PLACED = "placement"  # In place of the latest result's code.
_OWN_RESULTS_KEPT = 10


@dataclass(frozen=True)
class Learner:
    course: Course
    records: Records = field(default_factory=Records)
    player: Player | None = None  # None for a child who was never asked.

    @cached_property
    def progress(self) -> Progress:
        scores = ((slug, stars) for slug in self.course for stars in range(MAX_STARS + 1))
        return Progress(frozenset(s for s in scores if STARS.of(*s) in self.records))

    @property
    def results(self) -> list[Result]:
        """The latest few results in teachers' own material, then the latest in each lesson."""
        found = (self._result(RESULT.of(slug)) for slug in self.course)
        return [*self._own_results, *filter(None, found)]

    @cached_property
    def placed_at(self) -> LessonSpec | None:
        return self.records.read(PLACED_AT, self.course.named, None)

    @property
    def mistakes(self) -> RepeatedMistakes:
        """The child's repeated mistakes. With no record of them, the latest results say."""
        return self.records.read(MISTAKES, RepeatedMistakes.parse, None) or RepeatedMistakes(
            {mistake: 0 for result in self.results for mistake in sorted(result.mistakes)}
        )

    @property
    def memories(self) -> list[LessonMemory]:
        """What the child remembers of each finished lesson."""
        finished = (each for each in self.course.values() if self.progress.stars(each) is not None)
        return [LessonMemory.read(self.records, lesson) for lesson in finished]

    @property
    def to_carry(self) -> ProgressCode:
        return ProgressCode(
            progress=self.progress,
            player=self.player,
            placed_at=self.placed_at,
            mistakes=frozenset(self.mistakes.right_since),
        )

    @property
    def code(self) -> str:
        return self.to_carry.code(self.course)

    @property
    def is_new(self) -> bool:
        """Whether nothing yet tells where they should begin."""
        return not (self.progress.earned or self.placed_at)

    @property
    def suggested(self) -> LessonSpec:
        """The lesson to play next.

        Placement or a weak result points to one. Otherwise it is the first with no star, from the
        furthest lesson reached or placed at. When every lesson has a star, it is the weakest.
        """
        latest, placed_at = self._result(LATEST_RESULT), self.placed_at
        if placed_at and self.records.read(LATEST_RESULT, str, "") == _JUST_PLACED:
            return placed_at
        if latest and latest.is_weak:
            return lesson_to_practise(latest, self.course)
        lessons = list(self.course.values())
        reached = [lesson for lesson in lessons if self.progress.stars(lesson) is not None]
        if placed_at and latest:  # Placement outranks what was finished before it.
            reached = [latest.lesson]
        start = self._furthest(lessons[0], placed_at, *reached)
        return min(_starting_at(start, lessons), key=self._known_stars)

    def next_in(self, strand: Strand) -> LessonSpec | None:
        """The strand's first lesson with no star, after the furthest one that has a star."""
        lessons = self.course.strand(strand)
        passed = [lesson for lesson in lessons if self._known_stars(lesson)]
        onward = _starting_at(passed[-1] if passed else lessons[0], lessons)
        return next((lesson for lesson in onward if lesson not in passed), None)

    def has_begun(self, lesson: LessonSpec, level: Level) -> bool:
        """Whether there is a run to go on with."""
        place = saved_place(self.records, lesson, level)
        return bool(place and place.run.outcomes and not place.run.finished)

    def is_due_a_review(self, today: int) -> bool:
        return any(memory.is_due(today) for memory in self.memories)

    def with_stars(self, progress: Progress) -> Records:
        """Each score is a record of its own that never changes, so two tabs can't undo one."""
        return self.records.with_all({STARS.of(*score): True for score in progress.earned})

    def with_mistakes(self, mistakes: RepeatedMistakes) -> Records:
        return self.records.written(MISTAKES, mistakes.right_since)

    def with_placement(self, lesson: LessonSpec) -> Records:
        return self.records.with_all({PLACED_AT: lesson.slug, LATEST_RESULT: _JUST_PLACED})

    def with_finished(self, run: Run, today: int) -> Records:
        result, slug, mistakes = run.result(), run.lesson.slug, self.mistakes
        for item, outcome in run.done:
            mistakes = mistakes.after(item.question, outcome) if item.scored else mistakes
        records = self.with_mistakes(mistakes.with_repeated(result.mistakes))
        # A teacher's own material isn't in the menu, and can't be asked again without its link.
        if run.lesson.is_own:
            codes = dict.fromkeys(each.code for each in (result, *self._own_results))
            return records.written(OWN_RESULTS, list(codes)[:_OWN_RESULTS_KEPT])
        records = LessonMemory.read(records, run.lesson).after_run(run, today).saved_in(records)
        records = records.with_all({RESULT.of(slug): result.code, LATEST_RESULT: result.code})
        earned = Progress(frozenset({(slug, result.stars)}))
        return replace(self, records=records).with_stars(earned)

    def with_code(self, code: ProgressCode) -> Records:
        """With what a progress code brings. It only adds, since the code may be an old one."""
        records, mistakes = self.with_stars(code.progress), self.mistakes
        if code.placed_at:
            records = records.written(
                PLACED_AT, self._furthest(code.placed_at, self.placed_at).slug
            )
        brings_news = not code.progress.earned <= self.progress.earned
        if brings_news:  # An old code's mistakes may have been put right since.
            new = code.mistakes - mistakes.right_since.keys()
            records = records.written(MISTAKES, mistakes.with_repeated(new).right_since)
        return records

    @property
    def _own_results(self) -> list[Result]:
        def parsed(codes: list[str]) -> list[Result]:
            return [Result.parse(code, self.course) for code in codes]

        return self.records.read(OWN_RESULTS, parsed, [])

    def _furthest(self, *lessons: LessonSpec | None) -> LessonSpec:
        return [lesson for lesson in self.course.values() if lesson in lessons][-1]

    def _known_stars(self, lesson: LessonSpec) -> int:
        """A lesson's stars. One that placement passed over has them all until it is played."""
        stars = self.progress.stars(lesson)
        if stars is not None or not self.placed_at:
            return stars or 0
        slugs = list(self.course)
        return MAX_STARS if slugs.index(lesson.slug) < slugs.index(self.placed_at.slug) else 0

    def _result(self, record: Record) -> Result | None:
        return self.records.read(record, lambda code: Result.parse(code, self.course), None)


def lesson_to_practise(result: Result, course: Course) -> LessonSpec:
    """The earliest lesson that deals with a repeated mistake, or else the same one again."""
    candidates = {result.lesson, *map(course.teaching, result.mistakes)}
    return next((lesson for lesson in course.values() if lesson in candidates), result.lesson)


def _starting_at(start: LessonSpec, lessons: list[LessonSpec]) -> list[LessonSpec]:
    place = lessons.index(start)
    return lessons[place:] + lessons[:place]
