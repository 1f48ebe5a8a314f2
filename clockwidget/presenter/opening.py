"""What a page opens once it knows who is playing: the screen, the language and the sound."""

from dataclasses import replace
from typing import Any

from clockwidget.activities.activity import Arrival, Reached, S
from clockwidget.activities.context import Context
from clockwidget.activities.preferences import Preferences, Switch
from clockwidget.core.checks import one_of
from clockwidget.learner.classes import Child
from clockwidget.learner.record_table import LAST_OPENED
from clockwidget.learner.records import Records
from clockwidget.links.options import MENU, LinkOptions
from clockwidget.presenter.bookmarks import bookmark_of_the_link
from clockwidget.presenter.session import Session


def with_link(session: Session[S], query: str) -> Session[S]:
    """With the link's options. A page with no menu takes only the language and the class."""
    context, usual = session.context, session.context.preferences
    if not (context.has_menu or query):
        return session
    link = LinkOptions.parse(query, context.destinations, context.course)
    sound = link.sound if context.has_menu and link.says("sound") else usual.sound
    session = session.with_context(preferences=Preferences.of(link.lang or usual.lang, sound))
    for_any_page = LinkOptions(school_class=link.school_class, opens_book=link.opens_book)
    return session.with_context(link=link if context.has_menu else for_any_page)


def opened_for(child: Child, session: Session[S], arrival: Arrival) -> Session[S]:
    """The session as this child should find it."""
    session, storage = session.with_context(child=child), session.context.storage
    session = session.with_storage(storage.with_tab_child(child) if session.asks_who else storage)
    context, records = session.context, session.context.records
    if arrival is Arrival.RELOAD:
        records = records.as_this_tab_left_them()
    if context.has_menu:
        destination, how = _destination(session, records, arrival)
        session = session.opening(destination, records, how)
    elif arrival is Arrival.IDENTIFIED:
        state = session.first_state.restore(records, Arrival.OPEN, context)
        session = replace(session, state=state)
    else:
        session = replace(session, state=session.state.restore(records, arrival, context))
    saved = records.read(session.state.preferences_record, Preferences.parse, context.preferences)
    session = replace(session, prompt=None).with_switches_saved(context.preferences.switched)
    session = session.with_context(preferences=_preferences(context, saved, arrival))
    return session.with_place_saved(on_device=True)


def _destination(session: Session[Any], records: Records, arrival: Arrival) -> tuple[str, Arrival]:
    """The destination to open, and the `Arrival` to restore it with."""
    link, last = session.context.link, _last_opened(session.context, records)
    if arrival is Arrival.RELOAD and last and not (link.refused and last == MENU):
        return last, Arrival.RELOAD
    if link.refused:
        return MENU, Arrival.BAD_LINK
    if link.destination == MENU:
        return _from_a_menu_link(session, last or MENU, arrival), Arrival.OPEN
    return _from_an_activity_link(session, arrival)


def _from_a_menu_link(session: Session[Any], last: str, arrival: Arrival) -> str:
    """The screen that was last open, if it isn't finished, or else the menu.

    A child who has just said who they are goes back only to a run, and not to a game.
    """
    reached = _reached(session, last)
    if arrival is Arrival.IDENTIFIED:
        return last if reached is Reached.PARTWAY else MENU
    return MENU if reached is Reached.END else last


def _from_an_activity_link(session: Session[Any], arrival: Arrival) -> tuple[str, Arrival]:
    """The link's own activity, unless the player has finished it from this link before."""
    bookmark, destination = bookmark_of_the_link(session.context), session.context.link.destination
    if bookmark is None or _reached(session, destination) is Reached.PARTWAY:
        return destination, Arrival.OPEN
    is_finished = _reached(session, bookmark.reached) is Reached.END
    if bookmark.reached != destination and not is_finished:
        return bookmark.reached, Arrival.OPEN
    # A result is shown only to a child who has said who they are.
    if arrival is Arrival.IDENTIFIED:
        return bookmark.reached if is_finished else MENU, arrival
    return destination, Arrival.OPEN


def _reached(session: Session[Any], destination: str) -> Reached:
    """How far the player's saved place at a destination is."""
    state = session.opening(destination, session.context.records, Arrival.IDENTIFIED).state
    return Reached(state.reached)


def _last_opened(context: Context, records: Records) -> str | None:
    """The destination that was last open, if this same link opened the page then."""

    def parsed(saved: Any) -> str | None:
        is_this_link = saved["link"] == context.link.identity
        return one_of("opened", saved["opened"], context.destinations) if is_this_link else None

    return records.read(LAST_OPENED, parsed, None)


def _preferences(context: Context, saved: Preferences, arrival: Arrival) -> Preferences:
    """The child's own language and sound, unless the link or the program asks for something new.

    Until a child has said who they are, they may be someone else, and get what the link says.
    """
    now = context.preferences

    def chosen(switch: Switch) -> Any:
        asks_the_same = saved.unswitched()[switch] == now.unswitched()[switch]
        if context.link.says(switch):
            is_theirs = asks_the_same and arrival is not Arrival.OPEN
        elif switch in context.given:
            is_theirs = asks_the_same and arrival in (Arrival.RELOAD, Arrival.IDENTIFIED)
        else:
            asks_nothing = context.has_menu and now[switch] == Preferences()[switch]
            is_theirs = asks_the_same or (asks_nothing and switch in saved.switched)
        return (saved if is_theirs and switch not in now.switched else now)[switch]

    return replace(now, lang=chosen("lang"), sound=chosen("sound"))
