"""Answers the browser's messages with scenes. docs/architecture.md lists the messages."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Protocol, assert_never

from clockwidget.activities.activity import Arrival, S
from clockwidget.art.icons import ICONS
from clockwidget.art.shapes import Picture
from clockwidget.learner.records import Records
from clockwidget.presenter import wire
from clockwidget.presenter.messages import (
    Device,
    Gestured,
    Goodbye,
    Hello,
    StorageChanged,
    read_message,
)
from clockwidget.presenter.session import Session
from clockwidget.ui.scene import Scene, Words, walk

_log = logging.getLogger("clockwidget")

_NOTICES = ("waiting", "reload", "rerun", "gone", "code", "fault", "copied")
_NOTICE_ICONS = {"waiting_icon": "hourglass", "gone_icon": "unplugged", "reload_icon": "restart"}


class Painter(Protocol):
    """Puts pictures where the browser can find them."""

    def start(self, density: float) -> None:
        """A page wants everything afresh, at this many pixels for each unit of a picture."""

    def paint(self, pictures: Iterable[Picture]) -> Mapping[Picture, str]:
        """Make these the pictures on show, and give the name by which the browser finds each."""

    def stop(self) -> None:
        """No page is left."""


@dataclass(frozen=True)
class Reply:
    content: dict[str, Any]
    buffers: list[bytes] = field(default_factory=list)


class Presenter(Generic[S]):
    """`places_opened` is shared by a host's presenters, which is how a cell run again is known."""

    def __init__(self, session: Session[S], painter: Painter, places_opened: set[str]) -> None:
        self.session = session
        self.scene: Scene | None = None  # What the browser has, if it has anything.
        self._painter = painter
        self._places_opened = places_opened
        self._number = 0  # Of that scene. A gesture on any other is stale.
        self._state_shown: S | None = None
        self._elements: dict[str, wire.Element] = {}
        self._stored: Records | None = None  # What the browser has. None until it has said.
        self._unconfirmed: dict[str, str | None] = {}  # Writes that may have been lost on the way.
        self._changed_by_program = False

    @property
    def notices(self) -> dict[str, str]:
        """Words and icons to send ahead, for when the browser gets no answer."""
        context = self.session.context
        progress = context.learner.progress
        return {
            **{name: context.wording(f"notice.{name}") for name in _NOTICES},
            **{name: ICONS[icon] for name, icon in _NOTICE_ICONS.items()},
            "progress": progress.code(context.course) if progress.earned else "",
        }

    def receive(self, content: object, buffers: Sequence[bytes] = ()) -> Reply:
        """The answer to a message. After a fault, the screen stays as it was."""
        try:
            match message := read_message(content, buffers):
                case Hello():
                    return self._greet(message)
                case Gestured():
                    return self._respond(message)
                case StorageChanged():
                    return self._refresh(message)
                case Goodbye():
                    self.clear()
                    return Reply({"type": "cleared"})
                case _:
                    assert_never(message)
        except Exception as error:
            return fault(error, content.get("id") if isinstance(content, dict) else None)

    def change(self, step: Callable[[Session[S]], Session[S]]) -> Reply | None:
        """Take a step that a program asked for. There is no reply while no page is open."""
        session = step(self.session.at_rest())
        self._changed_by_program = True
        if self.scene:
            return self._show(session)
        self.session = session
        return None

    def clear(self) -> None:
        self._painter.stop()
        self.scene, self._elements = None, {}

    def _greet(self, hello: Hello) -> Reply:
        """Paint everything afresh, since a new page has nothing that was drawn before it."""
        stored = Records().changed(hello.device.stored)
        if self._stored is None:
            self._stored = stored
            session = _on(self.session, hello.device, stored)
            session = session.arrived(hello.query, self._arrival(hello))
            again = self._changed_by_program
        else:
            # Steps taken while no page was open, or whose scene was lost, have yet to be stored.
            unsent = self.session.context.records.changes_from(self._stored)
            lost = self._unconfirmed if hello.scene != self._number else {}
            self._unconfirmed = {}
            self._learn(hello.device, stored, {**lost, **unsent})
            session, again = self.session, True
        self._painter.start(hello.density)
        self._elements = {}
        return self._show(session, hello.id, again=again)

    def _arrival(self, hello: Hello) -> Arrival:
        places = self.session.state.snapshot().keys()
        rerun = self._changed_by_program or not self._places_opened.isdisjoint(places)
        self._places_opened.update(places)
        if rerun:
            return Arrival.RERUN
        return Arrival.RELOAD if hello.reloaded else Arrival.OPEN

    def _respond(self, message: Gestured) -> Reply:
        started_afresh = self._learn_changes(message.device)
        if started_afresh and self.scene:
            return self._show(self.session, message.id)
        current = self.scene if message.scene == self._number else None
        action = current.action_for(message.gesture) if current else None
        if action is None:
            return self._nothing_new(message.id)
        self._unconfirmed = {}
        return self._show(self.session.step(action), message.id)

    def _refresh(self, message: StorageChanged) -> Reply:
        """Show what another tab has earned, or that saving has stopped or begun to work."""
        self._learn_changes(message.device)
        if self.scene is None or _words(self.session.scene()) == _words(self.scene):
            return self._nothing_new(message.id)
        return self._show(self.session, message.id, again=True)

    def _learn_changes(self, device: Device) -> bool:
        if self._stored is None:
            return False
        unsent = self.session.context.records.changes_from(self._stored)
        return self._learn(device, self._stored.changed(device.stored), unsent)

    def _learn(self, device: Device, stored: Records, unsent: Mapping[str, str | None]) -> bool:
        """Take in what the device now holds. Returns whether an erasure has reset the screen."""
        before = self.session
        erased = stored.erasure not in (None, before.context.records.erasure)
        self._stored = stored
        self.session = _on(before, device, stored if erased else stored.changed(unsent))
        if erased:
            self.session = self.session.after_erasure()
        return self.session.state != before.state

    def _nothing_new(self, answers: str) -> Reply:
        return Reply({"type": "stale", "answers": answers, "number": self._number})

    def _show(self, session: Session[S], answers: str = "", *, again: bool = False) -> Reply:
        """Make this the session. With `again`, nothing has happened that should move or speak."""
        assert self._stored is not None
        scene = session.scene()
        if again:
            scene = replace(scene, motions=(), announce=False, download=None)
        elements = wire.elements(scene, self._painter.paint(wire.pictures(scene)))
        writes = session.context.records.changes_from(self._stored)
        whole = not self._elements
        # Showing the same state to another view leaves the first view's gestures good.
        repainted = again and whole and session.state == self._state_shown
        number = self._number if repainted else self._number + 1
        content = {
            "type": "scene",
            "answers": answers,
            "base": None if whole else self._number,
            "number": number,
            "changed": wire.changes(self._elements, elements),
            "store": writes,
            **wire.beside_the_page(scene),
        }
        self.session, self.scene, self._elements, self._number = session, scene, elements, number
        self._state_shown, self._stored = session.state, session.context.records
        self._unconfirmed |= writes
        return Reply(content, [scene.download.content] if scene.download else [])


def fault(error: Exception, answers: object = None) -> Reply:
    """No cell would show an exception in a callback, and a child shouldn't see its traceback."""
    _log.error("The widget could not answer the browser", exc_info=error)
    return Reply({"type": "fault", "answers": answers, "cause": f"{type(error).__name__}: {error}"})


def _words(scene: Scene) -> list[str]:
    """Enough to tell whether stars, codes or warnings have changed."""
    nodes = (node for root in filter(None, (scene.page, scene.dialog)) for node in walk(root))
    labels = (
        node.text if isinstance(node, Words) else getattr(node, "label", "") for node in nodes
    )
    return [scene.status, *labels]


def _on(session: Session[S], device: Device, records: Records) -> Session[S]:
    return session.with_records(records).given(voices=device.voices, unsaved=device.unsaved)
