"""The desk's forms. It keeps no place in the browser, so no name is ever stored."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, Self, assert_never

from clockwidget.activities.actions import MENU
from clockwidget.activities.activity import State
from clockwidget.activities.context import Context
from clockwidget.checks import short_text
from clockwidget.course.lesson import level_named
from clockwidget.errors import UserError
from clockwidget.language.catalogue import language
from clockwidget.teacher import links
from clockwidget.teacher.links import Repository
from clockwidget.teacher.options import LinkOptions, read_seed
from clockwidget.teacher.results import ClassResults
from clockwidget.teacher.spreadsheets import decoded
from clockwidget.ui.actions import Action
from clockwidget.ui.scene import Download

STANDARD_SHEET = "standard"
ANY_MEMBER = "any"
ANY_FACES = "any"

_CHOICES = {"play": ("deal", "faces"), "partners": ("faces", "seed"), "placement": ("seed",)}
# What a link does when it doesn't say.
_LEFT_OUT = {"sound": "on", "class": "off", "level": "core", "faces": ANY_FACES}

Tab = Literal["link", "print", "results"]


@dataclass(frozen=True)
class ShowTab(Action):
    tab: Tab


@dataclass(frozen=True)
class Fill(Action):
    field: str
    text: str


@dataclass(frozen=True)
class Print(Action):
    part: str


@dataclass(frozen=True)
class PrintPlayerCards(Action):
    pass


@dataclass(frozen=True)
class TypeList(Action):
    text: str


@dataclass(frozen=True)
class OpenList(Action):
    content: bytes


@dataclass(frozen=True)
class SaveResults(Action):
    pass


DeskAction = ShowTab | Fill | Print | PrintPlayerCards | TypeList | OpenList | SaveResults


@dataclass(frozen=True, kw_only=True)
class DeskState(State[DeskAction]):
    tab: Tab = "link"
    form: Mapping[str, str] = field(default_factory=dict)  # What each field holds, as typed.
    on_binder: bool = False
    addresses: tuple[str, ...] = ()  # Of the server that runs this desk.
    results: ClassResults | None = None  # Until a list has been given.
    problem: UserError | None = None  # Why the latest file, list or download was refused.
    download: Download | None = None

    @classmethod
    def opened(cls, lang: str) -> Self:
        nearby = Repository.nearby()
        on_binder = any(name.startswith("BINDER_") for name in os.environ)
        form = {
            "lesson": "half-past",
            "subject": "half-past",
            "language": language(lang),
            "level": "core",
            "sound": "on",
            "class": "on",
            "faces": ANY_FACES,
            "where": "binder" if nearby or on_binder else "here",
            "member": ANY_MEMBER,
            "address": "0",
            "view": "pupil",
            "repo": nearby.name if nearby else "",
            "ref": nearby.ref if nearby else "",
            "binder": os.environ.get("BINDER_LAUNCH_HOST", ""),
            "folder": links.DEFAULT_FOLDER,
            "paper": "a4",
            "sheet": "1",
            "sheet-level": STANDARD_SHEET,
        }
        return cls(form=form, on_binder=on_binder, addresses=tuple(links.served_addresses()))

    def __getitem__(self, name: str) -> str:
        return self.form.get(name, "")

    @property
    def opens_notebook(self) -> bool:
        return self["view"] == "notebook" and self["where"] != "here"

    @property
    def names_a_member(self) -> bool:
        return self["where"] == "binder" and self["member"] != ANY_MEMBER

    def choices(self, context: Context) -> tuple[str, ...]:
        """The options that mean something for the activity, beside the language and sound."""
        if self["lesson"] in (*context.course, MENU):
            return ("level", "seed")
        return _CHOICES.get(self["lesson"], ())

    def link(self, context: Context) -> str:
        """The link that the form describes. A UserError says what is missing or wrong."""
        notebook = context.destinations[self["lesson"]].notebook if self.opens_notebook else ""
        return self._link_to(self._link_options(context), notebook)

    def step(self, action: DeskAction, context: Context) -> Self:
        try:
            return self._tried(action, context)
        except UserError as error:
            return replace(self, problem=error)

    def at_rest(self) -> Self:
        return replace(self, problem=None, download=None)

    def _tried(self, action: DeskAction, context: Context) -> Self:
        match action:
            case ShowTab(tab):
                return replace(self, tab=tab)
            case Fill(name, text):
                return self._filled(name, short_text("field", text, links.MAX_TEXT))
            case Print(part):
                return replace(self, download=self._printed(part, context))
            case PrintPlayerCards():
                return replace(self, download=self._player_cards(context))
            case TypeList(text):
                return self._listing(text, context)
            case OpenList(content):
                return self._listing(decoded(content), context)
            case SaveResults():
                assert self.results
                table = self.results.csv(context.wording)
                return replace(self, download=Download("class-results.csv", "text/csv", table))
            case _:
                assert_never(action)

    def _link_options(self, context: Context) -> LinkOptions:
        names = () if self.opens_notebook else ("sound", "class", *self.choices(context))
        typed = {name: self[name] for name in names if self[name] != _LEFT_OUT.get(name)}
        lang = "" if self.opens_notebook else self["language"]
        return LinkOptions.of(
            context.destinations, context.course, lesson=self["lesson"], lang=lang, **typed
        )

    def _link_to(self, options: LinkOptions, notebook: str = "") -> str:
        if self["where"] == "here" and self.addresses:
            return links.with_options(self.addresses[int(self["address"])], options)
        if self["where"] == "here":
            return links.local_link(options)
        if self["where"] == "hub":
            return links.hub_link(options, self["hub"], self["folder"], notebook=notebook)
        public = self["member"] if self.names_a_member else links.MYBINDER
        site = self["binder"] if self["where"] == "binderhub" else public
        repository = Repository.parse(self["repo"], self["ref"])
        return links.binder_link(options, repository, site, notebook=notebook)

    def _player_cards(self, context: Context) -> Download:
        from clockwidget.teacher.player_cards import player_cards

        content = player_cards(self._link_options(context), self._link_to, self["paper"])
        return Download("player-cards.pdf", "application/pdf", content)

    def _printed(self, part: str, context: Context) -> Download:
        # ReportLab is slow to load, and nothing needs it before this.
        from clockwidget.teacher.printables import printable

        subject, seed = self["subject"], read_seed(self["sheet"] or "1")
        standard = self["sheet-level"] == STANDARD_SHEET or subject not in context.course
        level = "" if standard else self["sheet-level"]
        content = printable(
            context.course,
            subject,
            part=part,
            seed=seed,
            lang=self["language"],
            paper=self["paper"],
            level=level_named(level) if level else None,
        )
        name = "-".join(filter(None, (subject, level, part, str(seed))))
        return Download(f"{name}.pdf", "application/pdf", content)

    def _listing(self, text: str, context: Context) -> Self:
        return replace(self._filled("list", text), results=ClassResults.read(text, context.course))

    def _filled(self, name: str, text: str) -> Self:
        return replace(self, form={**self.form, name: text})
