"""Lesson cards: each figure drawn on a card."""

import textwrap

from clockwidget.clock.time import dial_hour
from clockwidget.engine.cards import KING, Card
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.telling import time_phrase
from clockwidget.lessons import figures
from clockwidget.lessons.figures import Figure
from clockwidget.lessons.wording import read_aloud
from clockwidget.scene import theme
from clockwidget.scene.cards import WIDTH, blank_card, small_card
from clockwidget.scene.dial import HOUR_HAND, MINUTE_RING, Face, hand_shapes, sector, small_clock
from clockwidget.scene.dots import dot_shapes
from clockwidget.scene.icons import icon_shape
from clockwidget.scene.marks import gold_star
from clockwidget.scene.shapes import Box, Circle, Group, Label, Path, Picture, Shape
from clockwidget.scene.sky import sky

_FIT = WIDTH - 44


def figure_card(
    figure: Figure, say: Catalogue, *, heard: bool = False, shaded: bool = False
) -> Picture:
    """`heard` says that the device can speak, and `shaded` adds the hour's sector to a clock."""
    if heard and isinstance(figure, figures.Heard):
        return blank_card(
            Circle(0, 0, 128, theme.MINUTE_PALE), icon_shape("sound", 0, 0, 170, theme.MINUTE)
        )
    return blank_card(*figure_shapes(figure, say, shaded=shaded))


def choice_picture(figure: Figure, say: Catalogue) -> Picture:
    """A clock needs no card round it, and is easier to read for the room that saves."""
    if isinstance(figure, figures.Analog):
        return Picture(340, 340, figure_shapes(figure, say))
    return figure_card(figure, say)


def figure_shapes(figure: Figure, say: Catalogue, *, shaded: bool = False) -> tuple[Shape, ...]:
    match figure:
        case figures.Star():
            return (gold_star(140).at(0, 0),)
        case figures.Dots():
            return dot_shapes(figure)
        case figures.Roman(number):
            return (Label(figures.ROMAN[number - 1], 0, 0, 160, theme.INK, _FIT, serif=True),)
        case figures.NumberWord(number):
            return (Label(say.number(number), 0, -8, 96, theme.INK, _FIT),)
        case figures.NumberFigure(number):
            return (Label(str(number), 0, 0, 260, theme.INK, _FIT),)
        case figures.MinuteMark(minute):
            return _display(0, 170), Label(f":{minute:02}", 0, 0, 140, theme.MINUTE, _FIT - 30)
        case figures.Analog():
            return (_clock(figure, shaded),)
        case figures.Digital(time, hours):
            return _digital(time.digits(hours), 0)
        case figures.Told(time):
            before, hour, after = time_phrase(time, say)
            return _lines((before, theme.MINUTE), (hour, theme.HOUR), (after, theme.MINUTE))
        case figures.Moment():
            return _moment(figure, say)
        case figures.Later():
            return (
                *_digital(figure.start.digits(), -96),
                Label(f"+ {figure.minutes}", 0, 72, 110, theme.MINUTE, _FIT),
                Label(say("figure.minutes_unit"), 0, 164, 52, theme.MINUTE, _FIT),
            )
        case figures.Span():
            arrow = Group((icon_shape("next", 0, 0, 80, theme.SOFT_INK, 3),), angle=90)
            return (
                *_digital(figure.start.digits(), -136),
                arrow,
                *_digital(figure.time.digits(), 136),
            )
    return _near(figure, say)


def placed_card(figure_kind: type, card: Card, *, numerals: bool = True) -> Picture:
    """A lesson's card once it is home. Its corner never gives more help than the dial does."""
    if card.rank == KING:
        return small_card("", theme.INK, gold_star(64).at(0, 0))
    emblem = icon_shape("clock", 0, 0, 110, theme.WOOD_DARK, 2.4)
    if not numerals:
        return small_card("", theme.INK, emblem)
    if figure_kind is figures.MinuteMark:
        return small_card(MINUTE_RING[card.rank - 1], theme.MINUTE, emblem)
    return small_card(str(card.rank), theme.INK, emblem)


def _clock(figure: figures.Analog, shaded: bool) -> Shape:
    face = Face("roman" if figure.roman else "arabic")
    hands = hand_shapes(figure.hands, minute=figure.minute_hand)
    under = (sector(figure.pile),) if shaded else ()
    return Group((small_clock(face, *hands, under=under),), scale=1.55)


def _display(y: float, height: float = 140) -> Shape:
    return Box(0, y, _FIT + 4, height, 22, theme.CREAM, theme.INK, 6)


def _digital(digits: str, y: float) -> tuple[Shape, ...]:
    hour, minute = digits.split(":")
    colon = 0 if len(hour) == 2 else -28
    return (
        _display(y),
        Label(hour, colon - 16, y, 104, theme.HOUR, 122, "right"),
        Label(":", colon, y - 8, 104, theme.INK),
        Label(minute, colon + 16, y, 104, theme.MINUTE, 122, "left"),
    )


def _lines(*phrases: tuple[str, str]) -> tuple[Shape, ...]:
    lines = [
        (text, colour)
        for phrase, colour in phrases
        for text in textwrap.wrap(phrase.strip(), 9, break_long_words=False)
    ]
    top = -43 * (len(lines) - 1)
    return tuple(
        Label(text, 0, top + 86 * i, 68, colour, _FIT) for i, (text, colour) in enumerate(lines)
    )


def _near(figure: figures.TimeFigure, say: Catalogue) -> tuple[Shape, ...]:
    """The words, and for a child who can't read them, the same place on a number line."""
    words = textwrap.wrap(read_aloud(figure, say), 15)
    ends = ((-110, figure.pile), (110, dial_hour(figure.pile + 1)))
    return (
        *(Label(text, 0, -170 + 52 * i, 42, theme.HOUR, _FIT) for i, text in enumerate(words)),
        *(Label(str(hour), x, 20, 84, theme.INK, 96) for x, hour in ends),
        Path("M-110 70L-110 100M-110 85L110 85M110 70L110 100", stroke=theme.INK, width=5),
        Group(HOUR_HAND, -110 + 220 * figure.time.minute / 60, 196, 2),
    )


def _moment(figure: figures.Moment, say: Catalogue) -> tuple[Shape, ...]:
    half_day = say("time.pm" if figure.time.pm else "time.am") if figure.says_half_day else "?"
    return (
        Group(sky(figure.time), 0, -153),
        icon_shape(figure.doing, 0, -12, 112, theme.INK, 1.6),
        Group(_digital(figure.time.digits(), 0), 0, 112, 0.74),
        Label(half_day, 0, 198, 56, theme.INK, _FIT),
    )
