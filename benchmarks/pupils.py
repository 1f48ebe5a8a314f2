"""Whether the stars mean it: simulated pupils, over 200 seeds of each lesson at each level.

python -m benchmarks.pupils
"""

import sys
from multiprocessing import Pool

from clockwidget.course.lesson import Level
from clockwidget.course.run import Run
from tests.support.mistaken_pupils import MISTAKEN
from tests.support.pupils import Slipper, finished_run
from tests.support.tabs import COURSE
from tests.support.unskilled_pupils import unskilled

SEEDS = range(1, 201)


def measure(slug, level):
    """For each pupil, the percentage of runs that ended as they should."""
    lesson, counts = COURSE[slug], {}

    def count(name, as_it_should):
        counts[name] = counts.get(name, 0) + as_it_should

    for seed in SEEDS:
        run = Run(lesson, level, seed)
        for kind in unskilled(slug):
            count(
                ("no star", kind.__name__), not finished_run(run, kind(seed, slug)).result().stars
            )
        slipped = finished_run(run, Slipper(seed)).result()
        count(("two stars", "Slipper"), slipped.stars >= 2)
        count(("no mistake", "Slipper"), not slipped.mistakes)
        for mistake in lesson.mistakes:
            reported = finished_run(run, MISTAKEN[mistake](seed)).result().mistakes
            count(("reported", mistake), mistake in reported)
    return {name: 100 * total / len(SEEDS) for name, total in counts.items()}


def main():
    targets = {"no star": 95, "two stars": 80, "reported": 90, "no mistake": 90}
    runs = [(slug, level) for slug in COURSE for level in Level]
    with Pool() as pool:
        measured = dict(zip(runs, pool.starmap(measure, runs), strict=True))
    print("The worst pupil of each sort, as a percentage of runs, at the worst level:\n")
    print(f"| Lesson | Unskilled pupils | {' | '.join(targets)} |")
    for slug in COURSE:
        figures = [pair for level in Level for pair in measured[slug, level].items()]
        worst = (min(share for (sort, _), share in figures if sort == each) for each in targets)
        print(f"| `{slug}` | {len(unskilled(slug))} | {' | '.join(f'{n:g}' for n in worst)} |")
    missed = [
        f"Missed: {slug} at {level}, {name}: {sort} in {share:g}%"
        for (slug, level), figures in measured.items()
        for (sort, name), share in figures.items()
        if share < targets[sort]
    ]
    print("\n".join(missed))
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
