"""Lesson cards: each figure drawn on a card."""

import textwrap

from clockwidget.art import theme
from clockwidget.art.cards import HEIGHT, WIDTH, blank_card, small_card
from clockwidget.art.dial import HOUR_HAND, Face, Numerals, hand_shapes, sector, small_clock
from clockwidget.art.dots import dot_shapes
from clockwidget.art.icons import icon_shape
from clockwidget.art.marks import gold_star
from clockwidget.art.shapes import Box, Circle, Group, Label, Path, Picture, Shape, line, wedge
from clockwidget.art.sky import sky
from clockwidget.clock.hands import Hands
from clockwidget.clock.time import Time, dial_hour
from clockwidget.engine.cards import KING, Card
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.telling import named_hour, time_phrase
from clockwidget.questions import durations, numbers, times
from clockwidget.questions.figure import Figure

_FIT = WIDTH - 44
SPEAKER = (
    Circle(0, 0, 128, fill=theme.MINUTE_PALE),
    icon_shape("sound", 0, 0, size=170, colour=theme.MINUTE),
)


def figure_card(
    figure: Figure,
    wording: Catalogue,
    *,
    hears: bool = False,
    shaded: bool = False,
    numerals: Numerals = "arabic",
) -> Picture:
    """A card for the screen. `shaded` and `numerals` are for a clock, whose card is square."""
    match figure:
        case numbers.Heard() if hears:
            return blank_card(*SPEAKER)
        case numbers.Heard(value):
            # In another typeface, so that the card is recognised and not just traced.
            return blank_card(Label(str(value), 0, 0, size=300, fill=theme.NAVY, serif=True))
        case times.Analog():
            clock = _clock(figure, shaded=shaded, numerals=numerals)
            return blank_card(Group((clock,), scale=2.18), width=HEIGHT)
        case times.TimeInWords(time):
            words = Group(_time_words(time, wording, 13), y=-122, scale=0.8)
            return blank_card(words, Group(_words_pictured(time, wording), y=122))
        case durations.Later():
            return blank_card(*_later_with_its_question(figure, wording))
    return blank_card(*figure_shapes(figure, wording))


def figure_shapes(figure: Figure, wording: Catalogue) -> tuple[Shape, ...]:
    """The figure alone, in a card's units, as it goes on paper or on a tile."""
    match figure:
        case numbers.Star():
            return (gold_star(140).at(0, 0),)
        case numbers.Dots():
            return dot_shapes(figure)
        case numbers.Roman():
            return (Label(figure.letters, 0, 0, size=160, fill=theme.INK, fit=_FIT, serif=True),)
        case numbers.NumberWord(value):
            return (Label(wording.number(value), 0, -8, size=96, fill=theme.INK, fit=_FIT),)
        case numbers.MinuteMark(minute):
            mark = Label(f":{minute:02}", 0, 0, size=140, fill=theme.MINUTE, fit=_FIT - 30)
            return _display(0, 170), mark
        case times.Analog():
            return (Group((_clock(figure),), scale=1.55),)
        case times.Digital(time, hours):
            return _digital(time.digits(hours), 0)
        case times.TimeInWords(time):
            return _time_words(time, wording, 9)
        case times.HourHandInWords():
            return _hour_hand_words(figure, wording)
        case times.Moment():
            return _moment(figure, wording)
        case durations.Later():
            unit = wording("figure.minutes_unit")
            return (
                *_digital(figure.start.digits(), -96),
                Label(f"+ {figure.minutes}", 0, 72, size=110, fill=theme.MINUTE, fit=_FIT),
                Label(unit, 0, 164, size=52, fill=theme.MINUTE, fit=_FIT),
            )
        case durations.Span():
            start, end = figure.start.digits(), figure.end.digits()
            return *_digital(start, -136), _arrow_down(0, 0), *_digital(end, 136)
    return (Label(str(figure.number), 0, 0, size=260, fill=theme.INK, fit=_FIT),)


def placed_card(card: Card, *, numbered: bool = True) -> Picture:
    """A lesson's card once it is home. Its corner never gives more help than the dial does."""
    if card.rank == KING:
        return small_card("", theme.INK, gold_star(64).at(0, 0))
    emblem = icon_shape("clock", 0, 0, size=110, colour=theme.WOOD_DARK, stroke_width=2.4)
    return small_card(str(card.rank) if numbered else "", theme.INK, emblem)


def _clock(figure: times.Analog, *, shaded: bool = False, numerals: Numerals = "arabic") -> Shape:
    hands = hand_shapes(Hands.at(figure.time), minute=figure.long_hand)
    under = (sector(figure.number),) if shaded else ()
    return small_clock(Face("roman" if figure.roman else numerals), *hands, under=under)


def _display(y: float, height: float = 140) -> Shape:
    return Box(
        0, y, _FIT + 4, height, radius=22, fill=theme.CREAM, stroke=theme.INK, stroke_width=6
    )


def _digital(digits: str, y: float) -> tuple[Shape, ...]:
    hour, minute = digits.split(":")
    colon = 0 if len(hour) == 2 else -28
    return (
        _display(y),
        Label(hour, colon - 16, y, size=104, fill=theme.HOUR, fit=122, align="right"),
        Label(":", colon, y - 8, size=104, fill=theme.INK),
        Label(minute, colon + 16, y, size=104, fill=theme.MINUTE, fit=122, align="left"),
    )


def _arrow_down(x: float, y: float) -> Shape:
    arrow = icon_shape("next", 0, 0, size=80, colour=theme.SOFT_INK, stroke_width=3)
    return Group((arrow,), x, y, angle=90)


def _time_words(time: Time, wording: Catalogue, letters: int) -> tuple[Shape, ...]:
    """In lines of at most this many letters, with the hour in its own colour."""
    colours = (theme.MINUTE, theme.HOUR, theme.MINUTE)
    lines = [
        (text, colour)
        for phrase, colour in zip(time_phrase(time, wording), colours, strict=True)
        for text in textwrap.wrap(phrase.strip(), letters, break_long_words=False)
    ]
    top, fit = -43 * (len(lines) - 1), _FIT * (1 if letters < 10 else 1.25)
    return tuple(
        Label(text, 0, top + 86 * place, size=68, fill=colour, fit=fit)
        for place, (text, colour) in enumerate(lines)
    )


def _words_pictured(time: Time, wording: Catalogue) -> tuple[Shape, ...]:
    """The words for a child who can't read: the named hour, and a part of an hour more or less.

    The part points neither left nor right, so there is no direction for the long hand to copy.
    """
    if time.minute % 15:
        return (Group(_digital(time.digits(), 0), scale=0.8),)
    hour = str(named_hour(time, wording))
    if not time.minute:
        return (Label(hour, 0, 0, size=130, fill=theme.HOUR),)
    way, part = (-1 if time.minute == 45 else 1), (180 if time.minute == 30 else 90)
    cuts = "M-44 0L44 0" if part == 180 else "M-31 -31L31 31M31 -31L-31 31"
    pie = (
        Circle(0, 0, 44, fill=theme.MINUTE_PALE),
        Path(wedge(44, -part / 2, part / 2), fill=theme.MINUTE),
        Path(cuts, stroke=theme.MINUTE, stroke_width=3),
        Circle(0, 0, 44, stroke=theme.MINUTE, stroke_width=5),
    )
    post = -70 * way
    hop = f"M{post} 62Q0 20 {-post} 62M{-post - 12 * way} 38L{-post} 62L{-post - 27 * way} 64"
    return (
        Label(hour, -98, -46, size=96, fill=theme.HOUR, fit=96),
        Label("+" if way > 0 else "−", -4, -50, size=84, fill=theme.INK),
        Group(pie, 92, -46),
        Path(line((-130, 82), (130, 82)), stroke=theme.INK, stroke_width=5),
        Circle(post, 82, 13, fill=theme.HOUR),
        Path(hop, stroke=theme.MINUTE, stroke_width=7),
    )


def _hour_hand_words(figure: times.HourHandInWords, wording: Catalogue) -> tuple[Shape, ...]:
    """The words, and for a child who can't read them, the same place on a number line."""
    words = textwrap.wrap(figure.spoken(wording), 15)
    ends = ((-110, figure.number), (110, dial_hour(figure.number + 1)))
    return (
        *(
            Label(text, 0, -170 + 52 * place, size=42, fill=theme.HOUR, fit=_FIT)
            for place, text in enumerate(words)
        ),
        *(Label(str(hour), x, 20, size=84, fill=theme.INK, fit=96) for x, hour in ends),
        Path("M-110 70L-110 100M-110 85L110 85M110 70L110 100", stroke=theme.INK, stroke_width=5),
        Group(HOUR_HAND, -110 + 220 * figure.time.minute / 60, 196, scale=2),
    )


def _moment(figure: times.Moment, wording: Catalogue) -> tuple[Shape, ...]:
    half_day = wording("time.pm" if figure.time.pm else "time.am") if figure.says_half_day else "?"
    return (
        Group(sky(figure.time), 0, -153),
        icon_shape(figure.doing, 0, -12, size=112, colour=theme.INK, stroke_width=1.6),
        Group(_digital(figure.time.digits(), 0), 0, 112, scale=0.74),
        Label(half_day, 0, 198, size=56, fill=theme.INK, fit=_FIT),
    )


def _later_with_its_question(figure: durations.Later, wording: Catalogue) -> tuple[Shape, ...]:
    """The start under its flag, the minutes that go by, and an empty time at the end."""
    flag = icon_shape("flag", -128, -158, size=72, colour=theme.GOLD_DARK, stroke_width=2.8)
    return (
        flag,
        Group(_digital(figure.start.digits(), 0), 34, -158, scale=0.8),
        _arrow_down(-118, 0),
        Label(f"+ {figure.minutes}", 34, -26, size=92, fill=theme.MINUTE, fit=230),
        Label(wording("figure.minutes_unit"), 34, 46, size=44, fill=theme.MINUTE, fit=230),
        Group(_digital("?:??", 0), 34, 158, scale=0.8),
    )
