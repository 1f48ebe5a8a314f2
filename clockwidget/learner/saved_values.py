"""Checked values that several kinds of record hold."""

from typing import Any

from clockwidget.core.checks import whole_number
from clockwidget.engine.seeded_random import MAX_SEED

_MAX_DAY = 3_000_000  # Past the year 9999.


def day_number(value: object) -> int:
    """A day is a count from 1 January 1970, by the device's own date."""
    return whole_number("day", value, 0, _MAX_DAY)


def saved_seed(saved: Any) -> int:
    return whole_number("seed", int(str(saved["seed"])), 0, MAX_SEED)


def try_number(value: object) -> int:
    return whole_number("try", value, 0, 10**6)
