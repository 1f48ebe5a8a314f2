"""Who is playing, and what a page first shows them: the link's choice, their switches and place."""

from dataclasses import replace
from functools import partial
from typing import Any, assert_never

from clockwidget.activities import registry
from clockwidget.activities.actions import MENU, AskWho, DoorAction, GoOn, PlayAs, ShutDoor
from clockwidget.activities.activity import Arrival, Reached, S
from clockwidget.activities.context import Context, Preferences
from clockwidget.activities.door import Door
from clockwidget.activities.menu.state import MenuState
from clockwidget.checks import flag, one_of
from clockwidget.language.catalogue import language
from clockwidget.learner.players import FIRST_PLAYER, Player
from clockwidget.learner.records import Records
from clockwidget.presenter.session import OPENED_RECORD, PREFERENCES_RECORD, Session
from clockwidget.teacher.options import LinkOptions


def arrived(session: Session[S], query: str | None, arrival: Arrival) -> Session[S]:
    """`query` is None for a cell in JupyterLab, which no link has opened."""
    if session.context.has_menu:
        session = _with_link(session, query or "")
    context, link = session.context, session.context.link
    storage = context.storage.without_expired(context.today)
    session, players = session.with_context(storage=storage), storage.players
    usual = players[0] if len(players) == 1 else FIRST_PLAYER
    if not session.asks_who:
        return _entered(session, storage.tab_player or usual, arrival)
    if arrival is Arrival.RELOAD and not storage.tab_is_asking:
        return _entered(session, storage.tab_player or link.player or usual, arrival)
    if arrival is Arrival.RELOAD:
        arrival = Arrival.OPEN
    if link.player:
        return _entered(session.playing_as(link.player), link.player, Arrival.RETURN)
    if query is None and storage.tab_player:
        return _entered(session, storage.tab_player, arrival)
    if link.in_class or len(players) > 1:
        return _asking(session, Door())
    entered = _entered(session, usual, arrival)
    if query is not None and arrival is Arrival.OPEN and _may_be_anothers(entered):
        return _asking(session.with_context(player=usual), Door(unfinished=entered.opened))
    return entered


def answered(session: Session[S], action: DoorAction) -> Session[S]:
    session, door = session.at_rest(), session.door
    context = session.context
    match action:
        case AskWho() if door:
            return replace(session, door=Door())
        case AskWho():
            # The next child is asked in the teacher's language, and not in the last child's.
            session = session.with_context(preferences=context.preferences.unswitched())
            return replace(session, door=Door(behind=context.preferences))
        case PlayAs(player) if not (door and door.behind and player == context.player):
            return _entered(session.playing_as(player), player, Arrival.RETURN)
        case PlayAs() | ShutDoor():
            assert door and door.behind
            return replace(session, door=None).with_context(preferences=door.behind, event="switch")
        case GoOn():
            return _entered(session, context.player, Arrival.RETURN)
        case _:
            assert_never(action)


def _with_link(session: Session[S], query: str) -> Session[S]:
    link, refused = LinkOptions.parse(query, session.context.destinations, session.context.course)
    usual = session.context.preferences
    sound = usual.sound if link.sound is None else link.sound
    preferences = Preferences.of(link.lang or usual.lang, sound)
    session = session.with_context(link=link, preferences=preferences)
    return replace(session, refused=tuple(refused))


def _asking(session: Session[S], door: Door) -> Session[S]:
    storage = session.context.storage.with_tab_player(None)
    return replace(session, door=door).with_context(storage=storage)


def _may_be_anothers(session: Session[Any]) -> bool:
    """Whether the link has led into a run that is unfinished, or on past its own lesson."""
    went_on = session.context.link.destination not in (MENU, session.opened)
    led_on = went_on and session.opened in session.context.course
    return led_on or session.state.reached is Reached.PARTWAY


def _entered(session: Session[S], player: Player, arrival: Arrival) -> Session[S]:
    session = session.with_context(player=player)
    storage = session.context.storage
    session = session.with_storage(storage.with_tab_player(player) if session.asks_who else storage)
    context = session.context
    records = context.records
    if arrival is Arrival.RELOAD:
        records = records.as_this_tab_left_them()
    if context.has_menu:
        session = _following_link(session, records, arrival)
    elif arrival is Arrival.RETURN:
        session = replace(
            session, state=session.first_state.restore(records, Arrival.OPEN, context)
        )
    else:
        session = replace(session, state=session.state.restore(records, arrival, context))
    session = session.with_context(preferences=_preferences(context, records, arrival))
    return replace(session, door=None).remembered(on_device=True)


def _following_link(session: Session[Any], records: Records, arrival: Arrival) -> Session[Any]:
    context, destination = session.context, session.context.link.destination
    last = records.read(OPENED_RECORD, partial(_opened_by_link, context), None)
    if session.refused and (arrival is not Arrival.RELOAD or last in (None, MENU)):
        return replace(session, state=MenuState(refused=session.refused), opened=MENU)
    if last and arrival is Arrival.RELOAD:
        return session.opening(last, records, arrival)
    if last and destination == MENU:
        return session.opening(MENU if _finished(last, context) else last, records, Arrival.OPEN)
    if last and _finished(destination, context):
        if last in context.course and not _finished(last, context):
            return session.opening(last, records, Arrival.OPEN)
        if arrival is Arrival.RETURN:
            return session.opening(last if _finished(last, context) else MENU, records, arrival)
    return session.opening(destination, records, Arrival.OPEN)


def _opened_by_link(context: Context, saved: Any) -> str | None:
    """Where the player had got to, if it was from this same link."""
    if saved["link"] != context.link.query:
        return None
    return one_of("opened", saved["opened"], context.destinations)


def _finished(destination: str, context: Context) -> bool:
    state = registry.opened(destination, context).restore(context.records, Arrival.RETURN, context)
    lesson = context.course.get(destination)
    if lesson and state.reached is Reached.START:  # Only the latest finished run is kept.
        return context.learner.progress.stars(lesson) is not None
    return state.reached is Reached.END


def _preferences(context: Context, records: Records, arrival: Arrival) -> Preferences:
    """A player's switches hold for as long as the link or the program asks for the same.

    Until a child has said who they are, they may be someone else, and get what the link says.
    """
    asked, link = context.preferences, context.link
    link_says = link.lang is not None or link.sound is not None
    just_switched = asked != asked.unswitched()
    if just_switched or (link_says and arrival is Arrival.OPEN):
        return asked
    return records.read(PREFERENCES_RECORD, partial(_switched, asked), asked)


def _switched(asked: Preferences, saved: Any) -> Preferences:
    if saved["asked_for"] != asked.asked_for:
        return asked
    return replace(asked, lang=language(saved["lang"]), sound=flag("sound", saved["sound"]))
