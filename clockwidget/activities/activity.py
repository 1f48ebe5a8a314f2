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
from clockwidget.learner.players import Player
from clockwidget.learner.records import Records, tab_copy
from clockwidget.teacher.board.model import Standing

A = TypeVar("A", bound=Action)


class Arrival(Enum):
    """How a screen came to be opened, which decides how much of a saved place comes back."""

    OPEN = auto()  # From a link, a tile or a cell.
    RETURN = auto()  # From a link, by a child who has said who they are.
    RELOAD = auto()
    RERUN = auto()  # The same cell has been run again.
    PROGRAM = auto()  # A program has already changed the state, so its choices stand.

    @property
    def shows_results(self) -> bool:
        """Whether a finished run is surely this child's own."""
        return self in (Arrival.RELOAD, Arrival.RETURN)


class Reached(Enum):
    """How far a child is through a run of questions."""

    START = auto()
    PARTWAY = auto()
    END = auto()

    @classmethod
    def of(cls, *, begun: bool, finished: bool) -> "Reached":
        return cls.END if finished else cls.PARTWAY if begun else cls.START


class State(ABC, Generic[A]):
    """All that one screen knows, as a frozen dataclass. `A` is the union of its actions."""

    # Whether it must know who is playing even when it is by itself, with no menu.
    is_personal: ClassVar[bool] = False

    @abstractmethod
    def step(self, action: A, context: Context) -> Self: ...

    def at_rest(self) -> Self:
        """With nothing having just happened, so that no motion or speech is played twice."""
        return self

    @property
    def destination(self) -> str:
        """Its name in a link, for a screen that can move from one destination to another."""
        return ""

    @property
    def reached(self) -> Reached:
        return Reached.START

    @property
    def standing(self) -> Standing | None:
        """How its questions are going, for the class board."""
        return None

    def code(self, context: Context) -> str:
        """What it has for the teacher, once its end is reached."""
        return ""

    @property
    def new_player(self) -> Player | None:
        """The player whom the latest step has shown the child to be."""
        return None

    def after_dialog(self) -> Self:
        return self

    def snapshot(self) -> Mapping[str, object]:
        """The place that it has reached, as JSON by the name of its record."""
        return {}

    def restore(self, records: Records, arrival: Arrival, context: Context) -> Self:
        """Back at its saved place, where that makes sense."""
        return self

    def saved(self, before: Self, context: Context) -> Records:
        """The player's records, after the step that led here from `before`."""
        unchanged = self.snapshot() == before.snapshot()
        return context.records if unchanged else context.records.with_all(self.snapshot())

    def saved_for_the_tab(self, before: Self, context: Context) -> Records:
        """The same, for the records that are no player's."""
        return context.storage.others

    def after_erasure(self) -> Self:
        """Once the player's records have been erased from another tab."""
        return self


class KeptInTab(State[A]):
    """A state that outlasts a reload and a visit to the menu. A new tab or cell starts afresh."""

    @abstractmethod
    def restored(self, saved: Any) -> Self:
        """From what `snapshot` gave. It raises an error if that is damaged."""

    def restore(self, records: Records, arrival: Arrival, context: Context) -> Self:
        if arrival is not Arrival.RELOAD and not context.has_menu:
            return self
        (name,) = self.snapshot()
        return records.read(tab_copy(name), self.restored, self)

    def saved(self, before: Self, context: Context) -> Records:
        return context.records


S = TypeVar("S", bound=State[Any])


@dataclass(frozen=True, kw_only=True)
class Activity(Generic[S]):
    """A screen's entry in the registry. Only one that links can open has the last two."""

    state: type[S]
    scene: Callable[[S, Context], Scene]
    destinations: Callable[[Course], Mapping[str, Destination]] = lambda course: {}
    opened: Callable[[str, Context], S] | None = None  # A fresh state for one of its destinations.
