"""Time going by, as a card beside a dial that shows where the count begins."""

from typing import TypeVar

from clockwidget.drawing import theme
from clockwidget.drawing.art.cards import FIT, blank_card
from clockwidget.drawing.art.dial import Face, sweep
from clockwidget.drawing.art.digital import time_colours
from clockwidget.drawing.art.icons import icon_shape
from clockwidget.drawing.scenes.clock import Clock
from clockwidget.drawing.scenes.model import Layer, Pose, Sprite
from clockwidget.drawing.shapes import Circle, Group, Label, Picture, Shape, polar
from clockwidget.language.prose import short_lines
from clockwidget.language.telling import short_length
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
        amount, unit = self._length(in_words=self.style != "toy")
        lines = self._lines(amount)
        size = 80 if len(lines) == 1 else 46
        rows = [72 + size * (place - (len(lines) - 1) / 2) for place in range(len(lines))]
        return (
            *self.digital(figure.start.digits(), -96),
            *(
                Label(text, 0, y, size=size, fill=self._colour, fit=FIT)
                for text, y in zip(lines, rows, strict=True)
            ),
            Label(unit, 0, 164, size=52, fill=self._colour, fit=FIT),
        )

    def _lines(self, amount: str) -> list[str]:
        return short_lines(amount, 14) if self.figure.by_name else [amount]

    def card(self, look: CardLook) -> Picture:
        """The given time under its flag, the count on or back, and an empty time at the end."""
        figure = self.figure
        # A sign says which way to count, so it is a support. With no voice, a non-reader needs it.
        amount, unit = self._length(in_words=self.style != "toy" and look.hears)
        lines = self._lines(amount)
        size = 92 if len(amount) < 5 else 56 if len(lines) == 1 else 40
        return blank_card(
            icon_shape("flag", -128, -158, size=72, colour=theme.GOLD_DARK, stroke_width=2.8),
            Group(self.digital(figure.start.digits(), 0), 34, -158, scale=0.8),
            _arrow_down(-118, 0),
            *(
                Label(text, 40, -26 - 44 * place, size=size, fill=self._colour, fit=220)
                for place, text in enumerate(reversed(lines))
            ),
            Label(unit, 40, 46, size=44, fill=self._colour, fit=220),
            Group(
                self.digital(figure.time.digits() if look.solved else "?:??"), 34, 158, scale=0.8
            ),
        )

    def emblem(self) -> tuple[Shape, ...]:
        figure = self.figure
        swept = sweep(figure.start.minute, figure.minutes, theme.MINUTE_SHADING, theme.MINUTE)
        return clock_emblem(Face("none"), figure.time, *swept)

    @property
    def _colour(self) -> str:
        hour_colour, minute_colour = time_colours(self.style)
        is_in_hours = self.figure.minutes and not self.figure.minutes % 60
        return hour_colour if is_in_hours else minute_colour

    def _length(self, *, in_words: bool) -> tuple[str, str]:
        """The count in two lines: `+ 20` and `minutes`, or else `20 minutes` and `later`."""
        figure, wording = self.figure, self.wording
        hours, minutes = divmod(abs(figure.minutes), 60)
        whole_hours = hours and not minutes
        length = (
            Length(hours, Unit.HOURS) if whole_hours else Length(abs(figure.minutes), Unit.MINUTES)
        )
        sign, way = "+" if figure.way == "later" else "−", wording(f"figure.way.{figure.way}")
        if figure.by_name:
            return figure.length_given(wording), way
        if hours and minutes:
            words = short_length(figure.minutes, wording)
            return words if in_words else f"{sign} {words}", way
        if in_words:
            return length.spoken(wording), way
        return f"{sign} {length.amount}", length.unit_name(wording)


class SpanView(_CountView[Span]):
    models = (Span,)

    def shapes(self) -> tuple[Shape, ...]:
        start, end = self.figure.start.digits(), self.figure.end.digits()
        return *self.digital(start, -136), _arrow_down(0, 0), *self.digital(end, 136)


def _arrow_down(x: float, y: float) -> Shape:
    arrow = icon_shape("next", 0, 0, size=80, colour=theme.SOFT_INK, stroke_width=3)
    return Group((arrow,), x, y, angle=90)
