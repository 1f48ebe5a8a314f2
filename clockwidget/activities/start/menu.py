"""The picture menu, and the dialog for progress codes."""

from typing import TYPE_CHECKING

from clockwidget.activities.page import action, language_options, sentences, sheet, tool_bar
from clockwidget.activities.saved import restore
from clockwidget.lessons.course import COURSE, Unit
from clockwidget.lessons.progress import MAX_STARS
from clockwidget.lessons.result import Result
from clockwidget.scene import emblems
from clockwidget.scene.model import (
    Board,
    Button,
    Field,
    Grid,
    Icon,
    Link,
    Node,
    Scene,
    Stack,
    Words,
    stack,
)

if TYPE_CHECKING:
    from clockwidget.activities.start.state import Start


def scene(state: "Start") -> Scene:
    say = state.say
    suggested = state.progress.suggested
    features = (
        Button(
            f"open-{name}",
            say(title),
            style="tile feature",
            content=(Board.still(f"tile-{name}", picture), Words(say(title), "span name")),
        )
        for name, title, picture in (
            ("play", "game.title", emblems.game()),
            ("clock", "clock.title", emblems.clock()),
            ("chance", "chance.title", emblems.chance()),
        )
    )
    page = stack(
        "menu",
        tool_bar(state.audience, stack("titles", Words(say("menu.title"), "title")), "codes"),
        stack("problem", Words(say("menu.bad_link")), Words(" ".join(state.refused[:3]), "note"))
        if state.refused
        else None,
        stack("features", *features),
        stack(
            "lessons",
            *(_tile(state, u, u is suggested) for u in COURSE.values()),
            label=say("menu.lessons"),
        ),
        stack(
            "foot",
            language_options(say),
            stack(
                "links",
                Link("why", say("menu.why"), "why-1-in-13.ipynb", "chart"),
                Link("teacher", say("menu.teacher"), "teacher.ipynb", "book"),
            ),
        ),
    )
    news = {
        "mistyped": "codes.mistyped",
        "loaded": "codes.loaded",
        "forgot": "codes.forgot",
        "sheet": "codes.sure" if state.confirming else "codes.about",
    }
    welcome = say("menu.welcome", title=say(f"lesson.{suggested.slug}.title"))
    speech = (
        say(news[state.event])
        if state.event in news
        else sentences(say("menu.bad_link") if state.refused else "", welcome)
    )
    return Scene(
        page,
        speech,
        speech,
        announce=state.event in ("open", *news),
        focus=f"open-{suggested.slug}" if state.event == "open" else "",
        forgets=state.event == "forgot",
    )


def codes_sheet(state: "Start") -> Stack:
    say, event = state.say, state.event
    saved = (restore(state.saved, f"result.{slug}", Result.parse, None) for slug in COURSE)
    results = [(say(f"lesson.{result.unit.slug}.title"), result.code) for result in saved if result]
    if state.confirming:
        fresh = stack(
            "column",
            Words(say("codes.sure"), "problem"),
            stack(
                "actions wide",
                action(say, "fresh-yes", "restart"),
                action(say, "fresh-no", "close"),
            ),
        )
    else:
        fresh = stack(
            "column",
            Words(say("codes.shared"), "note"),
            stack("actions wide", action(say, "fresh", "restart")),
        )
    return sheet(
        say,
        say("button.codes"),
        stack(
            "ticket",
            Words(say("notice.code"), "caption"),
            Words(state.progress.code, "code progress-code"),
        ),
        Words(say("codes.about"), "note"),
        stack(
            "entry",
            Field("code", say("codes.type"), state.typed_code, limit=40, submits="load"),
            action(say, "load", "star"),
        ),
        Words(say(f"codes.{event}"), "problem" if event == "mistyped" else "praise")
        if event in ("mistyped", "loaded")
        else None,
        Grid(say("result.code"), ((say("desk.subject"), say("result.code")), *results))
        if results
        else None,
        fresh,
    )


def _tile(state: "Start", unit: Unit, suggested: bool) -> Button:
    say, stars = state.say, state.progress.stars(unit)
    title = say(f"lesson.{unit.slug}.title")
    earned = "" if stars is None else say("result.stars", count=stars, most=MAX_STARS)
    content: tuple[Node, ...] = (
        Words(f"{unit.number} ", "span number" if stars is None else "span number finished"),
        Board.still(f"tile-{unit.slug}", emblems.lesson(unit.emblem, say)),
        Words(title, "span name"),
        stack(
            "stars", *(Icon("star", "earned" if n < (stars or 0) else "") for n in range(MAX_STARS))
        ),
        *([Icon("tap", "badge")] if suggested else []),
    )
    label = sentences(f"{unit.number} {title}", earned, say("menu.suggested") if suggested else "")
    return Button(
        f"open-{unit.slug}", label, style="tile suggested" if suggested else "tile", content=content
    )
