"""The six kinds of shape that every painter knows.

The origin is the middle of a picture, y runs down, and angles are degrees clockwise from the top.
Colours are `#rrggbb` or `#rrggbbaa`. Lines have round ends and corners.
"""

import math
import re
from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, field
from functools import lru_cache
from typing import Literal

Point = tuple[float, float]
Align = Literal["left", "center", "right"]

BASELINE = 0.355  # Of the font size, below a label's middle: it centres numerals and capitals.


@dataclass(frozen=True, slots=True, kw_only=True)
class _Painted:
    """An outline that is filled, stroked, or both."""

    fill: str | None = None
    stroke: str | None = None
    stroke_width: float = 1


@dataclass(frozen=True, slots=True)
class Circle(_Painted):
    x: float
    y: float
    radius: float


@dataclass(frozen=True, slots=True)
class Box(_Painted):
    """A rectangle, placed by its middle. `radius` rounds its corners."""

    x: float
    y: float
    across: float
    down: float
    _: KW_ONLY
    radius: float = 0


@dataclass(frozen=True, slots=True)
class Path(_Painted):
    """SVG path data, limited to the absolute commands M, L, Q, C and Z."""

    data: str


@dataclass(frozen=True, slots=True)
class Label:
    """One line of text. Fonts vary by device, so text wider than `fit` is squeezed to it."""

    text: str
    x: float
    y: float
    _: KW_ONLY
    size: float
    fill: str
    fit: float | None = None
    align: Align = "center"
    bold: bool = True
    serif: bool = False


@dataclass(frozen=True, slots=True)
class Photo:
    """A JPEG, stretched over a rectangle round the origin. It is for a teacher's own pictures."""

    across: float
    down: float
    jpeg: bytes = field(repr=False)


@dataclass(frozen=True, slots=True)
class Group:
    """Shapes that are scaled, then turned, then moved."""

    shapes: tuple["Shape", ...]
    x: float = 0
    y: float = 0
    _: KW_ONLY
    scale: float = 1
    angle: float = 0


Shape = Circle | Box | Path | Label | Photo | Group


@dataclass(frozen=True, slots=True)
class Picture:
    """Shapes in a rectangle. A `close_up` is shown larger than a board, so it needs more pixels."""

    width: float
    height: float
    shapes: tuple[Shape, ...]
    _: KW_ONLY
    close_up: bool = False
    _hash: int = field(default=0, init=False, repr=False, compare=False)

    def __hash__(self) -> int:
        """Kept, since painters look up each picture many times, and it may have many shapes."""
        if not self._hash:
            object.__setattr__(self, "_hash", hash((self.width, self.height, self.shapes)))
        return self._hash

    def at(self, x: float, y: float, scale: float = 1) -> Group:
        return Group(self.shapes, x, y, scale=scale)


def polar(radius: float, angle: float) -> Point:
    turn = math.radians(angle)
    return round(radius * math.sin(turn), 2), round(-radius * math.cos(turn), 2)


def line(*points: Point) -> str:
    return "M" + "L".join(f"{x:g} {y:g}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return line(*points) + "Z"


def star(radius: float, points: int = 5, waist: float = 0.5) -> str:
    corners = range(2 * points)
    return polygon(polar(radius * (waist if i % 2 else 1), i * 180 / points) for i in corners)


def arc(radius: float, start: float, end: float, x: float = 0, y: float = 0) -> str:
    """Part of a circle round (x, y), as curves of at most a quarter turn each."""
    pieces = max(1, math.ceil(abs(end - start) / 90))
    sweep = (end - start) / pieces
    lean = math.atan(4 / 3 * math.tan(math.radians(sweep) / 4))
    handle, lean_degrees = radius / math.cos(lean), math.degrees(lean)

    def point(distance: float, angle: float) -> str:
        dx, dy = polar(distance, angle)
        return f"{round(x + dx, 2):g} {round(y + dy, 2):g}"

    data = f"M{point(radius, start)}"
    for piece in range(pieces):
        begin, finish = start + piece * sweep, start + (piece + 1) * sweep
        data += f"C{point(handle, begin + lean_degrees)} {point(handle, finish - lean_degrees)}"
        data += f" {point(radius, finish)}"
    return data


def ring(x: float, y: float, radius: float) -> str:
    return arc(radius, 0, 360, x, y) + "Z"


def wedge(radius: float, start: float, end: float) -> str:
    return arc(radius, start, end) + "L0 0Z"


@lru_cache(maxsize=512)
def segments(data: str) -> tuple[tuple[str, tuple[float, ...]], ...]:
    """Path data as (command, numbers) pairs, for painters that can't take it as text."""
    return tuple(
        (command, tuple(map(float, re.findall(r"-?[\d.]+(?:e-?\d+)?", numbers))))
        for command, numbers in re.findall(r"([MLQCZ])([^MLQCZ]*)", data)
    )
