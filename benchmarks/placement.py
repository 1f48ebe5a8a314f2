"""How near placement lands: simulated pupils at every point of the course, over 1,000 seeds each.

python -m benchmarks.placement
"""

import sys
from multiprocessing import Pool
from statistics import mean

from tests.support.placed_pupils import POINTS, lessons_out, placed

SEEDS = range(1, 1001)
TARGET = 90


def measure(known):
    """The percentages of runs that were exact and within one lesson, and the mean length."""
    runs = [placed(known, seed) for seed in SEEDS]
    out = [lessons_out(run, known) for run in runs]
    exact, near = (100 * mean(n <= reach for n in out) for reach in (0, 1))
    return exact, near, mean(len(run.answers) for run in runs)


def main():
    with Pool() as pool:
        measured = pool.map(measure, POINTS)
    print("| Lessons known | Exact | Within one | Questions |")
    for known, (exact, near, questions) in enumerate(measured):
        print(f"| {known} | {exact:.1f}% | {near:.1f}% | {questions:.1f} |")
    print("| All | {:.1f}% | {:.1f}% | {:.1f} |".format(*map(mean, zip(*measured, strict=True))))
    return any(near < TARGET for _, near, _ in measured)


if __name__ == "__main__":
    sys.exit(main())
