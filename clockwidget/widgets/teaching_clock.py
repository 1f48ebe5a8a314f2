"""The teaching clock as a widget."""

import datetime
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

import traitlets

from clockwidget.activities.base import Audience
from clockwidget.activities.clock.state import PARTS, USUAL_PARTS, Dialling
from clockwidget.checks import flag, one_of, quoted
from clockwidget.clock.time import Time
from clockwidget.clock.turning import STEPS
from clockwidget.widgets.stage import Stage


def _parts(show: object) -> frozenset[str]:
    names = show.replace(",", " ").split() if isinstance(show, str) else show
    if not isinstance(names, Iterable):
        raise ValueError(f"show must be a list of parts such as ['numerals'], not {quoted(show)}")
    return frozenset(one_of("A part to show", name, PARTS) for name in names)


_CHECKS: dict[str, Callable[[Any], Any]] = {
    "time": Time.of,
    "step": lambda step: one_of("step", step, STEPS),
    "geared": lambda geared: flag("geared", geared),
    "show": _parts,
    "numerals": lambda numerals: one_of("numerals", numerals, ("arabic", "roman")),
    "hours": lambda hours: one_of("hours", hours, (12, 24)),
    "start": lambda start: None if start is None else Time.of(start),
}


class TeachingClock(Stage[Dialling]):
    """A clock whose hands can be dragged. Every argument is also a two-way trait.

    `step` is 60, 30, 15, 5 or 1 minutes. `show` lists the parts on view, from: hour-hand,
    minute-hand, numerals, minute-ring, sector, past-to, quarters, digital, words and sky.
    `start` marks a time from which the elapsed time is swept.
    """

    time = traitlets.Any()
    step = traitlets.Any()
    geared = traitlets.Any()
    show = traitlets.Any()
    numerals = traitlets.Any()
    hours = traitlets.Any()
    start = traitlets.Any()

    def __init__(
        self,
        time: Time | datetime.time | str = "3:00",
        step: int = 5,
        geared: bool = True,
        lang: str = "en",
        *,
        show: Iterable[str] = USUAL_PARTS,
        numerals: str = "arabic",
        hours: int = 12,
        start: Time | datetime.time | str | None = None,
        sound: bool = True,
    ) -> None:
        given = {
            "step": step,
            "geared": geared,
            "show": show,
            "numerals": numerals,
            "hours": hours,
            "start": start,
        }
        clock = Dialling(
            time=Time.of(time),
            audience=Audience.of(lang, sound),
            **{name: _CHECKS[name](value) for name, value in given.items()},
        )
        super().__init__(clock)

    def _mirrored(self, activity: Dialling) -> dict[str, object]:
        return super()._mirrored(activity) | {name: getattr(activity, name) for name in _CHECKS}

    def _set(self, activity: Dialling, name: str, value: Any) -> Dialling:
        match name:
            case "time":
                return activity.at(value)
            case "geared":
                return activity.with_gears(value)
        return (
            replace(activity, **{name: value})
            if name in _CHECKS
            else super()._set(activity, name, value)
        )

    @traitlets.validate(*_CHECKS)
    def _valid_setting(self, proposal: Any) -> object:
        return _CHECKS[proposal.trait.name](proposal.value)
