"""Lengths of time, in a card's units."""

from clockwidget.drawing import theme
from clockwidget.drawing.art.cards import FIT
from clockwidget.drawing.art.dial import Face, small_clock
from clockwidget.drawing.art.digital import digital
from clockwidget.drawing.art.icons import icon_shape
from clockwidget.drawing.art.things import thing
from clockwidget.drawing.shapes import Group, Label, Path, Shape, line, wedge
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.figures.durations.model import Later, Span
from clockwidget.questions.figures.units.model import Conversion, Length, PartOfAnHour, Unit

SHADING = "#8db8ee"


def length_shapes(length: Length, wording: Catalogue) -> tuple[Shape, ...]:
    """Each unit has its own picture, for a child who can't read its name."""
    amount, unit = str(length.amount), length.unit_name(wording)
    return (
        thing(length.unit, 0, -122, 180),
        Label(amount, 0, 62, size=150, fill=theme.INK, fit=FIT),
        Label(unit, 0, 174, size=66, fill=theme.INK, fit=FIT),
    )


def conversion_shapes(figure: Conversion, wording: Catalogue) -> tuple[Shape, ...]:
    amount, unit = str(figure.given.amount), figure.given.unit_name(wording)
    smaller = figure.given.in_smaller_units
    rows = (
        (amount, figure.given.unit, unit, -150),
        ("?", smaller.unit, smaller.unit_name(wording), 96),
    )
    shapes: list[Shape] = [Label("=", 0, 8, size=84, fill=theme.SOFT_INK)]
    for number, picture, name, y in rows:
        shapes += [
            Label(number, -70, y, size=130, fill=theme.INK),
            thing(picture, 66, y, 120),
            Label(name, 0, y + 92, size=54, fill=theme.INK, fit=FIT),
        ]
    return tuple(shapes)


def part_shapes(figure: PartOfAnHour, wording: Catalogue) -> tuple[Shape, ...]:
    if figure.shaded:
        under = (Path(wedge(100, 0, figure.minutes * 6), fill=SHADING),)
        return (Group((small_clock(Face(), under=under),), scale=1.55),)
    top, bottom = {15: ("1", "4"), 30: ("1", "2"), 45: ("3", "4")}[figure.minutes]
    return (
        Label(top, 0, -142, size=140, fill=theme.MINUTE),
        Path(line((-64, -62), (64, -62)), stroke=theme.MINUTE, stroke_width=12),
        Label(bottom, 0, 20, size=140, fill=theme.MINUTE),
        Label(figure.name(wording), 0, 160, size=56, fill=theme.INK, fit=FIT),
    )


def later_shapes(figure: Later, wording: Catalogue) -> tuple[Shape, ...]:
    amount, unit = _step(figure, wording)
    return (
        *digital(figure.start.digits(), -96),
        Label(amount, 0, 72, size=110, fill=_colour(figure), fit=FIT),
        Label(unit, 0, 164, size=52, fill=_colour(figure), fit=FIT),
    )


def later_with_its_question(figure: Later, wording: Catalogue) -> tuple[Shape, ...]:
    """The given time under its flag, the count on or back, and an empty time at the end."""
    amount, unit = _step(figure, wording)
    return (
        icon_shape("flag", -128, -158, size=72, colour=theme.GOLD_DARK, stroke_width=2.8),
        Group(digital(figure.start.digits(), 0), 34, -158, scale=0.8),
        _arrow_down(-118, 0),
        Label(amount, 34, -26, size=92, fill=_colour(figure), fit=230),
        Label(unit, 34, 46, size=44, fill=_colour(figure), fit=230),
        Group(digital("?:??", 0), 34, 158, scale=0.8),
    )


def span_shapes(figure: Span) -> tuple[Shape, ...]:
    start, end = figure.start.digits(), figure.end.digits()
    return *digital(start, -136), _arrow_down(0, 0), *digital(end, 136)


def _step(figure: Later, wording: Catalogue) -> tuple[str, str]:
    """`+ 20` and `minutes`."""
    hours, minutes = divmod(abs(figure.minutes), 60)
    length = Length(hours, Unit.HOURS) if hours else Length(minutes, Unit.MINUTES)
    return f"{'+' if figure.minutes > 0 else '−'} {length.amount}", length.unit_name(wording)


def _colour(figure: Later) -> str:
    return theme.MINUTE if figure.minutes % 60 else theme.HOUR


def _arrow_down(x: float, y: float) -> Shape:
    arrow = icon_shape("next", 0, 0, size=80, colour=theme.SOFT_INK, stroke_width=3)
    return Group((arrow,), x, y, angle=90)
