"""The desk as a scene: a link, printables, and class results."""

from collections.abc import Iterable
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from clockwidget.activities.page import action, language_options, option, sheet, tool_bar
from clockwidget.language.catalogue import LANGUAGES, Catalogue, catalogue
from clockwidget.lessons.course import COURSE
from clockwidget.scene.charts import bar_chart
from clockwidget.scene.model import (
    Board,
    Button,
    Field,
    Grid,
    Link,
    Node,
    Scene,
    Stack,
    Words,
    stack,
)
from clockwidget.scene.qr import qr_picture
from clockwidget.teacher.links import MAX_TEXT
from clockwidget.teacher.options import NOTEBOOKS
from clockwidget.teacher.printables import PAPERS, PARTS
from clockwidget.teacher.spreadsheets import MAX_BYTES

if TYPE_CHECKING:
    from clockwidget.activities.desk.state import Desk

_TABS = {"link": "link", "print": "print", "results": "chart"}
_TITLES = {
    "start": "menu.title",
    "play": "game.title",
    "clock": "clock.title",
    "chance": "chance.title",
}
_NEEDS = {"binder": ("repo",), "binderhub": ("binder", "repo"), "hub": ("hub",)}
_MAX_PROBLEMS = 50


def scene(state: "Desk") -> Scene:
    say = state.say
    tabs = (
        option(f"tab-{tab}", say(f"desk.tab_{tab}"), tab == state.tab, icon)
        for tab, icon in _TABS.items()
    )
    form, outcome, status = {"link": _link, "print": _print, "results": _results}[state.tab](state)
    problem = _problem(say, state.problem) if state.problem else None
    page = stack(
        "desk",
        tool_bar(
            state.audience,
            stack("titles", Words(say("desk.title"), "title")),
            "settings",
            speaks=False,
        ),
        stack("options", *tabs),
        stack("columns", stack("form", *form), stack("column", problem, *outcome)),
    )
    status = state.problem or (
        say("desk.saved", name=state.download.name) if state.download else status
    )
    return Scene(page, status, download=state.download)


def sheet_for(state: "Desk") -> Stack:
    say = state.say
    if state.sheet == "settings":
        return sheet(say, say("button.settings"), language_options(say))
    link = state.link()
    code = Board.still("projected", qr_picture(link), say("desk.qr"))
    caption = (
        Words(say("desk.only_here"), "problem") if _only_here(link) else Words(link, "address")
    )
    return sheet(
        say, _title(say, state["lesson"]), stack("projected", code), caption, style="sheet whole"
    )


Panel = tuple[list[Node | None], list[Node | None], str]


def _link(state: "Desk") -> Panel:
    say, where, lesson = state.say, state["where"], state["lesson"]
    places = ("binder", "binderhub", "hub", *([] if state.on_binder else ["here"]))
    form: list[Node | None] = [
        _menu(state, "lesson", ((name, _title(say, name)) for name in NOTEBOOKS)),
        _menu(state, "where", ((place, say(f"desk.where_{place}")) for place in places)),
    ]
    needs = _NEEDS.get(where, ())
    extra = ("ref",) if "repo" in needs else ("folder",) if needs else ()
    form += [_text(state, name) for name in (*needs, *extra)]
    if needs:
        form.append(
            _menu(
                state, "view", ((view, say(f"desk.view_{view}")) for view in ("pupil", "notebook"))
            )
        )
    if not state.opens_notebook:
        form += [
            _languages(state),
            _menu(
                state, "sound", ((switch, say(f"desk.sound_{switch}")) for switch in ("on", "off"))
            ),
            _text(state, "deal") if lesson == "play" else None,
            _text(state, "seed") if lesson in (*COURSE, "start") else None,
        ]
    if missing := [name for name in needs if not state[name].strip()]:
        wanted = say(f"desk.need_{missing[0]}")
        return form, [Words(wanted, "problem")], wanted
    try:
        link = state.link()
    except ValueError as error:
        return form, [_problem(say, str(error))], str(error)
    buttons = stack(
        "column",
        Button("copy", say("button.copy"), "copy", "action primary", local="copy", copies=link),
        action(say, "project", "fullscreen"),
        Link("try", say("desk.try"), link, "next"),
    )
    outcome: list[Node | None] = [
        stack("share", Board.still("qr", qr_picture(link), say("desk.qr")), buttons),
        Words(link, "address"),
        Words(say(f"desk.advice_{where}"), "note") if not _only_here(link) else None,
    ]
    if _only_here(link):
        outcome.insert(0, Words(say("desk.only_here"), "problem"))
    return form, outcome, say("desk.ready")


def _print(state: "Desk") -> Panel:
    say, subject = state.say, state["subject"]
    form: list[Node | None] = [
        _menu(state, "subject", ((name, _title(say, name)) for name in (*COURSE, "play"))),
        _languages(state),
        _menu(state, "paper", ((paper, paper.capitalize()) for paper in PAPERS)),
        _text(state, "sheet"),
    ]
    downloads: list[Node | None] = [
        stack(
            "download",
            action(say, f"print-{part}", "download", primary=part == "all"),
            Words(say(f"desk.about_{part}"), "note"),
        )
        for part in PARTS
        if part != "worksheet" or subject in COURSE
    ]
    return form, downloads, say("desk.tab_print")


def _results(state: "Desk") -> Panel:
    say, results = state.say, state.results
    problems = results.problem_lines(say)
    summary = say("results.summary", codes=len(results.entries), problems=len(problems))
    form: list[Node | None] = [
        Field("list", say("desk.list"), state["list"], "lines", MAX_BYTES),
        Field("file", say("desk.file"), kind="file", limit=MAX_BYTES),
        Words(say("desk.privacy_binder" if state.on_binder else "desk.privacy"), "note"),
    ]
    if problems:
        form.append(
            stack(
                "problem",
                *map(Words, problems[:_MAX_PROBLEMS]),
                Words("…") if problems[_MAX_PROBLEMS:] else None,
            )
        )
    if not results.entries:
        return form, [Words(say("desk.no_results"), "note")], summary
    mistakes = [
        (say(f"mistake.{m}"), pupils, say(f"reteach.{m}")) for m, pupils in results.mistakes(say)
    ]
    outcome: list[Node | None] = [
        stack("entry", Words(summary), action(say, "csv", "download")),
        Grid(say("desk.tab_results"), results.table(say)),
    ]
    if mistakes:
        bars = [(name, len(pupils)) for name, pupils, _ in mistakes]
        description = "; ".join(f"{name}: {count}" for name, count in bars)
        advice = ((name, ", ".join(pupils), reteach) for name, pupils, reteach in mistakes)
        outcome += [
            Board.still("mistakes", bar_chart(say("results.chart"), bars), description),
            Grid(say("results.chart"), (tuple(say.listed("results.advice")), *advice)),
        ]
    else:
        outcome.append(Words(say("results.none_repeated"), "note"))
    return form, outcome, summary


def _only_here(link: str) -> bool:
    return urlsplit(link).hostname in ("127.0.0.1", "localhost", "::1")


def _problem(say: Catalogue, cause: str) -> Stack:
    if cause.startswith("seed "):  # No field here is called that.
        return stack("problem", Words(say("desk.bad_seed")))
    return stack("problem", Words(say("desk.problem")), Words(cause, "note"))


def _title(say: Catalogue, name: str) -> str:
    return (
        say(_TITLES[name])
        if name in _TITLES
        else f"{COURSE[name].number}. {say(f'lesson.{name}.title')}"
    )


def _menu(state: "Desk", name: str, options: Iterable[tuple[str, str]]) -> Field:
    return Field(name, state.say(f"desk.{name}"), state[name], "menu", options=tuple(options))


def _languages(state: "Desk") -> Field:
    return _menu(state, "language", ((lang, catalogue(lang)("name")) for lang in LANGUAGES))


def _text(state: "Desk", name: str) -> Field:
    return Field(name, state.say(f"desk.{name}"), state[name], limit=MAX_TEXT)
