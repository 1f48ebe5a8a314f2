"""What a grown-up can do with the classes on a device."""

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
from clockwidget.activities.context import Context
from clockwidget.drawing.scenes.actions import Action
from clockwidget.learner import erasing, moves
from clockwidget.learner.classes import Child, SchoolClass
from clockwidget.learner.packing import packed
from clockwidget.learner.scans import Scan, is_taken_back, scans
from clockwidget.learner.storage import Storage


@dataclass(frozen=True)
class ShowClass(Action):
    school_class: SchoolClass


@dataclass(frozen=True)
class BringScanned(Action):
    pass


@dataclass(frozen=True)
class UndoBringing(Action):
    pass


DeviceAction = ShowClass | BringScanned | UndoBringing | ErasingAction
DeviceEvent = Literal["", "wrong_word", "erased", "unerased", "brought", "unbrought"]


@dataclass(frozen=True, kw_only=True)
class DeviceScreen:
    school_class: SchoolClass
    was_asking: bool  # Closing it goes back to asking who is playing, and not to the menu.
    typed_word: str | None = None  # What a grown-up has typed to erase. None until it is asked for.
    brought: tuple[Child, ...] = ()
    event: DeviceEvent = ""

    def scanned(self, context: Context) -> list[Scan]:
        """The class's scans that have something which this device lacks."""

        def is_news(scan: Scan) -> bool:
            if is_taken_back(scan.progress, scan.child, found):
                return False
            own = context.learner_of(scan.child)
            return moves.with_code(own, scan.progress, context.moment) != own.records

        found = scans(context.storage.device, context.course)
        return [s for s in found if s.child.school_class == self.school_class and is_news(s)]

    def step(self, action: DeviceAction, context: Context) -> tuple[Self, Storage]:
        screen, storage = replace(self, event=""), context.storage
        match action:
            case ShowClass(school_class):
                return replace(screen, school_class=school_class, brought=()), storage
            case BringScanned():
                return screen._with_scanned_brought(context)
            case UndoBringing():
                for child in self.brought:
                    learner = replace(context, storage=storage).learner_of(child)
                    storage = moves.undone(storage, learner, moves.to_undo(learner))
                return replace(screen, brought=(), event="unbrought"), storage
            case AskToErase():
                return replace(screen, typed_word=""), storage
            case TypeWord(text):
                return replace(screen, typed_word=text), storage
            case Keep():
                return replace(screen, typed_word=None), storage
            case Erase() if erasing.is_the_erase_word(self.typed_word or ""):
                erased = replace(screen, typed_word=None, brought=(), event="erased")
                return erased, self._erased(context)
            case Erase():
                return replace(screen, event="wrong_word"), storage
            case UndoErasing():
                for child in storage.children_in(self.school_class):
                    storage = storage.with_records(child, erasing.unerased(storage[child]))
                return replace(screen, event="unerased"), storage
            case _:
                assert_never(action)

    def _with_scanned_brought(self, context: Context) -> tuple[Self, Storage]:
        storage, brought = context.storage, []
        for scan in self.scanned(context):
            before = replace(context, storage=storage).learner_of(scan.child)
            after = moves.with_code(before, scan.progress, context.moment)
            if after != before.records:  # Another scan may have had the same.
                storage = storage.with_records(scan.child, after)
                brought.append(scan.child)
        return replace(self, brought=tuple(brought), event="brought"), storage

    def _erased(self, context: Context) -> Storage:
        """The class's records are packed as they are put aside, so that there is room at once."""
        storage = context.storage
        for child in storage.children_in(self.school_class):
            records = erasing.erased(storage[child], context.today, context.random("erasure"))
            storage = storage.with_records(child, packed(records))
        scanned = scans(storage.device, context.course)
        theirs = (s.record for s in scanned if s.child.school_class == self.school_class)
        return storage.with_device_records(storage.device.without(*theirs))
