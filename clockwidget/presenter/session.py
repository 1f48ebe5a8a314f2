"""One page's state: the screen that is open, and all that outlasts it. Every step is pure."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, Self

from clockwidget.activities import registry
from clockwidget.activities.actions import (
    MENU,
    ChooseBack,
    CloseDialog,
    Open,
    OpenDialog,
    SetLanguage,
    SetSound,
)
from clockwidget.activities.activity import Arrival, Reached, S
from clockwidget.activities.context import Context, Preferences
from clockwidget.activities.door import Door, door_scene
from clockwidget.activities.menu.state import MenuState
from clockwidget.course.lesson import Course
from clockwidget.drawing.scenes.actions import Action
from clockwidget.drawing.scenes.model import Scene
from clockwidget.learner.erasing import without_stale_tab_copies
from clockwidget.learner.players import Player
from clockwidget.learner.records import OPENED_RECORD, PREFERENCES_RECORD, Records, tab_copy
from clockwidget.learner.rewards import with_back
from clockwidget.learner.storage import Storage
from clockwidget.presenter.bookmarks import with_finish, with_visit


@dataclass(frozen=True)
class Session(Generic[S]):
    """A session with a menu changes from one kind of state to another, so its `S` is `Any`."""

    state: S
    context: Context
    first_state: S  # What each new player starts from, where there is no menu.
    opened: str = MENU  # The destination that the menu or the link opened.
    refused: tuple[str, ...] = ()  # The link's options that made no sense.
    door: Door | None = None  # It hides the state until someone has answered.
    closed_dialog: str = ""  # Its button gets the focus back.
    just_finished: bool = False  # The latest step has ended a run.

    @classmethod
    def of(cls, state: S, course: Course, preferences: Preferences) -> Self:
        """One activity by itself."""
        destinations = registry.destinations(course)
        context = Context(course=course, destinations=destinations, preferences=preferences)
        return cls(state, context, first_state=state, opened=state.destination or MENU)

    @staticmethod
    def with_menu(course: Course, preferences: Preferences) -> "Session[Any]":
        return Session.of(MenuState(), course, preferences).with_context(has_menu=True)

    @property
    def asks_who(self) -> bool:
        return self.context.has_menu or self.state.is_personal

    def with_context(self, **context: Any) -> Self:
        return replace(self, context=replace(self.context, **context))

    def at_rest(self) -> Self:
        rested = replace(self, state=self.state.at_rest(), closed_dialog="", just_finished=False)
        return rested.with_context(event="")

    def step(self, action: Action) -> Self:
        rested, preferences = self.at_rest(), self.context.preferences
        if action.closes_dialog:
            state = rested.state.after_dialog()
            rested = replace(rested, state=state, closed_dialog=self.context.dialog)
            rested = rested.with_context(dialog="")
        match action:
            case SetLanguage(lang):
                return rested._preferring(replace(preferences, lang=lang))
            case SetSound(on):
                return rested._preferring(replace(preferences, sound=on))
            case ChooseBack(back):
                return rested._with_records(with_back(self.context.records, back))
            case OpenDialog(name):
                return rested.with_context(dialog=name, event="dialog")
            case CloseDialog():
                return rested
            case Open(destination):
                opened = rested.opening(destination, self.context.records, Arrival.OPEN)
                return opened.remembered(on_device=True)
        return rested.changed(lambda state: state.step(action, rested.context))

    def changed(self, change: Callable[[S], S]) -> Self:
        """With the state changed, and whatever that earns or reaches saved."""
        state = change(self.state)
        opened = state.destination or self.opened
        session = replace(self, state=state, opened=opened)
        if state.new_player:
            session = session.playing_as(state.new_player)
        session = session._with_records(state.saved(self.state, session.context))
        others = state.saved_for_the_tab(self.state, session.context)
        session = session.with_context(storage=replace(session.context.storage, others=others))
        if state.reached is Reached.END and self.state.reached is not Reached.END:
            session = session._with_records(with_finish(session.context, opened))
            session = replace(session, just_finished=True)
        return session.remembered(on_device=opened != self.opened)

    def playing_as(self, player: Player) -> Self:
        """For a child who has said who they are. The last child's switches are not theirs."""
        context = self.context
        preferences = (
            context.preferences.unswitched() if player != context.player else context.preferences
        )
        storage = context.storage.with_chosen(player)
        return self.with_context(player=player, storage=storage, preferences=preferences)

    def with_storage(self, storage: Storage) -> Self:
        """With the device's records as they now are, whichever tab has changed them."""
        records = without_stale_tab_copies(storage[self.context.player])
        return self.with_context(storage=storage)._with_records(records)

    def after_erasure(self) -> Self:
        return replace(self, state=self.state.after_erasure()).remembered(on_device=False)

    def scene(self) -> Scene:
        context, sound = self.context, self.context.preferences.sound
        scene = door_scene(self.door, context) if self.door else registry.scene(self.state, context)
        if scene.dialog:
            scene = replace(scene, tick=None)
        if context.event == "dialog":
            scene = replace(scene, focus="close")
        elif self.closed_dialog:
            scene = replace(scene, focus=self.closed_dialog)
        return replace(
            scene,
            speech=scene.speech if sound else "",
            sounds=scene.sounds if sound else (),
            muted=not sound,
            announce=scene.announce or context.event == "switch",
            lang=context.preferences.lang,
        )

    def opening(self, destination: str, records: Records, arrival: Arrival) -> Self:
        state: Any = registry.opened(destination, self.context)
        state = state.restore(records, arrival, self.context)
        return replace(self, state=state, opened=state.destination or destination)

    def _preferring(self, preferences: Preferences) -> Self:
        return self.with_context(preferences=preferences, event="switch").remembered(on_device=True)

    def _with_records(self, records: Records) -> Self:
        context = self.context
        return self.with_context(storage=context.storage.with_share(context.player, records))

    def remembered(self, *, on_device: bool) -> Self:
        """With this tab's copies up to date, so that a reload comes back to exactly here.

        With `on_device`, the switches and the open destination are also what a new tab finds.
        """
        if self.door:
            return self
        context = self.context
        shared: dict[str, object] = {PREFERENCES_RECORD: vars(context.preferences)}
        records = context.records
        if context.has_menu:
            records = with_visit(context, self.opened)
            shared[OPENED_RECORD] = {"link": context.link.identity, "opened": self.opened}
        copies = {
            tab_copy(name): value for name, value in {**shared, **self.state.snapshot()}.items()
        }
        return self._with_records(records.with_all(copies | shared if on_device else copies))
