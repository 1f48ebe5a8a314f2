"""A number as rods of ten and single cubes, in a card's units."""

from clockwidget.drawing import theme
from clockwidget.drawing.shapes import Box, Path, Point, Shape, line

CUBE = 34
_GAP = 10


def block_places(value: int) -> tuple[list[Point], list[Point]]:
    """The middles of the rods, and of the cubes, which stand in columns of five."""
    tens, ones = divmod(value, 10)
    pitch, columns = CUBE + _GAP, tens + (ones + 4) // 5
    left = -(columns - 1) * pitch / 2
    foot = 4.5 * CUBE if tens else (min(ones, 5) - 1) * pitch / 2
    rods = [(left + rod * pitch, 0.0) for rod in range(tens)]
    cubes = [(left + (tens + cube // 5) * pitch, foot - cube % 5 * pitch) for cube in range(ones)]
    return rods, cubes


def block_shapes(value: int) -> tuple[Shape, ...]:
    rods, cubes = block_places(value)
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


def _block(x: float, y: float, height: float, fill: str) -> Shape:
    return Box(x, y, CUBE, height, radius=4, fill=fill, stroke=theme.INK, stroke_width=3)
