"""Which links a player has finished, so that opening one again doesn't begin it again."""

from dataclasses import dataclass
from typing import Any

from clockwidget.activities.context import Context
from clockwidget.core.checks import one_of
from clockwidget.course.lesson import Level
from clockwidget.learner.records import Records
from clockwidget.learner.saved_values import day_number

_PREFIX = "1.link."
_MOST_KEPT = 30  # Beside the newest. Every quiz has a link of its own.


@dataclass(frozen=True)
class Bookmark:
    finished_on: int
    reached: str  # The link's own destination, or the latest lesson that they went on to.

    @classmethod
    def of_the_link(cls, context: Context) -> "Bookmark | None":
        def parsed(saved: Any) -> Bookmark:
            reached = one_of("reached", saved["reached"], context.destinations)
            return cls(day_number(saved["finished_on"]), reached)

        bookmark = context.records.read(_record(context), parsed, None)
        days = context.destinations[context.link.destination].days_until_again
        if bookmark and days and not 0 <= context.today - bookmark.finished_on < days:
            return None
        return bookmark


def with_finish(context: Context, finished: str) -> Records:
    """The player's records, once they have finished a run at this destination."""
    if finished != context.link.destination:
        return context.records
    records = context.records

    def finished_on(name: str) -> int:
        return records.read(name, lambda saved: day_number(saved["finished_on"]), 0)

    names = sorted((name for name in records.texts if name.startswith(_PREFIX)), key=finished_on)
    latest = records.changed(dict.fromkeys(names[:-_MOST_KEPT]))
    return latest.written(_record(context), vars(Bookmark(context.today, finished)))


def with_visit(context: Context, opened: str) -> Records:
    """The same, once they have opened one. A bookmark follows them from lesson to lesson."""
    bookmark = Bookmark.of_the_link(context)
    if bookmark is None or opened not in (context.link.destination, *context.course):
        return context.records
    return context.records.written(_record(context), vars(Bookmark(bookmark.finished_on, opened)))


def _record(context: Context) -> str:
    link = context.link
    seed = "any" if link.seed is None else link.seed
    name = link.material.lesson.key if link.material else link.destination
    return f"{_PREFIX}{name}.{link.level or Level.CORE}.{seed}"
