"""What can be done at the menu: progress codes, card backs, and erasing a player."""

from dataclasses import dataclass, replace
from typing import Literal, Self, assert_never

from clockwidget.activities.activity import Arrival, State
from clockwidget.activities.context import Context
from clockwidget.core.errors import UserError
from clockwidget.drawing.scenes.actions import Action
from clockwidget.learner import erasing
from clockwidget.learner.players import Player
from clockwidget.learner.progress_code import ProgressCode
from clockwidget.learner.records import Records
from clockwidget.learner.storage import Storage


@dataclass(frozen=True)
class TypeCode(Action):
    text: str


@dataclass(frozen=True)
class LoadCode(Action):
    pass


@dataclass(frozen=True)
class AskToErase(Action):
    pass


@dataclass(frozen=True)
class TypeWord(Action):
    text: str


@dataclass(frozen=True)
class Keep(Action):
    pass


@dataclass(frozen=True)
class Erase(Action):
    pass


@dataclass(frozen=True)
class UndoErasing(Action):
    pass


MenuAction = TypeCode | LoadCode | AskToErase | TypeWord | Keep | Erase | UndoErasing
MenuEvent = Literal[
    "",
    "open",
    "mistyped",
    "loaded",
    "placed",
    "no_stars",
    "sure",
    "wrong_word",
    "erased",
    "unerased",
]


@dataclass(frozen=True, kw_only=True)
class MenuState(State[MenuAction]):
    refused: tuple[str, ...] = ()  # The link's options that made no sense.
    typed_code: str = ""
    typed_word: str | None = None  # What a grown-up has typed to erase. None until it is asked for.
    loaded: ProgressCode | None = None  # What a code has just brought.
    event: MenuEvent = "open"

    @property
    def new_player(self) -> Player | None:
        return self.loaded.player if self.loaded else None

    def step(self, action: MenuAction, context: Context) -> Self:
        match action:
            case TypeCode(text):
                return replace(self, typed_code=text)
            case LoadCode():
                return self._with_code_loaded(context)
            case AskToErase():
                return replace(self, typed_word="", event="sure")
            case TypeWord(text):
                return replace(self, typed_word=text)
            case Keep():
                return replace(self, typed_word=None)
            case Erase() if erasing.is_the_erase_word(self.typed_word or ""):
                return replace(self, typed_word=None, event="erased")
            case Erase():
                return replace(self, event="wrong_word")
            case UndoErasing():
                return replace(self, event="unerased")
            case _:
                assert_never(action)

    def at_rest(self) -> Self:
        return replace(self, event="", loaded=None)

    def after_dialog(self) -> Self:
        """Clear the typed confirmation word, so that a child can't use it to erase."""
        return replace(self, typed_word=None)

    def restore(self, records: Records, arrival: Arrival, context: Context) -> Self:
        return replace(self, refused=context.link.refused) if arrival is Arrival.BAD_LINK else self

    def save(self, before: Self, context: Context) -> Storage:
        records = context.records
        if self.event == "erased":
            records = erasing.erased(records, context.today, context.random("erasure"))
        elif self.event == "unerased":
            records = erasing.unerased(records)
        elif self.loaded:
            records = context.learner.with_code(self.loaded)
        return context.storage_with(records)

    def _with_code_loaded(self, context: Context) -> Self:
        try:
            loaded = ProgressCode.parse(self.typed_code, context.course)
        except UserError:
            return replace(self, event="mistyped")
        starless: MenuEvent = "no_stars" if loaded.is_empty else "placed"
        event: MenuEvent = "loaded" if loaded.progress.has_stars else starless
        return replace(self, loaded=loaded, typed_code="", event=event)
