"""The fields and messages that the desk's tabs share."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from clockwidget.activities.context import Context
from clockwidget.activities.solitaire.faces import Faces
from clockwidget.core.errors import UserError
from clockwidget.course.lesson import Level
from clockwidget.drawing.scenes.model import Field, Node, Stack, Tick, Words, stack
from clockwidget.language.catalogue import LANGUAGES, Catalogue, catalogue
from clockwidget.teacher.desk.actions import Fill
from clockwidget.teacher.desk.entries import ANY_FACES
from clockwidget.teacher.desk.state import DeskState
from clockwidget.teacher.printing.paper import PAPERS


@dataclass(frozen=True)
class TabContent:
    form: Sequence[Node | None]
    outcome: Sequence[Node | None]
    status: str
    below: Sequence[Node | None] = ()  # Under both columns, across the whole page.
    tick: Tick | None = None


@dataclass(frozen=True)
class Form:
    """Makes fields by name. Each is labelled by `desk.NAME`, and holds what the state has."""

    state: DeskState
    context: Context

    def text(self, name: str, kind: Literal["text", "lines"] = "text") -> Field:
        return Field(
            name,
            self.context.wording(f"desk.{name}"),
            lambda gesture: Fill(name, gesture.text),
            value=self.state[name],
            kind=kind,
            limit=self.state.entries.limit(name),
        )

    def menu(self, name: str, labels: Mapping[str, str]) -> Field:
        return Field(
            name,
            self.context.wording(f"desk.{name}"),
            lambda gesture: Fill(name, gesture.text),
            value=self.state[name],
            kind="menu",
            options=tuple(labels.items()),
        )

    def worded_menu(self, name: str, values: Iterable[str]) -> Field:
        """Each value is labelled by `desk.NAME_VALUE`."""
        wording = self.context.wording
        return self.menu(name, {value: wording(f"desk.{name}_{value}") for value in values})

    def destinations(self, name: str, destinations: Iterable[str]) -> Field:
        return self.menu(
            name, {each: destination_title(each, self.context) for each in destinations}
        )

    def languages(self) -> Field:
        menu = self.menu("language", {lang: catalogue(lang)("name") for lang in LANGUAGES})
        return replace(menu, value=self.state.pupils_language(self.context))

    def papers(self) -> Field:
        return self.menu("paper", {paper: paper.capitalize() for paper in PAPERS})

    def choices(self) -> list[Node]:
        """The options that only some activities take."""
        wording, course = self.context.wording, self.context.course
        faces = {each: Faces.named(each, course).title_in(wording) for each in course.face_names}
        menus = {
            "level": level_names(wording),
            "faces": {ANY_FACES: wording("desk.faces_any")} | faces,
        }
        names = self.state.choices(self.context)
        fields = [self.menu(n, menus[n]) if n in menus else self.text(n) for n in names]
        about = [Words(wording("desk.about_hand_in"), "note")] if "hand-in" in names else []
        return [*fields, *about]


def level_names(wording: Catalogue) -> dict[str, str]:
    return {level.value: wording(f"level.{level}") for level in Level}


def destination_title(destination: str, context: Context) -> str:
    return context.destinations[destination].title(context.wording)


def problem(error: UserError, wording: Catalogue) -> Stack:
    return stack(
        "problem", Words(wording("desk.problem")), Words(error.words(wording.lang), "note")
    )
