"""The fields and messages that the desk's tabs share."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from clockwidget.activities.context import Context
from clockwidget.core.errors import UserError
from clockwidget.course.level import Level
from clockwidget.drawing.scenes.model import Field, Node, Stack, Tick, Words, stack
from clockwidget.language.catalogue import Catalogue, language_names
from clockwidget.links.option import Offer, Option
from clockwidget.teacher.desk.actions import Fill
from clockwidget.teacher.desk.link_fields import LEFT_OUT, first_text
from clockwidget.teacher.desk.state import DeskState
from clockwidget.teacher.printing.paper import PAPERS


@dataclass(frozen=True)
class TabContent:
    form: Sequence[Node | None]
    outcome: Sequence[Node | None]
    status: str
    below: Sequence[Node | None] = ()  # Under both columns, across the whole page.
    tick: Tick | None = None
    above: Sequence[Node | None] = ()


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
        """A menu whose values are each labelled by `desk.NAME_VALUE`."""
        wording = self.context.wording
        return self.menu(name, {value: wording(f"desk.{name}_{value}") for value in values})

    def destinations(self, name: str, destinations: Iterable[str]) -> Field:
        return self.menu(
            name, {each: destination_title(each, self.context) for each in destinations}
        )

    def languages(self) -> Field:
        menu = self.menu("language", language_names())
        return replace(menu, value=self.state.pupils_language(self.context))

    def papers(self) -> Field:
        return self.menu("paper", {paper: paper.capitalize() for paper in PAPERS})

    def print_sizes(self) -> Field:
        return self.worded_menu("print-size", ("usual", "large"))

    def link_options(self, options: Iterable[Option]) -> list[Node]:
        """A field for each option, with its note if the wording has one."""
        wording, nodes = self.context.wording, list[Node]()
        for option in options:
            name = option.name
            nodes.append(
                self.menu(name, self._labels(option)) if option.values else self.text(name)
            )
            if (about := f"desk.about_{name}") in wording.entries:
                nodes.append(Words(wording(about), "note"))
        return nodes

    def _labels(self, option: Option) -> dict[str, str]:
        """The label of each of an option's values. A lesson goes by its title."""
        wording, course = self.context.wording, self.context.course
        values = [str(value) for value in option.allowed(Offer(self.context.destinations, course))]
        return {
            value: course[value].title_in(wording)
            if value in course
            else wording(option.desk_labels.format(name=option.name, value=value))
            for value in ([LEFT_OUT, *values] if first_text(option) == LEFT_OUT else values)
        }


def level_names(wording: Catalogue) -> dict[str, str]:
    return {level.value: wording(f"level.{level}") for level in Level}


def destination_title(destination: str, context: Context) -> str:
    return context.destinations[destination].title(context.wording)


def problem(error: UserError, wording: Catalogue) -> Stack:
    return stack(
        "problem", Words(wording("desk.problem")), Words(error.words(wording.lang), "note")
    )
