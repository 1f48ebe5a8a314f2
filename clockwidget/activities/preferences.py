"""The language and the sound, and which of them a child has switched."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, Literal

from clockwidget.core.checks import flag
from clockwidget.language.catalogue import language

Switch = Literal["lang", "sound"]
SWITCHES: tuple[Switch, ...] = ("lang", "sound")


@dataclass(frozen=True)
class Preferences:
    """They go with the child from one activity to the next."""

    lang: str = "en"
    sound: bool = True
    asked_for: str = "en/on"  # What the link or the cell chose, before any switch was used.

    @classmethod
    def of(cls, lang: object, sound: object = True) -> "Preferences":
        tag, on = language(lang), flag("sound", sound)
        return cls(tag, on, asked_for=f"{tag}/{'on' if on else 'off'}")

    @classmethod
    def parse(cls, saved: Any) -> "Preferences":
        asked = cls(asked_for=str(saved["asked_for"])).unswitched()
        return replace(asked, lang=language(saved["lang"]), sound=flag("sound", saved["sound"]))

    def __getitem__(self, switch: Switch) -> Any:
        return getattr(self, switch)

    @property
    def switched(self) -> list[Switch]:
        return [each for each in SWITCHES if self[each] != self.unswitched()[each]]

    def unswitched(self) -> "Preferences":
        """The preferences that the link or the cell asked for."""
        lang, _, sound = self.asked_for.partition("/")
        return self.of(lang, sound == "on")

    def asking_for(self, switch: Switch, value: object) -> "Preferences":
        """As if the cell had chosen this in the first place."""
        asked = {each: self.unswitched()[each] for each in SWITCHES} | {switch: value}
        return self.with_switches_of(self.of(**asked), [switch])

    def with_switches_of(self, other: "Preferences", switches: Collection[Switch]) -> "Preferences":
        """With these switches as `other` has them, and as they were asked for there."""
        lang, sound = (other if each in switches else self for each in SWITCHES)
        asked = self.of(lang.unswitched().lang, sound.unswitched().sound)
        return replace(asked, lang=lang.lang, sound=sound.sound)
