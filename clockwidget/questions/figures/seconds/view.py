"""Seconds on a card, and on a large dial whose thin hand can be counted round."""

from typing import ClassVar

from clockwidget.drawing import theme
from clockwidget.drawing.art import stopwatch
from clockwidget.drawing.art.animals import ANIMALS
from clockwidget.drawing.art.cards import FIT
from clockwidget.drawing.art.dial import Face, clock_showing, scaled
from clockwidget.drawing.art.digital import display
from clockwidget.drawing.art.outlined import slab
from clockwidget.drawing.scenes.clock import CLOCK, CLOCK_SCALE
from clockwidget.drawing.scenes.model import Board, Layer, Pose, Sprite
from clockwidget.drawing.scenes.motions import Move, popping
from clockwidget.drawing.scenes.stopwatch import thin_hand
from clockwidget.drawing.scenes.table import SIZE
from clockwidget.drawing.shapes import Box, Group, Label, Picture, Shape
from clockwidget.questions.figures.figure import Figure
from clockwidget.questions.figures.seconds.model import (
    Lap,
    Runner,
    SecondHand,
    SecondsMark,
    StopwatchDial,
)
from clockwidget.questions.views.aids import LINE_BEAT, PAUSE, dial_aid, following
from clockwidget.questions.views.figure_view import FigureBoards, FigureView
from clockwidget.questions.views.view import Exercise, Showing

_ROW = 62  # Between the bars of a hint about minutes and seconds.


class StopwatchView(FigureView[StopwatchDial]):
    models: ClassVar[tuple[type[Figure], ...]] = (StopwatchDial,)
    emblem_scale = 0.52

    def dial(self) -> tuple[Shape, ...]:
        """All but the thin hand, in a dial's units."""
        return stopwatch.FACE

    def shapes(self) -> tuple[Shape, ...]:
        hand = Group(stopwatch.THIN_HAND, angle=self.figure.seconds * 6, scale=self._inside)
        return (Group((*self.dial(), hand), scale=1.55),)

    def height(self) -> float:
        return 350

    def exercise(self, instruction: str, answer: str) -> Exercise:
        larger = (Group(self.shapes(), scale=1.5),)
        return Exercise(instruction, larger, larger, answer)

    def boards(self, showing: Showing) -> FigureBoards:
        """With help, the thin hand goes round again from the top, and is counted on its way."""
        seconds, scale = self.figure.seconds, CLOCK_SCALE * self._inside
        hand, move = thin_hand(seconds, scale), Move()
        if aid := showing.aid:
            move = dial_aid(aid, Face(), scale, "none") + Move(motions=(following(aid, hand),))
        face = Sprite("dial", scaled(self.dial(), 220, 220, CLOCK_SCALE))
        label = self.figure.described(self.wording)
        return FigureBoards(
            Board(CLOCK, SIZE, SIZE, (face, hand, *move.sprites), label=label), None, move
        )

    @property
    def _inside(self) -> float:
        return stopwatch.INSIDE


class SecondHandView(StopwatchView):
    models = (SecondHand,)

    def dial(self) -> tuple[Shape, ...]:
        assert isinstance(self.figure, SecondHand)
        return (clock_showing(self.figure.clock, Face(style=self.style)),)

    @property
    def _inside(self) -> float:
        return Face(style=self.style).inside


class SecondsMarkView(FigureView[SecondsMark]):
    models = (SecondsMark,)

    def shapes(self) -> tuple[Shape, ...]:
        seconds = self.figure.seconds
        return (
            Label(str(seconds), 0, -40, size=190, fill=theme.INK, fit=FIT),
            Label(
                self.wording("unit_name.seconds", count=seconds),
                0,
                100,
                size=60,
                fill=theme.INK,
                fit=FIT,
            ),
        )


class LapView(FigureView[Lap]):
    models: ClassVar[tuple[type[Figure], ...]] = (Lap,)

    def shapes(self) -> tuple[Shape, ...]:
        return Group(stopwatch.FACE, y=-112, scale=0.92), Group(self.reading(), y=96)

    def reading(self) -> tuple[Shape, ...]:
        """As a digital stopwatch shows it, over its units."""
        figure, wording = self.figure, self.wording
        minutes, seconds = divmod(figure.seconds, 60)
        short = [wording(f"unit_short.{unit}") for unit in figure.units]
        digits = f"{minutes}:{seconds:02}" if figure.in_minutes else str(seconds + 60 * minutes)
        # Each unit has a label of its own, so that no language changes their order.
        units = [(-76, short[0]), (56, short[-1])]
        if not figure.in_minutes:
            units = [(0, wording("unit_name.seconds", count=figure.seconds))]
        room = FIT / len(units) - 24
        return (
            display(0),
            Label(digits, 0, 0, size=108, fill=theme.INK, fit=FIT - 30),
            *(Label(unit, x, 106, size=56, fill=theme.SOFT_INK, fit=room) for x, unit in units),
        )

    def card_aid(self) -> Move:
        """A bar for each whole minute, and one for the rest, cover the stopwatch in turn."""
        minutes, rest = divmod(self.figure.seconds, 60)
        pitch = min(_ROW, 220 // (minutes + 1))
        cover = Picture(FIT, 232, (Box(0, 0, FIT, 232, fill=theme.PAPER),))
        move = Move((Sprite("cover", cover, Pose(y=-108), layer=Layer.OVER_CARDS),))
        for row, seconds in enumerate([*[60] * minutes, *filter(None, [rest])]):
            across = max(70, FIT * seconds / 60 - 8)
            shapes = (
                slab(
                    0, 0, across, pitch - 10, theme.MINUTE_SHADING if seconds == 60 else theme.GOLD
                ),
                Label(str(seconds), 0, 0, size=0.7 * pitch, fill=theme.INK),
            )
            place = Pose((across - FIT) / 2 + 4, pitch * (row - minutes / 2) - 108)
            bar = Sprite(
                f"bar-{row}", Picture(across + 6, pitch, shapes), place, layer=Layer.FLYING
            )
            move += popping(bar, PAUSE + row * LINE_BEAT)
        return move


class RunnerView(LapView):
    models = (Runner,)

    def shapes(self) -> tuple[Shape, ...]:
        assert isinstance(self.figure, Runner)
        return Group(ANIMALS[self.figure.animal], y=-112), Group(self.reading(), y=96)
