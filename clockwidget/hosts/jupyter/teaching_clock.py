"""The teaching clock as a widget."""

import datetime
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import traitlets

from clockwidget.activities.clock.rounds import Rounds
from clockwidget.activities.clock.state import TeachingClockState
from clockwidget.activities.clock.view import clock_picture
from clockwidget.clock.setup import HOURS, NUMERALS, ROUNDS, STYLES, TIME_KINDS, USUAL_PARTS
from clockwidget.clock.time import Time
from clockwidget.clock.turning import STEPS
from clockwidget.core.checks import flag, one_of, quoted
from clockwidget.core.errors import UserError, errors_in
from clockwidget.drawing.painters.files import save_picture
from clockwidget.hosts.jupyter.stage import Stage, language_of, session_of
from clockwidget.language.catalogue import catalogue
from clockwidget.language.time_lists import all_times
from clockwidget.links.clock_setup import shown_parts

T = TypeVar("T")


class _Checked(traitlets.TraitType[T, object]):
    """A trait that holds what `check` makes of a value, so that "3:45" becomes a `Time`."""

    def __init__(self, check: Callable[[Any], T], default: T, *, help: str) -> None:
        super().__init__(default, help=help, allow_none=default is None)
        self.check = check

    def validate(self, widget: object, value: object) -> T:
        return self.check(value)


def _parts(show: object) -> frozenset[str]:
    names = show.replace(",", " ").split() if isinstance(show, str) else show
    if not isinstance(names, Iterable):
        raise UserError("clock.show", value=quoted(show))
    return shown_parts(names)


def _mark(start: Any) -> Time | None:
    return None if start is None else Time.of(start)


def _rounds(ask: str, times: Any) -> Rounds:
    rounds = Rounds(ask=one_of("ask", ask, ROUNDS))
    if isinstance(times, str) and times in TIME_KINDS:
        return replace(rounds, kind=times)
    return rounds.with_times(all_times(times))


class TeachingClock(Stage[TeachingClockState]):
    """A clock whose hands can be dragged. Next puts up a question, and Reveal answers it.

    Each argument but `ask` and `times` is a trait to read, set and observe.

    Args:
        time: A `Time`, a `datetime.time`, or text such as "3:45" or "quarter to four".
        step: The minutes between the long hand's stops: 60, 30, 15, 5 or 1.
        geared: True if the hands turn together, or False if each moves alone.
        lang: A language, such as "es", "fr", "de", "ar" or "zh". None is English, unless the
            player has switched.
        show: Any of "hour-hand", "minute-hand", "numerals", "minute-ring", "sector", "past-to",
            "quarters", "digital", "words", "sky", "second-hand" and "stopwatch".
        numerals: "arabic" or "roman".
        style: "toy", with red and blue hands, or an ordinary clock: "school", "square", "station",
            "alarm" or "watch".
        hours: 12 or 24, for the digital time.
        start: A time to count the elapsed time from, or None.
        ask: What Next asks: "read", "set", "who" (who is right?) or "span" (how long?).
        times: A list of times for Next to go through, or the kind to pick at random: "oclock",
            "half-past", "quarters", "fives" or "minutes".
        sound: True or False. None is on, unless the player has switched it off.
        **widget_options: `layout` and the rest, as for any ipywidget.

    Examples:
        >>> clock = TeachingClock("half past 2", step=15)
        >>> clock.time += 45
        >>> clock.time
        Time(3, 15)
    """

    time = _Checked(Time.of, Time(3), help="The time on show.")
    step = _Checked(lambda step: one_of("step", step, STEPS), 5, help="60, 30, 15, 5 or 1 minutes.")
    geared = _Checked(
        lambda geared: flag("geared", geared), True, help="Whether the hands turn together."
    )
    show = _Checked(_parts, USUAL_PARTS, help="The names of the parts on view.")
    numerals = _Checked(
        lambda name: one_of("numerals", name, NUMERALS), "arabic", help='"arabic" or "roman".'
    )
    style = _Checked(lambda name: one_of("style", name, STYLES), "toy", help="The kind of clock.")
    hours = _Checked(lambda hours: one_of("hours", hours, HOURS), 12, help="12 or 24.")
    start = _Checked(_mark, None, help="Where the elapsed time is counted from, or None.")

    def __init__(
        self,
        time: Time | datetime.time | str = "3:00",
        step: int = 5,
        geared: bool = True,
        lang: str | None = None,
        *,
        show: Iterable[str] = USUAL_PARTS,
        numerals: str = "arabic",
        style: str = "toy",
        hours: int = 12,
        start: Time | datetime.time | str | None = None,
        ask: str = "read",
        times: Iterable[Time | datetime.time | str] | str = "fives",
        sound: bool | None = None,
        **widget_options: Any,
    ) -> None:
        traits = type(self)
        with errors_in(language_of(lang)):
            state = TeachingClockState(
                time=traits.time.check(time),
                step_minutes=traits.step.check(step),
                geared=traits.geared.check(geared),
                show=traits.show.check(show),
                numerals=one_of("numerals", numerals, NUMERALS),
                style=one_of("style", style, STYLES),
                hours=traits.hours.check(hours),
                start=traits.start.check(start),
                rounds=_rounds(ask, times),
            )
            super().__init__(session_of(state.named_for_its_setup(), lang, sound), **widget_options)

    def save(self, path: str | Path) -> None:
        """Save a picture of the clock as it is on show, as a .png, .svg or .pdf file."""
        with errors_in(self.lang):
            save_picture(*clock_picture(self._state, catalogue(self.lang)), path, self.lang)

    def _mirrored(self, state: TeachingClockState) -> dict[str, object]:
        named_alike = ("time", "geared", "show", "numerals", "style", "hours", "start")
        return {"step": state.step_minutes, **{name: getattr(state, name) for name in named_alike}}

    def _set(self, state: TeachingClockState, name: str, value: Any) -> TeachingClockState:
        match name:
            case "time":
                return state.at(value)
            case "geared":
                return replace(state.at(state.time), geared=value)
            case "start":
                return state.marked(value)
            case "step":
                return replace(state, step_minutes=value)
        return replace(state, **{name: value})
