"""Clock Solitaire, a teaching clock and lessons on telling time, all on one step engine."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from clockwidget.clock.time import Time
from clockwidget.engine import odds
from clockwidget.engine.deal import Deal
from clockwidget.engine.game import Game

if TYPE_CHECKING:
    from clockwidget.engine.simulation import simulate
    from clockwidget.hosts.jupyter import draw
    from clockwidget.hosts.jupyter.chance import LastCard, WillIWin, XRay
    from clockwidget.hosts.jupyter.desk import TeacherDesk
    from clockwidget.hosts.jupyter.find_out import FindOut
    from clockwidget.hosts.jupyter.lesson import Lesson, Quiz
    from clockwidget.hosts.jupyter.solitaire import ClockSolitaire
    from clockwidget.hosts.jupyter.start import StartPage
    from clockwidget.hosts.jupyter.teaching_clock import TeachingClock

__all__ = [
    "ClockSolitaire",
    "Deal",
    "FindOut",
    "Game",
    "LastCard",
    "Lesson",
    "Quiz",
    "StartPage",
    "TeacherDesk",
    "TeachingClock",
    "Time",
    "WillIWin",
    "XRay",
    "draw",
    "odds",
    "simulate",
]

# These load on first use, so that the engine alone needs neither NumPy nor a widget library.
_LAZY = {
    "ClockSolitaire": "hosts.jupyter.solitaire",
    "FindOut": "hosts.jupyter.find_out",
    "LastCard": "hosts.jupyter.chance",
    "Lesson": "hosts.jupyter.lesson",
    "Quiz": "hosts.jupyter.lesson",
    "StartPage": "hosts.jupyter.start",
    "TeacherDesk": "hosts.jupyter.desk",
    "TeachingClock": "hosts.jupyter.teaching_clock",
    "WillIWin": "hosts.jupyter.chance",
    "XRay": "hosts.jupyter.chance",
    "draw": "hosts.jupyter.find_out",
    "simulate": "engine.simulation",
}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)


def __dir__() -> list[str]:
    return __all__
