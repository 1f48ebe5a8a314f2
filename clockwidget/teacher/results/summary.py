"""A summary of a class: each pupil's results in each lesson, and the mistakes that they share."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Self

from clockwidget.course.lesson import Course, LessonSpec
from clockwidget.course.level import Level
from clockwidget.course.result import Result
from clockwidget.course.skill import MAX_SKILLS, Skill
from clockwidget.language.catalogue import Catalogue
from clockwidget.learner.progress import Progress
from clockwidget.questions.mistakes import Mistake
from clockwidget.teacher.results.class_list import ClassList
from clockwidget.teacher.results.export import as_csv
from clockwidget.teacher.results.pupils import Pupil, pupils_of

Rows = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class ClassSummary:
    course: Course
    wording: Catalogue
    lists: Sequence[ClassList]
    pupils: Sequence[Pupil]

    @classmethod
    def of(cls, lists: Sequence[ClassList], course: Course, wording: Catalogue) -> Self:
        """Summarise the lists. A code further down, or in a later list, counts as a later try."""
        return cls(course, wording, lists, pupils_of([each.entries for each in lists], wording))

    @property
    def table(self) -> Rows:
        """A row of headings and a row for each pupil, with a column for each lesson tried."""
        wording, pupils = self.wording, self.pupils
        placed = (pupil.placed_at.title_in(wording) if pupil.placed_at else "" for pupil in pupils)
        columns = (
            (wording("results.pupil"), *(pupil.label for pupil in pupils)),
            (wording("results.placed_at"), *placed),
            *(
                (lesson.title_in(wording), *(self._cell(pupil, lesson) for pupil in pupils))
                for lesson in self._lessons
            ),
        )
        return tuple(zip(*(column for column in columns if any(column[1:])), strict=True))

    @property
    def mistakes(self) -> list[tuple[Mistake, list[str]]]:
        return commonest_first({pupil.label: pupil.mistakes for pupil in self.pupils})

    @property
    def missing_skills(self) -> list[tuple[LessonSpec, Skill, list[str]]]:
        """Each skill that anyone has tried for and not shown, with their names, commonest first."""
        progress = {pupil.label: pupil.progress for pupil in self.pupils}
        found = [
            (lesson, skill, [name for name in progress if skill in progress[name].missing(lesson)])
            for lesson in self._lessons
            for skill in lesson.skills
        ]
        return sorted((each for each in found if each[2]), key=lambda each: -len(each[2]))

    @property
    def lines_to_check(self) -> list[str]:
        wording = self.wording
        namesakes = (
            wording("results.namesake", where=pupil.line.in_words(wording), name=pupil.who.name)
            for pupil in self.pupils
            if pupil.may_be_duplicate
        )
        return [*(p.in_words(wording) for each in self.lists for p in each.problems), *namesakes]

    @property
    def totals(self) -> str:
        wording, counted = self.wording, sum(len(pupil.codes) for pupil in self.pupils)
        totals = wording("results.summary", codes=counted, problems=len(self.lines_to_check))
        repeats = sum(len(each.entries) for each in self.lists) - counted
        return f"{totals} {wording('results.repeats', count=repeats)}" if repeats else totals

    def csv(self, *, excel: bool = False) -> bytes:
        return as_csv(self.pupils, self.course, self.wording, excel=excel)

    @property
    def _lessons(self) -> list[LessonSpec]:
        tried = (result.lesson for pupil in self.pupils for result in pupil.results)
        own = dict.fromkeys(lesson for lesson in tried if lesson.is_own)
        return [*sorted(self.course.values(), key=attrgetter("number")), *own]

    def _cell(self, pupil: Pupil, lesson: LessonSpec) -> str:
        """A cell of the table: the pupil's latest result, or "first → latest" if tries differ."""
        tries = pupil.tries(lesson)
        if not tries:
            return _carried_stars(pupil.progress, lesson, self.wording)
        latest = _in_full(tries[-1], self.wording)
        if len(set(tries)) == 1:
            return latest
        growth = f"{_in_short(tries[0])} → {latest}"
        count = self.wording("results.tries", count=len(tries))
        return f"{growth}, {count}" if len(tries) > 2 else growth


def commonest_first(by_pupil: dict[str, frozenset[Mistake]]) -> list[tuple[Mistake, list[str]]]:
    """Each mistake that anyone makes, with the names of those who make it."""
    found = [(m, [name for name, theirs in by_pupil.items() if m in theirs]) for m in Mistake]
    return sorted((pair for pair in found if pair[1]), key=lambda pair: -len(pair[1]))


def stars_in_text(result: Result) -> str:
    """A skill's star is in that skill's place. Stars that name no skill come first."""
    return _stars(result.earned if result.by_skill else range(result.stars), result.most_stars)


def not_yet_in_text(missing: Sequence[Skill], wording: Catalogue) -> str:
    return wording(
        "results.not_yet", skills="; ".join(skill.title_in(wording) for skill in missing)
    )


def _stars(gold: Collection[int], most: int = MAX_SKILLS) -> str:
    return "".join("★" if place in gold else "☆" for place in range(most))


def _carried_stars(progress: Progress, lesson: LessonSpec, wording: Catalogue) -> str:
    stars, missing = progress.stars(lesson), progress.missing(lesson)
    if missing:
        return f"{_stars(progress.skills(lesson))} {not_yet_in_text(missing, wording)}"
    return "" if stars is None else _stars(range(stars))


def _in_short(result: Result) -> str:
    return f"{stars_in_text(result)} {result.right}/{result.asked}"


def _in_full(result: Result, wording: Catalogue) -> str:
    parts = [_in_short(result)]
    if not result.by_skill and (check := result.separate_check):
        parts.append(wording("results.check", **check._asdict()))
    if result.helped:
        parts.append(wording("results.helped", count=result.helped))
    if result.level is not Level.CORE:
        parts.append(wording(f"level.{result.level}"))
    if result.missing:
        parts.append(not_yet_in_text(result.missing, wording))
    return ", ".join(parts)
