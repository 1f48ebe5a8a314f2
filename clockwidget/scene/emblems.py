"""The pictures on the menu's tiles."""

from clockwidget.clock.hands import Hands
from clockwidget.clock.time import Time
from clockwidget.engine.cards import Card
from clockwidget.language.catalogue import Catalogue
from clockwidget.lessons.figures import Dots, Elapsed, Figure, Moment
from clockwidget.scene import theme
from clockwidget.scene.backs import BACKS
from clockwidget.scene.cards import large_face
from clockwidget.scene.dial import MINUTE_RING, Face, hand_shapes, small_clock
from clockwidget.scene.figures import figure_shapes
from clockwidget.scene.marks import gold_star
from clockwidget.scene.shapes import Box, Group, Label, Picture
from clockwidget.scene.sky import sky


def lesson(figure: Figure, say: Catalogue) -> Picture:
    if isinstance(figure, Moment):
        day, night = Group(sky(Time(10)), y=-80), Group(sky(figure.time), y=80)
        art = Group((day, night), scale=0.56)
    else:
        scale = 0.44 if isinstance(figure, Elapsed) else 0.8 if isinstance(figure, Dots) else 0.55
        art = Group(figure_shapes(figure, say), scale=scale)
    return Picture(200, 190, (Box(0, 0, 200, 190, 20, theme.PAPER), art))


def game() -> Picture:
    fan = (
        (BACKS["moon"], -84, -16),
        (large_face(Card(7, "S")), 0, 0),
        (large_face(Card(12, "H")), 84, 16),
    )
    return Picture(
        380, 260, tuple(Group(card.shapes, x, abs(turn), 0.42, turn) for card, x, turn in fan)
    )


def clock() -> Picture:
    dial = small_clock(Face(ring=MINUTE_RING), *hand_shapes(Hands.at(Time(10, 10))))
    return Picture(380, 260, (Group((dial,), scale=1.18),))


def chance() -> Picture:
    """One star among thirteen."""
    places = [((n % 5 - 2) * 68 + 68 * (n >= 10), (n // 5 - 1) * 80) for n in range(13)]
    losses = (Box(x, y, 48, 64, 7, "#aab3bd") for n, (x, y) in enumerate(places) if n != 7)
    return Picture(380, 260, (*losses, gold_star(54).at(0, -2), Label("?", 0, 4, 46, theme.INK)))
