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
from clockwidget.checks import flag, one_of
from clockwidget.course.lesson import Course
from clockwidget.language.catalogue import language
from clockwidget.learner.places import saved_place
from clockwidget.learner.records import Records, tab_copy
from clockwidget.teacher.options import LinkOptions
from clockwidget.ui.actions import Action
from clockwidget.ui.scene import Scene

_PREFERENCES = "1.audience"
_OPENED = "1.start"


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
        return Session.of(MenuState(), course, preferences).given(has_menu=True)

    def given(self, **context: Any) -> Self:
        return replace(self, context=replace(self.context, **context))

    def at_rest(self) -> Self:
        return replace(self, state=self.state.at_rest(), closed_dialog="").given(event="")

    def arrived(self, query: str, arrival: Arrival) -> Self:
        """When a page first shows it: with the link's options, and back at any saved place."""
        records = self.context.records
        source = records.as_this_tab_left_them() if arrival is Arrival.RELOAD else records
        if self.context.has_menu:
            session = self._following_link(query, source, arrival)
        else:
            session = replace(self, state=self.state.restore(source, arrival, self.context))
        return source.read(_PREFERENCES, session._switched, session)._noted(on_device=True)

    def step(self, action: Action) -> Self:
        calm, preferences = self.at_rest(), self.context.preferences
        if action.closes_dialog:
            calm = replace(calm, closed_dialog=self.context.dialog).given(dialog="")
        match action:
            case SetLanguage(lang):
                return calm._preferring(replace(preferences, lang=lang))
            case SetSound(on):
                return calm._preferring(replace(preferences, sound=on))
            case OpenDialog(name):
                return calm.given(dialog=name, event="dialog")
            case CloseDialog():
                return calm
            case Open(destination):
                opened = calm._opening(destination, self.context.records, Arrival.OPEN)
                return opened._noted(on_device=True)
        return calm.changed(lambda state: state.step(action, calm.context))

    def changed(self, change: Callable[[S], S]) -> Self:
        """With the state changed, and whatever that earns or reaches saved."""
        state = change(self.state)
        opened = state.destination or self.opened
        session = replace(self, state=state, opened=opened)
        records = state.saved(self.state, self.context)
        return session.given(records=records)._noted(on_device=opened != self.opened)

    def with_records(self, records: Records) -> Self:
        """With the device's records as they now are, whichever tab has changed them."""
        return self.given(records=records.without_stale_tab_copies())

    def after_erasure(self) -> Self:
        return replace(self, state=self.state.after_erasure())._noted(on_device=False)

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

    def _following_link(self, query: str, records: Records, arrival: Arrival) -> Self:
        link, refused = LinkOptions.parse(query, self.context.destinations)
        asked = self.context.preferences
        sound = asked.sound if link.sound is None else link.sound
        session = self.given(link=link, preferences=Preferences.of(link.lang or asked.lang, sound))
        last_opened = records.read(_OPENED, session._opened_by_this_link, None)
        if arrival is Arrival.RELOAD and last_opened and not (refused and last_opened == MENU):
            return session._opening(last_opened, records, arrival)
        if refused:
            menu: Any = MenuState(refused=tuple(refused))
            return replace(session, state=menu)
        if link.destination == MENU and last_opened and not self._finished(last_opened):
            return session._opening(last_opened, records, Arrival.OPEN)
        return session._opening(link.destination, records, Arrival.OPEN)

    def _opened_by_this_link(self, saved: Any) -> str | None:
        if saved["link"] != self.context.link.query:
            return None
        return one_of("opened", saved["opened"], self.context.destinations)

    def _finished(self, destination: str) -> bool:
        lesson = self.context.course.get(destination)
        if lesson is None:
            return False
        place = saved_place(self.context.records, lesson)
        return (
            place.run.finished if place else self.context.learner.progress.stars(lesson) is not None
        )

    def _opening(self, destination: str, records: Records, arrival: Arrival) -> Self:
        state: Any = registry.opened(destination, self.context)
        state = state.restore(records, arrival, self.context)
        return replace(self, state=state, opened=state.destination or destination)

    def _switched(self, saved: Any) -> Self:
        """A switch that was used holds for as long as the link or cell asks for the same."""
        asked_for = self.context.preferences.asked_for
        if saved["asked_for"] != asked_for:
            return self
        switched = Preferences(language(saved["lang"]), flag("sound", saved["sound"]), asked_for)
        return self.given(preferences=switched)

    def _preferring(self, preferences: Preferences) -> Self:
        return self.given(preferences=preferences, event="switch")._noted(on_device=True)

    def _noted(self, *, on_device: bool) -> Self:
        """With this tab's copies up to date, so that a reload comes back to exactly here.

        With `on_device`, the switches and the open destination are also what a new tab finds.
        """
        context = self.context
        shared: dict[str, object] = {_PREFERENCES: vars(context.preferences)}
        if context.has_menu:
            shared[_OPENED] = {"link": context.link.query, "opened": self.opened}
        copies = {
            tab_copy(name): value for name, value in {**shared, **self.state.snapshot()}.items()
        }
        return self.given(
            records=context.records.with_all(copies | shared if on_device else copies)
        )
