"""The desk's forms. It keeps no place in the browser, so no name is ever stored."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from clockwidget.activities.base import Activity
from clockwidget.activities.desk import view
from clockwidget.checks import short_text
from clockwidget.language.catalogue import language
from clockwidget.lessons.course import COURSE
from clockwidget.scene.model import Download, Gesture, Scene, Stack
from clockwidget.teacher import links
from clockwidget.teacher.links import Repository
from clockwidget.teacher.options import LinkOptions, read_seed
from clockwidget.teacher.printables import printable
from clockwidget.teacher.results import ClassResults
from clockwidget.teacher.spreadsheets import decoded


@dataclass(frozen=True, kw_only=True)
class Desk(Activity):
    tab: str = "link"
    form: Mapping[str, str] = field(default_factory=dict)  # What each field holds, as typed.
    on_binder: bool = False
    results: ClassResults = ClassResults()
    problem: str = ""  # Why the latest file, list or download was refused.
    download: Download | None = None

    @classmethod
    def opened(cls, lang: str) -> Self:
        nearby = Repository.nearby()
        on_binder = any(name.startswith("BINDER_") for name in os.environ)
        form = {
            "lesson": "half-past",
            "subject": "half-past",
            "language": language(lang),
            "sound": "on",
            "where": "binder" if nearby or on_binder else "here",
            "view": "pupil",
            "repo": nearby.name if nearby else "",
            "ref": nearby.ref if nearby else "",
            "binder": os.environ.get("BINDER_LAUNCH_HOST", ""),
            "folder": links.DEFAULT_FOLDER,
            "paper": "a4",
            "sheet": "1",
        }
        return cls(form=form, on_binder=on_binder)

    def __getitem__(self, name: str) -> str:
        return self.form.get(name, "")

    @property
    def opens_notebook(self) -> bool:
        return self["view"] == "notebook" and self["where"] != "here"

    def link(self) -> str:
        """The link that the form describes. A ValueError says what is missing or wrong."""
        lesson, notebook = self["lesson"], self.opens_notebook
        options = LinkOptions.of(lesson=lesson)
        if not notebook:
            options = LinkOptions.of(
                lesson=lesson,
                lang=self["language"],
                seed=self["seed"] if lesson in (*COURSE, "start") else None,
                deal=self["deal"] if lesson == "play" else None,
                sound="off" if self["sound"] == "off" else None,
            )
        if self["where"] == "here":
            return links.local_link(options)
        if self["where"] == "hub":
            return links.hub_link(options, self["hub"], self["folder"], notebook=notebook)
        site = self["binder"] if self["where"] == "binderhub" else links.MYBINDER
        return links.binder_link(
            options, Repository.parse(self["repo"], self["ref"]), site, notebook=notebook
        )

    def respond(self, gesture: Gesture) -> Self:
        return Activity.respond(replace(self, download=None, problem=""), gesture)

    def _act(self, gesture: Gesture) -> Self:
        try:
            return self._attempt(gesture)
        except ValueError as error:
            return replace(self, problem=str(error))

    def _attempt(self, gesture: Gesture) -> Self:
        match gesture.target.split("-", 1):
            case ["tab", tab]:
                return replace(self, tab=tab)
            case ["project"]:
                return replace(self, sheet="project", event="sheet")
            case ["print", part]:
                subject, seed = self["subject"], read_seed(self["sheet"] or "1")
                content = printable(subject, part, seed, self["language"], self["paper"])
                return replace(
                    self,
                    download=Download(f"{subject}-{part}-{seed}.pdf", "application/pdf", content),
                )
            case ["list"]:
                return self._listing(gesture.text)
            case ["file"]:
                return self._listing(decoded(gesture.content))
            case ["csv"]:
                return replace(
                    self,
                    download=Download("class-results.csv", "text/csv", self.results.csv(self.say)),
                )
        return self._typed(gesture.target, short_text(gesture.target, gesture.text, links.MAX_TEXT))

    def _listing(self, text: str) -> Self:
        return replace(self._typed("list", text), results=ClassResults.read(text))

    def _typed(self, name: str, text: str) -> Self:
        return replace(self, form={**self.form, name: text})

    def _scene(self) -> Scene:
        return view.scene(self)

    def _sheet(self) -> Stack:
        return view.sheet_for(self)
