"""Time going by, as a card beside a dial that shows where the count begins."""

from typing import TypeVar

from clockwidget.drawing import theme
from clockwidget.drawing.art.cards import FIT, blank_card
from clockwidget.drawing.art.dial import Face, sweep
from clockwidget.drawing.art.digital import digital
from clockwidget.drawing.art.icons import icon_shape
from clockwidget.drawing.scenes.clock import Clock
from clockwidget.drawing.scenes.model import Layer, Pose, Sprite
from clockwidget.drawing.shapes import Circle, Group, Label, Picture, Shape, polar
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.figures.durations.model import Later, Span
from clockwidget.questions.figures.units.model import Length, Unit
from clockwidget.questions.views.figure_view import CardLook, FigureBoards, FigureView, clock_emblem
from clockwidget.questions.views.view import Showing

Count = TypeVar("Count", bound=Later | Span)

_FLAG = Picture(
    100,
    100,
    (
        Circle(0, 0, 46, fill=theme.GLOW, stroke=theme.GOLD_DARK, stroke_width=5),
        icon_shape("flag", 2, 0, size=62, colour=theme.GOLD_DARK, stroke_width=2.8),
    ),
)


class _CountView(FigureView[Count]):
    def boards(self, showing: Showing) -> FigureBoards:
        return self.card_beside_a_dial(showing, self.figure.start)

    def dial_marks(self, clock: Clock) -> tuple[Sprite, ...]:
        """A flag marks where the counting hand began, as the flag on the card does."""
        start = self.figure.start
        angle = start.minute_angle if self.figure.minutes % 60 else start.hour_angle
        place = Pose(*polar(99 * clock.scale, angle))
        return (Sprite("start-flag", _FLAG, place, layer=Layer.MARKS - 1),)


class LaterView(_CountView[Later]):
    models = (Later,)

    def shapes(self) -> tuple[Shape, ...]:
        figure = self.figure
        amount, unit = _signed_length(figure, self.wording)
        return (
            *digital(figure.start.digits(), -96),
            Label(amount, 0, 72, size=110, fill=_colour(figure), fit=FIT),
            Label(unit, 0, 164, size=52, fill=_colour(figure), fit=FIT),
        )

    def card(self, look: CardLook) -> Picture:
        """The given time under its flag, the count on or back, and an empty time at the end."""
        figure = self.figure
        amount, unit = _signed_length(figure, self.wording)
        return blank_card(
            icon_shape("flag", -128, -158, size=72, colour=theme.GOLD_DARK, stroke_width=2.8),
            Group(digital(figure.start.digits(), 0), 34, -158, scale=0.8),
            _arrow_down(-118, 0),
            Label(amount, 34, -26, size=92, fill=_colour(figure), fit=230),
            Label(unit, 34, 46, size=44, fill=_colour(figure), fit=230),
            Group(digital("?:??", 0), 34, 158, scale=0.8),
        )

    def emblem(self) -> tuple[Shape, ...]:
        figure = self.figure
        swept = sweep(figure.start.minute, figure.minutes, theme.MINUTE_SHADING, theme.MINUTE)
        return clock_emblem(Face("none"), figure.time, *swept)


class SpanView(_CountView[Span]):
    models = (Span,)

    def shapes(self) -> tuple[Shape, ...]:
        start, end = self.figure.start.digits(), self.figure.end.digits()
        return *digital(start, -136), _arrow_down(0, 0), *digital(end, 136)


def _signed_length(figure: Later, wording: Catalogue) -> tuple[str, str]:
    """The count's amount and its unit, such as `+ 20` and `minutes`."""
    hours, minutes = divmod(abs(figure.minutes), 60)
    length = Length(hours, Unit.HOURS) if hours else Length(minutes, Unit.MINUTES)
    return f"{'+' if figure.minutes > 0 else '−'} {length.amount}", length.unit_name(wording)


def _colour(figure: Later) -> str:
    return theme.MINUTE if figure.minutes % 60 else theme.HOUR


def _arrow_down(x: float, y: float) -> Shape:
    arrow = icon_shape("next", 0, 0, size=80, colour=theme.SOFT_INK, stroke_width=3)
    return Group((arrow,), x, y, angle=90)
