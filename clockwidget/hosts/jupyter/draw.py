"""Small pictures for a notebook. Each shows by itself at the end of a cell, or in a `FindOut`."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from clockwidget.clock.hands import Hands
from clockwidget.clock.setup import NUMERALS
from clockwidget.clock.time import Time
from clockwidget.core.checks import one_of, short_text, whole_number
from clockwidget.drawing import theme
from clockwidget.drawing.art import sky as sky_art
from clockwidget.drawing.art.dial import NUMERAL_RADIUS, Face, hand_shapes, small_clock
from clockwidget.drawing.art.number_line import NumberLine, on_paper
from clockwidget.drawing.painters.svg import svg
from clockwidget.drawing.shapes import Box, Circle, Group, Label, Picture, Shape, polar
from clockwidget.language.catalogue import catalogue
from clockwidget.language.telling import hands_description, with_half_day

_PITCH = 44  # From one dot or tile to the next.
_MOST_DOTS, _MOST_TILES = 1_000, 40
_WIDEST = 620  # Pixels.


@dataclass(frozen=True)
class Drawing:
    picture: Picture
    description: str

    def _repr_svg_(self) -> str:
        return svg(self.picture, self.description, round(min(self.picture.width, _WIDEST)))


def dial(
    time: Time | None = None,
    *,
    numerals: str = "arabic",
    long_hand: bool = True,
    ring: Iterable[int] = (),
) -> Drawing:
    """A clock, with no hands if there is no time. `ring` lists the numerals to pick out."""
    wording, face = catalogue("en"), Face(one_of("numerals", numerals, (*NUMERALS, "none")))
    rings = tuple(Circle(*polar(NUMERAL_RADIUS, hour * 30), 15, fill=theme.GOLD) for hour in ring)
    hands = None if time is None else Hands.at(Time.of(time))
    shapes = hand_shapes(hands, face.style, minute=long_hand) if hands else ()
    clock = Group((small_clock(face, *shapes, under=rings),), scale=1.3)
    described = hands and hands_description(hands, wording, minute_hand=long_hand)
    return Drawing(Picture(284, 284, (clock,)), described or wording("clock.blank"))


def sky(time: Time) -> Drawing:
    """The sun or the moon at a time of day."""
    time = Time.of(time)
    picture = Picture(sky_art.WIDTH, sky_art.HEIGHT, sky_art.sky(time))
    return Drawing(picture, with_half_day(time, catalogue("en")))


def dots(count: int, *, across: int = 10) -> Drawing:
    """Dots in rows, with this many `across` a full row."""
    count, across = (
        whole_number("count", count, 0, _MOST_DOTS),
        whole_number("across", across, 1, 60),
    )
    rows = max(1, -(-count // across))
    places = (divmod(dot, across) for dot in range(count))
    shapes = tuple(
        Circle(_along(column, across), _along(row, rows), 16, fill=theme.MINUTE)
        for row, column in places
    )
    return Drawing(Picture(_PITCH * across, _PITCH * rows, shapes), str(count))


def tiles(text: object) -> Drawing:
    """A tile for each letter or digit."""
    letters = short_text("text", str(text), _MOST_TILES)
    shapes: list[Shape] = []
    for place, letter in enumerate(letters):
        x = _along(place, len(letters))
        shapes.append(Box(x, 0, 40, 54, radius=8, fill=theme.CREAM, stroke=theme.EDGE))
        shapes.append(Label(letter, x, 0, size=36, fill=theme.INK, fit=34))
    return Drawing(Picture(_PITCH * max(1, len(letters)), 60, tuple(shapes)), letters)


def jumps(start: Time, *minutes: int) -> Drawing:
    """Jumps along a number line from a time. A negative one goes back."""
    start = Time.of(start)
    lengths = tuple(whole_number("minutes", each, -240, 240) for each in minutes)
    reached = list(accumulate(lengths, initial=0))
    line = NumberLine.around(start + min(reached), max(reached) - min(reached))
    end = start + reached[-1]
    ends = (start, end) if reached[-1] >= 0 else (end, start)
    shapes = (
        *line.shapes(),
        *line.tag_pair(*ends),
        *line.jumps(start, tuple(filter(None, lengths))),
    )
    described = catalogue("en")("clock.from_to", start=start.digits(), end=end.digits())
    return Drawing(on_paper(1000, 440, Group(shapes, y=24)), described)


def _along(place: int, count: int) -> float:
    return (place - (count - 1) / 2) * _PITCH
