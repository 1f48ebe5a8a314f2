"""Which links a player has finished, so that opening one again doesn't begin it again."""

from dataclasses import dataclass
from typing import Any

from clockwidget.activities.context import Context
from clockwidget.core.checks import one_of
from clockwidget.learner.record_table import BOOKMARK
from clockwidget.learner.records import Record, Records
from clockwidget.learner.saved_values import day_number
from clockwidget.links.options import LinkOptions

_MOST_KEPT = 30  # Beside the newest. Every quiz has a link of its own, so they would pile up.


@dataclass(frozen=True)
class Bookmark:
    finished_on: int
    reached: str  # The link's own destination, or the latest lesson that the child went on to.


def bookmark_of_the_link(context: Context) -> Bookmark | None:
    """The player's bookmark for this page's link, unless it is time to begin that link again."""

    def parsed(saved: Any) -> Bookmark:
        reached = one_of("reached", saved["reached"], context.destinations)
        return Bookmark(day_number(saved["finished_on"]), reached)

    bookmark = context.records.read(_record(context.link), parsed, None)
    days = context.destinations[context.link.destination].days_until_again
    if bookmark and days and not 0 <= context.today - bookmark.finished_on < days:
        return None
    return bookmark


def after_finishing(destination: str, context: Context) -> Records:
    """The player's records, with a bookmark if the finished run is the link's own."""
    records = context.records
    if destination != context.link.destination:
        return records

    def finished_on(bookmark: Record) -> int:
        return records.read(bookmark, lambda saved: day_number(saved["finished_on"]), 0)

    oldest_first = sorted(records.members(BOOKMARK), key=finished_on)
    kept = records.without(*oldest_first[:-_MOST_KEPT])
    return kept.written(_record(context.link), vars(Bookmark(context.today, destination)))


def after_opening(destination: str, context: Context) -> Records:
    """The player's records, with the link's bookmark moved on to the lesson that they opened."""
    bookmark = bookmark_of_the_link(context)
    if bookmark is None or destination not in (context.link.destination, *context.course):
        return context.records
    moved = Bookmark(bookmark.finished_on, destination)
    return context.records.written(_record(context.link), vars(moved))


def _record(link: LinkOptions) -> Record:
    name = link.material.lesson.key if link.material else link.destination
    return BOOKMARK.of(name, link.level, "any" if link.seed is None else link.seed)
