"""What is kept in the browser: named JSON records, with no names of people in them.

A record's name starts with the format's version. Each score ever earned is a record of its own
that is never rewritten, so two tabs can't erase each other's stars.
"""

import json
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from clockwidget.lessons.course import COURSE
from clockwidget.lessons.progress import MAX_STARS, Progress

T = TypeVar("T")
Records = Mapping[str, str]

VERSION = 1
MAX_RECORD = 4_000


def record(name: str, value: object) -> dict[str, str]:
    return {f"{VERSION}.{name}": json.dumps(value, separators=(",", ":"))}


def restore(records: Records, name: str, read: Callable[[Any], T], otherwise: T) -> T:
    """What `read` makes of a record. A missing or damaged one gives `otherwise`."""
    text = records.get(f"{VERSION}.{name}", "")
    try:
        return read(json.loads(text)) if len(text) <= MAX_RECORD else otherwise
    except (ValueError, TypeError, LookupError, RecursionError):
        return otherwise


def star_records(progress: Progress) -> dict[str, str]:
    return {_star_name(slug, stars): "true" for slug, stars in sorted(progress.earned)}


def saved_progress(records: Records) -> Progress:
    scores = ((slug, stars) for slug in COURSE for stars in range(MAX_STARS + 1))
    return Progress(frozenset(score for score in scores if _star_name(*score) in records))


def _star_name(slug: str, stars: int) -> str:
    return f"{VERSION}.stars.{slug}.{stars}"
