"""What all activities share: language, sound, dialogs, stars, and resuming."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from clockwidget.activities.saved import Records, record, restore, saved_progress, star_records
from clockwidget.checks import flag
from clockwidget.language.catalogue import Catalogue, catalogue, language
from clockwidget.lessons.progress import Progress
from clockwidget.scene.icons import ICONS
from clockwidget.scene.model import Gesture, Scene, Stack

TICK = "tick"
Event = Literal[
    "",
    "open",
    "sheet",
    "switch",  # Of language or sound.
    # The table.
    "deal",
    "resume",
    "pick",
    "turn",
    "place",
    "drop",
    "miss",
    "undo",
    "hint",
    # The clock.
    "wind",
    "sweep",
    # A lesson.
    "right",
    "wrong",
    "repeat",
    # The menu.
    "mistyped",
    "loaded",
    "forgot",
    # The chance lab.
    "guessed",
    "played",
]

_NOTICES = ("waiting", "reload", "rerun", "gone", "code", "fault", "copied")
_NOTICE_ICONS = {"waiting": "hourglass", "gone": "unplugged", "reload": "restart"}


@dataclass(frozen=True)
class Audience:
    """Who is listening. It goes with the child from one activity to the next."""

    lang: str = "en"
    sound: bool = True
    voices: frozenset[str] = frozenset()  # The languages that the device can speak.
    has_menu: bool = False  # Whether there is a start page to go home to.
    asked_for: str = ""  # The link's or the cell's choice, which a saved switch may override.

    @classmethod
    def of(cls, lang: object, sound: object) -> "Audience":
        tag, on = language(lang), flag("sound", sound)
        return cls(tag, on, asked_for=f"{tag}/{'on' if on else 'off'}")

    @property
    def hears(self) -> bool:
        return self.sound and self.lang.partition("-")[0] in self.voices


@dataclass(frozen=True)
class Visit:
    """What the browser knows when it first shows an activity."""

    records: Records = field(default_factory=dict)
    query: str = ""
    reloaded: bool = False  # The page was reloaded, as opposed to opened from a link.
    first_in_kernel: bool = True  # No other widget in this kernel has had the same place.


@dataclass(frozen=True, kw_only=True)
class Activity(ABC):
    audience: Audience = Audience()
    progress: Progress = Progress()
    saved: Records = field(default_factory=dict)  # The browser's storage, as last known.
    opener: str = ""  # The button of a dialog that has just closed, which gets the focus back.
    sheet: str = ""  # The dialog that is open.
    event: Event = "open"  # What has just happened, which decides the motion and the speech.

    @property
    def say(self) -> Catalogue:
        return catalogue(self.audience.lang)

    @property
    def place_name(self) -> str:
        """The record that holds the place in this activity, if it keeps one."""
        return ""

    def at_rest(self) -> Self:
        """With nothing having just happened."""
        return replace(self, event="", opener="")

    def respond(self, gesture: Gesture) -> Self:
        """The state after a gesture on one of the scene's controls."""
        calm = self.at_rest()
        kind, _, value = gesture.target.partition("-")
        if kind == "lang":
            return replace(calm.with_audience(lang=value), event="switch")
        if kind == "mute":
            return replace(calm.with_audience(sound=not self.audience.sound), event="switch")
        if gesture.target == "close":
            return replace(calm, sheet="", opener=self.sheet)
        if gesture.target in ("settings", "help", "codes"):
            return replace(calm, sheet=gesture.target, event="sheet")
        return calm._act(gesture)

    def scene(self) -> Scene:
        scene = self._scene()
        notices = {name: self.say(f"notice.{name}") for name in _NOTICES}
        notices |= {f"{name}_icon": ICONS[icon] for name, icon in _NOTICE_ICONS.items()}
        if self.sheet:
            scene = replace(scene, sheet=self._sheet(), tick_after=None, focus="")
        if self.event == "sheet":
            scene = replace(scene, focus="close")
        elif self.opener:
            scene = replace(scene, focus=self.opener)
        return replace(
            scene,
            speech=scene.speech if self.audience.sound else "",
            announce=scene.announce or self.event == "switch",
            lang=self.audience.lang,
            notices=notices | {"progress": self.progress.code if self.progress.earned else ""},
        )

    def with_audience(self, **changes: Any) -> Self:
        return replace(self, audience=replace(self.audience, **changes))

    def records(self) -> dict[str, str]:
        """All that should now be in the browser's storage."""
        audience = self.audience
        switches = {"asked_for": audience.asked_for, "lang": audience.lang, "sound": audience.sound}
        place = self._place()
        kept = {} if place is None else record(self.place_name, place)
        return {**self.saved, **record("audience", switches), **star_records(self.progress), **kept}

    def visited(self, visit: Visit) -> Self:
        """This activity with its saved stars and switches, and back at its saved place."""
        known = replace(
            self, saved=visit.records, progress=self.progress | saved_progress(visit.records)
        )
        known = restore(visit.records, "audience", known._switched, known)
        return known.resumed() if visit.reloaded else known.continued()

    def resumed(self) -> Self:
        """Exactly at the saved place, as after a reload."""
        return restore(self.saved, self.place_name, self._at_place, self)

    def continued(self) -> Self:
        """At the saved place if that still makes sense, as when opened from a link or a tile."""
        return self.resumed()

    def _switched(self, saved: Any) -> Self:
        if saved["asked_for"] != self.audience.asked_for:
            return self
        return self.with_audience(lang=language(saved["lang"]), sound=flag("sound", saved["sound"]))

    def _place(self) -> object:
        """What to save as JSON, or None while there is nothing worth overwriting a place for."""
        return None

    def _at_place(self, saved: Any) -> Self:
        return self

    def _sheet(self) -> Stack | None:
        return None

    @abstractmethod
    def _act(self, gesture: Gesture) -> Self: ...

    @abstractmethod
    def _scene(self) -> Scene: ...
