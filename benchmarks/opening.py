"""The CPU time that each lesson takes to open, from a page's hello to its first scene.

python -m benchmarks.opening
"""

import time
from statistics import median

from clockwidget import Lesson
from tests.support.tabs import COURSE

SEEDS = range(1, 22)


def seconds_to_open(slug, seed):
    start = time.process_time()
    lesson = Lesson(slug, seed=seed)
    lesson._handle_custom_msg({"type": "hello", "id": "a", "density": 1}, [])
    taken = time.process_time() - start
    assert lesson._presenter.scene
    lesson.close()
    return taken


def main():
    times = {slug: median(seconds_to_open(slug, seed) for seed in SEEDS) for slug in COURSE}
    usual = median(times.values())
    for slug, taken in times.items():
        print(f"{slug}: {1000 * taken:.0f} ms, {taken / usual:.2f} of the median lesson")


if __name__ == "__main__":
    main()
