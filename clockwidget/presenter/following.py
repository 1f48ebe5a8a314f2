"""Where a link leads one player, given what they have done from it before."""

from dataclasses import replace
from functools import partial
from typing import Any

from clockwidget.activities import registry
from clockwidget.activities.actions import MENU
from clockwidget.activities.activity import Arrival, Reached
from clockwidget.activities.context import Context
from clockwidget.activities.menu.state import MenuState
from clockwidget.core.checks import one_of
from clockwidget.learner.records import OPENED_RECORD, Records
from clockwidget.presenter.bookmarks import Bookmark
from clockwidget.presenter.session import Session


def following_link(session: Session[Any], records: Records, arrival: Arrival) -> Session[Any]:
    context = session.context
    last = records.read(OPENED_RECORD, partial(_opened_by_this_link, context), None)
    if session.refused and (arrival is not Arrival.RELOAD or last in (None, MENU)):
        return replace(session, state=MenuState(refused=session.refused), opened=MENU)
    if last and arrival is Arrival.RELOAD:
        return session.opening(last, records, arrival)
    if context.link.destination == MENU:
        return session.opening(
            _from_the_menu(last or MENU, arrival, context), records, Arrival.OPEN
        )
    return _after_any_bookmark(session, records, arrival)


def _from_the_menu(last: str, arrival: Arrival, context: Context) -> str:
    """A child who has said who they are goes back only to an unfinished run, and not to a game."""
    reached = _reached(last, context)
    if arrival is Arrival.RETURN:
        return last if reached is Reached.PARTWAY else MENU
    return MENU if reached is Reached.END else last


def _after_any_bookmark(session: Session[Any], records: Records, arrival: Arrival) -> Session[Any]:
    context = session.context
    bookmark, destination = Bookmark.of_the_link(context), context.link.destination
    if bookmark is None or _reached(destination, context) is Reached.PARTWAY:
        return session.opening(destination, records, Arrival.OPEN)
    reached = _reached(bookmark.reached, context)
    went_on = bookmark.reached != destination
    if went_on and reached is not Reached.END:
        return session.opening(bookmark.reached, records, Arrival.OPEN)
    if arrival is Arrival.RETURN:  # A result is shown only to a child who has said who they are.
        return session.opening(
            bookmark.reached if reached is Reached.END else MENU, records, arrival
        )
    return session.opening(destination, records, Arrival.OPEN)


def _reached(destination: str, context: Context) -> Reached:
    state = registry.opened(destination, context)
    return state.restore(context.records, Arrival.RETURN, context).reached


def _opened_by_this_link(context: Context, saved: Any) -> str | None:
    if saved["link"] != context.link.identity:
        return None
    return one_of("opened", saved["opened"], context.destinations)
