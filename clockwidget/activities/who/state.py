"""Each prompt that can stand in front of a screen."""

from dataclasses import dataclass

from clockwidget.activities.device.state import DeviceScreen
from clockwidget.activities.preferences import Preferences
from clockwidget.learner.classes import Child, SchoolClass


@dataclass(frozen=True)
class PickClass:
    """The device's classes and its guest, for a link that doesn't say which is here."""


@dataclass(frozen=True)
class ResumeOrNew:
    """Two pictures, for an unfinished run of the guest's that may be another child's."""

    destination: str


@dataclass(frozen=True)
class PickAnimal:
    school_class: SchoolClass
    back_to: PickClass | ResumeOrNew | None = None


@dataclass(frozen=True)
class HandOver:
    """All the animals, opened by a player who may come back to their own `preferences`."""

    school_class: SchoolClass
    preferences: Preferences


@dataclass(frozen=True)
class IsThisYours:
    """Asks the child who is playing whether the work of `source` is theirs."""

    source: Child


PlayerPrompt = PickClass | ResumeOrNew | PickAnimal | HandOver | IsThisYours | DeviceScreen
