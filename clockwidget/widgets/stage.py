"""The one widget that shows any activity. It passes gestures in and scenes out, and judges none."""

import logging
import os
import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar

import anywidget
import traitlets
from IPython.display import display

from clockwidget.activities.base import TICK, Activity
from clockwidget.language.catalogue import language
from clockwidget.paint.canvas import Easel
from clockwidget.paint.svg import scene_svg
from clockwidget.scene.model import Scene
from clockwidget.widgets import bundle, fallback, wire
from clockwidget.widgets.messages import Gestured, Goodbye, Hello, read_message

A = TypeVar("A", bound=Activity)

_log = logging.getLogger("clockwidget")
_visited_places: set[str] = set()


class Stage(anywidget.AnyWidget, Generic[A]):
    """Subclasses declare traits, and say how they map to the activity in `_mirrored` and `_set`."""

    _esm = bundle.script()
    _css = bundle.styles()
    _notices = traitlets.Dict().tag(sync=True)  # Sent ahead, for when the kernel can't answer.
    _still = traitlets.Unicode().tag(sync=True)  # Shown until, or instead of, the live scene.

    lang = traitlets.Unicode("en")
    sound = traitlets.Bool(True)

    _lock: Any = None

    def __init__(self, activity: A) -> None:
        self._activity = activity
        self._scene: Scene | None = None  # What the browser has, if it has anything.
        self._number = 0
        self._elements: dict[str, wire.Element] = {}
        self._records: dict[str, str] | None = None  # None until the browser has been read.
        self._easel: Easel | None = None
        self._touched = False
        super().__init__(_notices=dict(activity.scene().notices))
        self._lock = threading.RLock()  # Gestures may arrive on another thread than the cell's.
        self._mirror()
        self.observe(self._on_trait, list(self._mirrored(activity)))
        self.on_msg(self._on_message)

    def close(self) -> None:
        """Remove every view, and free the canvases."""
        if self._lock and self.comm is not None:
            with self._lock:
                self._clear()
                self.layout.close()
        super().close()

    def _mirrored(self, activity: A) -> dict[str, object]:
        return {"lang": activity.audience.lang, "sound": activity.audience.sound}

    def _set(self, activity: A, name: str, value: Any) -> A:
        return activity.with_audience(**{name: value})

    @traitlets.validate("lang")
    def _valid_lang(self, proposal: Any) -> str:
        return language(proposal.value)

    def _change(self, step: Callable[[A], A]) -> None:
        """Take a step that Python, not the browser, asked for."""
        with self._lock:
            self._touched = True
            self._show(step(self._activity.at_rest()))

    def _on_trait(self, change: Any) -> None:
        if self._mirrored(self._activity)[change.name] != getattr(self, change.name):
            self._change(lambda activity: self._set(activity, change.name, change.new))

    def _mirror(self) -> None:
        # Read afresh for each trait, because an observer of one may change another.
        for name in self._mirrored(self._activity):
            self.set_trait(name, self._mirrored(self._activity)[name])

    def _on_message(self, _: object, content: object, buffers: Sequence[bytes]) -> None:
        with self._lock:
            try:
                match read_message(content, buffers):
                    case Hello() as hello:
                        self._greet(hello)
                    case Gestured() as gestured:
                        self._respond(gestured)
                    case Goodbye():
                        self._clear()
                        self.send({"type": "cleared"})
            except Exception as error:
                # An exception here would show in no cell.
                _log.exception("The widget could not answer the browser")
                sender = content.get("id") if isinstance(content, dict) else None
                self.send(
                    {
                        "type": "fault",
                        "answers": sender,
                        "cause": f"{type(error).__name__}: {error}",
                    }
                )

    def _greet(self, hello: Hello) -> None:
        """Paint everything afresh, since a new page has nothing that was drawn before it."""
        activity = self._activity.with_audience(voices=hello.voices)
        first = self._records is None
        if first:
            unvisited = not self._touched and activity.place_name not in _visited_places
            _visited_places.update(filter(None, [activity.place_name]))
            activity = activity.visited(replace(hello.visit, first_in_kernel=unvisited))
            self._records = dict(hello.visit.records)
        old = self._easel
        self._easel, self._elements = Easel(max(hello.density, old.density if old else 0)), {}
        try:
            self._show(activity, hello.id, again=not first or self._touched)
        finally:
            if old:
                old.close()

    def _respond(self, message: Gestured) -> None:
        scene, target = self._scene, message.gesture.target
        ticks = target == TICK and scene is not None and scene.tick_after is not None
        if message.scene != self._number or not (
            ticks or (scene and scene.offers(message.gesture))
        ):
            self.send({"type": "stale", "answers": message.id, "number": self._number})
            return
        self._show(
            self._activity.with_audience(voices=message.voices).respond(message.gesture), message.id
        )

    def _show(self, activity: A, answers: str = "", *, again: bool = False) -> None:
        """Make this the state. If its scene can't be built, the old state stands."""
        if self._easel:
            scene = activity.scene()
            if again:
                scene = replace(scene, motions=(), announce=False, download=None, forgets=False)
            elements = wire.elements(scene, self._easel.paint(wire.pictures(scene)))
            self._send_scene(scene, elements, activity.records(), answers, moves_on=not again)
        self._activity = activity
        self._mirror()

    def _send_scene(
        self,
        scene: Scene,
        elements: dict[str, wire.Element],
        records: dict[str, str],
        answers: str,
        *,
        moves_on: bool,
    ) -> None:
        stored = {} if scene.forgets else self._records or {}
        message = {
            "type": "scene",
            "answers": answers,
            "base": self._number if self._elements else None,
            "number": self._number + moves_on,
            "changed": wire.changes(self._elements, elements),
            "motions": [wire.motion(motion) for motion in scene.motions],
            "store": {name: text for name, text in records.items() if stored.get(name) != text},
            "download": scene.download and [scene.download.name, scene.download.media_type],
        }
        for name in ("status", "speech", "announce", "focus", "tick_after", "forgets", "lang"):
            message[name] = getattr(scene, name)
        self._scene, self._elements, self._records = scene, elements, stored | records
        self._number += moves_on
        self._notices = dict(scene.notices)
        self.send(message, [scene.download.content] if scene.download else None)

    def _clear(self) -> None:
        if self._easel:
            self._easel.close()
        self._easel, self._scene, self._elements = None, None, {}

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        formats, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        # Under Voilà a page is always live, and a picture would only slow its loading.
        if not os.environ.get("VOILA_KERNEL_ID"):
            scene = self._activity.scene()
            formats["text/plain"] = scene.status
            if picture := scene_svg(scene):
                self._still = fallback.data_address(picture)
                formats |= fallback.still_formats(picture, scene.status)
        return formats, metadata

    def _ipython_display_(self) -> None:
        if self.comm is None:
            return
        formats, metadata = self._repr_mimebundle_()
        display(formats, metadata=metadata, raw=True)
        if "text/html" in formats:
            display(fallback.understudy(formats["text/html"]), raw=True)
