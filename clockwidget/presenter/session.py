"""One page's state: the screen that is open, and all that outlasts it. Every step is pure."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, Self

from clockwidget.activities import registry
from clockwidget.activities.actions import (
    MENU,
    CloseDialog,
    Open,
    OpenDialog,
    SetLanguage,
    SetSound,
)
from clockwidget.activities.activity import Arrival, S
from clockwidget.activities.context import Context, Preferences
from clockwidget.activities.menu.state import MenuState
from clockwidget.course.lesson import Course
from clockwidget.learner.records import Records, tab_copy
from clockwidget.ui.actions import Action
from clockwidget.ui.scene import Scene

PREFERENCES_RECORD = "1.audience"
OPENED_RECORD = "1.start"


@dataclass(frozen=True)
class Session(Generic[S]):
    """A session with a menu changes from one kind of state to another, so its `S` is `Any`."""

    state: S
    context: Context
    opened: str = MENU  # The destination that the menu or the link opened.
    closed_dialog: str = ""  # Its button gets the focus back.

    @classmethod
    def of(cls, state: S, course: Course, preferences: Preferences) -> Self:
        """One activity by itself."""
        destinations = registry.destinations(course)
        return cls(
            state, Context(course=course, destinations=destinations, preferences=preferences)
        )

    @staticmethod
    def with_menu(course: Course, preferences: Preferences) -> "Session[Any]":
        return Session.of(MenuState(), course, preferences).with_context(has_menu=True)

    def with_context(self, **context: Any) -> Self:
        return replace(self, context=replace(self.context, **context))

    def at_rest(self) -> Self:
        return replace(self, state=self.state.at_rest(), closed_dialog="").with_context(event="")

    def step(self, action: Action) -> Self:
        rested, preferences = self.at_rest(), self.context.preferences
        if action.closes_dialog:
            rested = replace(rested, closed_dialog=self.context.dialog).with_context(dialog="")
        match action:
            case SetLanguage(lang):
                return rested._preferring(replace(preferences, lang=lang))
            case SetSound(on):
                return rested._preferring(replace(preferences, sound=on))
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
        records = state.saved(self.state, self.context)
        return session.with_context(records=records).remembered(on_device=opened != self.opened)

    def with_records(self, records: Records) -> Self:
        """With the device's records as they now are, whichever tab has changed them."""
        return self.with_context(records=records.without_stale_tab_copies())

    def after_erasure(self) -> Self:
        return replace(self, state=self.state.after_erasure()).remembered(on_device=False)

    def scene(self) -> Scene:
        context, scene = self.context, registry.scene(self.state, self.context)
        if scene.dialog:
            scene = replace(scene, tick=None)
        if context.event == "dialog":
            scene = replace(scene, focus="close")
        elif self.closed_dialog:
            scene = replace(scene, focus=self.closed_dialog)
        return replace(
            scene,
            speech=scene.speech if context.preferences.sound else "",
            announce=scene.announce or context.event == "switch",
            lang=context.preferences.lang,
        )

    def opening(self, destination: str, records: Records, arrival: Arrival) -> Self:
        state: Any = registry.opened(destination, self.context)
        state = state.restore(records, arrival, self.context)
        return replace(self, state=state, opened=state.destination or destination)

    def _preferring(self, preferences: Preferences) -> Self:
        return self.with_context(preferences=preferences, event="switch").remembered(on_device=True)

    def remembered(self, *, on_device: bool) -> Self:
        """With this tab's copies up to date, so that a reload comes back to exactly here.

        With `on_device`, the switches and the open destination are also what a new tab finds.
        """
        context = self.context
        shared: dict[str, object] = {PREFERENCES_RECORD: vars(context.preferences)}
        if context.has_menu:
            shared[OPENED_RECORD] = {"link": context.link.query, "opened": self.opened}
        copies = {
            tab_copy(name): value for name, value in {**shared, **self.state.snapshot()}.items()
        }
        return self.with_context(
            records=context.records.with_all(copies | shared if on_device else copies)
        )
