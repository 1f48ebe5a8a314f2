"""Lesson cards: each figure drawn on a card."""

import textwrap

from clockwidget.clock.hands import Hands
from clockwidget.clock.numerals import Numerals
from clockwidget.drawing import theme
from clockwidget.drawing.art.cards import FIT, HEIGHT, blank_card
from clockwidget.drawing.art.dial import Face, hand_shapes, sector, small_clock
from clockwidget.drawing.art.digital import digital, display
from clockwidget.drawing.art.icons import icon_shape
from clockwidget.drawing.art.marks import gold_star
from clockwidget.drawing.art.own_cards import fitted_words, photo_shapes
from clockwidget.drawing.art.sky import sky
from clockwidget.drawing.art.things import thing
from clockwidget.drawing.shapes import Circle, Group, Label, Picture, Shape
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.telling import half_day_words
from clockwidget.questions.figures.cycles import model as cycles
from clockwidget.questions.figures.cycles.view import calendar_page, neighbour_shapes
from clockwidget.questions.figures.day import model as day
from clockwidget.questions.figures.durations import model as durations
from clockwidget.questions.figures.durations import view as lengths
from clockwidget.questions.figures.figure import Figure
from clockwidget.questions.figures.numbers import model as numbers
from clockwidget.questions.figures.numbers.view import dot_shapes
from clockwidget.questions.figures.own_faces.model import OwnImage, OwnWords
from clockwidget.questions.figures.stories import model as stories
from clockwidget.questions.figures.stories.view import story_facts
from clockwidget.questions.figures.tens import model as tens
from clockwidget.questions.figures.tens.view import block_shapes
from clockwidget.questions.figures.times import model as times
from clockwidget.questions.figures.times import view as words
from clockwidget.questions.figures.units import model as units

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
        case numbers.Heard() | tens.HeardTwoDigits() if hears:
            return blank_card(*SPEAKER)
        case numbers.Heard(value):
            # In another typeface, so that the card is recognised and not just traced.
            return blank_card(Label(str(value), 0, 0, size=300, fill=theme.NAVY, serif=True))
        case times.Analog():
            clock = _clock(figure, shaded=shaded, numerals=numerals)
            return blank_card(Group((clock,), scale=2.18), width=HEIGHT)
        case units.PartOfAnHour(shaded=True):
            return blank_card(Group(figure_shapes(figure, wording), scale=1.4), width=HEIGHT)
        case times.TimeInWords():
            written = Group(words.time_words(figure, wording, 13), y=-122, scale=0.8)
            return blank_card(written, Group(words.words_pictured(figure, wording), y=122))
        case durations.Later() if not isinstance(figure, stories.StoryTime):
            return blank_card(*lengths.later_with_its_question(figure, wording))
    return blank_card(*figure_shapes(figure, wording))


def figure_shapes(figure: Figure, wording: Catalogue) -> tuple[Shape, ...]:
    """The figure alone, in a card's units, as it goes on paper or on a tile."""
    match figure:
        case numbers.Star():
            return (gold_star(140).at(0, 0),)
        case OwnWords():
            return fitted_words(figure.written(wording))
        case OwnImage():
            return photo_shapes(figure.picture)
        case numbers.Dots():
            return dot_shapes(figure)
        case numbers.Roman():
            return (Label(figure.letters, 0, 0, size=160, fill=theme.INK, fit=FIT, serif=True),)
        case numbers.NumberWord(value):
            return (Label(wording.number(value), 0, -8, size=96, fill=theme.INK, fit=FIT),)
        case numbers.MinuteMark(minute):
            mark = Label(f":{minute:02}", 0, 0, size=140, fill=theme.MINUTE, fit=FIT - 30)
            return display(0, 170), mark
        case tens.Blocks(value) | tens.HeardTwoDigits(value):
            return block_shapes(value)
        case tens.TwoDigits():
            return (Label(figure.digits, 0, 0, size=230, fill=theme.INK, fit=FIT),)
        case cycles.Named():
            return calendar_page(figure, wording)
        case cycles.Neighbour():
            return neighbour_shapes(figure, wording)
        case times.Analog():
            return (Group((_clock(figure),), scale=1.55),)
        case times.Digital() | day.TwentyFourHour():
            return digital(figure.written(wording), 0)
        case times.DigitsInWords(time):
            return *_caption(figure.spoken(wording), -150), *digital(time.digits(), 100)
        case times.TimeInWords():
            return words.time_words(figure, wording, 9)
        case times.HourHandInWords():
            return words.hour_hand_words(figure, wording)
        case day.AmPm(time):
            half_day = half_day_words(time, wording)
            return *digital(time.digits(), -56), Label(half_day, 0, 96, size=96, fill=theme.INK)
        case day.Event():
            return _event(figure, wording)
        case day.Moment():
            return _moment(figure, wording)
        case stories.StoryTime() | stories.StoryLength():
            facts = Group(story_facts(figure.story, wording), y=84, scale=0.6)
            return thing(figure.story.doing, 0, -148, 160), facts
        case durations.Later():
            return lengths.later_shapes(figure, wording)
        case durations.Span():
            return lengths.span_shapes(figure)
        case units.Length():
            return lengths.length_shapes(figure, wording)
        case units.Conversion():
            return lengths.conversion_shapes(figure, wording)
        case units.PartOfAnHour():
            return lengths.part_shapes(figure, wording)
    return (Label(str(figure.number), 0, 0, size=260, fill=theme.INK, fit=FIT),)


def _clock(figure: times.Analog, *, shaded: bool = False, numerals: Numerals = "arabic") -> Shape:
    hands = hand_shapes(Hands.at(figure.time), minute=figure.long_hand)
    under = (sector(figure.number),) if shaded else ()
    return small_clock(Face(figure.numerals_or(numerals)), *hands, under=under)


def _caption(text: str, top: float) -> list[Shape]:
    lines = textwrap.wrap(text, 12, break_long_words=False)
    return [
        Label(each, 0, top + 56 * (place - (len(lines) - 1) / 2), size=50, fill=theme.INK, fit=FIT)
        for place, each in enumerate(lines)
    ]


def _moment(figure: day.Moment, wording: Catalogue) -> tuple[Shape, ...]:
    half_day = half_day_words(figure.time, wording) if figure.says_half_day else "?"
    return (
        Group(sky(figure.time), 0, -153),
        thing(figure.doing, 0, -10, 132),
        Group(digital(figure.time.digits(), 0), 0, 118, scale=0.72),
        Label(half_day, 0, 202, size=54, fill=theme.INK, fit=FIT),
    )


def _event(figure: day.Event, wording: Catalogue) -> tuple[Shape, ...]:
    if figure.timed:
        foot = [Group(digital(figure.time.digits(), 0), 0, 172, scale=0.8)]
    else:
        foot = [Group(tuple(_caption(figure.spoken(wording), 0)), y=178, scale=0.9)]
    return Group(sky(figure.time), 0, -153), thing(figure.doing, 0, 22, 184), *foot
