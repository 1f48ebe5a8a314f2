"""What an activity is made of: a state that takes steps, and a view of that state."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, ClassVar, Generic, Self, TypeVar

from clockwidget.activities.context import Context, Destination
from clockwidget.course.lesson import Course
from clockwidget.drawing.scenes.actions import Action
from clockwidget.drawing.scenes.model import Scene
from clockwidget.learner.access import Access
from clockwidget.learner.classes import Child
from clockwidget.learner.record_table import PREFERENCES
from clockwidget.learner.records import Record, Records
from clockwidget.learner.run_status import RunStatus
from clockwidget.learner.storage import Storage
from clockwidget.questions.views.actions import Give

A = TypeVar("A", bound=Action)

Snapshot = Mapping[Record, object]  # JSON values, by the records that hold them.


class Arrival(Enum):
    """How a screen came to be opened, which decides how much of a saved place comes back."""

    OPEN = auto()  # From a link, a tile or a cell.
    IDENTIFIED = auto()  # From a link, by a child who has said who they are.
    RELOAD = auto()
    RERUN = auto()  # The same cell has been run again.
    PROGRAM = auto()  # A program has already changed the state, so its choices stand.
    BAD_LINK = auto()  # From a link with options that made no sense.

    @property
    def shows_results(self) -> bool:
        """Whether a finished run is surely this child's own."""
        return self in (Arrival.RELOAD, Arrival.IDENTIFIED)


class Reached(Enum):
    """How far a child is through a run of questions."""

    START = auto()
    BACK_FOR_A_STAR = auto()  # At the start of a run that leaves out the skills already shown.
    PARTWAY = auto()
    END = auto()

    @classmethod
    def of(cls, *, begun: bool, finished: bool) -> "Reached":
        return cls.END if finished else cls.PARTWAY if begun else cls.START


class State(ABC, Generic[A]):
    """All that one screen knows, as a frozen dataclass. `A` is the union of its actions."""

    # Whether it must know who is playing even when it is by itself, with no menu.
    is_personal: ClassVar[bool] = False
    preferences_record: ClassVar[Record] = PREFERENCES

    @abstractmethod
    def step(self, action: A, context: Context) -> Self:
        """The state after an action. Any randomness, and the date, come from the context."""

    def is_an_answer(self, action: Action) -> bool:
        """Whether this action would be marked at one tap, so that a slip would be a mistake."""
        return isinstance(action, Give) and not action.checked

    def access(self, context: Context) -> Access:
        """The settings of whoever is to answer."""
        return context.learner.access

    def at_rest(self) -> Self:
        """With nothing having just happened, so that no motion or speech is played twice."""
        return self

    def after_dialog(self) -> Self:
        """The state once a dialog has closed."""
        return self

    def after_erasure(self, context: Context) -> Self:
        """The state once another tab, or a class board, has erased the player."""
        return self

    @property
    def destination(self) -> str:
        """Its name in a link, for a screen that can move from one destination to another."""
        return ""

    @property
    def reached(self) -> Reached:
        return Reached.START

    @property
    def is_finished(self) -> bool:
        """Whether the last answer has been given, even if its end isn't on show yet."""
        return self.reached is Reached.END

    @property
    def run_status(self) -> RunStatus | None:
        return None

    def code(self, context: Context) -> str:
        """The code for the teacher, once the end is reached."""
        return ""

    @property
    def new_child(self) -> Child | None:
        """Who the latest step has shown the child to be."""
        return None

    def snapshot(self) -> Snapshot:
        """The place that the screen has reached. The tab keeps a copy, for a reload."""
        return {}

    def save(self, before: Self, context: Context) -> Storage:
        """The storage after the step that led here from `before`."""
        if self.snapshot() == before.snapshot():
            return context.storage
        return context.storage_with(context.records.with_all(self.snapshot()))

    def restore(self, records: Records, arrival: Arrival, context: Context) -> Self:
        """The state at its saved place, if this arrival should go back there."""
        return self


class KeptInTab(State[A]):
    """A state that outlasts a reload and a visit to the menu. A new tab or cell starts afresh."""

    @abstractmethod
    def restored(self, saved: Any) -> Self:
        """The state that the one record of its snapshot holds. Damage raises an error."""

    def restore(self, records: Records, arrival: Arrival, context: Context) -> Self:
        if arrival is not Arrival.RELOAD and not context.has_menu:
            return self
        (record,) = self.snapshot()
        return records.read(record, self.restored, self)


S = TypeVar("S", bound=State[Any])


@dataclass(frozen=True, kw_only=True)
class Activity(Generic[S]):
    """A screen: its kind of state, its view, and the destinations by which links can open it."""

    state: type[S]
    scene: Callable[[S, Context], Scene]
    destinations: Callable[[Course], Mapping[str, Destination]] = lambda course: {}
    opened: Callable[[str, Context], S] | None = None  # A fresh state for one of its destinations.
