import math
from fractions import Fraction
from itertools import combinations
from xml.etree import ElementTree

import pytest

from clockwidget import Deal, Game, Time, simulate
from clockwidget.drawing import theme
from clockwidget.drawing.art import cards, charts, dial
from clockwidget.drawing.painters.svg import svg
from clockwidget.drawing.shapes import Circle, Group, Label, Path, Picture
from clockwidget.engine.cards import deck
from clockwidget.language.catalogue import LANGUAGES, catalogue
from clockwidget.questions.figures.numbers import model as numbers
from clockwidget.questions.figures.numbers import view as dots
from clockwidget.questions.figures.times import model as times
from clockwidget.questions.views.figures import paper_shapes, view_of

ENGLISH = catalogue("en")


def every_shape(shapes):
    for shape in shapes:
        yield shape
        yield from every_shape(getattr(shape, "shapes", ()))


@pytest.mark.parametrize("pattern", ["dice", "frames", "scatter"])
def test_dots_can_be_counted(pattern):
    for count in range(1, 11 if pattern == "scatter" else 13):
        for seed in range(1000 if pattern == "scatter" and count == 10 else 3):
            shapes = paper_shapes(numbers.Dots(count, pattern, seed), ENGLISH)
            drawn = [(shape.x, shape.y) for shape in shapes if isinstance(shape, Circle)]
            assert len(drawn) == count
            assert all(math.dist(*pair) > 2.4 * dots.RADIUS for pair in combinations(drawn, 2))
            assert all(
                abs(x) + dots.RADIUS < cards.WIDTH / 2 and abs(y) + dots.RADIUS < cards.HEIGHT / 2
                for x, y in drawn
            )
            assert not any(isinstance(shape, Label) for shape in shapes)


def test_hands_stand_exactly():
    shapes = every_shape(view_of(times.Analog(Time(2, 50)), ENGLISH).shapes())
    angles = {shape.shapes: shape.angle for shape in shapes if isinstance(shape, Group)}
    assert (angles[dial.HOUR_HAND], angles[dial.MINUTE_HAND]) == (85, 300)


def test_a_clock_cards_name_describes_its_hands_without_giving_the_time():
    assert times.Analog(Time(2, 50)).described(ENGLISH) == (
        "A clock. The short hand is almost at the 3. The long hand is on the 10."
    )
    for lang in LANGUAGES:
        for time in map(Time.from_minutes, range(720)):
            name = times.Analog(time).described(catalogue(lang))
            assert ":" not in name
            assert time.words(lang) not in name


def test_a_number_card_has_as_many_pips_as_its_rank():
    for card in deck(4):
        if 2 <= card.rank <= 10:
            pips = [s for s in cards.face_shapes(card) if isinstance(s, Group) and s.scale > 0.5]
            assert len({(pip.x, pip.y) for pip in pips}) == card.rank


@pytest.mark.parametrize(
    ("thing", "description"),
    [
        (Game(Deal.numbered(42)).step(), "1 of 52 cards turned"),
        (Game(Deal.parse("2H AH 3H")).finish(), "over, with 1 of 3"),
        (Time(15, 45), "It is quarter to four."),
        (simulate(1000, seed=1), "exact chance of 7.69%"),
        (simulate(0), "Games played: 0. Games won: 0"),
        (simulate(1, "keep-going", 1), "Games played: 1."),
    ],
)
def test_a_notebook_picture_is_svg_with_a_description(thing, description):
    assert description in ElementTree.fromstring(thing._repr_svg_()).get("aria-label")


def test_text_stays_text_in_svg():
    picture = ElementTree.fromstring(
        svg(Picture(9, 9, (Label("<b>&", 0, 0, size=1, fill=theme.INK),)), '"<x>')
    )
    assert [element.text for element in picture] == ['"<x>', "<b>&"]


@pytest.mark.parametrize(
    ("won_first", "strokes", "arrow"), [((1,), 1, ["100%"]), ((3,), 2, ["33%"]), ((), 1, [])]
)
def test_a_win_rate_that_leaves_the_chart_is_never_drawn_as_a_lower_one(won_first, strokes, arrow):
    wins = {*won_first, *range(13, 101, 13)}
    trail = [(games, sum(win <= games for win in wins)) for games in range(1, 101)]
    shapes = charts.rate_chart(trail, Fraction(1, 13), ENGLISH).shapes
    assert sum(isinstance(s, Path) and s.stroke == theme.MINUTE for s in shapes) == strokes
    assert [s.text for s in shapes if isinstance(s, Label) and s.fill == theme.MINUTE] == arrow
