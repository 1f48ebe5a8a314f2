"""Answers the browser's messages with scenes. docs/architecture.md lists the messages."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Generic, Protocol, assert_never

from clockwidget.activities.activity import Arrival, S
from clockwidget.drawing.art.icons import ICONS
from clockwidget.drawing.painters.live_svg import SvgPainter
from clockwidget.drawing.scenes.actions import Gesture
from clockwidget.drawing.scenes.model import Scene, Words, walk
from clockwidget.drawing.shapes import Picture
from clockwidget.learner.erasing import erasure_mark
from clockwidget.learner.record_table import TAB_PLAYER
from clockwidget.learner.records import Changes, Record, Records
from clockwidget.learner.storage import Storage, erasure_mark_name
from clockwidget.presenter import wire
from clockwidget.presenter.ahead import Ahead
from clockwidget.presenter.current_player import arrived, stepped, with_the_tabs_player
from clockwidget.presenter.ledger import Ledger
from clockwidget.presenter.messages import (
    Device,
    DeviceChanged,
    Gestured,
    Goodbye,
    Hello,
    read_message,
)
from clockwidget.presenter.session import Session

_log = logging.getLogger("clockwidget")

_NOTICES = (
    "waiting",
    "reload",
    "rerun",
    "gone",
    "stopped",
    "jupyter_stopped",
    "code",
    "fault",
    "copied",
    "not_copied",
    "copy_list",
)
_NOTICE_ICONS = {"waiting_icon": "hourglass", "gone_icon": "unplugged", "reload_icon": "restart"}


class Painter(Protocol):
    """Puts pictures where the browser can find them."""

    def start(self, density: float) -> None:
        """A page wants everything afresh, at this many pixels for each unit of a picture."""

    def paint(self, pictures: Iterable[Picture]) -> Mapping[Picture, str]:
        """Make these the pictures on show, and give the name by which the browser finds each."""

    def enclosures(self) -> Mapping[str, object]:
        """What must travel with the scene that has just been painted."""

    def stop(self) -> None:
        """No page is left."""


Step = Callable[[Session[S]], Session[S]]
# Takes a step between reading and writing some other store, such as a class board's file.
Sync = Callable[[Session[S], Step[S]], Session[S]]


@dataclass(frozen=True)
class Reply:
    content: dict[str, Any]
    buffers: list[bytes] = field(default_factory=list)


class Presenter(Generic[S]):
    """Holds one session, and keeps the pages that show it up to date.

    A host shares one `places_opened` between its presenters. A place that is opened a second time
    means that a cell has been run again. Its `painter` is used unless a page asks for SVG.
    Where pages may be far away, it `answers_ahead` the taps that each scene makes likely.
    """

    def __init__(
        self,
        session: Session[S],
        painter: Painter,
        places_opened: set[Record],
        sync: Sync[S] | None = None,
        *,
        answers_ahead: bool = False,
    ) -> None:
        self.session = session
        self.scene: Scene | None = None  # What the browser has, if it has anything.
        self._painter = self._hosts_painter = painter
        self._sync: Sync[S] = sync or (lambda session, step: step(session))
        self._places_opened = places_opened
        self._scene_number = 0  # A gesture on any other scene is stale.
        self._state_shown: S | None = None
        self._sent = wire.PageScene()
        self._answers_ahead = answers_ahead
        self._sent_ahead: dict[Gesture, wire.PageScene] = {}
        self._ledger: Ledger | None = None  # None until the first hello.
        self._changed_by_program = False

    @property
    def notices(self) -> dict[str, str]:
        """Words and icons to send ahead, for when the browser gets no answer."""
        context = self.session.context
        no_code = self.session.prompt or context.learner.is_new
        return {
            **{name: context.wording(f"notice.{name}") for name in _NOTICES},
            **{name: ICONS[icon] for name, icon in _NOTICE_ICONS.items()},
            "progress": "" if no_code else context.learner.code,
        }

    def receive(self, content: object, buffers: Sequence[bytes] = ()) -> Reply:
        """The answer to a message. After a fault, the screen stays as it was."""
        try:
            match message := read_message(content, buffers):
                case Hello():
                    return self._greet(message)
                case Gestured():
                    return self._respond(message)
                case DeviceChanged():
                    return self._refresh(message)
                case Goodbye():
                    self.clear()
                    return Reply({"type": "cleared"})
                case _:
                    assert_never(message)
        except Exception as error:
            return fault(error, content.get("id") if isinstance(content, dict) else None)

    def change(self, step: Step[S]) -> Reply | None:
        """Take a step that a program asked for. There is no reply while no page is open."""
        session = step(self.session.at_rest())
        self._changed_by_program = True
        if self.scene:
            return self._show(session)
        self.session = session
        return None

    def clear(self) -> None:
        self._painter.stop()
        self.scene, self._sent = None, wire.PageScene()

    def _greet(self, hello: Hello) -> Reply:
        """Paint everything afresh, since a new page has nothing that was drawn before it."""
        self._painter = SvgPainter() if hello.wants_svg else self._hosts_painter
        self._painter.start(hello.density)
        self._sent = wire.PageScene()
        if self._state_shown is None:  # Even if an earlier hello has ended in a fault.
            return self._open(hello)
        self._hear_from(hello.device, whole=True)
        session = self.session
        if hello.reloaded and not self.scene:
            # A notebook that was saved before its cell was run again shows this older widget.
            session = arrived(session, hello.query, Arrival.RELOAD)
        return self._show(session, hello.id, silent=True)

    def _open(self, hello: Hello) -> Reply:
        self._ledger, places = Ledger(hello.device.stored), self.session.state.snapshot().keys()
        arrival = self._arrival(hello, rerun=not self._places_opened.isdisjoint(places))
        session = _with_device(self.session, hello.device, self._ledger.stored)
        session = self._sync(session, partial(arrived, query=hello.query, arrival=arrival))
        reply = self._show(session, hello.id, silent=self._changed_by_program)
        self._places_opened.update(places)
        return reply

    def _arrival(self, hello: Hello, *, rerun: bool) -> Arrival:
        if hello.reloaded and not rerun:
            return Arrival.RELOAD
        if self._changed_by_program:
            return Arrival.PROGRAM
        return Arrival.RERUN if rerun else Arrival.OPEN

    def _respond(self, message: Gestured) -> Reply:
        scene, before = self.scene, self.session
        if not (scene and self._ledger):
            return self._nothing_new(message.id)
        is_current = message.scene == self._scene_number
        if is_current:
            self._ledger.confirm()
        self._hear_from(message.device)
        if _screen(self.session) != _screen(before):  # An erasure, or a new player, elsewhere.
            return self._show(self.session, message.id)
        action = scene.action_for(message.gesture) if is_current else None
        if action is None:
            return self._any_news(message.id)
        session = self._sync(self.session, partial(stepped, action=action))
        return self._show(session, message.id, message.gesture)

    def _refresh(self, message: DeviceChanged) -> Reply:
        if not self.scene:
            return self._nothing_new(message.id)
        self._hear_from(message.device)
        return self._any_news(message.id)

    def _any_news(self, answers: str) -> Reply:
        """Show what has changed with no gesture: another tab's stars, saving, a voice, the day."""
        assert self.scene
        has_lost_its_voice = self.scene.to_hear and not self.session.context.hears
        if has_lost_its_voice or _words(self.session.scene()) != _words(self.scene):
            return self._show(self.session, answers, silent=True)
        return self._nothing_new(answers)

    def _hear_from(self, device: Device, *, whole: bool = False) -> None:
        """Bring the session up to date with what the device says that it holds."""
        assert self._ledger
        before = self.session.context
        stored = self._ledger.merged_with_report(device.stored, before.storage.stored, whole=whole)
        self.session = _with_device(self.session, device, stored)
        if erasure_mark(self.session.context.records) not in (None, erasure_mark(before.records)):
            self.session = self.session.after_erasure()
        self.session = with_the_tabs_player(self.session)

    def _nothing_new(self, answers: str) -> Reply:
        return Reply({"type": "stale", "answers": answers, "number": self._scene_number})

    def _show(
        self,
        session: Session[S],
        answers: str = "",
        gesture: Gesture | None = None,
        *,
        silent: bool = False,
    ) -> Reply:
        """Make this the session. A `silent` scene neither moves nor speaks."""
        assert self._ledger
        scene = session.scene()
        if silent:
            scene = replace(scene, motions=(), sounds=(), announce=False, remark=(), download=None)
        ahead = Ahead.of(session, scene) if self._answers_ahead else Ahead()
        canvases = self._painter.paint([*wire.pictures(scene), *ahead.pictures()])
        sent = wire.PageScene.of(scene, canvases)
        sent_ahead = {
            Gesture(t): wire.PageScene.of(each, canvases) for t, each in ahead.scenes.items()
        }
        whole = not self._sent.elements
        # Showing the same state to another view leaves the first view's gestures good.
        repainted = silent and whole and session.state == self._state_shown
        number = self._scene_number if repainted else self._scene_number + 1
        content = {
            "type": "scene",
            "answers": answers,
            "base": None if whole else self._scene_number,
            "number": number,
            **self._news(sent, gesture),
            "ahead": {tap.target: each.difference_from(sent) for tap, each in sent_ahead.items()},
            "echoes": {t: sent.changes_for(echo, canvases) for t, echo in ahead.echoes.items()},
            **_to_store(self._ledger.writes(session.context.storage.stored)),
            **self._painter.enclosures(),
        }
        self.session, self.scene, self._state_shown = session, scene, session.state
        self._sent, self._sent_ahead, self._scene_number = sent, sent_ahead, number
        return Reply(content, [scene.download.content] if scene.download else [])

    def _news(self, scene: wire.PageScene, gesture: Gesture | None) -> dict[str, Any]:
        """How a page gets this scene from the last one. It may have it already."""
        if gesture and self._sent_ahead.get(gesture) == scene:
            return {"foreseen": gesture.target}
        return scene.difference_from(self._sent)


def fault(error: Exception, answers: object = None) -> Reply:
    """No cell would show an exception in a callback, and a child shouldn't see its traceback."""
    _log.error("The widget could not answer the browser", exc_info=error)
    return Reply({"type": "fault", "answers": answers, "cause": f"{type(error).__name__}: {error}"})


def _to_store(writes: Changes) -> dict[str, object]:
    """A scene's writes, with what the browser must know about them, since it knows no record."""
    return {
        "store": writes,
        "erasure_marks": {name: erasure_mark_name(name) for name in writes},
        "player_changed": TAB_PLAYER.stored_name in writes,
    }


def _screen(session: Session[Any]) -> tuple[object, ...]:
    return session.state, session.prompt, session.context.child


def _words(scene: Scene) -> list[str]:
    """A scene's words, which tell whether its stars, codes or warnings have changed."""
    nodes = (node for root in filter(None, (scene.page, scene.dialog)) for node in walk(root))
    labels = (
        node.text if isinstance(node, Words) else getattr(node, "label", "") for node in nodes
    )
    return [scene.status, *labels]


def _with_device(session: Session[S], device: Device, stored: Records) -> Session[S]:
    session = session.with_context(
        voices=device.voices,
        offline=device.offline,
        unsaved=device.unsaved,
        today=device.today,
        minute=device.minute,
        week_starts=device.week_starts,
    )
    return session.with_storage(Storage.of(stored), is_saved=not device.unsaved)
