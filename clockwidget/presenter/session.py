"""One page's state: the screen that is open, and all that outlasts it. Every step is pure."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Any, Generic, Self

from clockwidget.activities.actions import (
    ChooseBack,
    CloseDialog,
    Confirm,
    Open,
    OpenDialog,
    SayAtHome,
    SetAccess,
    SetLanguage,
    SetSound,
    Wait,
)
from clockwidget.activities.activity import Arrival, S
from clockwidget.activities.context import Context
from clockwidget.activities.preferences import Preferences, Switch
from clockwidget.activities.who.state import PlayerPrompt
from clockwidget.activities.who.view import prompt_scene
from clockwidget.drawing.scenes.actions import Action
from clockwidget.drawing.scenes.model import Scene, Tick
from clockwidget.language.home import beside
from clockwidget.language.prose import sentences
from clockwidget.language.speech import for_a_voice
from clockwidget.learner.access import Access
from clockwidget.learner.classes import Child
from clockwidget.learner.erasing import without_stale_tab_copies
from clockwidget.learner.packing import unpacked_for_play
from clockwidget.learner.record_table import ACCESS, LAST_OPENED
from clockwidget.learner.records import Record, Records
from clockwidget.learner.rewards import with_back
from clockwidget.learner.storage import Storage
from clockwidget.links.options import MENU
from clockwidget.presenter import bookmarks
from clockwidget.presenter.access import awaiting_confirmation, with_home_words
from clockwidget.presenter.screens import Screens

_TRY_THE_BOARD_AGAIN = Tick(5_000, Wait())


@dataclass(frozen=True)
class Session(Generic[S]):
    """One page's state and context. With a menu the state changes class, so `S` is `Any`."""

    state: S
    context: Context
    screens: Screens
    first_state: S  # What each new player starts from, where there is no menu.
    opened: str = MENU  # The destination that the menu or the link opened.
    prompt: PlayerPrompt | None = None  # It hides the state until someone says who is playing.
    closed_dialog: str = ""  # Its button gets the focus back.
    held: Action | None = None  # An answer that waits for the child to confirm it.
    home_words: str = ""  # The instruction that has just been asked for in the home language.
    just_finished: bool = False  # The latest step has ended a run.

    @property
    def asks_who(self) -> bool:
        return self.context.has_menu or self.state.is_personal

    def with_context(self, **context: Any) -> Self:
        return replace(self, context=replace(self.context, **context))

    def at_rest(self) -> Self:
        """Ready for another step: with nothing having just happened, and with a new seed."""
        rested = replace(
            self,
            state=self.state.at_rest(),
            closed_dialog="",
            held=None,
            home_words="",
            just_finished=False,
        )
        return rested.with_context(event="", seed=self.context.random("next").below(2**128))

    def step(self, action: Action) -> Self:
        rested, preferences = self.at_rest(), self.context.preferences
        if action.closes_dialog:
            state = rested.state.after_dialog()
            rested = replace(rested, state=state, closed_dialog=self.context.dialog)
            rested = rested.with_context(dialog="")
        match action:
            case SetLanguage(lang):
                return rested._preferring(replace(preferences, lang=lang), "lang")
            case SetSound(on):
                return rested._preferring(replace(preferences, sound=on), "sound")
            case ChooseBack(back):
                return rested.with_records(with_back(self.context.records, back))
            case SetAccess(access):
                return rested.with_records(self.context.records.written(ACCESS, access.as_json()))
            case SayAtHome():
                context = replace(self.context, access=self._access, in_home_language=True)
                at_home = self.screens.scene(self.state, context)
                words = at_home.instruction or at_home.speech or at_home.status
                return replace(rested, held=self.held, home_words=self.home_words or words)
            case Confirm() if held := self.held:
                return rested.changed(lambda state: state.step(held, rested.context))
            case _ if self.state.is_an_answer(action) and "confirm" in self._access.needs:
                return replace(rested, held=action)
            case OpenDialog(name):
                return rested.with_context(dialog=name, event="dialog")
            case CloseDialog() | Wait():
                return rested
            case Open(destination):
                opened = rested.opening(destination, self.context.records, Arrival.OPEN)
                return opened.with_place_saved(on_device=True)
        return rested.changed(lambda state: state.step(action, rested.context))

    def changed(self, change: Callable[[S], S]) -> Self:
        """With the state changed, and whatever that earns or reaches saved."""
        state = change(self.state)
        opened = state.destination or self.opened
        session = replace(self, state=state, opened=opened)
        if state.new_child:
            session = session.playing_as(state.new_child)
        session = session.with_context(storage=state.save(self.state, session.context))
        if state.is_finished and not self.state.is_finished:
            session = session.with_records(bookmarks.after_finishing(opened, session.context))
            session = replace(session, just_finished=True)
        return session.with_place_saved(on_device=opened != self.opened)

    def opening(self, destination: str, records: Records, arrival: Arrival) -> Self:
        """With a destination's screen open, at the place that `records` have for it."""
        state = self.screens.fresh_state(destination, self.context)
        state = state.restore(records, arrival, self.context)
        return replace(self, state=state, opened=state.destination or destination)

    def playing_as(self, child: Child) -> Self:
        """With the child who has said who they are, and without the last child's preferences."""
        context, preferences = self.context, self.context.preferences
        return self.with_context(
            child=child,
            storage=context.storage.with_chosen(child),
            preferences=preferences if child == context.child else preferences.unswitched(),
        )

    def with_records(self, records: Records) -> Self:
        return self.with_context(storage=self.context.storage_with(records))

    def with_storage(self, storage: Storage, *, is_saved: bool = False) -> Self:
        """With the device's records as they now are, whichever tab has changed them."""
        records = unpacked_for_play(storage[self.context.child], are_saved=is_saved)
        return self.with_context(storage=storage).with_records(without_stale_tab_copies(records))

    def after_erasure(self) -> Self:
        state = self.state.after_erasure(self.context)
        return replace(self, state=state).with_place_saved(on_device=False)

    def with_place_saved(self, *, on_device: bool) -> Self:
        """With this tab's copies up to date, so that a reload comes back to exactly here.

        With `on_device`, a new tab also finds the open destination.
        """
        if self.prompt:
            return self
        context, records = self.context, self.context.records
        shared: dict[Record, object] = {}
        if context.has_menu:
            records = bookmarks.after_opening(self.opened, context)
            shared[LAST_OPENED] = {"link": context.link.identity, "opened": self.opened}
        preferences = {self.state.preferences_record: vars(context.preferences)}
        snapshot = {**shared, **preferences, **self.state.snapshot()}
        copies = {record.tab_copy: value for record, value in snapshot.items()}
        return self.with_records(records.with_all(copies | shared if on_device else copies))

    def with_switches_saved(self, switches: Collection[Switch]) -> Self:
        """Only a switch is saved for another day, so that no page's own settings replace one."""
        if self.prompt or not switches:
            return self
        records, now = self.context.records, self.context.preferences
        record = self.state.preferences_record
        saved = records.read(record, Preferences.parse, Preferences())
        return self.with_records(
            records.written(record, vars(saved.with_switches_of(now, switches)))
        )

    def given(self, switch: Switch, value: object) -> Self:
        """With a preference that a program has set. It is this page's alone, and no child's."""
        context = self.context
        preferences = context.preferences.asking_for(switch, value)
        session = self.with_context(preferences=preferences, given=context.given | {switch})
        return session.with_context(event="switch").with_place_saved(on_device=False)

    def scene(self) -> Scene:
        context, sound = self.context, self.context.preferences.sound
        # The player prompt has nobody's settings, since the next child mustn't get the last one's.
        scene = prompt_scene(self.prompt, context) if self.prompt else self._scene_for_this_child()
        is_idle = self.prompt or self.state.is_finished or self.opened == MENU
        if context.reported is False and is_idle:
            scene = replace(scene, tick=_TRY_THE_BOARD_AGAIN)
        if scene.dialog:
            scene = replace(scene, tick=None)
        if context.event == "dialog":
            scene = replace(scene, focus="close")
        elif self.closed_dialog:
            scene = replace(scene, focus=self.closed_dialog)
        return replace(
            scene,
            speech=for_a_voice(scene.speech, context.wording) if sound else "",
            to_hear=sentences(scene.to_hear),
            sounds=scene.sounds if sound else (),
            remark=scene.remark if sound else (),
            muted=not sound,
            announce=scene.announce or context.event == "switch",
            lang=context.wording.lang,
            right_to_left=context.wording.is_right_to_left,
        )

    @property
    def _access(self) -> Access:
        return Access() if self.context.is_the_desk else self.state.access(self.context)

    def _scene_for_this_child(self) -> Scene:
        access = self._access
        context = self.context if access == Access() else replace(self.context, access=access)
        scene = self.screens.scene(self.state, context)
        if "confirm" in access.needs:  # A quicker reply to the right answer would give it away.
            scene = replace(scene, likely=tuple(t for t in scene.likely if t in ("next", "check")))
        if self.held:
            scene = awaiting_confirmation(scene, self.held, context.wording)
        if self.home_words and context.home_lang:
            home = beside(context.home_lang, context.wording)
            scene = with_home_words(scene, self.home_words, home)
        return replace(scene, needs=access.needs)

    def _preferring(self, preferences: Preferences, switch: Switch) -> Self:
        switched = self.with_context(preferences=preferences, event="switch")
        return switched.with_switches_saved([switch]).with_place_saved(on_device=True)
