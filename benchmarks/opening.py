"""The CPU time that each lesson takes to open, from a page's hello to its first scene.

python -m benchmarks.opening
"""

import json
import subprocess
import sys
from statistics import median

from benchmarks.release import PROJECT, checked_out

# Each version runs this in a process of its own.
MILLISECONDS_TO_OPEN = """
import json, time
from statistics import median
from clockwidget import Lesson
from tests.support.tabs import COURSE

def taken(slug, seed):
    start = time.process_time()
    lesson = Lesson(slug, seed=seed)
    lesson._handle_custom_msg({"type": "hello", "id": "a", "density": 1}, [])
    seconds = time.process_time() - start
    assert lesson._presenter.scene
    lesson.close()
    return 1000 * seconds

print(json.dumps({slug: median(taken(slug, seed) for seed in range(1, 22)) for slug in COURSE}))
"""


def main():
    with checked_out() as release:
        for name, source in (("Today", PROJECT), ("The release", release)):
            command = [sys.executable, "-c", MILLISECONDS_TO_OPEN]
            times = json.loads(subprocess.check_output(command, cwd=source))
            usual, slowest = median(times.values()), max(times, key=times.get)
            print(
                f"{name}: {min(times.values()):.1f} to {times[slowest]:.1f} ms, "
                f"median {usual:.1f}. {slowest} takes {times[slowest] / usual:.2f} of that."
            )


if __name__ == "__main__":
    main()
