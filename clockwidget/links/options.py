"""The options that a link carries to the start page. Teachers keep links, so these never change."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Final, Literal
from urllib.parse import parse_qsl, urlencode

from clockwidget.core.checks import is_a_switch, on_or_off, quoted
from clockwidget.core.errors import UserError
from clockwidget.course.lesson import Course
from clockwidget.course.level import Level, level_named
from clockwidget.engine.deal import Deal
from clockwidget.engine.game import MODES, RULES
from clockwidget.engine.seeded_random import MAX_SEED
from clockwidget.language.catalogue import LANGUAGES, language
from clockwidget.learner.classes import NO_NAME, SchoolClass
from clockwidget.learner.players import Player
from clockwidget.links.clock_setup import ClockSetup
from clockwidget.links.hand_in import MAX_FORM_LINK, HandIn
from clockwidget.links.material import MATERIAL_OPTIONS, Material
from clockwidget.links.option import (
    EVERY_ACTIVITY,
    EVERY_LESSON,
    ON_OR_OFF,
    Offer,
    Option,
    option,
    options_of,
    parsed_fields,
    written_options,
)

MENU = "start"  # The destination of a link that names none.
MAX_QUERY = 3_000
ON: Final = "on"
OFF: Final = "off"
_Off = Literal["off"]

_NEAR_MISS = 0.8  # How alike a misspelt name is to an option's.
_LESSONS = (MENU, EVERY_LESSON, "test", "own")  # The destinations that have a level.


def read_seed(text: str) -> int:
    digits = text.strip()
    if not digits.isdecimal() or len(digits) > len(str(MAX_SEED)):
        raise UserError("seed", value=quoted(text))
    return int(digits)


def _read_player(text: str) -> Player:
    return Player.numbered(int(text) if text.isdecimal() and len(text) < 10 else text)


def _read_class(text: str) -> SchoolClass | _Off:
    if is_a_switch(text):
        return NO_NAME if on_or_off("class", text) else OFF
    return SchoolClass.named(text)


def _read_deal(text: str) -> str:
    deal = Deal.of(text).for_a_clock()
    return deal.label or str(deal)


@dataclass(frozen=True)
class LinkOptions:
    """A link writes its options in this order. Browsers store that text, so a new one goes last."""

    lesson: str | None = option(values=lambda offer: offer.destinations, help=None)
    lang: str | None = option(values=LANGUAGES, read=language, for_groups=True, on_cards=True)
    seed: int | None = option(
        read=read_seed,
        help="the same number gives the same cards and questions",
        at_desk=(*_LESSONS, "partners", "placement"),
        desk_row=6,
    )
    deal: str | None = option(
        read=_read_deal, help="a number, or a label such as W42-2", at_desk=("play",), desk_row=4
    )
    rules: str | None = option(values=tuple(RULES))
    mode: str | None = option(values=MODES)
    sound: bool = option(
        True,
        values=ON_OR_OFF,
        for_groups=True,
        on_cards=True,
        at_desk=(EVERY_ACTIVITY,),
        desk_row=1,
    )
    level: Level = option(
        Level.CORE,
        values=tuple(Level),
        read=level_named,
        on_cards=True,
        at_desk=_LESSONS,
        desk_row=3,
        desk_labels="level.{value}",
    )
    faces: str | None = option(
        values=lambda offer: offer.course.face_names,
        help="the game's cards",
        at_desk=("play", "partners"),
        desk_row=5,
    )
    school_class: SchoolClass | _Off | None = option(
        name="class",
        values=ON_OR_OFF,
        read=_read_class,
        write=lambda chosen: chosen if chosen == OFF else chosen.name or ON,
        help="a name such as '2A 2026', or on for no name, or off to ask nobody who they are",
        for_groups=True,
        on_cards=True,
        at_desk=(EVERY_ACTIVITY,),
        desk_row=2,
        desk_default=NO_NAME,
    )
    player: Player | None = option(read=_read_player, write=lambda p: str(p.number), help=None)
    hand_in: HandIn | None = option(
        read=HandIn.parse,
        help="your form's pre-filled link, in quotes",
        for_groups=True,
        on_cards=True,
        tells_links_apart=False,
        at_desk=(*_LESSONS, "placement", "quiz"),
        limit=MAX_FORM_LINK,
    )

    opens_device: bool = option(  # The grown-up's screen comes first.
        False, name="device", values=ON_OR_OFF, help=None, tells_links_apart=False
    )
    opens_book: bool = option(  # It is for the desk's page.
        False, name="book", values=ON_OR_OFF, help=None, tells_links_apart=False
    )
    clock: ClockSetup = ClockSetup()
    material: Material | None = None
    stated: frozenset[str] = frozenset()  # Options that the link gives with their default values.
    refused: tuple[str, ...] = ()  # The parts of the link that made no sense, as they were written.

    @classmethod
    def of(cls, destinations: Collection[str], course: Course, /, **typed: str) -> "LinkOptions":
        """From options as a person typed them. A bad value raises an error."""
        offer = Offer(destinations, course)
        return cls()._with(typed, offer)._with_destinations_options(typed, offer)

    @classmethod
    def parse(cls, query: str, destinations: Collection[str], course: Course) -> "LinkOptions":
        """From a link, which may be faulty: whatever makes no sense goes into `refused`.

        Mail and classroom services add options of their own, so an unknown name is passed over,
        unless it looks like a misspelling and the link opens nothing without it.
        """
        link, offer = cls(), Offer(destinations, course)
        typed, refused, misspelt = {}, [], []
        for name, text in parse_qsl(query[:MAX_QUERY].replace("&amp;", "&")):
            written, plain = f"{name}={text}"[:60], name.strip().casefold()
            typed[plain] = text
            try:
                link = link._with({plain: text}, offer)
            except UserError:
                refused.append(written)
            if plain not in OPTIONS and get_close_matches(plain, OPTIONS, cutoff=_NEAR_MISS):
                misspelt.append(written)
        try:
            link = link._with_destinations_options(typed, offer)
        except UserError as error:
            refused.append(error.words(link.lang or "en"))
        return replace(link, refused=(*refused, *(misspelt if link.destination == MENU else ())))

    @property
    def destination(self) -> str:
        """What the link opens. A deal, rules, a mode or faces alone mean the game."""
        about_the_game = self.deal or self.rules or self.mode or self.faces
        return self.lesson or ("play" if about_the_game else MENU)

    @property
    def class_to_ask(self) -> SchoolClass | None:
        """The class whose children the link asks who they are, if it does ask."""
        return None if self.school_class == OFF else self.school_class

    @property
    def query(self) -> str:
        """The text after a link's `?`. A packed lesson comes last, so a cut link is noticed."""
        query = _encoded(self._written | (self.material.options if self.material else {}))
        if self.hand_in and len(query) > MAX_QUERY:
            raise UserError("hand_in.no_room", limit=MAX_QUERY)
        return query

    @property
    def identity(self) -> str:
        """Text that tells this link from others, and is short enough to store."""
        left_out = {name for name, each in OPTIONS.items() if not each.tells_links_apart}
        telling = {name: text for name, text in self._written.items() if name not in left_out}
        return _encoded(telling | ({"material": self.material.lesson.key} if self.material else {}))

    def says(self, name: str) -> bool:
        """Whether the link gives an option, even if only with its default value."""
        return name in self._written

    def with_material(self, material: Material) -> "LinkOptions":
        return replace(self, lesson=material.lesson.destination, material=material)

    def on_a_card(self, player: Player) -> "LinkOptions":
        """The options for a player's card. It is kept all year, so it opens their menu."""
        kept = {name: each for name, each in options_of(LinkOptions).items() if each.on_cards}
        stated = self.stated & {each.name for each in kept.values()}
        values = {name: getattr(self, name) for name in kept}
        # A player alone means the class with no name.
        if not (self.class_to_ask and self.class_to_ask.name):
            del values["school_class"]
        return LinkOptions(**values, player=player, stated=stated)

    @property
    def _written(self) -> dict[str, str]:
        plain = replace(self, lesson=None) if self.lesson == MENU else self
        return written_options(plain, also=self.stated) | written_options(self.clock)

    def _with(self, typed: Mapping[str, str], offer: Offer) -> "LinkOptions":
        values, declared = parsed_fields(LinkOptions, typed, offer), options_of(LinkOptions)
        stated = {declared[name].name for name in values if values[name] == declared[name].default}
        return replace(self, **values, stated=self.stated | stated)

    def _with_destinations_options(self, typed: Mapping[str, str], offer: Offer) -> "LinkOptions":
        if self.destination == "clock":
            return replace(self, clock=ClockSetup(**parsed_fields(ClockSetup, typed, offer)))
        if self.destination in MATERIAL_OPTIONS:
            return self.with_material(Material.from_link(self.destination, typed, offer.course))
        return self


OPTIONS = {each.name: each for each in options_of(LinkOptions).values()}
# These mean something for one destination alone. In any other link they are passed over.
DESTINATIONS_OPTIONS: dict[str, Collection[Option]] = {
    "clock": options_of(ClockSetup).values(),
    **MATERIAL_OPTIONS,
}


def _encoded(options: Mapping[str, str]) -> str:
    return urlencode(options, safe=":,")
