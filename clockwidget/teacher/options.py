"""The options that a link carries to the start page. Teachers keep links, so these never change."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields, replace
from difflib import get_close_matches
from typing import Any
from urllib.parse import parse_qsl, urlencode

from clockwidget.checks import one_of, quoted
from clockwidget.course.lesson import Level, level_named
from clockwidget.engine.deal import Deal
from clockwidget.engine.game import MODES, RULES
from clockwidget.engine.seeded_random import MAX_SEED
from clockwidget.errors import UserError
from clockwidget.language.catalogue import language

MAX_QUERY = 2_000

_SWITCH = dict.fromkeys(("on", "1", "true", "yes"), True) | dict.fromkeys(
    ("off", "0", "false", "no"), False
)
_NEAR_MISS = 0.8  # How alike a misspelt name is to an option's.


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
    level: Level | None = None

    @classmethod
    def of(cls, destinations: Iterable[str], /, **typed: str | None) -> "LinkOptions":
        """From options as they are typed. A blank one is left out."""
        link = cls()
        for name, text in typed.items():
            link = link._with(name, text or "", destinations)
        return link

    @classmethod
    def parse(cls, query: str, destinations: Iterable[str]) -> tuple["LinkOptions", list[str]]:
        """The options that make sense, and the mix-ups, as they were written.

        Mail and classroom services add options of their own, so an unknown name is passed over.
        It is a mix-up only if it looks like a misspelling, and the link opens nothing without it.
        """
        link, refused, misspelt = cls(), [], []
        names = [field.name for field in fields(cls)]
        for name, text in parse_qsl(query[:MAX_QUERY].replace("&amp;", "&")):
            written, plain = f"{name}={text}"[:60], name.strip().casefold()
            try:
                if plain in names:
                    link = link._with(plain, text, destinations)
                elif get_close_matches(plain, names, cutoff=_NEAR_MISS):
                    misspelt.append(written)
            except UserError:
                refused.append(written)
        return link, refused + (misspelt if link.destination == "start" else [])

    @property
    def destination(self) -> str:
        """What the link opens. A deal, rules or a mode alone mean the game."""
        return self.lesson or ("play" if self.deal or self.rules or self.mode else "start")

    @property
    def query(self) -> str:
        given = {field.name: getattr(self, field.name) for field in fields(self)}
        given["lesson"] = None if self.lesson == "start" else self.lesson
        given["sound"] = {True: "on", False: "off", None: None}[self.sound]
        return urlencode({name: value for name, value in given.items() if value is not None})

    def _with(self, name: str, text: str, destinations: Iterable[str]) -> "LinkOptions":
        if not text.strip():
            return self
        readers: dict[str, Callable[[str], Any]] = {
            "lesson": lambda text: one_of("lesson", text, destinations),
            **_READERS,
        }
        option = one_of("option", name, readers)
        return replace(self, **{option: readers[option](text.strip())})


def read_seed(text: str) -> int:
    digits = text.strip()
    if not digits.isdecimal() or len(digits) > len(str(MAX_SEED)):
        raise UserError("seed", value=quoted(text))
    return int(digits)


def _deal(text: str) -> str:
    deal = Deal.of(text).for_a_clock()
    return deal.label or str(deal)


_READERS: dict[str, Callable[[str], Any]] = {
    "lang": language,
    "seed": read_seed,
    "deal": _deal,
    "rules": lambda text: one_of("rules", text, RULES),
    "mode": lambda text: one_of("mode", text, MODES),
    "level": level_named,
    "sound": lambda text: _SWITCH[one_of("sound", text, _SWITCH)],
}
