"""The teaching clock's whole set-up, as a link's options."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from clockwidget.clock.setup import (
    HOURS,
    NUMERALS,
    PARTS,
    ROUNDS,
    STYLES,
    TIME_KINDS,
    USUAL_PARTS,
    ClockStyle,
)
from clockwidget.clock.time import Time
from clockwidget.clock.turning import STEPS
from clockwidget.core.checks import one_of
from clockwidget.language.time_lists import ListedTime, all_times
from clockwidget.links.option import ON_OR_OFF, option

_NOTHING = "none"


def shown_parts(names: Iterable[object]) -> frozenset[str]:
    return frozenset(one_of("show", name, PARTS) for name in names)


@dataclass(frozen=True, kw_only=True)
class ClockSetup:
    time: Time = option(Time(3), read=Time.parse, help="the time to begin at")
    step: int = option(5, values=STEPS, help="minutes between the long hand's stops")
    geared: bool = option(True, values=ON_OR_OFF, help="whether the hands turn together")
    show: frozenset[str] = option(
        USUAL_PARTS,
        values=(*PARTS, _NOTHING),
        read=lambda text: shown_parts({*text.replace(",", " ").split()} - {_NOTHING}),
        write=lambda shown: ",".join(part for part in PARTS if part in shown) or _NOTHING,
        help="parts, joined by commas",
    )
    numerals: Literal["arabic", "roman"] = option("arabic", values=NUMERALS)
    style: ClockStyle = option("toy", values=STYLES, help="the toy, or an ordinary clock")
    hours: int = option(12, values=HOURS)
    start: Time | None = option(read=Time.parse, help="the time to count from")
    ask: str = option("read", values=ROUNDS)
    kind: str = option("fives", values=tuple(TIME_KINDS), help="the times that Next picks")
    times: tuple[ListedTime, ...] = option(
        (),
        read=all_times,
        write=lambda times: ",".join(map(str, times)),
        help="your own times for Next",
    )
