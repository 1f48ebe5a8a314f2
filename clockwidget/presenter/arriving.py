"""Who is playing: when to ask, what each answer does, and the switches that they get."""

from dataclasses import replace
from functools import partial
from typing import Any

from clockwidget.activities.actions import MENU, AskWho, DoorAction, GoOn, Open, PlayAs, ShutDoor
from clockwidget.activities.activity import Arrival, Reached, S
from clockwidget.activities.context import Context, Preferences
from clockwidget.activities.door import Door, Everyone, GoOnOrNew, HandingOver, SomeoneNew
from clockwidget.core.checks import flag
from clockwidget.drawing.scenes.actions import Action
from clockwidget.language.catalogue import language
from clockwidget.learner.players import FIRST_PLAYER, Player
from clockwidget.learner.records import PREFERENCES_RECORD, Records, tab_copy
from clockwidget.links.options import LinkOptions
from clockwidget.presenter.following import following_link
from clockwidget.presenter.session import Session


def arrived(session: Session[S], query: str | None, arrival: Arrival) -> Session[S]:
    """`query` is None for a cell in JupyterLab, which no link has opened."""
    if session.context.has_menu:
        session = _with_link(session, query or "")
    elif query:
        session = _with_links_language(session, query)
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
        return _asking(session, Everyone())
    entered = _entered(session, usual, arrival)
    if query is not None and arrival is Arrival.OPEN and _may_be_anothers(entered):
        return _asking(session.with_context(player=usual), GoOnOrNew(entered.opened))
    return entered


def stepped(session: Session[S], action: Action) -> Session[S]:
    """The session's own step, unless the action answers the door, or must wait at it."""
    if isinstance(action, DoorAction):
        return _answered(session.at_rest(), action)
    after = session.step(action)
    if isinstance(action, Open) and _is_a_strangers_run(after, session.context):
        rested = session.at_rest()
        return replace(rested, door=GoOnOrNew(after.opened)).with_context(event="door")
    return after


def following_the_tab(session: Session[S]) -> Session[S]:
    """A notebook's widgets share one answer to who is playing."""
    player = session.context.storage.tab_player
    has_changed = player != session.context.player or isinstance(session.door, Everyone)
    if player and session.asks_who and has_changed:
        return _entered(session.at_rest().playing_as(player), player, Arrival.RETURN)
    return session


def _answered(session: Session[S], action: DoorAction) -> Session[S]:
    context = session.context
    match action, session.door:
        case AskWho(), GoOnOrNew() as door:
            return _asking(session, SomeoneNew(door))
        case AskWho(), _:
            # The next child is asked in the teacher's language, and not in the last child's.
            unswitched = session.with_context(preferences=context.preferences.unswitched())
            return _asking(unswitched, HandingOver(context.preferences))
        case PlayAs(player), HandingOver() if player == context.player:
            return _answered(session.playing_as(player), ShutDoor())
        case PlayAs(player), _:
            chosen = session.playing_as(player).with_context(preferences=context.preferences)
            return _entered(chosen, player, Arrival.RETURN)
        case ShutDoor(), SomeoneNew(instead_of):
            return _asking(session, instead_of)
        case ShutDoor(), HandingOver(preferences):
            storage = context.storage.with_tab_player(context.player)
            back = session.with_context(storage=storage, preferences=preferences, event="switch")
            return replace(back, door=None)
        case GoOn(), GoOnOrNew(destination):
            entered = _entered(session, context.player, Arrival.RETURN)
            return entered if entered.opened == destination else entered.step(Open(destination))
    raise AssertionError(f"This door has no {action}")


def _with_link(session: Session[S], query: str) -> Session[S]:
    link, refused = LinkOptions.parse(query, session.context.destinations, session.context.course)
    usual = session.context.preferences
    sound = usual.sound if link.sound is None else link.sound
    preferences = Preferences.of(link.lang or usual.lang, sound)
    session = session.with_context(link=link, preferences=preferences)
    return replace(session, refused=tuple(refused))


def _with_links_language(session: Session[S], query: str) -> Session[S]:
    """So that a page which the menu links to is in the menu's language."""
    lang = LinkOptions.parse(query, (), session.context.course)[0].lang
    usual = session.context.preferences
    return session.with_context(preferences=Preferences.of(lang or usual.lang, usual.sound))


def _asking(session: Session[S], door: Door) -> Session[S]:
    storage = session.context.storage.with_tab_player(None)
    return replace(session, door=door).with_context(storage=storage, event="door")


def _may_be_anothers(session: Session[Any]) -> bool:
    """Whether the link has led into a run that is unfinished, or on past its own lesson."""
    went_on = session.context.link.destination not in (MENU, session.opened)
    led_on = went_on and session.opened in session.context.course
    return led_on or session.state.reached is Reached.PARTWAY


def _is_a_strangers_run(opened: Session[Any], before: Context) -> bool:
    """Whether a tile has led a child who was never asked into a run from before this tab."""
    if before.storage.is_named(before.player) or opened.state.reached is not Reached.PARTWAY:
        return False
    return any(tab_copy(name) not in before.records.texts for name in opened.state.snapshot())


def _entered(session: Session[S], player: Player, arrival: Arrival) -> Session[S]:
    session = session.with_context(player=player)
    storage = session.context.storage
    session = session.with_storage(storage.with_tab_player(player) if session.asks_who else storage)
    context = session.context
    records = context.records
    if arrival is Arrival.RELOAD:
        records = records.as_this_tab_left_them()
    if context.has_menu:
        session = following_link(session, records, arrival)
    elif arrival is Arrival.RETURN:
        session = replace(
            session, state=session.first_state.restore(records, Arrival.OPEN, context)
        )
    else:
        session = replace(session, state=session.state.restore(records, arrival, context))
    session = session.with_context(preferences=_preferences(context, records, arrival))
    return replace(session, door=None).remembered(on_device=True)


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
