"""What a page first shows: the link's choice, the saved switches, and any saved place."""

from dataclasses import replace
from functools import partial
from typing import Any

from clockwidget.activities.actions import MENU
from clockwidget.activities.activity import Arrival, S
from clockwidget.activities.context import Context, Preferences
from clockwidget.activities.menu.state import MenuState
from clockwidget.checks import flag, one_of
from clockwidget.course.lesson import Level
from clockwidget.language.catalogue import language
from clockwidget.learner.places import saved_place
from clockwidget.learner.records import Records
from clockwidget.presenter.session import OPENED_RECORD, PREFERENCES_RECORD, Session
from clockwidget.teacher.options import LinkOptions


def arrived(session: Session[S], query: str, arrival: Arrival) -> Session[S]:
    context = session.context
    reloaded = arrival is Arrival.RELOAD
    records = context.records.as_this_tab_left_them() if reloaded else context.records
    if context.has_menu:
        session = _following_link(session, query, records, arrival)
    else:
        session = replace(session, state=session.state.restore(records, arrival, context))
    asked = session.context.preferences
    preferences = records.read(PREFERENCES_RECORD, partial(_saved_preferences, asked), asked)
    return session.with_context(preferences=preferences).remembered(on_device=True)


def _following_link(
    session: Session[Any], query: str, records: Records, arrival: Arrival
) -> Session[Any]:
    link, refused = LinkOptions.parse(query, session.context.destinations)
    usual = session.context.preferences
    sound = usual.sound if link.sound is None else link.sound
    preferences = Preferences.of(link.lang or usual.lang, sound)
    session = session.with_context(link=link, preferences=preferences)
    last_opened = records.read(OPENED_RECORD, partial(_opened_by_link, session.context), None)
    if refused and (arrival is not Arrival.RELOAD or last_opened in (None, MENU)):
        return replace(session, state=MenuState(refused=tuple(refused)))
    if last_opened and arrival is Arrival.RELOAD:
        return session.opening(last_opened, records, arrival)
    if last_opened and link.destination == MENU and not _finished(last_opened, session.context):
        return session.opening(last_opened, records, Arrival.OPEN)
    return session.opening(link.destination, records, Arrival.OPEN)


def _opened_by_link(context: Context, saved: Any) -> str | None:
    """Where the device had got to, if it was from this same link."""
    if saved["link"] != context.link.query:
        return None
    return one_of("opened", saved["opened"], context.destinations)


def _finished(destination: str, context: Context) -> bool:
    lesson = context.course.get(destination)
    if lesson is None:
        return False
    place = saved_place(context.records, lesson, context.link.level or Level.CORE)
    return place.run.finished if place else context.learner.progress.stars(lesson) is not None


def _saved_preferences(asked: Preferences, saved: Any) -> Preferences:
    """A switch that was used holds for as long as the link or the program asks for the same."""
    set_by_program = asked != Preferences.of(asked.lang, asked.sound)
    if set_by_program or saved["asked_for"] != asked.asked_for:
        return asked
    return replace(asked, lang=language(saved["lang"]), sound=flag("sound", saved["sound"]))
