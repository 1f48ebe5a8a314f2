"""Times in words, with a picture for a child who can't read them. All are in a card's units."""

import textwrap

from clockwidget.clock.time import dial_hour
from clockwidget.drawing import theme
from clockwidget.drawing.art.cards import FIT
from clockwidget.drawing.art.dial import HOUR_HAND
from clockwidget.drawing.art.digital import digital
from clockwidget.drawing.shapes import Circle, Group, Label, Path, Shape, line, wedge
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.figures.times.model import HourHandInWords, PastTo, TimeInWords


def time_words(figure: TimeInWords, wording: Catalogue, letters: int) -> tuple[Shape, ...]:
    """In lines of at most this many letters, with the hour in its own colour."""
    colours = (theme.MINUTE, theme.HOUR, theme.MINUTE)
    lines = [
        (text, colour)
        for phrase, colour in zip(figure.phrase(wording), colours, strict=True)
        for text in textwrap.wrap(phrase.strip(), letters, break_long_words=False)
    ]
    top, fit = -43 * (len(lines) - 1), FIT * (1 if letters < 10 else 1.25)
    return tuple(
        Label(text, 0, top + 86 * place, size=68, fill=colour, fit=fit)
        for place, (text, colour) in enumerate(lines)
    )


def words_pictured(figure: TimeInWords, wording: Catalogue) -> tuple[Shape, ...]:
    """The named hour, and a part of an hour or some minutes, more or less.

    The part points neither left nor right, so there is no direction for the long hand to copy.
    """
    time, back = figure.time, figure.counts_back(wording)
    if time.minute % 15 and not isinstance(figure, PastTo):
        return (Group(digital(time.digits(), 0), scale=0.8),)
    hour = str(dial_hour(time.hour + back))
    if not time.minute:
        return (Label(hour, 0, 0, size=130, fill=theme.HOUR),)
    way, minutes = (-1, 60 - time.minute) if back else (1, time.minute)
    post = -70 * way
    hop = f"M{post} 62Q0 20 {-post} 62M{-post - 12 * way} 38L{-post} 62L{-post - 27 * way} 64"
    return (
        Label(hour, -98, -46, size=96, fill=theme.HOUR, fit=96),
        Label("−" if back else "+", -4, -50, size=84, fill=theme.INK),
        Group(_part(minutes), 92, -46),
        Path(line((-130, 82), (130, 82)), stroke=theme.INK, stroke_width=5),
        Circle(post, 82, 13, fill=theme.HOUR),
        Path(hop, stroke=theme.MINUTE, stroke_width=7),
    )


def hour_hand_words(figure: HourHandInWords, wording: Catalogue) -> tuple[Shape, ...]:
    """The words, and the same place on a number line."""
    words = textwrap.wrap(figure.spoken(wording), 15)
    ends = ((-110, figure.number), (110, dial_hour(figure.number + 1)))
    return (
        *(
            Label(text, 0, -170 + 52 * place, size=42, fill=theme.HOUR, fit=FIT)
            for place, text in enumerate(words)
        ),
        *(Label(str(hour), x, 20, size=84, fill=theme.INK, fit=96) for x, hour in ends),
        Path("M-110 70L-110 100M-110 85L110 85M110 70L110 100", stroke=theme.INK, stroke_width=5),
        Group(HOUR_HAND, -110 + 220 * figure.time.minute / 60, 196, scale=2),
    )


def _part(minutes: int) -> tuple[Shape, ...]:
    rim = Circle(0, 0, 44, stroke=theme.MINUTE, stroke_width=5)
    face = Circle(0, 0, 44, fill=theme.MINUTE_PALE)
    if minutes % 15:
        return face, Label(str(minutes), 0, 0, size=56, fill=theme.MINUTE, fit=66), rim
    cuts = "M-44 0L44 0" if minutes == 30 else "M-31 -31L31 31M31 -31L-31 31"
    slice_ = Path(wedge(44, -3 * minutes, 3 * minutes), fill=theme.MINUTE)
    return face, slice_, Path(cuts, stroke=theme.MINUTE, stroke_width=3), rim
