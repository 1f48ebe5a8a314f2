"""The teaching clock as a scene."""

from typing import TYPE_CHECKING

from clockwidget.activities.page import (
    action,
    activity_page,
    hand_buttons,
    language_options,
    option,
    options,
    sentences,
    sheet,
    tool_bar,
)
from clockwidget.clock.hands import Hands
from clockwidget.clock.time import Time
from clockwidget.clock.turning import STEPS
from clockwidget.language.telling import (
    hands_description,
    time_phrase,
    time_sentence,
    with_half_day,
)
from clockwidget.scene import sky, theme
from clockwidget.scene.aids import sweep
from clockwidget.scene.clock import Clock
from clockwidget.scene.dial import MINUTE_RING, Face
from clockwidget.scene.model import Board, Button, Scene, Sprite, Stack, Words, stack
from clockwidget.scene.shapes import Path, Picture, Shape, line, polar, wedge
from clockwidget.scene.table import SIZE

if TYPE_CHECKING:
    from clockwidget.activities.clock.state import Dialling


def scene(state: "Dialling") -> Scene:
    say, show, time = state.say, state.show, state.time
    face = Face(
        state.numerals if "numerals" in show else "none",
        MINUTE_RING if "minute-ring" in show else (),
        (say("clock.past"), say("clock.to")) if "past-to" in show else None,
        "quarters" in show,
    )
    clock = Clock(state.hands, face, "hour-hand" in show, "minute-hand" in show)
    sprites = [*clock.sprites(), *([clock.sector(time.dial_hour)] if "sector" in show else [])]
    if state.start is not None:
        sprites.append(_elapsed_sweep(clock, state.start, state.elapsed))
    targets = clock.hand_targets(say, state.step, geared=state.geared)
    # A teacher who hides the answer doesn't want it spoken either.
    told = bool(show & {"digital", "words"})
    status = time_sentence(time, say) if told else hands_description(state.hands, say)
    status = sentences(status, _elapsed_words(state))
    duration = {"wind": 300, "sweep": min(4000, 800 + 25 * abs(state.elapsed))}.get(state.event)
    page = activity_page(
        tool_bar(state.audience, stack("titles", Words(say("clock.title"), "title")), "settings"),
        prompt=_readout(state),
        main=Board("clock", SIZE, SIZE, tuple(sprites), targets, say("clock.title")),
        below=(hand_buttons(say), _actions(state)),
    )
    return Scene(
        page,
        status,
        status,
        announce="words" in show and state.event in ("wind", "turn", "sweep"),
        motions=clock.winding(*state.wound, duration) if duration else (),
    )


def settings_sheet(state: "Dialling") -> Stack:
    say = state.say
    parts = (
        option(f"show-{part}", say(f"part.{part}"), part in state.show) for part in state.parts
    )
    numerals = (
        option(f"numerals-{kind}", sample, kind == state.numerals)
        for kind, sample in (("arabic", "1 2 3"), ("roman", "I II III"))
    )
    hours = (option(f"hours-{n}", say("clock.hours", hours=n), n == state.hours) for n in (12, 24))
    steps = (option(f"step-{step}", str(step), step == state.step) for step in STEPS)
    gears = (
        option(f"gears-{name}", say(f"clock.gears_{name}"), state.geared == geared)
        for name, geared in (("on", True), ("off", False))
    )
    return sheet(
        say,
        say("button.settings"),
        options(say("settings.show"), *parts),
        stack(
            "pair", options(say("part.numerals"), *numerals), options(say("part.digital"), *hours)
        ),
        stack(
            "pair", options(say("settings.step"), *steps), options(say("settings.hands"), *gears)
        ),
        language_options(say),
    )


def _readout(state: "Dialling") -> Stack:
    say, show, time = state.say, state.show, state.time
    hour, minute = time.digits(state.hours).split(":")
    half_day = (
        with_half_day(time, say).partition(" ")[2] if state.hours == 12 and "sky" in show else ""
    )
    digital = stack(
        "digital",
        Words(hour, "span hour"),
        Words(":", "span"),
        Words(minute, "span minute"),
        Words(f" {half_day}", "span half-day") if half_day else None,
    )
    colours = ("span minute", "span hour", "span minute")
    words = stack("told", *map(Words, time_phrase(time, say), colours))
    picture = Picture(sky.WIDTH, sky.HEIGHT, sky.sky(time))
    elapsed = _elapsed_words(state)
    return stack(
        "readout",
        Board.still("sky", picture, say(f"sky.{sky.sky_name(time)}")) if "sky" in show else None,
        stack(
            "times",
            digital if "digital" in show else None,
            words if "words" in show else None,
            None if show & {"digital", "words"} else Words(say("ask.read"), "prompt"),
            Words(elapsed, "elapsed") if elapsed else None,
        ),
    )


def _actions(state: "Dialling") -> Stack:
    say = state.say
    marked = state.start is not None
    has_half_day = "sky" in state.show or state.hours == 24
    return stack(
        "actions",
        action(say, "random", "dice", repeats=True),
        action(say, "now", "clock"),
        action(say, "half-day", "restart") if has_half_day else None,
        Button("mark", say("button.mark"), "flag", "action", pressed=marked),
        action(say, "sweep", "play", enabled=bool(state.elapsed)) if marked else None,
    )


def _elapsed_words(state: "Dialling") -> str:
    if state.start is None:
        return ""
    say, elapsed = state.say, state.elapsed
    hours, minutes = divmod(abs(elapsed), 60)
    parts = [say("clock.count_hours", count=hours)] if hours else []
    if minutes or not hours:
        parts.append(say("clock.count_minutes", count=minutes))
    key = "clock.before" if elapsed < 0 else "clock.after"
    return say(key, duration=" ".join(parts), start=state.start.digits(state.hours))


def _elapsed_sweep(clock: Clock, start: Time, elapsed: int) -> Sprite:
    """Where each hand started, and the way that it has come."""
    origin = Hands.at(start)
    minutes = abs(elapsed) % 60 * (1 if elapsed > 0 else -1)
    shapes: list[Shape] = []
    if abs(elapsed) >= 60:
        turn = max(-360, min(360, elapsed / 2))
        shapes.append(Path(wedge(46, origin.hour, origin.hour + turn), theme.HOUR_WASH))
    if minutes:
        shapes += sweep(start.minute, minutes, theme.MINUTE_WASH, theme.MINUTE, labelled=False)
    shapes += [
        Path(line((0, 0), polar(length, angle)), stroke=theme.GOLD_DARK, width=width)
        for length, angle, width in ((98, origin.minute, 1.2), (46, origin.hour, 2.4))
    ]
    return clock.overlay("elapsed", *shapes)
