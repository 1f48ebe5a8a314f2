"""Who is playing, and so whose records a page uses: when to ask, and what each answer does.

Nothing here guesses. A child is known only from a card, a code, or their own tap.
"""

from dataclasses import replace
from typing import Any

from clockwidget.activities.actions import (
    AskWho,
    CancelPrompt,
    GoOn,
    LookForWork,
    Open,
    PlayAs,
    PromptAction,
    SayWhose,
    ShowAnimals,
    ShowDevice,
)
from clockwidget.activities.activity import Arrival, Reached, S
from clockwidget.activities.context import Context
from clockwidget.activities.device.state import DeviceAction, DeviceScreen
from clockwidget.activities.who.state import (
    HandOver,
    IsThisYours,
    PickAnimal,
    PickClass,
    PlayerPrompt,
    ResumeOrNew,
)
from clockwidget.drawing.scenes.actions import Action
from clockwidget.learner import moves
from clockwidget.learner.classes import GUEST, NO_NAME, Child, SchoolClass
from clockwidget.learner.record_table import NOT_MINE
from clockwidget.links.options import MENU, OFF
from clockwidget.presenter.opening import opened_for, with_link
from clockwidget.presenter.session import Session


def arrived(session: Session[S], query: str | None, arrival: Arrival) -> Session[S]:
    """The session once a page has loaded. `query` is None where no link opened it, as in a cell."""
    session = with_link(session, query or "")
    storage = session.context.storage.without_expired(session.context.today)
    session = session.with_context(storage=storage)
    link, in_tab = session.context.link, storage.tab_child
    if not session.asks_who:
        return opened_for(in_tab or GUEST, session, arrival)
    if storage.tab_is_asking and arrival is Arrival.RELOAD:
        arrival = Arrival.OPEN
    if in_tab and (arrival is Arrival.RELOAD or query is None):
        return opened_for(in_tab, session, arrival)
    if link.opens_device:
        screen = DeviceScreen(school_class=link.class_to_ask or NO_NAME, was_asking=True)
        return _asking(session, screen)
    if link.player:
        return _identified(Child(link.class_to_ask or NO_NAME, link.player), session)
    if prompt := _first_prompt(session.context):
        return _asking(session, prompt)
    opened = opened_for(GUEST, session, arrival)
    if query is not None and arrival is Arrival.OPEN and _link_resumes_earlier_work(opened):
        return _asking(session, ResumeOrNew(opened.opened))
    return opened


def stepped(session: Session[S], action: Action) -> Session[S]:
    """The session after an action, which may answer the prompt or bring it up."""
    if isinstance(session.prompt, DeviceScreen) and isinstance(action, DeviceAction):
        screen, storage = session.prompt.step(action, session.context)
        return replace(session.at_rest(), prompt=screen).with_storage(storage)
    if isinstance(action, PromptAction):
        return _answered(session.at_rest().with_context(dialog=""), action)
    after = session.step(action)
    if isinstance(action, Open) and _tile_resumes_unclaimed_work(after, session.context):
        return _showing(session.at_rest(), ResumeOrNew(after.opened))
    return after


def with_the_tabs_player(session: Session[S]) -> Session[S]:
    """Switch to the tab's current player, whom another widget may have changed."""
    child = session.context.storage.tab_child
    is_waiting = isinstance(session.prompt, PickClass | PickAnimal)
    if child and session.asks_who and (child != session.context.child or is_waiting):
        return opened_for(child, session.at_rest().playing_as(child), Arrival.IDENTIFIED)
    return session


def _answered(session: Session[S], action: PromptAction) -> Session[S]:
    context, prompt = session.context, session.prompt
    child, storage = context.child, context.storage
    match action, prompt:
        case AskWho(), _:
            # The next child is asked in the teacher's language, and not in the last child's.
            unswitched = session.with_context(preferences=context.preferences.unswitched())
            school_class = context.link.class_to_ask or child.school_class
            return _asking(unswitched, HandOver(school_class, context.preferences))
        case ShowAnimals(school_class), PickClass() | ResumeOrNew() as back_to:
            return _asking(session, PickAnimal(school_class, back_to))
        case PlayAs(chosen), HandOver() if chosen == child:
            return _answered(session.playing_as(child), CancelPrompt())
        case PlayAs(chosen), PickAnimal(back_to=ResumeOrNew()):  # They said it isn't theirs.
            return _identified(chosen, session, declining=GUEST)
        case PlayAs(chosen), _:
            return _identified(chosen, session)
        case GoOn(), ResumeOrNew(destination):
            opened = opened_for(GUEST, session, Arrival.IDENTIFIED)
            return opened if opened.opened == destination else opened.step(Open(destination))
        case LookForWork(), None:
            return _with_unclaimed_work_offered(
                session.with_records(context.records.without(NOT_MINE))
            )
        case SayWhose(is_mine=True), IsThisYours(source):
            learner, random = context.learner_of(child), context.random("erasure")
            storage = moves.moved(storage, source, learner, context.moment, random)
            return _with_unclaimed_work_offered(session.with_storage(storage))
        case SayWhose(), IsThisYours(source):
            storage = moves.declined(storage, source, child)
            return _with_unclaimed_work_offered(session.with_storage(storage))
        case ShowDevice(), _:
            shown = (
                prompt.school_class
                if isinstance(prompt, PickAnimal | HandOver)
                else _usual_class(context)
            )
            return _showing(session, DeviceScreen(school_class=shown, was_asking=bool(prompt)))
        case CancelPrompt(), DeviceScreen(was_asking=True):
            return _asking(session, _first_prompt(context) or PickAnimal(NO_NAME))
        case CancelPrompt(), DeviceScreen():
            return replace(session, prompt=None)
        case CancelPrompt(), PickAnimal(back_to=PickClass() | ResumeOrNew() as back_to):
            return _asking(session, back_to)
        case CancelPrompt(), PickAnimal():
            return _identified(child, session)
        case CancelPrompt(), HandOver(preferences=preferences):
            back = session.with_context(storage=storage.with_tab_child(child))
            return replace(back, prompt=None).with_context(preferences=preferences, event="switch")
    raise AssertionError(f"This prompt has no {action}")


def _first_prompt(context: Context) -> PickClass | PickAnimal | None:
    """What a page must ask before it opens. Only a device that has had no animal asks nothing."""
    if context.link.class_to_ask:
        return PickAnimal(context.link.class_to_ask)
    known = [each for each in context.storage.children if not each.school_class.belongs_to_a_board]
    if context.link.school_class == OFF or not known:
        return None
    is_one_group = len(known) > 1 and all(each.school_class == NO_NAME for each in known)
    return PickAnimal(NO_NAME) if is_one_group else PickClass()


def _identified(child: Child, session: Session[S], *, declining: Child | None = None) -> Session[S]:
    """The session once a child has said who they are. A switch used at the prompt is theirs."""
    chosen = session.playing_as(child).with_context(preferences=session.context.preferences)
    if declining:
        chosen = chosen.with_storage(moves.declined(chosen.context.storage, declining, child))
    return _with_unclaimed_work_offered(chosen)


def _with_unclaimed_work_offered(session: Session[S]) -> Session[S]:
    context = session.context
    opened = opened_for(context.child, session, Arrival.IDENTIFIED)
    source = moves.source_to_ask_about(context.child, context.storage, context.course)
    return _showing(opened, IsThisYours(source)) if source else opened


def _usual_class(context: Context) -> SchoolClass:
    is_a_guest = context.player is None
    return (
        next(iter(context.storage.classes), NO_NAME) if is_a_guest else context.child.school_class
    )


def _asking(session: Session[S], prompt: PlayerPrompt) -> Session[S]:
    """With a prompt, and with nobody playing in this tab until it is answered."""
    storage = session.context.storage.with_tab_child(None)
    return _showing(session.with_context(storage=storage), prompt)


def _showing(session: Session[S], prompt: PlayerPrompt) -> Session[S]:
    return replace(session, prompt=prompt).with_context(event="prompt")


def _link_resumes_earlier_work(session: Session[Any]) -> bool:
    """Whether a link has led to a run that builds on earlier work, or past its own lesson."""
    link = session.context.link
    left_the_link = link.destination not in (MENU, session.opened)
    is_a_later_lesson = left_the_link and session.opened in session.context.course
    builds_on_work = session.state.reached in (Reached.BACK_FOR_A_STAR, Reached.PARTWAY)
    return link.school_class != OFF and (is_a_later_lesson or builds_on_work)


def _tile_resumes_unclaimed_work(opened: Session[Any], before: Context) -> bool:
    """Whether a tile has led the guest into a run from before this tab."""
    may_be_another = before.player is None and before.link.school_class != OFF
    if not may_be_another or opened.state.reached is not Reached.PARTWAY:
        return False
    return any(record.tab_copy not in before.records for record in opened.state.snapshot())
