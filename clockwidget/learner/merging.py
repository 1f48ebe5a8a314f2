"""Joining two sets of one child's records, so that neither loses what it has earned."""

import json
from contextlib import suppress
from typing import Any

from clockwidget.learner.packing import unpacked
from clockwidget.learner.record_table import (
    GAME,
    LAST_FINISHED,
    LAST_OPENED,
    LESSON_PLACE,
    OWN_RESULTS,
    RECENT_RESULTS,
    SHARED_GAME,
    is_a_star,
)
from clockwidget.learner.records import Records, as_text

RESULTS_KEPT = 10  # In each of the lists of codes.
# What a star's record holds, from the least sure to be this child's to the surest.
MOVED_STAR, STAR_FROM_OWN_CODE = "1", "2"
_STAR_TEXTS = (MOVED_STAR, STAR_FROM_OWN_CODE, "true")


def merged(older: Records, newer: Records) -> Records:
    older, newer = unpacked(older), unpacked(newer)
    shared = older.texts.keys() & newer.texts.keys()
    chosen = {name: kept_text(name, older.texts[name], newer.texts[name]) for name in shared}
    return older.changed({**newer.texts, **chosen})


def kept_text(name: str, older: str, newer: str) -> str:
    """What a record holds once its two texts are joined."""
    with suppress(ValueError, TypeError, LookupError, RecursionError):
        if is_a_star(name):
            return max(newer, older, key=_STAR_TEXTS.index)
        if OWN_RESULTS.covers(name) or RECENT_RESULTS.covers(name):
            codes = dict.fromkeys([*json.loads(newer), *json.loads(older)])
            return as_text(list(codes)[:RESULTS_KEPT])
        if LESSON_PLACE.covers(name):
            return older if _is_further(json.loads(older), json.loads(newer)) else newer
        if LAST_FINISHED.covers(name):
            return max(newer, older, key=json.loads)
    # The older game has the longer tally, and a finished link goes on from the screen last open.
    return older if any(each.covers(name) for each in (GAME, SHARED_GAME, LAST_OPENED)) else newer


def _is_further(place: Any, other: Any) -> bool:
    """Whether one place in a lesson is more worth keeping than another."""

    def reached(saved: Any) -> tuple[int, ...]:
        answers = len(saved["outcomes"]) if "outcomes" in saved else 0
        if place["seed"] == other["seed"]:
            return saved["try"], "code" in saved, answers
        return "code" not in saved, answers  # A finished run's result is kept elsewhere.

    return reached(place) > reached(other)
