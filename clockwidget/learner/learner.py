"""What one player has done, read from their records, and what they should do next."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, filterfalse
from typing import Any

from clockwidget.core.checks import short_text
from clockwidget.core.codes import MAX_TEXT
from clockwidget.course.lesson import Course, LessonSpec, Strand
from clockwidget.course.level import Level
from clockwidget.course.result import Result
from clockwidget.course.result_codes import read_result
from clockwidget.course.run import Run
from clockwidget.course.skill import MAX_SKILLS
from clockwidget.course.stamp import Stamp
from clockwidget.learner.access import Access
from clockwidget.learner.classes import GUEST, Child
from clockwidget.learner.finishes import Finish, finishes, with_finishes
from clockwidget.learner.memory import LessonMemory, RepeatedMistakes
from clockwidget.learner.merging import RESULTS_KEPT
from clockwidget.learner.places import half_done
from clockwidget.learner.progress import SKILL_SETS, Progress, Skills
from clockwidget.learner.progress_code import ProgressCode
from clockwidget.learner.record_table import (
    ACCESS,
    LAST_FINISHED,
    LATEST_RESULT,
    MISTAKES,
    OWN_RESULTS,
    PLACED_AT,
    RECENT_RESULTS,
    RESULT,
    SKILLS,
    STARS,
)
from clockwidget.learner.records import Record, Records
from clockwidget.learner.saved_values import day_number, try_number

_JUST_PLACED = "placement"  # In place of the latest result's code.


@dataclass(frozen=True)
class Learner:
    course: Course
    records: Records = field(default_factory=Records)
    child: Child = GUEST
    today: int = 0

    @cached_property
    def progress(self) -> Progress:
        stored, course = self.records, self.course
        runs = ((slug, skills) for slug in course for skills in SKILL_SETS)
        counts = ((slug, stars) for slug in course for stars in range(MAX_SKILLS + 1))
        # Most lessons have no record, and looking for each of theirs would slow every step.
        names = {record.key for family in (SKILLS, STARS) for record in stored.members(family)}
        slugs = {name.partition(".")[0] for name in names}
        return Progress(
            frozenset(run for run in runs if run[0] in slugs and _skills_record(*run) in stored),
            frozenset(each for each in counts if each[0] in slugs and STARS.of(*each) in stored),
        )

    @property
    def results(self) -> list[Result]:
        """The latest few results in teachers' own material, then the latest in each lesson."""
        found = (self._result(RESULT.of(slug)) for slug in self.course)
        return [*self._own_results, *filter(None, found)]

    @property
    def result_codes(self) -> list[str]:
        """Every result that the device still holds, with the most recent first."""
        listed = (_listed(self.records, each) for each in (RECENT_RESULTS, OWN_RESULTS))
        latest = (self.records.read(each, str, "") for each in self.records.members(RESULT))
        return list(filter(None, dict.fromkeys(chain(*listed, latest))))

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
    def to_remember(self) -> list[tuple[LessonMemory, int]]:
        """Each skill that the child has shown. Stars with no names could be for any of them."""
        topics = []
        for lesson in filter(self.progress.stars, self.course.values()):
            unnamed = self.progress.has_unnamed_stars(lesson)
            skills = range(len(lesson.skills)) if unnamed else sorted(self.progress.skills(lesson))
            memory = LessonMemory.read(self.records, lesson)
            topics += [(memory, skill) for skill in skills]
        return topics

    @property
    def to_carry(self) -> ProgressCode:
        """Its day is that of the child's latest work, so it changes only when they do."""
        day, earlier_that_day = self._last_finished or (self.today, 0)
        return ProgressCode(
            access=self.access,
            progress=self.progress,
            stamp=self._stamp(day, earlier_that_day),
            placed_at=self.placed_at,
            mistakes=frozenset(self.mistakes.right_since),
        )

    @property
    def code(self) -> str:
        return self.to_carry.code(self.course)

    @property
    def access(self) -> Access:
        return self.records.read(ACCESS, Access.parse, Access())

    @property
    def is_new(self) -> bool:
        """Whether nothing yet tells where they should begin."""
        return not (self.progress.lessons_finished or self.placed_at)

    @property
    def has_work(self) -> bool:
        return not self.is_new or OWN_RESULTS in self.records or bool(half_done(self.records))

    @property
    def last_finished_on(self) -> int | None:
        return self._last_finished and self._last_finished[0]

    @property
    def suggested(self) -> LessonSpec:
        """The lesson to play next.

        Placement or a weak result points to one. Otherwise it is the first that isn't passed,
        from the furthest lesson reached or placed at. When all are, it has the fewest stars.
        """
        latest, placed_at = self._result(LATEST_RESULT), self.placed_at
        if placed_at and self.records.read(LATEST_RESULT, str, "") == _JUST_PLACED:
            return placed_at
        if latest and latest.is_weak and not self.progress.skills(latest.lesson) >= SKILL_SETS[-1]:
            return self.lesson_to_practise(latest)
        lessons = list(self.course.values())
        reached = [lesson for lesson in lessons if self.progress.stars(lesson) is not None]
        if placed_at and latest:  # Placement outranks what was finished before it.
            reached = [latest.lesson]
        start = self._furthest(lessons[0], placed_at, *reached)
        onward = _starting_at(start, lessons)
        return next(filterfalse(self._has_passed, onward), min(onward, key=self._known_stars))

    def lesson_to_practise(self, result: Result) -> LessonSpec:
        """The lesson to go back to after a weak result, which is often the same one.

        A skill that was set aside stands on an earlier one. An older code has only its mistakes.
        """
        course, candidates = self.course, {result.lesson}
        for lesson, skill in chain.from_iterable(map(course.under, result.set_aside)):
            if skill not in self.progress.skills(lesson):
                candidates.add(lesson)
        if not result.by_skill:
            candidates.update(filter(None, map(course.teaching, result.mistakes)))
        return next((lesson for lesson in course.values() if lesson in candidates), result.lesson)

    def skills_to_skip(self, lesson: LessonSpec) -> Skills:
        """The skills that a new run leaves out. A child who has them all plays the whole lesson."""
        skills = frozenset() if lesson.is_own else self.progress.skills(lesson)
        return skills if len(skills) < len(lesson.skills) else frozenset()

    def tries(self, lesson: LessonSpec) -> int:
        """How often a lesson has been tried. Stars that came by a code mean at least once."""
        if lesson.is_own:
            return 0
        has_finished = self.progress.stars(lesson) is not None
        return max(LessonMemory.read(self.records, lesson).tries, int(has_finished))

    def next_in(self, strand: Strand) -> LessonSpec | None:
        """The strand's first lesson that isn't passed, after the furthest one that is."""
        lessons = self.course.strand(strand)
        passed = [lesson for lesson in lessons if self._has_passed(lesson)]
        onward = _starting_at(passed[-1] if passed else lessons[0], lessons)
        return next((lesson for lesson in onward if lesson not in passed), None)

    def has_begun(self, lesson: LessonSpec, level: Level) -> bool:
        return (lesson.key, level) in self._half_done

    def stamp_for(self, lesson: LessonSpec) -> Stamp:
        """The stamp for a result in this lesson that is finished now."""
        stamp = self._stamp(self.today, 0).as_in_a_code()
        earlier = [
            each.stamp.try_number
            for each in self.records.read(RECENT_RESULTS, self._parsed_results, None) or ()
            if each.stamp.day == stamp.day and each.lesson.subject == lesson.subject
        ]
        return replace(stamp, try_number=max(earlier, default=-1) + 1)

    def is_due_a_review(self, today: int) -> bool:
        return any(memory.recall(skill).is_due(today) for memory, skill in self.to_remember)

    def with_stars(self, progress: Progress) -> Records:
        """Each score is a record of its own that never changes, so two tabs can't undo one."""
        shown = (_skills_record(*run) for run in progress.shown)
        counts = (STARS.of(*count) for count in progress.counts)
        return self.records.with_all(dict.fromkeys((*shown, *counts), True))

    def with_mistakes(self, mistakes: RepeatedMistakes) -> Records:
        return self.records.written(MISTAKES, mistakes.right_since)

    def with_placement(self, lesson: LessonSpec) -> Records:
        return self.with_a_finish().with_all({PLACED_AT: lesson.slug, LATEST_RESULT: _JUST_PLACED})

    def with_a_finish(self) -> Records:
        """With a note that something was finished today, which dates the progress code."""
        day, earlier = self._last_finished or (None, 0)
        return self.records.written(
            LAST_FINISHED, [self.today, earlier + 1 if day == self.today else 0]
        )

    def with_finished(self, run: Run, result: Result, moment: int) -> Records:
        mistakes = self.mistakes
        for item, outcome in run.done:
            mistakes = mistakes.after(item.question, outcome) if item.scored else mistakes
        mistakes = mistakes.with_repeated(run.repeated_mistakes)
        records = self.with_a_finish().written(MISTAKES, mistakes.right_since)
        if not run.lesson.is_own:
            memory = LessonMemory.read(records, run.lesson).after_run(run, self.today)
            records = memory.saved_in(records)
        finish = Finish(result.code, moment, run.start.had)
        records = with_finishes(records, [*finishes(records), finish])
        return replace(self, records=records).with_result(result, finish.left_out)

    def with_result(self, result: Result, left_out: Skills = frozenset()) -> Records:
        """Skills that the run left out aren't written again, so undoing a move takes them back."""
        slug, records = result.lesson.slug, _with_listed(self.records, RECENT_RESULTS, result.code)
        # A teacher's own material isn't in the menu, and can't be asked again without its link.
        if result.lesson.is_own:
            return _with_listed(records, OWN_RESULTS, result.code)
        records = records.with_all({RESULT.of(slug): result.code, LATEST_RESULT: result.code})
        shown = Progress(shown=frozenset({(slug, result.earned - left_out)}))
        earned = shown if result.by_skill else Progress.of(result)
        return replace(self, records=records).with_stars(earned)

    def with_code(self, code: ProgressCode) -> Records:
        """With what a progress code brings. It only adds, since the code may be an old one."""
        records, mistakes = self.with_stars(code.progress), self.mistakes
        if code.placed_at:
            records = records.written(
                PLACED_AT, self._furthest(code.placed_at, self.placed_at).slug
            )
        was_set_here = records.read(ACCESS, lambda saved: not saved.get("from-a-code"), False)
        if code.access != Access() and not was_set_here:
            records = records.written(ACCESS, code.access.as_json() | {"from-a-code": True})
        # An old code's mistakes may have been put right since.
        if code.progress.adds_to(self.progress):
            new = code.mistakes - mistakes.right_since.keys()
            records = records.written(MISTAKES, mistakes.with_repeated(new).right_since)
        return records

    @property
    def _own_results(self) -> list[Result]:
        return self.records.read(OWN_RESULTS, self._parsed_results, [])

    @cached_property
    def _half_done(self) -> set[tuple[str, str]]:
        return half_done(self.records)

    @property
    def _last_finished(self) -> tuple[int, int] | None:
        """The day, and how many things were finished before it on that day."""

        def parsed(saved: Any) -> tuple[int, int]:
            day, earlier = saved
            return day_number(day), try_number(earlier)

        return self.records.read(LAST_FINISHED, parsed, None)

    def _stamp(self, day: int, earlier: int) -> Stamp:
        class_number, player = self.child.school_class.number, self.child.number
        return Stamp(class_number=class_number, player=player, day=day, try_number=earlier)

    def _parsed_results(self, codes: list[str]) -> list[Result]:
        return [read_result(code, self.course) for code in codes]

    def _furthest(self, *lessons: LessonSpec | None) -> LessonSpec:
        return [lesson for lesson in self.course.values() if lesson in lessons][-1]

    def _has_passed(self, lesson: LessonSpec) -> bool:
        """It takes every skill. One star was enough for a lesson whose stars have no names."""
        return bool(self._known_stars(lesson)) and not self.progress.missing(lesson)

    def _known_stars(self, lesson: LessonSpec) -> int:
        """A lesson's stars. One that placement passed over has them all until it is played."""
        stars = self.progress.stars(lesson)
        if stars is not None or not self.placed_at:
            return stars or 0
        slugs = list(self.course)
        return MAX_SKILLS if slugs.index(lesson.slug) < slugs.index(self.placed_at.slug) else 0

    def _result(self, record: Record) -> Result | None:
        return self.records.read(record, lambda code: read_result(code, self.course), None)


def _listed(records: Records, record: Record) -> list[str]:
    return records.read(record, lambda saved: [short_text("code", c, MAX_TEXT) for c in saved], [])


def _with_listed(records: Records, record: Record, code: str) -> Records:
    codes = dict.fromkeys([code, *_listed(records, record)])
    return records.written(record, list(codes)[:RESULTS_KEPT])


def _skills_record(slug: str, skills: Skills) -> Record:
    return SKILLS.of(slug, "".join("01"[place in skills] for place in range(MAX_SKILLS)))


def _starting_at(start: LessonSpec, lessons: list[LessonSpec]) -> list[LessonSpec]:
    place = lessons.index(start)
    return lessons[place:] + lessons[:place]
