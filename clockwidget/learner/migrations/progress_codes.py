"""Reads the P and K progress codes of earlier releases. docs/formats.md has the layouts."""

import zlib

from clockwidget.core.codes import Packed
from clockwidget.course.lesson import Course
from clockwidget.learner.progress import Progress

LENGTHS = {"K": range(8, 26), "P": range(8, 35)}
_CHECKS, _PLAYERS, _LESSONS = 1 << 10, 40, 24
_STATES = 5  # Not finished, or finished with 0 to 3 stars.


def read(letter: str, payload: int, course: Course) -> tuple[int, int, Progress, int]:
    """The numbers of the player and of their placement, their stars, and a bit for each mistake."""
    if letter == "P":
        return 0, 0, _counts(payload, course), 0
    packed = Packed(payload)
    if packed.take(_CHECKS) != zlib.crc32(str(packed.rest).encode()) % _CHECKS:
        raise ValueError("The check fails")
    player, placed_at = packed.take(_PLAYERS + 1), packed.take(_LESSONS + 1)
    return player, placed_at, _counts(packed.take(_STATES**_LESSONS), course), packed.rest


def _counts(digits: int, course: Course) -> Progress:
    packed, counts, number = Packed(digits), set(), 0
    while packed.rest:
        number += 1
        if state := packed.take(_STATES):
            counts.add((course.with_number(number).slug, state - 1))
    return Progress(counts=frozenset(counts))
