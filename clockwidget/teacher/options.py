"""The options that a link carries to the start page. Teachers keep links, so these never change."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from typing import Any
from urllib.parse import parse_qsl, urlencode

from clockwidget.checks import one_of, whole_number
from clockwidget.engine.deal import Deal
from clockwidget.engine.dice import MAX_SEED
from clockwidget.engine.game import MODES, RULES
from clockwidget.language.catalogue import language
from clockwidget.lessons.course import COURSE

MAX_QUERY = 2_000
NOTEBOOKS = {
    "start": "start.ipynb",
    "play": "play.ipynb",
    "clock": "clock.ipynb",
    **{slug: unit.notebook for slug, unit in COURSE.items()},
    "chance": "will-i-win.ipynb",
}

_SWITCH = dict.fromkeys(("on", "1", "true", "yes"), True) | dict.fromkeys(
    ("off", "0", "false", "no"), False
)
# Mail and classroom services add these to any link that passes through them.
_PASSENGERS = ("utm_", "mc_", "fbclid", "gclid", "authuser", "usp", "hl", "_gl")


@dataclass(frozen=True)
class LinkOptions:
    """None is an option that the link leaves out."""

    lesson: str | None = None
    lang: str | None = None
    seed: int | None = None
    deal: str | None = None
    rules: str | None = None
    mode: str | None = None
    sound: bool | None = None

    @classmethod
    def of(cls, **given: str | None) -> "LinkOptions":
        """From options as they are typed. A blank one is left out."""
        typed = {
            one_of("An option", name, _READERS): (text or "").strip()
            for name, text in given.items()
        }
        return cls(**{name: _READERS[name](text) for name, text in typed.items() if text})

    @classmethod
    def parse(cls, query: str) -> tuple["LinkOptions", list[str]]:
        """The options that make sense, and those that don't, as they were written."""
        link, refused = cls(), []
        for name, text in parse_qsl(query[:MAX_QUERY].replace("&amp;", "&")):
            try:
                if text.strip() and not name.startswith(_PASSENGERS):
                    option = one_of("An option", name, _READERS)
                    link = replace(link, **{option: _READERS[option](text.strip())})
            except ValueError:
                refused.append(f"{name}={text}"[:60])
        return link, refused

    @property
    def activity(self) -> str:
        """What the link opens. A deal, rules or a mode alone mean the game."""
        return self.lesson or ("play" if self.deal or self.rules or self.mode else "start")

    @property
    def query(self) -> str:
        given = {field.name: getattr(self, field.name) for field in fields(self)}
        given["lesson"] = None if self.lesson == "start" else self.lesson
        given["sound"] = {True: "on", False: "off", None: None}[self.sound]
        return urlencode({name: value for name, value in given.items() if value is not None})


def activity_named(name: str) -> str:
    return one_of("lesson", name, NOTEBOOKS)


def read_seed(text: str) -> int:
    digits = text.strip()
    return whole_number(
        "seed", int(digits) if digits.isdecimal() and len(digits) < 30 else text, 0, MAX_SEED
    )


def _deal(text: str) -> str:
    deal = Deal.of(text).for_a_clock()
    return deal.label or str(deal)


_READERS: dict[str, Callable[[str], Any]] = {
    "lesson": activity_named,
    "lang": language,
    "seed": read_seed,
    "deal": _deal,
    "rules": lambda text: one_of("rules", text, RULES),
    "mode": lambda text: one_of("mode", text, MODES),
    "sound": lambda text: _SWITCH[one_of("sound", text, _SWITCH)],
}
