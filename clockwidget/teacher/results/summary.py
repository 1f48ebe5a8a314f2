"""A summary of a class: each pupil's results in each lesson, and the mistakes that they share."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from operator import attrgetter

from clockwidget.course.lesson import Course, LessonSpec
from clockwidget.course.level import Level
from clockwidget.course.result import Result
from clockwidget.course.skill import MAX_SKILLS, Skill
from clockwidget.language.catalogue import Catalogue
from clockwidget.learner.classes import SchoolClass
from clockwidget.learner.players import PLAYERS, Player
from clockwidget.learner.progress import Progress
from clockwidget.questions.mistakes import Mistake
from clockwidget.teacher.results.entries import Evidence
from clockwidget.teacher.results.paper_marks import PaperMark
from clockwidget.teacher.results.pupils import Pupil
from clockwidget.teacher.results.roster import Doubt

Rows = tuple[tuple[str, ...], ...]

_ON_PAPER = "✓"


@dataclass(frozen=True)
class ClassSummary:
    course: Course
    wording: Catalogue
    school_class: SchoolClass
    pupils: Sequence[Pupil]
    doubts: Sequence[Doubt]
    today: int

    @property
    def table(self) -> Rows:
        """A row of headings and a row for each pupil, with their scores in each lesson tried."""
        return self._table(self._cell, self._lessons)

    @property
    def skills_table(self) -> Rows:
        """The same with only the stars, in teaching order, to show a whole unit at a glance."""
        own = [lesson for lesson in self._lessons if lesson.is_own]
        return self._table(_skills_cell, [*self.course.values(), *own])

    def players(self, size: int) -> tuple[Player, ...]:
        """The class's animals: as many as the teacher has said, or else up to the last one seen."""
        seen = (pupil.who.player.number for pupil in self.pupils if pupil.who.player)
        return PLAYERS[: max(size, *seen, 0)]

    def not_played(self, size: int) -> list[Player]:
        played = {
            pupil.who.player
            for pupil in self.pupils
            if any(not isinstance(entry.parsed, PaperMark) for entry in pupil.entries)
        }
        return [player for player in self.players(size) if player not in played]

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

    def _table(self, cell: Callable[[Pupil, LessonSpec], str], lessons: list[LessonSpec]) -> Rows:
        wording, pupils = self.wording, self.pupils
        placed = (pupil.placed_at.title_in(wording) if pupil.placed_at else "" for pupil in pupils)
        columns = (
            (wording("results.pupil"), *(pupil.label for pupil in pupils)),
            (wording("results.placed_at"), *placed),
            *(
                (lesson.title_in(wording), *(cell(pupil, lesson) for pupil in pupils))
                for lesson in lessons
            ),
        )
        return tuple(zip(*(column for column in columns if any(column[1:])), strict=True))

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
        latest, shown = _in_full(tries[-1], self.wording), pupil.progress.skills(lesson)
        if tries[-1].by_skill and shown != tries[-1].earned:
            latest += f" ({self.wording('results.in_all', stars=_skills_cell(pupil, lesson))})"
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


def in_brief(parsed: Evidence, wording: Catalogue) -> str:
    if isinstance(parsed, Result):
        earned = f"{stars_in_text(parsed)} {parsed.lesson.title_in(wording)}"
        return f"{earned}, {not_yet_in_text(parsed.missing, wording)}" if parsed.missing else earned
    if isinstance(parsed, PaperMark):
        skill = parsed.lesson.skills[parsed.skill_place].title_in(wording)
        return f"{_ON_PAPER} {parsed.lesson.title_in(wording)}: {skill}"
    if parsed.placed_at and not parsed.progress.has_stars:
        return f"{wording('results.placed_at')}: {parsed.placed_at.title_in(wording)}"
    return wording("results.stars_in_all", count=sum(parsed.progress.stars_by_slug.values()))


def _skills_cell(pupil: Pupil, lesson: LessonSpec) -> str:
    progress, played = pupil.progress, pupil.played.skills(lesson)
    stars = progress.stars(lesson)
    if stars is None or progress.has_unnamed_stars(lesson):
        return "" if stars is None else _stars(range(stars))
    marks = dict.fromkeys(progress.skills(lesson), _ON_PAPER) | dict.fromkeys(played, "★")
    return "".join(marks.get(place, "☆") for place in range(len(lesson.skills) or MAX_SKILLS))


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
