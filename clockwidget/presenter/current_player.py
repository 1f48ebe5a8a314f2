"""Who is playing, and so whose records a page uses: when to ask, and what each answer does."""

from dataclasses import replace
from typing import Any

from clockwidget.activities.actions import AskWho, CancelPrompt, GoOn, Open, PlayAs, PromptAction
from clockwidget.activities.activity import Arrival, Reached, S
from clockwidget.activities.context import Context
from clockwidget.activities.player_prompt import (
    HandOver,
    PickAnimal,
    PickAnotherAnimal,
    PlayerPrompt,
    ResumeOrNew,
)
from clockwidget.drawing.scenes.actions import Action
from clockwidget.learner.players import FIRST_PLAYER
from clockwidget.links.options import MENU
from clockwidget.presenter.opening import opened_for, with_link
from clockwidget.presenter.session import Session


def arrived(session: Session[S], query: str | None, arrival: Arrival) -> Session[S]:
    """The session once a page has loaded. `query` is None where no link opened it, as in a cell."""
    session = with_link(session, query or "")
    link, storage = session.context.link, session.context.storage
    storage = storage.without_expired(session.context.today)
    session, players = session.with_context(storage=storage), storage.players
    usual = players[0] if len(players) == 1 else FIRST_PLAYER
    if not session.asks_who:
        return opened_for(storage.tab_player or usual, session, arrival)
    if arrival is Arrival.RELOAD and not storage.tab_is_asking:
        return opened_for(storage.tab_player or link.player or usual, session, arrival)
    if arrival is Arrival.RELOAD:
        arrival = Arrival.OPEN
    if link.player:
        return opened_for(link.player, session.playing_as(link.player), Arrival.IDENTIFIED)
    if query is None and storage.tab_player:
        return opened_for(storage.tab_player, session, arrival)
    if link.in_class or len(players) > 1:
        return _asking(session, PickAnimal())
    opened = opened_for(usual, session, arrival)
    if query is not None and arrival is Arrival.OPEN and _link_resumes_earlier_work(opened):
        return _asking(session.with_context(player=usual), ResumeOrNew(opened.opened))
    return opened


def stepped(session: Session[S], action: Action) -> Session[S]:
    """The session after an action, which may answer the prompt or bring it up."""
    if isinstance(action, PromptAction):
        return _answered(session.at_rest(), action)
    after = session.step(action)
    if isinstance(action, Open) and _tile_resumes_unclaimed_work(after, session.context):
        prompt = ResumeOrNew(after.opened)
        return replace(session.at_rest(), prompt=prompt).with_context(event="prompt")
    return after


def with_the_tabs_player(session: Session[S]) -> Session[S]:
    """Switch to the tab's current player, whom another widget may have changed."""
    player = session.context.storage.tab_player
    has_changed = player != session.context.player or isinstance(session.prompt, PickAnimal)
    if player and session.asks_who and has_changed:
        return opened_for(player, session.at_rest().playing_as(player), Arrival.IDENTIFIED)
    return session


def _answered(session: Session[S], action: PromptAction) -> Session[S]:
    context = session.context
    match action, session.prompt:
        case AskWho(), ResumeOrNew() as prompt:
            return _asking(session, PickAnotherAnimal(prompt))
        case AskWho(), _:
            # The next child is asked in the teacher's language, and not in the last child's.
            unswitched = session.with_context(preferences=context.preferences.unswitched())
            return _asking(unswitched, HandOver(context.preferences))
        case PlayAs(player), HandOver() if player == context.player:
            return _answered(session.playing_as(player), CancelPrompt())
        case PlayAs(player), _:
            chosen = session.playing_as(player).with_context(preferences=context.preferences)
            return opened_for(player, chosen, Arrival.IDENTIFIED)
        case CancelPrompt(), PickAnotherAnimal(instead_of):
            return _asking(session, instead_of)
        case CancelPrompt(), HandOver(preferences):
            storage = context.storage.with_tab_player(context.player)
            back = session.with_context(storage=storage, preferences=preferences, event="switch")
            return replace(back, prompt=None)
        case GoOn(), ResumeOrNew(destination):
            opened = opened_for(context.player, session, Arrival.IDENTIFIED)
            return opened if opened.opened == destination else opened.step(Open(destination))
    raise AssertionError(f"This prompt has no {action}")


def _asking(session: Session[S], prompt: PlayerPrompt) -> Session[S]:
    storage = session.context.storage.with_tab_player(None)
    return replace(session, prompt=prompt).with_context(storage=storage, event="prompt")


def _link_resumes_earlier_work(session: Session[Any]) -> bool:
    """Whether a link has led to a run that builds on earlier work, or past its own lesson."""
    left_the_link = session.context.link.destination not in (MENU, session.opened)
    is_a_later_lesson = left_the_link and session.opened in session.context.course
    return is_a_later_lesson or session.state.reached in (Reached.BACK_FOR_A_STAR, Reached.PARTWAY)


def _tile_resumes_unclaimed_work(opened: Session[Any], before: Context) -> bool:
    """Whether a tile has led a child who was never asked into a run from before this tab."""
    if before.storage.is_identified(before.player) or opened.state.reached is not Reached.PARTWAY:
        return False
    return any(record.tab_copy not in before.records for record in opened.state.snapshot())
