"""A digital clock's display, in a card's units."""

from clockwidget.clock.setup import ClockStyle
from clockwidget.drawing import theme
from clockwidget.drawing.art.cards import FIT
from clockwidget.drawing.shapes import Box, Label, Shape


def display(y: float, height: float = 140) -> Shape:
    return Box(0, y, FIT + 4, height, radius=22, fill=theme.CREAM, stroke=theme.INK, stroke_width=6)


def time_colours(style: ClockStyle) -> tuple[str, str]:
    """The colours of an hour and its minutes. They match the hands only beside the toy clock."""
    return (theme.HOUR, theme.MINUTE) if style == "toy" else (theme.INK, theme.INK)


def digital(digits: str, y: float, style: ClockStyle) -> tuple[Shape, ...]:
    hour, minute = digits.split(":")
    hour_colour, minute_colour = time_colours(style)
    colon = 0 if len(hour) == 2 else -28
    return (
        display(y),
        Label(hour, colon - 16, y, size=104, fill=hour_colour, fit=122, align="right"),
        Label(":", colon, y - 8, size=104, fill=theme.INK),
        Label(minute, colon + 16, y, size=104, fill=minute_colour, fit=122, align="left"),
    )
