"""The colours and pieces that the animals share.

Like pieces, such as two ears or a row of spots, are one path, because each shape costs bytes.
"""

from itertools import pairwise

from clockwidget.drawing.art.outlined import WHITE
from clockwidget.drawing.shapes import Path, Point, Shape, segments
from clockwidget.drawing.theme import INK

Animal = tuple[Shape, ...]

AMBER = "#f7a928"
BAY = "#d98c4c"
BLUE = "#3f8fd6"
BROWN = "#b27a48"
CHARCOAL = "#414d5c"
CHESTNUT = "#c9733a"
CORAL = "#f0705a"
COCOA = "#6f4527"
GREY = "#a3afbc"
LEAF = "#3f9160"
LILAC = "#b68ad6"
LIME = "#a5d66f"
MINT = "#7fd0a4"
ROSE = "#f488a6"
SCARLET = "#f65c4a"
YELLOW = "#ffdc55"

_HANDLE = 0.55  # Of the radius: it bends a curve into a quarter of a circle.


def pair(data: str) -> str:
    """A path and its mirror image."""
    return data + "".join(
        _reflect(command, _points(numbers)) for command, numbers in segments(data)
    )


def symmetric(half: str) -> str:
    """A closed outline, from a half that starts and ends on the middle line."""
    way_back = [
        _reflect(command, _points(before[-2:] + numbers[:-2])[::-1])
        for (_, before), (command, numbers) in pairwise(segments(half))
    ]
    return half + "".join(reversed(way_back)) + "Z"


def oval(x: int, y: int, half_across: int, half_down: int) -> str:
    left, right, top, bottom = x - half_across, x + half_across, y - half_down, y + half_down
    dx, dy = round(half_across * _HANDLE), round(half_down * _HANDLE)
    return (
        f"M{x} {top}C{x + dx} {top} {right} {y - dy} {right} {y}"
        f"C{right} {y + dy} {x + dx} {bottom} {x} {bottom}"
        f"C{x - dx} {bottom} {left} {y + dy} {left} {y}"
        f"C{left} {y - dy} {x - dx} {top} {x} {top}Z"
    )


def marking(data: str, fill: str = INK) -> Shape:
    """Colour with no outline."""
    return Path(data, fill=fill)


def spots(colour: str, radius: float, *places: Point) -> Shape:
    """Each spot is a very short line with round ends. Some browsers skip a line of no length."""
    data = "".join(f"M{x:g} {y:g}L{x:g} {y + 0.5:g}" for x, y in places)
    return Path(data, stroke=colour, stroke_width=2 * radius)


def eye(x: int, y: int, radius: int = 8) -> tuple[Shape, Shape]:
    return _shining(radius, (x, y))


def eyes(x: int, y: int, radius: int = 9, middle: int = 0) -> tuple[Shape, Shape]:
    """Two eyes, `x` to either side of `middle`."""
    return _shining(radius, (middle - x, y), (middle + x, y))


def cheeks(x: int, y: int, colour: str = ROSE) -> Shape:
    return spots(colour, 9, (-x, y), (x, y))


def mouth(y: int, reach: int = 20) -> str:
    """The two curls of a smile that hangs from a nose at `y`."""
    return pair(f"M0 {y}L0 {y + 8}Q{reach // 2} {y + 21} {reach} {y + 9}")


def _shining(radius: int, *places: Point) -> tuple[Shape, Shape]:
    glint = round(radius / 3)
    glints = ((x + glint, y - glint) for x, y in places)
    return spots(INK, radius, *places), spots(WHITE, round(radius / 3, 1), *glints)


def _points(numbers: tuple[float, ...]) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _reflect(command: str, points: list[Point]) -> str:
    return command + " ".join(f"{0 - x:g} {y:g}" for x, y in points)
