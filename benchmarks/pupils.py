"""Whether each star means its skill: simulated pupils, over 200 seeds of each lesson.

python -m benchmarks.pupils [--seeds 200] [--level core] [SLUG ...]
"""

import argparse
import sys
from multiprocessing import Pool

from clockwidget.course.level import Level
from tests.support.tabs import COURSE
from tests.support.trials import TARGETS, misses_its_target, trials


def measure(slug, level, seeds):
    return list(trials(COURSE[slug], level, range(1, seeds + 1)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slugs", nargs="*", default=list(COURSE))
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--level", type=Level, default=Level.CORE)
    options = parser.parse_args()
    with Pool() as pool:
        jobs = [(slug, options.level, options.seeds) for slug in options.slugs]
        measured = dict(zip(options.slugs, pool.starmap(measure, jobs, chunksize=1), strict=True))

    print(f"| Lesson | {' | '.join(TARGETS)} |")
    for slug, figures in measured.items():
        cells = []
        for sort, (is_a_most, _) in TARGETS.items():
            values = [figure.value for figure in figures if figure.sort == sort]
            cells.append(f"{(max if is_a_most else min)(values):.3g}" if values else "")
        print(f"| `{slug}` | {' | '.join(cells)} |")
    missed = [
        (slug, each) for slug in measured for each in measured[slug] if misses_its_target(each)
    ]
    for slug, figure in missed:
        print(f"Missed: {slug}, {figure.who}: {figure.sort} is {figure.value:.3g}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
