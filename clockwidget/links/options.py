"""The options that a link carries to the start page. Teachers keep links, so these never change."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Any
from urllib.parse import parse_qsl, urlencode

from clockwidget.core.checks import on_or_off, one_of, quoted
from clockwidget.core.errors import UserError
from clockwidget.course.lesson import Course, Level, level_named
from clockwidget.engine.deal import Deal
from clockwidget.engine.game import MODES, RULES
from clockwidget.engine.seeded_random import MAX_SEED
from clockwidget.language.catalogue import language
from clockwidget.learner.players import Player
from clockwidget.links.clock_setup import CLOCK_OPTIONS, ClockSetup
from clockwidget.links.hand_in import HandIn
from clockwidget.links.material import MATERIAL_OPTIONS, Material

MAX_QUERY = 3_000

_COMMON = (
    "lesson", "lang", "seed", "deal", "rules", "mode", "sound", "level", "faces", "class", "player",
    "hand-in",
)  # fmt: skip
# These mean something for one destination alone. In any other link they are passed over.
_DETAILS: dict[str, tuple[str, ...]] = {"clock": CLOCK_OPTIONS}
_DETAILS |= {kind.value: names for kind, names in MATERIAL_OPTIONS.items()}
_WRITTEN = {True: "on", False: "off", None: None}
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
    faces: str | None = None
    in_class: bool | None = None  # A link writes it as `class`.
    player: Player | None = None
    clock: ClockSetup = ClockSetup()
    material: Material | None = None
    hand_in: HandIn | None = None

    @classmethod
    def of(
        cls, destinations: Iterable[str], course: Course, /, **typed: str | None
    ) -> "LinkOptions":
        """From the common options as they are typed. A blank one is left out."""
        link = cls()
        for name, text in typed.items():
            link = link._with(name, text or "", destinations, course)
        return link

    @classmethod
    def parse(
        cls, query: str, destinations: Iterable[str], course: Course
    ) -> tuple["LinkOptions", list[str]]:
        """The options that make sense, and the mix-ups, as they were written.

        Mail and classroom services add options of their own, so an unknown name is passed over.
        It is a mix-up only if it looks like a misspelling, and the link opens nothing without it.
        """
        link, refused, misspelt, others = cls(), [], [], {}
        for name, text in parse_qsl(query[:MAX_QUERY].replace("&amp;", "&")):
            written, plain = f"{name}={text}"[:60], name.strip().casefold()
            try:
                if plain in _COMMON:
                    link = link._with(plain, text, destinations, course)
                elif get_close_matches(plain, _COMMON, cutoff=_NEAR_MISS):
                    misspelt.append(written)
            except UserError:
                refused.append(written)
            others[plain] = text
        try:
            link = link.with_details(others, course)
        except UserError as error:
            refused.append(error.words(link.lang or "en"))
        return link, refused + (misspelt if link.destination == "start" else [])

    @property
    def destination(self) -> str:
        """What the link opens. A deal, rules, a mode or faces alone mean the game."""
        about_the_game = self.deal or self.rules or self.mode or self.faces
        return self.lesson or ("play" if about_the_game else "start")

    @property
    def query(self) -> str:
        """A packed lesson comes last, so that a link which is cut short is noticed."""
        query = self._query(self.material.options if self.material else {})
        if self.hand_in and len(query) > MAX_QUERY:
            raise UserError("hand_in.no_room", limit=MAX_QUERY)
        return query

    @property
    def identity(self) -> str:
        """What tells it from other links, and is short enough to store."""
        material = {"material": self.material.lesson.key} if self.material else {}
        return replace(self, hand_in=None)._query(material)

    def with_details(self, typed: Mapping[str, str], course: Course) -> "LinkOptions":
        """With the options that only its destination takes."""
        names = _DETAILS.get(self.destination, ())
        given = {name: typed[name].strip() for name in names if typed.get(name, "").strip()}
        if self.destination == "clock":
            return replace(self, clock=ClockSetup.of(given))
        return (
            self.with_material(Material.from_link(self.destination, given, course))
            if names
            else self
        )

    def with_material(self, material: Material) -> "LinkOptions":
        return replace(self, lesson=material.lesson.destination, material=material)

    def on_a_card(self, player: Player) -> "LinkOptions":
        """A card is kept all year, so it opens the player's own menu, and no one lesson."""
        return LinkOptions(
            lang=self.lang, sound=self.sound, level=self.level, player=player, hand_in=self.hand_in
        )

    def _query(self, material: Mapping[str, str]) -> str:
        given = {name: getattr(self, _field(name)) for name in _COMMON}
        given["lesson"] = None if self.lesson == "start" else self.lesson
        given["sound"], given["class"] = _WRITTEN[self.sound], _WRITTEN[self.in_class]
        given["player"] = self.player and self.player.number
        common = {name: value for name, value in given.items() if value is not None}
        return urlencode({**common, **self.clock.options, **material}, safe=":,")

    def _with(
        self, name: str, text: str, destinations: Iterable[str], course: Course
    ) -> "LinkOptions":
        if not text.strip():
            return self
        readers: dict[str, Callable[[str], Any]] = {
            "lesson": lambda text: one_of("lesson", text, destinations),
            "faces": lambda text: one_of("faces", text, course.face_names),
            **_READERS,
        }
        option = one_of("option", name, readers)
        return replace(self, **{_field(option): readers[option](text.strip())})


def read_seed(text: str) -> int:
    digits = text.strip()
    if not digits.isdecimal() or len(digits) > len(str(MAX_SEED)):
        raise UserError("seed", value=quoted(text))
    return int(digits)


def _field(option: str) -> str:
    return "in_class" if option == "class" else option.replace("-", "_")


def _player(text: str) -> Player:
    return Player.numbered(int(text) if text.isdecimal() and len(text) < 10 else text)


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
    "sound": lambda text: on_or_off("sound", text),
    "class": lambda text: on_or_off("class", text),
    "player": _player,
    "hand-in": HandIn.parse,
}
