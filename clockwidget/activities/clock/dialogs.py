"""The teaching clock's dialogs: its settings, and what Next asks."""

import re
from dataclasses import replace

from clockwidget.activities.clock.actions import (
    SavePicture,
    SetGears,
    SetHours,
    SetNumerals,
    SetRounds,
    SetStep,
    SetStyle,
    TogglePart,
)
from clockwidget.activities.clock.state import TeachingClockState
from clockwidget.activities.context import Context
from clockwidget.activities.page import dialog, settings_dialog
from clockwidget.clock.setup import HOURS, PARTS, ROUNDS, STYLES, TIME_KINDS
from clockwidget.clock.turning import STEPS
from clockwidget.drawing.painters.files import MEDIA_TYPES
from clockwidget.drawing.scenes.actions import InBrowser
from clockwidget.drawing.scenes.controls import button, option, options
from clockwidget.drawing.scenes.model import Button, Field, Node, Stack, Words, stack
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.time_lists import MAX_TEXT, UNTIL, read_times
from clockwidget.links.options import LinkOptions

_TIME_OR_SPAN = re.compile(rf"(?<![\d:.])\d\d? (?:{UNTIL}) \d\d?(?![\d:.])")  # As in 9 to 10.


def clock_dialog(state: TeachingClockState, context: Context) -> Stack:
    wording = context.wording
    if context.dialog == "rounds":
        keys = Words(wording("clock.keys"), "note")
        return dialog(wording, wording("button.rounds"), *round_settings(state, wording), keys)
    return settings_dialog(
        context, *dial_settings(state, wording), _ways_to_keep_it(state, context)
    )


def round_settings(state: TeachingClockState, wording: Catalogue) -> list[Node]:
    rounds = state.rounds
    typed = rounds.typed_times
    asks = (
        option(
            f"ask-{each}",
            wording(f"round.{each}"),
            SetRounds(rounds.asking(each)),
            chosen=each == rounds.ask,
        )
        for each in ROUNDS
    )
    kinds = (
        option(
            f"kind-{each}",
            wording(f"time_kind.{each}"),
            SetRounds(rounds.at_random(each)),
            chosen=each == rounds.kind and not rounds.times,
        )
        for each in TIME_KINDS
    )
    own = Field(
        "times",
        wording("clock.own_times"),
        lambda gesture: SetRounds(rounds.listing(gesture.text)),
        value=typed,
        limit=MAX_TEXT,
    )
    back_to_it = SetRounds(rounds.listing(typed))
    listed = option("kind-list", wording("clock.my_list"), back_to_it, chosen=bool(rounds.times))
    unclear = _TIME_OR_SPAN.findall(typed)[:1] if rounds.ask == "span" else []
    return [
        options(wording("clock.next_asks"), *asks),
        options(wording("clock.random_times"), *kinds, *([listed] if typed else [])),
        own,
        *(Words(error.words(wording.lang), "problem") for error in read_times(typed)[1][:3]),
        *(Words(wording("clock.one_time", typed=each), "problem") for each in unclear),
        *([Words(wording("clock.no_end"), "note")] if rounds.has_a_start_with_no_end else []),
    ]


def _ways_to_keep_it(state: TeachingClockState, context: Context) -> Stack:
    wording = context.wording
    files = (
        Button(f"save-{each}", each.upper(), SavePicture(each), icon="download", style="option")
        for each in MEDIA_TYPES
    )
    copy = []
    if context.link_to_here:
        this = LinkOptions(
            "clock", wording.lang, sound=context.preferences.sound, clock=state.setup
        )
        copying = button(wording, "copy", InBrowser("copy", context.link_to_here(this)))
        copy = [replace(copying, style="option")]
    return options(wording("clock.keep"), *files, *copy)


def dial_settings(state: TeachingClockState, wording: Catalogue) -> list[Node]:
    parts = (
        option(f"show-{part}", wording(f"part.{part}"), TogglePart(part), chosen=part in state.show)
        for part in PARTS
    )
    roman = state.numerals == "roman"
    numerals = options(
        wording("part.numerals"),
        option("numerals-arabic", "1\xa02\xa03", SetNumerals("arabic"), chosen=not roman),
        option("numerals-roman", "I II III", SetNumerals("roman"), chosen=roman),
    )
    hours = (
        option(f"hours-{n}", wording("clock.hours", hours=n), SetHours(n), chosen=n == state.hours)
        for n in HOURS
    )
    steps = (
        option(f"step-{step}", str(step), SetStep(step), chosen=step == state.step_minutes)
        for step in STEPS
    )
    gears = options(
        wording("settings.hands"),
        option("gears-on", wording("clock.gears_on"), SetGears(True), chosen=state.geared),
        option("gears-off", wording("clock.gears_off"), SetGears(False), chosen=not state.geared),
    )
    styles = (
        option(
            f"style-{each}", wording(f"style.{each}"), SetStyle(each), chosen=each == state.style
        )
        for each in STYLES
    )
    return [
        options(wording("settings.show"), *parts),
        options(wording("settings.style"), *styles),
        stack("pair", numerals, options(wording("part.digital"), *hours)),
        stack("pair", options(wording("settings.step"), *steps), gears),
    ]
