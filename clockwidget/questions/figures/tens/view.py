"""Numbers to 60 on a card: as two digits, or as rods of ten and single cubes."""

from typing import ClassVar

from clockwidget.drawing import theme
from clockwidget.drawing.art.cards import FIT, blank_card
from clockwidget.drawing.scenes.motions import Move
from clockwidget.drawing.shapes import Box, Label, Path, Picture, Point, Shape, line
from clockwidget.questions.figures.tens.model import Blocks, HeardTwoDigits, TwoDigits
from clockwidget.questions.views.aids import count_off
from clockwidget.questions.views.figure_view import SPEAKER, CardLook, FigureView

CUBE = 34
_GAP = 10


class TwoDigitsView(FigureView[TwoDigits]):
    models = (TwoDigits,)
    emblem_scale = 0.38

    def shapes(self) -> tuple[Shape, ...]:
        return (Label(self.figure.digits, 0, 0, size=230, fill=theme.INK, fit=FIT),)


class BlocksView(FigureView[TwoDigits]):
    models: ClassVar[tuple[type[TwoDigits], ...]] = (Blocks,)
    emblem_scale = 0.38

    def shapes(self) -> tuple[Shape, ...]:
        rods, cubes = _block_places(self.figure.value)
        scores = "".join(
            line((x - CUBE / 2, row * CUBE), (x + CUBE / 2, row * CUBE))
            for x, _ in rods
            for row in range(-4, 5)
        )
        return (
            *(_block(x, y, 10 * CUBE, theme.WOOD) for x, y in rods),
            *([Path(scores, stroke=theme.WOOD_DARK, stroke_width=2.5)] if rods else []),
            *(_block(x, y, CUBE, "#7cc4ea") for x, y in cubes),
        )

    def card_aid(self) -> Move:
        """Each rod is counted in tens, and then each cube in ones."""
        value = self.figure.value
        rods, cubes = _block_places(value)
        counts = [*range(10, value + 1, 10), *range(value - value % 10 + 1, value + 1)]
        return count_off(zip(counts, [*rods, *cubes], strict=True), radius=21, size=27, fit=34)


class HeardTwoDigitsView(BlocksView):
    models = (HeardTwoDigits,)

    def card(self, look: CardLook) -> Picture:
        return blank_card(*SPEAKER) if look.hears else super().card(look)


def _block_places(value: int) -> tuple[list[Point], list[Point]]:
    """The middles of the rods, and of the cubes, which stand in columns of five."""
    tens, ones = divmod(value, 10)
    pitch, columns = CUBE + _GAP, tens + (ones + 4) // 5
    left = -(columns - 1) * pitch / 2
    foot = 4.5 * CUBE if tens else (min(ones, 5) - 1) * pitch / 2
    rods = [(left + rod * pitch, 0.0) for rod in range(tens)]
    cubes = [(left + (tens + cube // 5) * pitch, foot - cube % 5 * pitch) for cube in range(ones)]
    return rods, cubes


def _block(x: float, y: float, height: float, fill: str) -> Shape:
    return Box(x, y, CUBE, height, radius=4, fill=fill, stroke=theme.INK, stroke_width=3)
