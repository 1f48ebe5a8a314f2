"""What can be done at the menu: progress codes, card backs, and erasing a player."""

from dataclasses import dataclass, replace
from typing import Literal, Self, assert_never

from clockwidget.activities.actions import (
    AskToErase,
    Erase,
    ErasingAction,
    Keep,
    TypeWord,
    UndoErasing,
)
from clockwidget.activities.activity import Arrival, State
from clockwidget.activities.context import Context
from clockwidget.core.errors import UserError
from clockwidget.drawing.scenes.actions import Action
from clockwidget.learner import erasing, moves
from clockwidget.learner.classes import Child
from clockwidget.learner.progress_code import ProgressCode
from clockwidget.learner.records import Records
from clockwidget.learner.storage import Storage
from clockwidget.links.options import OFF


@dataclass(frozen=True)
class TypeCode(Action):
    text: str


@dataclass(frozen=True)
class LoadCode(Action):
    pass


@dataclass(frozen=True)
class AnswerForCode(Action):
    is_mine: bool


@dataclass(frozen=True)
class UndoMove(Action):
    pass


MenuAction = TypeCode | LoadCode | AnswerForCode | UndoMove | ErasingAction
MenuEvent = Literal[
    "",
    "open",
    "mistyped",
    "is_it_yours",
    "given_back",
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
    asked_about: ProgressCode | None = None  # A code that waits for a yes or a no.
    loaded: tuple[ProgressCode, Child] | None = None  # What a code has just brought, and to whom.
    event: MenuEvent = "open"

    @property
    def new_child(self) -> Child | None:
        return self.loaded[1] if self.loaded else None

    def step(self, action: MenuAction, context: Context) -> Self:
        match action:
            case TypeCode(text):
                return replace(self, typed_code=text)
            case LoadCode():
                return self._asking_about_the_code(context)
            case AnswerForCode(is_mine):
                return self._with_code_loaded(context) if is_mine else self.after_dialog()
            case UndoMove():
                move = moves.to_undo(context.learner_of(context.child))
                return replace(self, typed_code=move.code if move else "", event="given_back")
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
        return replace(self, typed_word=None, asked_about=None)

    def restore(self, records: Records, arrival: Arrival, context: Context) -> Self:
        return replace(self, refused=context.link.refused) if arrival is Arrival.BAD_LINK else self

    def save(self, before: Self, context: Context) -> Storage:
        if self.event == "given_back":
            learner = context.learner_of(context.child)
            return moves.undone(context.storage, learner, moves.to_undo(learner))
        records = context.records
        if self.event == "erased":
            records = erasing.erased(records, context.today, context.random("erasure"))
        elif self.event == "unerased":
            records = erasing.unerased(records)
        elif self.loaded:
            records = moves.with_code(
                context.learner_of(context.child), self.loaded[0], context.moment
            )
        return context.storage_with(records)

    def _asking_about_the_code(self, context: Context) -> Self:
        try:
            code = ProgressCode.parse(self.typed_code, context.course)
        except UserError:
            return replace(self, event="mistyped")
        return replace(self, asked_about=code, event="is_it_yours")

    def _with_code_loaded(self, context: Context) -> Self:
        code = self.asked_about
        assert code
        starless: MenuEvent = "no_stars" if code.is_empty else "placed"
        event: MenuEvent = "loaded" if code.progress.has_stars else starless
        loaded = code, who_would_get(code, context)
        return replace(self, loaded=loaded, asked_about=None, typed_code="", event=event)


def who_would_get(code: ProgressCode, context: Context) -> Child:
    """A classmate's code is its own child's. Any other is for whoever is playing."""
    school_class = context.child.school_class
    is_this_class = code.stamp.class_number == school_class.number
    if context.player and code.player and is_this_class and context.link.school_class != OFF:
        return Child(school_class, code.player)
    return context.child
