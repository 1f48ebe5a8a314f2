"""Each sort of simulated pupil at one lesson, with the figure that they should reach."""

from functools import partial
from typing import NamedTuple

from clockwidget.course.items import Role
from clockwidget.course.run import Run, Start
from tests.support.mistaken_pupils import MISTAKEN, EveryOtherTime, HalfTheTime
from tests.support.partial_pupils import HARD_CASES, NEEDS, Lacks, stands_on
from tests.support.pupils import (
    AlwaysWrong,
    Expert,
    SlipsOnAQuestion,
    SlowToStart,
    TakesEveryHint,
    finished_run,
)
from tests.support.unskilled_pupils import skills_lacked, unskilled

# Whether each is a most, and its value. All but the two lengths are percentages of runs. A least
# of 0 is a figure with no target.
TARGETS = {
    "Lacks it: star": (True, 5),
    "Lacks it: other stars": (False, 95),
    "Lacks it: taught again": (False, 0),
    "Hard cases: star": (True, 5),
    "Tricks: star": (True, 5),
    "Slips: star": (False, 90),
    "Slow start: three stars": (False, 95),
    "Mistake: told": (False, 90),
    "Every other time: told": (False, 90),
    "At a coin's toss: told": (False, 0),
    "Slips: accused": (True, 10),
    "Always right: questions": (True, 30),
    "Longest sitting": (True, 45),
}


class Figure(NamedTuple):
    sort: str
    who: str
    value: float


def questions_in(run):
    """All of its items, examples too, but for the crown, which asks nothing."""
    return sum(not item.is_the_crown for item in run.items)


def misses_its_target(figure):
    is_a_most, target = TARGETS[figure.sort]
    return figure.value > target if is_a_most else figure.value < target


def trials(lesson, level, seeds):
    slug, lengths, taught_again = lesson.slug, [], []

    def results(make):
        starts = (Start(lesson=lesson, level=level, seed=seed) for seed in seeds)
        runs = [finished_run(Run.begin(start), make(start.seed)) for start in starts]
        lengths.append(max(map(questions_in, runs)))
        taught_again[:] = (any(item.role is Role.TAUGHT_AGAIN for item in r.items) for r in runs)
        return [run.result() for run in runs]

    def percent(found):
        found = list(found)
        return 100 * sum(found) / len(found)

    def earning(skill, found):
        return percent(result.skills[skill] for result in found)

    results(Expert)
    yield Figure("Always right: questions", "", lengths[-1])
    for skill, needs_it in NEEDS[slug].items():
        found = results(lambda seed, needs_it=needs_it: Lacks(seed, needs_it))
        yield Figure("Lacks it: star", skill, earning(skill, found))
        yield Figure("Lacks it: taught again", skill, percent(taught_again))
        for other in NEEDS[slug]:
            if other != skill and not stands_on(lesson, other, skill):
                yield Figure("Lacks it: other stars", f"{skill}, {other}", earning(other, found))
    for _, skill, name, *pupil in (each for each in HARD_CASES if each[0] == slug):
        found = results(lambda seed, pupil=pupil: Lacks(seed, *pupil))
        yield Figure("Hard cases: star", f"{skill}, {name}", earning(skill, found))
    for kind in unskilled(slug):
        found = results(lambda seed, kind=kind: kind(seed, slug))
        for skill in skills_lacked(kind, lesson):
            yield Figure("Tricks: star", f"{kind.__name__}, {skill}", earning(skill, found))
    for kind in (SlipsOnAQuestion, TakesEveryHint):
        found = results(lambda seed, kind=kind: kind(f"{slug} {seed}"))
        for skill in NEEDS[slug]:
            yield Figure("Slips: star", f"{kind.__name__}, {skill}", earning(skill, found))
        yield Figure("Slips: accused", kind.__name__, percent(bool(r.mistakes) for r in found))
    yield Figure("Slow start: three stars", "", percent(r.stars == 3 for r in results(SlowToStart)))
    for mistake in lesson.mistakes:
        kind = MISTAKEN[mistake]
        for sort, make in (
            ("Mistake: told", kind),
            ("Every other time: told", partial(EveryOtherTime, mistaken=kind)),
            ("At a coin's toss: told", partial(HalfTheTime, mistaken=kind)),
        ):
            yield Figure(sort, mistake, percent(mistake in r.mistakes for r in results(make)))
    results(AlwaysWrong)
    yield Figure("Longest sitting", "", max(lengths))
