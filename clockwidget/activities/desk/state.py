"""The desk. Its forms outlast a reload. The class list doesn't, so no name is ever stored."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, NamedTuple, Self, get_args

from clockwidget.activities.actions import MENU
from clockwidget.activities.activity import Arrival, State
from clockwidget.activities.clock.state import TeachingClockState
from clockwidget.activities.context import Context
from clockwidget.activities.desk.actions import (
    DeskAction,
    Fill,
    OpenLesson,
    OpenList,
    Print,
    PrintPlayerCards,
    SaveResults,
    ShowTab,
    Tab,
    TypeList,
)
from clockwidget.activities.desk.entries import ANY_FACES, STANDARD_SHEET, Entries
from clockwidget.checks import one_of
from clockwidget.clock.time import Time
from clockwidget.course.lesson import LessonSpec, level_named
from clockwidget.course.mixed_test import named_lessons
from clockwidget.course.origin import OwnKind
from clockwidget.course.own_lessons import OwnLesson
from clockwidget.errors import UserError
from clockwidget.language.time_lists import ListedTime, read_times
from clockwidget.learner.records import Records, tab_copy
from clockwidget.teacher.clock_link import ClockSetup
from clockwidget.teacher.material import Material
from clockwidget.teacher.options import LinkOptions, read_seed
from clockwidget.teacher.paper import SINGLE_SHEETS
from clockwidget.teacher.results import ClassResults
from clockwidget.teacher.spreadsheets import decoded
from clockwidget.ui.scene import Download

_FORM, _CLOCK, _LESSON = "1.desk", "1.desk.clock", "1.desk.lesson"
_CHOICES = {
    "play": ("deal", "faces"),
    "partners": ("faces", "seed"),
    "placement": ("seed",),
    "test": ("level", "seed"),
    "own": ("level", "seed"),
}
# What a link does when it doesn't say.
_LEFT_OUT = {"sound": "on", "class": "off", "level": "core", "faces": ANY_FACES}


class _Sheet(NamedTuple):
    subject: str | LessonSpec
    level: str = ""
    number: str = ""


@dataclass(frozen=True, kw_only=True)
class DeskState(State[DeskAction]):
    entries: Entries
    tab: Tab = "link"
    clock: TeachingClockState = field(
        default_factory=lambda: TeachingClockState.set_up(ClockSetup())
    )
    own_lesson: OwnLesson | None = None
    class_list: str = ""
    results: ClassResults | None = None  # Until a list has been given.
    problem: UserError | None = None  # Why the latest file, list or download was refused.
    download: Download | None = None

    @classmethod
    def opened(cls) -> Self:
        return cls(entries=Entries.usual())

    def __getitem__(self, name: str) -> str:
        return self.entries[name]

    @property
    def activity(self) -> str:
        """The destination that this tab's link opens."""
        return self["material" if self.tab == "own" else "lesson"]

    @property
    def opens_notebook(self) -> bool:
        return self.tab == "link" and self["view"] == "notebook" and self["where"] != "here"

    @cached_property
    def quiz_times(self) -> tuple[tuple[ListedTime, ...], list[UserError]]:
        """Those that can be read, and what is wrong with the rest."""
        return read_times(self["quiz-times"])

    def pupils_language(self, context: Context) -> str:
        return self["language"] or context.wording.lang

    def choices(self, context: Context) -> tuple[str, ...]:
        """The options that mean something for the activity, beside the language and sound."""
        if self.activity in (*context.course, MENU):
            return ("level", "seed")
        return _CHOICES.get(self.activity, ())

    def material(self, context: Context) -> Material | None:
        """None until the teacher has given something to make it from."""
        if self["material"] == OwnKind.QUIZ:
            times, _ = self.quiz_times
            return Material.quiz(times, self["ask"]) if times else None
        if self["material"] == OwnKind.TEST:
            lessons = named_lessons(self["lessons"], context.course)
            return Material.test(lessons) if lessons else None
        return Material.own(self.own_lesson) if self.own_lesson else None

    def link(self, context: Context) -> str:
        """The link that the form describes. A UserError says what is missing or wrong."""
        notebook = context.destinations[self.activity].notebook if self.opens_notebook else ""
        return self.entries.link_to(self._link_options(context), notebook)

    def step(self, action: DeskAction, context: Context) -> Self:
        try:
            return self._tried(action, context)
        except UserError as error:
            return replace(self, problem=error)

    def at_rest(self) -> Self:
        return replace(self, problem=None, download=None)

    def snapshot(self) -> Mapping[str, object]:
        packed = None
        with suppress(UserError):  # One that is too long for a link is too long for a record.
            packed = self.own_lesson and self.own_lesson.packed
        form = {"tab": self.tab, "entries": self.entries.as_json()}
        return {_FORM: form, _CLOCK: self.clock.as_json(), _LESSON: packed}

    def restore(self, records: Records, arrival: Arrival, context: Context) -> Self:
        return replace(
            records.read(tab_copy(_FORM), partial(self._with_form, context), self),
            clock=records.read(tab_copy(_CLOCK), self.clock.restored, self.clock),
            own_lesson=records.read(
                tab_copy(_LESSON),
                lambda packed: OwnLesson.unpacked(packed, context.course.kinds),
                None,
            ),
        )

    def saved(self, before: Self, context: Context) -> Records:
        return context.records

    def _with_form(self, context: Context, saved: Any) -> Self:
        entries = self.entries.restored(saved["entries"])
        for name in ("lesson", "material"):
            one_of(name, entries[name], context.destinations)
        return replace(self, entries=entries, tab=one_of("tab", saved["tab"], get_args(Tab)))

    def _tried(self, action: DeskAction, context: Context) -> Self:
        match action:
            case ShowTab(tab):
                return replace(self, tab=tab)
            case Fill(name, text):
                return replace(self, entries=self.entries.filled(name, text))
            case OpenLesson(file_name, content):
                return self._with_lesson(file_name, content, context)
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
        return replace(self, clock=self.clock.step(action, context))

    def _with_lesson(self, file_name: str, content: bytes, context: Context) -> Self:
        """A faulty file takes the last one away, or its link would seem to be the new file's."""
        try:
            return replace(
                self, own_lesson=OwnLesson.from_content(file_name, content, context.course.kinds)
            )
        except UserError as error:
            return replace(self, own_lesson=None, problem=error)

    def _link_options(self, context: Context) -> LinkOptions:
        if self.opens_notebook:
            return LinkOptions(self.activity)
        names = ("sound", "class", *self.choices(context))
        typed = {name: self[name] for name in names if self[name] != _LEFT_OUT.get(name)}
        lang = self.pupils_language(context)
        link = LinkOptions.of(
            context.destinations, context.course, lesson=self.activity, lang=lang, **typed
        )
        if self.activity == "clock":
            time = Time.parse(self["time"]) if self["time"].strip() else self.clock.time
            return replace(link, in_class=None, clock=replace(self.clock.setup, time=time))
        material = self.material(context) if self.tab == "own" else None
        return link.with_material(material) if material else link

    def _player_cards(self, context: Context) -> Download:
        from clockwidget.teacher.player_cards import player_cards

        content = player_cards(self._link_options(context), self.entries.link_to, self["paper"])
        return Download("player-cards.pdf", "application/pdf", content)

    def _printed(self, part: str, context: Context) -> Download:
        """It reads only the fields that are on show."""
        # ReportLab is slow to load, and nothing needs it before this.
        from clockwidget.teacher.printables import printable

        subject, level, number = (
            self._own_sheet(context) if self.tab == "own" else self._ready_made_sheet(context)
        )
        content = printable(
            context.course,
            subject,
            part=part,
            seed=read_seed(number or "1"),
            lang=self.pupils_language(context),
            paper=self["paper"],
            level=level_named(level) if level else None,
            code=self["code"],
        )
        name = subject if isinstance(subject, str) else subject.slug
        details = () if name in SINGLE_SHEETS else (level, part, number.strip())
        return Download(
            f"{'-'.join(filter(None, (name, *details)))}.pdf", "application/pdf", content
        )

    def _own_sheet(self, context: Context) -> _Sheet:
        material = self.material(context)
        assert material
        if material.lesson.is_a_quiz:
            return _Sheet(material.lesson)
        return _Sheet(material.lesson, self["level"], self["seed"])

    def _ready_made_sheet(self, context: Context) -> _Sheet:
        if self["subject"] not in context.course:
            return _Sheet(self["subject"])
        level = "" if self["sheet-level"] == STANDARD_SHEET else self["sheet-level"]
        return _Sheet(self["subject"], level, self["sheet"])

    def _listing(self, text: str, context: Context) -> Self:
        return replace(self, class_list=text, results=ClassResults.read(text, context.course))
