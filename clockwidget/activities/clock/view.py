"""The teaching clock as a scene."""

from functools import partial

from clockwidget.activities.activity import Activity
from clockwidget.activities.clock.dialogs import clock_settings
from clockwidget.activities.clock.readout import elapsed_words, minute_counter, readout
from clockwidget.activities.clock.state import (
    PickAtRandom,
    SetMark,
    SetTime,
    SweepFromMark,
    TeachingClockState,
    Turn,
)
from clockwidget.activities.context import Context, Destination
from clockwidget.activities.page import activity_page, tool_bar
from clockwidget.art import emblems, theme
from clockwidget.art.dial import Face, sweep
from clockwidget.art.shapes import Path, Shape, line, polar, wedge
from clockwidget.clock.hands import Hands
from clockwidget.clock.time import DIAL, Time
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.language.telling import hands_description, time_sentence
from clockwidget.ui.clock import BOTH_HANDS, CLOCK, Clock, Hand
from clockwidget.ui.controls import button, hand_buttons
from clockwidget.ui.scene import Board, Button, Scene, Sprite, Stack, stack
from clockwidget.ui.table import SIZE


def scene(state: TeachingClockState, context: Context) -> Scene:
    wording, show, title = context.wording, state.show, context.wording("clock.title")
    face = Face(
        state.numerals if "numerals" in show else "none",
        minute_ring="minute-ring" in show,
        halves=(wording("clock.past"), wording("clock.to")) if "past-to" in show else None,
        quarters="quarters" in show,
    )
    clock = Clock(state.hands, face, shown=tuple(hand for hand in Hand if hand.sprite in show))
    sprites = list(clock.sprites())
    if "sector" in show:
        sprites.append(clock.sector(state.time.dial_hour))
    if state.start is not None:
        sprites.append(_elapsed_sweep(clock, state.start, state.elapsed))
    step, geared = state.step_minutes, state.geared
    targets = clock.hand_targets(
        wording,
        partial(Turn, dragged=True),
        step=step,
        geared=geared,
        counter=partial(minute_counter, state),
    )
    page = activity_page(
        tool_bar(context, title, "settings"),
        prompt=readout(state, wording),
        main=Board(CLOCK, SIZE, SIZE, tuple(sprites), targets, title),
        below=(
            hand_buttons(wording, BOTH_HANDS, Turn, step=step, geared=geared),
            _buttons(state, wording),
        ),
    )
    # A teacher who hides the answer doesn't want it spoken either.
    status = (
        time_sentence(state.time, wording)
        if state.told
        else hands_description(state.hands, wording)
    )
    status = sentences(status, elapsed_words(state, wording))
    duration = {"wind": 300, "sweep": min(4000, 800 + 25 * abs(state.elapsed))}.get(state.event)
    return Scene(
        page,
        status,
        title=title,
        speech=status,
        announce="words" in show and bool(state.event),
        motions=clock.winding(*state.wound, duration) if duration else (),
        dialog=clock_settings(state, wording) if context.dialog else None,
    )


def _buttons(state: TeachingClockState, wording: Catalogue) -> Stack:
    marked = state.start is not None
    half_day = button(wording, "half-day", SetTime(state.time + DIAL), "restart")
    mark = SetMark(None if marked else state.time)
    sweeping = button(wording, "sweep", SweepFromMark(), "play", enabled=bool(state.elapsed))
    return stack(
        "actions",
        button(wording, "random", PickAtRandom(), "dice", repeats=True),
        button(wording, "now", lambda gesture: SetTime(Time.from_minutes(gesture.now)), "clock"),
        half_day if "sky" in state.show or state.hours == 24 else None,
        Button("mark", wording("button.mark"), mark, icon="flag", style="action", pressed=marked),
        sweeping if marked else None,
    )


def _elapsed_sweep(clock: Clock, start: Time, elapsed: int) -> Sprite:
    """Where each hand started, and the way that it has come."""
    origin = Hands.at(start)
    minutes = abs(elapsed) % 60 * (1 if elapsed > 0 else -1)
    shapes: list[Shape] = []
    if abs(elapsed) >= 60:
        turn = max(-360, min(360, elapsed / 2))
        shapes.append(Path(wedge(46, origin.hour, origin.hour + turn), fill=theme.HOUR_WASH))
    if minutes:
        shapes += sweep(start.minute, minutes, theme.MINUTE_WASH, theme.MINUTE)
    shapes += [
        Path(line((0, 0), polar(length, angle)), stroke=theme.GOLD_DARK, stroke_width=width)
        for length, angle, width in ((98, origin.minute, 1.2), (46, origin.hour, 2.4))
    ]
    return clock.overlay("elapsed", *shapes)


ACTIVITY = Activity(
    state=TeachingClockState,
    scene=scene,
    destinations=lambda course: {
        "clock": Destination(lambda wording: wording("clock.title"), "clock.ipynb", emblems.clock)
    },
    opened=lambda name, context: TeachingClockState(time=Time(3)),
)
