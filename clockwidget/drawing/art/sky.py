"""The sky at a time of day, which tells a.m. from p.m."""

import math

from clockwidget.clock.daylight import SUNRISE, SUNSET, is_dark, sky_name
from clockwidget.clock.time import DAY, DIAL, Time, dial_hour
from clockwidget.drawing import theme
from clockwidget.drawing.art.icons import icon_shape
from clockwidget.drawing.shapes import Box, Circle, Group, Label, Path, Picture, Shape, line, star
from clockwidget.language.catalogue import Catalogue

WIDTH, HEIGHT = 320, 150
_STRIP = 920  # The length of a whole day.
_COLOURS = {"night": "#22335f", "dawn": "#ffd9ae", "day": "#bfe3f7", "dusk": "#f7b391"}
_SUN = (Path(star(33, 12, 0.72), fill="#f5a623"), Circle(0, 0, 20, fill=theme.GOLD))
_MOON = (Path("M6 -24C-34 -24 -34 28 5 25Q15 23 20 15C-7 22 -17 -12 6 -24Z", fill=theme.GLOW),)


def sky(time: Time) -> tuple[Shape, ...]:
    """The sun crosses from left to right by day, and the moon by night."""
    night = is_dark(time)
    across = (time - (SUNSET if night else SUNRISE)) / DIAL
    x, y = round(240 * across - 120), round(34 - 72 * math.sin(math.pi * across))
    lights: list[Shape] = [Group(_MOON if night else _SUN, x, y)]
    if night:
        places = ((-128, -48), (-66, -8), (-24, 14), (58, -4), (126, -50))
        lights[:0] = [Group((Path(star(7), fill=theme.GLOW),), *place) for place in places]
    elif sky_name(time) != "day":
        # A low sun alone could be either end of the day.
        way = -1 if time.pm else 1
        arrow = icon_shape("next", 0, 0, size=54, colour=theme.CLAY, stroke_width=3.4)
        lights.append(Group((arrow,), x + 62 * way, -12, angle=-90 * way))
    hills = "M-160 50Q-80 26 0 50Q80 34 160 48L160 61Q160 75 146 75L-146 75Q-160 75 -160 61Z"
    return (
        Box(0, 0, WIDTH, HEIGHT, radius=14, fill=_COLOURS[sky_name(time)]),
        *lights,
        Path(hills, fill=theme.FELT_DARK if night else "#6bb06f"),
    )


def day_strip(wording: Catalogue) -> Picture:
    """The sky from midnight to midnight, with noon between its a.m. and p.m. halves."""
    shapes: list[Shape] = [Box(0, 0, 996, 246, radius=24, fill=theme.PAPER, stroke=theme.EDGE)]
    for hour in range(24):
        x, colour = strip_place(Time(hour, 30)), _COLOURS[sky_name(Time(hour))]
        shapes.append(Box(x, 0, _STRIP / 24 + 1, 96, fill=colour))
    shapes += [Group(_SUN), Group(_MOON, 40 - _STRIP / 2, 0), Group(_MOON, _STRIP / 2 - 34, 0)]
    shapes += [
        Label(str(dial_hour(hour)), (hour / 24 - 0.5) * _STRIP, 84, size=42, fill=theme.HOUR)
        for hour in range(0, 25, 3)
    ]
    for side, half in ((-1, "time.am"), (1, "time.pm")):
        inner, outer, middle = side * 8, side * _STRIP / 2, side * _STRIP / 4
        words = wording(half)
        room = 170 if len(words) <= 5 else 320
        gap = side * (room / 2 + 10)
        bracket = line((inner, -58), (inner, -84), (middle - gap, -84))
        bracket += line((outer, -58), (outer, -84), (middle + gap, -84))
        shapes.append(Path(bracket, stroke=theme.INK, stroke_width=5))
        shapes.append(Label(words, middle, -90, size=54, fill=theme.INK, fit=room))
    return Picture(1000, 250, tuple(shapes))


def strip_place(time: Time) -> float:
    """How far across the day strip a time is."""
    return round((time.minutes / DAY - 0.5) * _STRIP, 1)
