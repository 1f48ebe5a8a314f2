"""The pictures on the menu's tiles."""

from clockwidget.art import theme
from clockwidget.art.backs import BACKS
from clockwidget.art.cards import large_face
from clockwidget.art.dial import Face, hand_shapes, small_clock
from clockwidget.art.figures import figure_shapes
from clockwidget.art.marks import gold_star
from clockwidget.art.shapes import Box, Group, Label, Picture
from clockwidget.art.sky import sky
from clockwidget.clock.hands import Hands
from clockwidget.clock.time import Time
from clockwidget.engine.cards import Card
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.durations import Later
from clockwidget.questions.figure import Figure
from clockwidget.questions.numbers import Dots
from clockwidget.questions.times import Moment


def lesson(figure: Figure, wording: Catalogue) -> Picture:
    if isinstance(figure, Moment):
        day, night = Group(sky(Time(10)), y=-80), Group(sky(figure.time), y=80)
        art = Group((day, night), scale=0.56)
    else:
        scale = {Later: 0.44, Dots: 0.8}.get(type(figure), 0.55)
        art = Group(figure_shapes(figure, wording), scale=scale)
    return Picture(200, 190, (Box(0, 0, 200, 190, radius=20, fill=theme.PAPER), art))


def game() -> Picture:
    fan = (
        (BACKS["moon"], -84, -16),
        (large_face(Card(7, "S")), 0, 0),
        (large_face(Card(12, "H")), 84, 16),
    )
    return Picture(
        380,
        260,
        tuple(Group(card.shapes, x, abs(turn), scale=0.42, angle=turn) for card, x, turn in fan),
    )


def clock() -> Picture:
    dial = small_clock(Face(minute_ring=True), *hand_shapes(Hands.at(Time(10, 10))))
    return Picture(380, 260, (Group((dial,), scale=1.18),))


def chance() -> Picture:
    """One star among thirteen."""
    places = [((n % 5 - 2) * 68 + 68 * (n >= 10), (n // 5 - 1) * 80) for n in range(13)]
    losses = (
        Box(x, y, 48, 64, radius=7, fill="#aab3bd") for n, (x, y) in enumerate(places) if n != 7
    )
    return Picture(
        380, 260, (*losses, gold_star(54).at(0, -2), Label("?", 0, 4, size=46, fill=theme.INK))
    )
