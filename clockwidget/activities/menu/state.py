"""The menu's own business: progress codes, and erasing the device."""

from dataclasses import dataclass, replace
from typing import Literal, Self, assert_never

from clockwidget.activities.activity import State
from clockwidget.activities.context import Context
from clockwidget.errors import UserError
from clockwidget.learner.progress import Progress
from clockwidget.learner.records import Records
from clockwidget.ui.actions import Action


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
class KeepEverything(Action):
    pass


@dataclass(frozen=True)
class EraseEverything(Action):
    closes_dialog = True


MenuAction = TypeCode | LoadCode | AskToErase | KeepEverything | EraseEverything


@dataclass(frozen=True, kw_only=True)
class MenuState(State[MenuAction]):
    refused: tuple[str, ...] = ()  # The link's options that made no sense.
    typed_code: str = ""
    loaded: Progress | None = None  # The stars that a code has just brought.
    event: Literal["", "open", "mistyped", "loaded", "sure", "erased"] = "open"

    def step(self, action: MenuAction, context: Context) -> Self:
        match action:
            case TypeCode(text):
                return replace(self, typed_code=text)
            case LoadCode():
                try:
                    loaded = Progress.parse(self.typed_code, context.course)
                except UserError:
                    return replace(self, event="mistyped")
                return replace(self, loaded=loaded, typed_code="", event="loaded")
            case AskToErase():
                return replace(self, event="sure")
            case KeepEverything():
                return self
            case EraseEverything():
                return replace(self, event="erased")
            case _:
                assert_never(action)

    def at_rest(self) -> Self:
        return replace(self, event="", loaded=None)

    def saved(self, before: Self, context: Context) -> Records:
        if self.event == "erased":
            return context.records.erased()
        return context.learner.with_stars(self.loaded) if self.loaded else context.records
