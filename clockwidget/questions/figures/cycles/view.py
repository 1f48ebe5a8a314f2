"""Months and days as calendar pages, and what comes before or after as two tiles."""

from clockwidget.drawing import theme
from clockwidget.drawing.art.cards import FIT, HEIGHT, blank_card
from clockwidget.drawing.art.dial import NUMERAL_RADIUS, Face, small_clock
from clockwidget.drawing.art.icons import icon_shape
from clockwidget.drawing.art.outlined import STONE, WHITE, patch, rod, slab
from clockwidget.drawing.shapes import Box, Circle, Group, Label, Path, Picture, Shape, arc, polar
from clockwidget.questions.figures.cycles.model import (
    EmptyPlace,
    Month,
    Named,
    NearDay,
    Neighbour,
    Weekday,
)
from clockwidget.questions.views.figure_view import CardLook, FigureView

_DAYS_IN_MONTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


class CalendarPageView(FigureView[Named]):
    models = (Month, Weekday)
    emblem_scale = 0.38

    def shapes(self) -> tuple[Shape, ...]:
        """A month has no picture of its season, since seasons differ from place to place."""
        name, month = self.figure.spoken(self.wording), isinstance(self.figure, Month)
        foot = -30 if month else -84  # Of the coloured band.
        page = (
            slab(0, 10, 316, 340, WHITE, 22),
            patch(
                "M-158 -138Q-158 -160 -136 -160L136 -160Q158 -160 158 -138"
                f"L158 {foot}L-158 {foot}Z",
                theme.RED if month else theme.TEAL,
            ),
            *rod("M-90 -182L-90 -148M90 -182L90 -148", STONE, 10),
        )
        if not month:
            return *page, Label(name, 0, 44, size=68, fill=theme.INK, fit=284)
        days = (
            Box((day % 7 - 3) * 40, 4 + day // 7 * 36, 28, 24, radius=5, fill=theme.MINUTE_PALE)
            for day in range(_DAYS_IN_MONTHS[self.figure.value - 1])
        )
        return *page, Label(name, 0, -86, size=66, fill=WHITE, fit=284), *days


class NeighbourView(FigureView[Neighbour]):
    models = (Neighbour, NearDay)

    def shapes(self) -> tuple[Shape, ...]:
        """The given figure and an empty tile, in their order, with an arrow from the first."""
        figure, wording = self.figure, self.wording
        texts = [figure.given.written(wording), "?"][:: 1 if figure.after else -1]
        way = figure.way_word(wording)
        if isinstance(figure.given, Named):
            # The word is next to the empty tile, since that is what it names.
            middle, title_y = (-34, 192) if figure.after else (24, -196)
            first, second = (
                _tile(text, 0, middle + y, FIT, 62)
                for text, y in zip(texts, (-110, 110), strict=True)
            )
            arrow = icon_shape("next", 0, 0, size=80, colour=theme.SOFT_INK, stroke_width=3)
            title = Label(way, 0, title_y, size=50, fill=theme.SOFT_INK, fit=FIT)
            return title, *first, Group((arrow,), 0, middle, angle=90), *second
        first, second = (
            _tile(text, x, 50, 142, 104) for text, x in zip(texts, (-82, 82), strict=True)
        )
        over = Path(
            arc(150, -32, 32, 0, 74) + "M66 -82L80 -53L48 -52",
            stroke=theme.SOFT_INK,
            stroke_width=9,
        )
        return Label(way, 0, -160, size=62, fill=theme.SOFT_INK, fit=FIT), over, *first, *second

    def emblem(self) -> tuple[Shape, ...]:
        if isinstance(self.figure.given, Named):
            return super().emblem()
        return (Group(_unfinished_dial(), scale=0.5),)


class EmptyPlaceView(FigureView[EmptyPlace]):
    models = (EmptyPlace,)

    def shapes(self) -> tuple[Shape, ...]:
        return (Group((self._dial("?"),), scale=1.55),)

    def height(self) -> float:
        return 350

    def card(self, look: CardLook) -> Picture:
        mark = str(self.figure.value) if look.solved else "?"
        return blank_card(Group((self._dial(mark),), scale=2.14), width=HEIGHT)

    def emblem(self) -> tuple[Shape, ...]:
        return (Group((self._dial(str(self.figure.value)),), scale=0.78),)

    def _dial(self, mark: str) -> Shape:
        place = polar(NUMERAL_RADIUS - 6, self.figure.value * 30)
        socket = Circle(*place, 23, fill=theme.GLOW, stroke=theme.GOLD_DARK, stroke_width=3)
        label = Label(mark, *place, size=32, fill=theme.INK, fit=36)
        return small_clock(Face("none", style=self.style), socket, label)


def _unfinished_dial() -> tuple[Shape, ...]:
    """A dial with some numerals in their sockets, and the rest to come."""
    sockets = []
    for hour in range(1, 13):
        done = hour in (12, 1, 2, 3)
        fill = theme.GOLD if done else theme.EDGE
        socket: list[Shape] = [Circle(0, -118, 29 if done else 15, fill=fill)]
        if done:
            numeral = Label(str(hour), 0, 0, size=42, fill=theme.INK, fit=46)
            socket.append(Group((numeral,), 0, -118, angle=-30 * hour))
        sockets.append(Group(tuple(socket), angle=30 * hour))
    return Circle(0, 0, 160, fill=theme.PAPER, stroke=theme.WOOD_DARK, stroke_width=12), *sockets


def _tile(text: str, x: float, y: float, width: float, size: float) -> tuple[Shape, ...]:
    asked = text == "?"
    fill, edge = (theme.GLOW, theme.GOLD_DARK) if asked else (theme.CREAM, theme.WOOD_DARK)
    return (
        Box(x, y, width, 134, radius=22, fill=fill, stroke=edge, stroke_width=6),
        Label(text, x, y, size=96 if asked else size, fill=theme.INK, fit=width - 28),
    )
