"""Groups for tomorrow. Each child is in one, with something to be taught, played and printed."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from clockwidget.core.errors import UserError
from clockwidget.course.lesson import Course, LessonSpec
from clockwidget.course.level import Level
from clockwidget.course.skill import MAX_SKILLS, Skill
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.learner.classes import SchoolClass
from clockwidget.links.options import OFF, LinkOptions
from clockwidget.teacher.results.pupils import Pupil
from clockwidget.teacher.results.sorting import is_only_a_number
from clockwidget.teacher.results.summary import ClassSummary, commonest_first

Grouping = Literal["mistake", "placement"]
GROUPINGS: tuple[Grouping, ...] = ("mistake", "placement")

_SEEDS = 1000


@dataclass(frozen=True, kw_only=True)
class Group:
    """Pupils to be taught together. A group with no `lesson` is sent to placement."""

    title: str
    pupils: list[str]
    advice: str
    lesson: LessonSpec | None
    level: Level = Level.CORE
    next_lessons_differ: bool = False  # Its link then opens the menu, which guides each pupil.

    @property
    def sheet(self) -> str:
        """The name of the group's sheet, as `printable` takes it."""
        return self.lesson.slug if self.lesson else "paper-clock"

    def sheet_title(self, seed: int, wording: Catalogue) -> str:
        if not self.lesson:
            return wording("desk.sheet_paper-clock")
        title, level = self.lesson.title_in(wording), wording(f"level.{self.level}")
        return wording("groups.sheet", title=title, level=level, seed=seed)

    def link_options(self, usual: LinkOptions, seed: int) -> LinkOptions:
        destination = self.lesson.slug if self.lesson else "placement"
        return replace(
            usual,
            lesson=None if self.next_lessons_differ else destination,
            level=self.level,
            seed=seed,
        )


class _Need(NamedTuple):
    """A lesson to do again. `skill` is None where the codes give only a count of stars."""

    lesson: LessonSpec
    skill: Skill | None = None
    was_set_aside: bool = False  # The lesson's own teaching of it didn't help.


def seed_of_the_day(today: int) -> int:
    """A seed that changes daily, so that links and sheets have new questions each day."""
    return today % _SEEDS + 1


def options_for_class(usual: LinkOptions, school_class: SchoolClass) -> LinkOptions:
    """The options for one class's groups, whose links must lead back to that same class."""
    if usual.school_class == OFF:
        return usual
    if is_only_a_number(school_class):
        raise UserError("class.unknown", number=str(school_class.number))
    return replace(usual, school_class=school_class)


def groups(summary: ClassSummary, by: Grouping) -> list[Group]:
    return _by_mistake(summary) if by == "mistake" else _by_placement(summary)


def _by_mistake(summary: ClassSummary) -> list[Group]:
    """A group for each mistake, commonest first. Pupils with none are grouped by what they lack."""
    course, wording, found = summary.course, summary.wording, []
    left = {pupil.label: pupil.mistakes for pupil in summary.pupils}
    while shared := commonest_first(left):
        mistake, names = shared[0]
        left = {name: mistakes for name, mistakes in left.items() if mistake not in mistakes}
        members = [pupil for pupil in summary.pupils if pupil.label in set(names)]
        shown_in = Counter(
            result.lesson
            for pupil in members
            for result in pupil.results
            if mistake in result.mistakes and not result.lesson.is_own
        )
        found.append(
            Group(
                title=wording(f"mistake.{mistake}"),
                pupils=names,
                advice=wording(f"reteach.{mistake}"),
                lesson=max(shown_in, key=shown_in.__getitem__, default=course.teaching(mistake)),
                level=Level.SUPPORT,
            )
        )
    by_need: dict[_Need | None, list[Pupil]] = defaultdict(list)
    for pupil in summary.pupils:
        if pupil.label in left:
            by_need[_need(pupil, course)].append(pupil)
    ready = by_need.pop(None, [])
    found += [_in_need(need, each, course, wording) for need, each in by_need.items() if need]
    return [*found, _ready(ready, course, wording)] if ready else found


def _by_placement(summary: ClassSummary) -> list[Group]:
    wording, by_lesson = summary.wording, defaultdict(list)
    for pupil in summary.pupils:
        by_lesson[_next_lesson(pupil, summary.course)].append(pupil.label)
    found = [
        Group(
            title=lesson.title_in(wording),
            pupils=by_lesson[lesson],
            advice=wording(
                "groups.teach", title=lesson.title_in(wording), aim=_aim(lesson, wording)
            ),
            lesson=lesson,
        )
        for lesson in summary.course.values()
        if lesson in by_lesson
    ]
    if unplaced := by_lesson.get(None):
        title, advice = wording("groups.unplaced"), wording("groups.unplaced_advice")
        found.append(Group(title=title, pupils=unplaced, advice=advice, lesson=None))
    return found


def _in_need(need: _Need, pupils: list[Pupil], course: Course, wording: Catalogue) -> Group:
    lesson, skill, names = need.lesson, need.skill, [pupil.label for pupil in pupils]
    title = lesson.title_in(wording)
    if skill is None:
        heading = wording("groups.low", title=title)
        advice = wording("groups.low_own_advice" if lesson.is_own else "groups.low_advice")
    else:
        key = "groups.set_aside" if need.was_set_aside else "groups.missing"
        heading = wording(key, title=title, skill=skill.title_in(wording))
        game = skill.at_home and wording("groups.game", game=skill.at_home.in_language(wording))
        earlier = ""
        if need.was_set_aside and (under := course.under(skill)):
            lesson, place = under[0]
            named = lesson.skills[place].title_in(wording)
            earlier = wording("groups.stands_on", skill=named, title=lesson.title_in(wording))
        advice = sentences(earlier, game or "") or wording("groups.low_own_advice")
    is_eased = need.was_set_aside and not lesson.is_own
    return Group(
        title=heading,
        pupils=names,
        advice=advice,
        lesson=None if lesson.is_own else lesson,
        level=Level.SUPPORT if is_eased else Level.CORE,
    )


def _ready(pupils: list[Pupil], course: Course, wording: Catalogue) -> Group:
    onward = Counter(_next_lesson(pupil, course) for pupil in pupils)
    lesson = max(onward, key=onward.__getitem__)
    if len(onward) > 1:
        advice = wording("groups.ready_apart")
    elif lesson:
        advice = wording("groups.ready_for", title=lesson.title_in(wording))
    else:
        advice = wording("groups.unplaced_advice")
    return Group(
        title=wording("groups.ready"),
        pupils=[pupil.label for pupil in pupils],
        advice=advice,
        lesson=lesson,
        next_lessons_differ=len(onward) > 1,
    )


def _aim(lesson: LessonSpec, wording: Catalogue) -> str:
    return lesson.can.in_language(wording) if lesson.can else ""


def _need(pupil: Pupil, course: Course) -> _Need | None:
    """What a pupil lacks: in the latest lesson that they played, or else in the first in a code."""
    progress, last_tries = pupil.progress, {result.lesson: result for result in pupil.results}
    played = (result.lesson for result in reversed(pupil.results))
    for lesson in (*played, *course.values()):
        stars, last = progress.stars(lesson), last_tries.get(lesson)
        if missing := progress.missing(lesson):
            return _Need(
                lesson, missing[0], was_set_aside=bool(last and missing[0] in last.set_aside)
            )
        # A teacher's own quiz has no skills, and two of its stars are a good score.
        is_low = last.stars < 2 and not last.by_skill if last and lesson.is_own else False
        if is_low or (not lesson.is_own and stars is not None and stars < MAX_SKILLS):
            return _Need(lesson)
    return None


def _next_lesson(pupil: Pupil, course: Course) -> LessonSpec | None:
    """A pupil's first lesson that lacks a star, from their placement or their furthest lesson."""
    lessons, progress = list(course.values()), pupil.progress
    tried = [lesson for lesson in lessons if progress.stars(lesson) is not None]
    start = pupil.placed_at or (tried[-1] if tried else None)
    if start is None:
        return None
    onward = lessons[lessons.index(start) :]
    lacking = (n for n in onward if progress.stars(n) != MAX_SKILLS or progress.missing(n))
    return next(lacking, start)
