"""The teaching clock's settings."""

from clockwidget.activities.clock.state import (
    HOURS,
    PARTS,
    SetGears,
    SetHours,
    SetNumerals,
    SetStep,
    TeachingClockState,
    TogglePart,
)
from clockwidget.activities.page import settings_dialog
from clockwidget.clock.turning import STEPS
from clockwidget.language.catalogue import Catalogue
from clockwidget.ui.controls import option, options
from clockwidget.ui.scene import Stack, stack


def clock_settings(state: TeachingClockState, wording: Catalogue) -> Stack:
    parts = (
        option(f"show-{part}", wording(f"part.{part}"), TogglePart(part), chosen=part in state.show)
        for part in PARTS
    )
    roman = state.numerals == "roman"
    numerals = options(
        wording("part.numerals"),
        option("numerals-arabic", "1 2 3", SetNumerals("arabic"), chosen=not roman),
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
    return settings_dialog(
        wording,
        options(wording("settings.show"), *parts),
        stack("pair", numerals, options(wording("part.digital"), *hours)),
        stack("pair", options(wording("settings.step"), *steps), gears),
    )
