"""Small clocks in rows, each over a caption."""

import math
from collections.abc import Sequence

from clockwidget.clock.time import Time
from clockwidget.drawing import theme
from clockwidget.drawing.art.dial import Face, clock_showing
from clockwidget.drawing.art.number_line import on_paper
from clockwidget.drawing.shapes import Group, Label, Picture

_ACROSS, _DOWN = 160, 190  # The room for each clock.


def clock_rows(captioned: Sequence[tuple[Time, str]]) -> Picture:
    columns = 6 if len(captioned) <= 12 else 10
    width, height = columns * _ACROSS, math.ceil(len(captioned) / columns) * _DOWN + 10
    cells = (
        Group(
            (
                Group((clock_showing(time, Face()),), scale=0.66),
                Label(caption, 0, 94, size=26, fill=theme.INK, fit=_ACROSS - 10),
            ),
            (place % columns + 0.5) * _ACROSS - width / 2,
            place // columns * _DOWN + 84 - height / 2,
        )
        for place, (time, caption) in enumerate(captioned)
    )
    return on_paper(width, height, *cells)
