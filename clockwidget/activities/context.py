"""What every activity is given: the course, what the device stores, and who is playing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from clockwidget.activities.preferences import Preferences, Switch
from clockwidget.clock.time import DAY
from clockwidget.course.lesson import Course, LessonSpec
from clockwidget.drawing.art.backs import USUAL_BACK
from clockwidget.drawing.shapes import Picture
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue, base_language, in_region
from clockwidget.language.home import beside
from clockwidget.learner.access import Access
from clockwidget.learner.classes import GUEST, Child
from clockwidget.learner.learner import Learner
from clockwidget.learner.players import Player
from clockwidget.learner.records import Records
from clockwidget.learner.rewards import chosen_back
from clockwidget.learner.storage import Storage
from clockwidget.links.addresses import site_page
from clockwidget.links.options import LinkOptions

# Whether the static site would open on this device with no network. Other hosts say nothing.
Offline = Literal["", "ready", "fetching", "not_ready", "never"]


@dataclass(frozen=True)
class Destination:
    """Something that a link can open. With an `emblem`, it has a large tile in the menu."""

    title: Callable[[Catalogue], str]
    notebook: str = "start.ipynb"  # What a link to JupyterLab opens.
    emblem: Callable[[], Picture] | None = None
    days_until_again: int | None = None  # After which its link begins a finished run again.


@dataclass(frozen=True, kw_only=True)
class Context:
    course: Course
    destinations: Mapping[str, Destination]  # By the name that a link gives as `lesson=`.
    seed: int  # For all that is random in the next step. The session changes it at each one.
    preferences: Preferences = Preferences()
    given: frozenset[Switch] = frozenset()  # The preferences that a program has named.
    voices: frozenset[str] = frozenset()  # The languages whose voices haven't all failed.
    storage: Storage = field(default_factory=Storage)
    child: Child = GUEST
    today: int = 0  # By the device's date, in days from 1970.
    minute: int = 0  # By the device's clock, from midnight.
    week_starts: int = 0  # In the device's region, with Monday as 1. It is 0 if that isn't known.
    unsaved: bool = False  # The device's storage is full or blocked.
    offline: Offline = ""
    link: LinkOptions = LinkOptions()
    on_the_board: bool = False  # A class board keeps the player's records, and alone erases them.
    reported: bool | None = None  # Whether a class board has all that this page has done, if any.
    site: str = ""  # The address of the static site that this page is on, if it is on one.
    link_to_here: Callable[[LinkOptions], str] | None = None  # None if the host isn't known.
    is_the_desk: bool = False
    access: Access = Access()  # The settings that a scene is made for. The session fills them in.
    in_home_language: bool = False  # The scene is wanted only for its instruction.
    has_menu: bool = False  # Whether there is a menu to go home to.
    dialog: str = ""  # The dialog that is open, by the target of its button.
    event: Literal["", "dialog", "prompt", "switch"] = ""  # What has just opened, or been used.

    @property
    def wording(self) -> Catalogue:
        wording = in_region(self.preferences.lang, self.week_starts)
        if self.in_home_language and self.home_lang:
            return beside(self.home_lang, wording)
        return wording.for_teachers if self.is_the_desk else wording

    @property
    def home_lang(self) -> str:
        """The child's home language, if it is another than the lesson's."""
        home = self.access.home_lang
        return "" if base_language(home) == base_language(self.preferences.lang) else home

    @property
    def hears(self) -> bool:
        return self.preferences.sound and base_language(self.preferences.lang) in self.voices

    @property
    def moment(self) -> int:
        """Minutes from 1970, by the device's own date and clock."""
        return self.today * DAY + self.minute

    @property
    def player(self) -> Player | None:
        return self.child.player

    @property
    def records(self) -> Records:
        """The current player's records."""
        return self.storage[self.child]

    def storage_with(self, records: Records) -> Storage:
        """The device's storage, with these as the current player's records."""
        return self.storage.with_records(self.child, records)

    def random(self, purpose: str) -> SeededRandom:
        return SeededRandom(purpose, self.seed)

    @property
    def new_seed(self) -> int:
        """The seed for a run or a deal that this step begins."""
        return self.random("seed").short_seed()

    @property
    def run_seed(self) -> int:
        """The link's seed, or else a new one."""
        return self.new_seed if self.link.seed is None else self.link.seed

    @cached_property
    def learner(self) -> Learner:
        return Learner(self.course, self.records, self.child, self.today)

    def learner_of(self, child: Child) -> Learner:
        return Learner(self.course, self.storage.whole(child), child, self.today)

    def page_of(self, notebook: str) -> str:
        """The link to one of the notebooks, from a page that is beside it."""
        return f"{site_page(notebook) if self.site else notebook}?lang={self.preferences.lang}"

    def lesson_at(self, destination: str) -> LessonSpec | None:
        """A destination's lesson: one of the course, or the one that the link carries."""
        carried = self.link.material and self.link.material.lesson
        return (
            carried
            if carried and carried.destination == destination
            else self.course.get(destination)
        )

    @property
    def back(self) -> str:
        return chosen_back(self.records) or USUAL_BACK
