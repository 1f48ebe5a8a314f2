"""Groups for tomorrow. Each child is in one, with something to be taught, played and printed."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from typing import Literal

from clockwidget.course.lesson import Course, LessonSpec, Level
from clockwidget.language.catalogue import Catalogue
from clockwidget.links.options import LinkOptions
from clockwidget.teacher.results.pupils import Pupil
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


def seed_of_the_day(today: int) -> int:
    """A seed that changes daily, so that links and sheets have new questions each day."""
    return today % _SEEDS + 1


def groups(summary: ClassSummary, by: Grouping) -> list[Group]:
    return _by_mistake(summary) if by == "mistake" else _by_placement(summary)


def _by_mistake(summary: ClassSummary) -> list[Group]:
    """A group for each mistake, commonest first. Pupils with none are grouped by their scores."""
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
    by_weakness: dict[LessonSpec | None, list[Pupil]] = defaultdict(list)
    for pupil in summary.pupils:
        if pupil.label in left:
            by_weakness[_weak_lesson(pupil, course)].append(pupil)
    ready = by_weakness.pop(None, [])
    found += [_low_scoring(lesson, each, wording) for lesson, each in by_weakness.items() if lesson]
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


def _low_scoring(lesson: LessonSpec, pupils: list[Pupil], wording: Catalogue) -> Group:
    title = lesson.title_in(wording)
    return Group(
        title=wording("groups.low", title=title),
        pupils=[pupil.label for pupil in pupils],
        advice=wording("groups.low_own_advice" if lesson.is_own else "groups.low_advice"),
        lesson=None if lesson.is_own else lesson,
        level=Level.CORE if lesson.is_own else Level.SUPPORT,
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
    return lesson.can.in_language(wording.lang) if lesson.can else ""


def _weak_lesson(pupil: Pupil, course: Course) -> LessonSpec | None:
    """The lesson that a pupil should do again, if any.

    It is the latest whose last result was low, or else the first that is low in a progress code.
    """
    last_tries = {result.lesson: result for result in pupil.results}
    for result in reversed(pupil.results):
        if _is_low(last_tries[result.lesson].stars):
            return result.lesson
    untried = (lesson for lesson in course.values() if lesson not in last_tries)
    return next((lesson for lesson in untried if _is_low(pupil.stars(lesson))), None)


def _is_low(stars: int | None) -> bool:
    return stars in (0, 1)


def _next_lesson(pupil: Pupil, course: Course) -> LessonSpec | None:
    """A pupil's first lesson with no star, from their placement or else their furthest lesson."""
    lessons = list(course.values())
    tried = [lesson for lesson in lessons if pupil.stars(lesson) is not None]
    start = pupil.placed_at or (tried[-1] if tried else None)
    if start is None:
        return None
    return next((each for each in lessons[lessons.index(start) :] if not pupil.stars(each)), start)
