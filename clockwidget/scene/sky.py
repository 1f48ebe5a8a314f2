"""The sky at a time of day, which tells a.m. from p.m."""

import math

from clockwidget.clock.time import Time
from clockwidget.scene import theme
from clockwidget.scene.shapes import Box, Circle, Group, Path, Shape, star

WIDTH, HEIGHT = 320, 150
_SUNRISE, _SUNSET = 6 * 60, 19 * 60
_COLOURS = {"night": "#22335f", "dawn": "#ffd9ae", "day": "#bfe3f7", "dusk": "#f7b391"}


def sky_name(time: Time) -> str:
    if not _SUNRISE <= time.minutes < _SUNSET:
        return "night"
    return "dawn" if time.hour < 8 else "dusk" if time.hour >= 17 else "day"


def sky(time: Time) -> tuple[Shape, ...]:
    """The sun crosses from left to right by day, and the moon by night."""
    night = sky_name(time) == "night"
    rise, length = (
        (_SUNSET, 24 * 60 - _SUNSET + _SUNRISE) if night else (_SUNRISE, _SUNSET - _SUNRISE)
    )
    across = (time.minutes - rise) % (24 * 60) / length
    x, y = round(240 * across - 120), round(34 - 72 * math.sin(math.pi * across))
    if night:
        stars = ((-128, -48), (-66, -8), (-24, 14), (58, -4), (126, -50))
        lights: tuple[Shape, ...] = (
            *(Group((Path(star(7), theme.GLOW),), *place) for place in stars),
            Group(
                (Path("M6 -24C-34 -24 -34 28 5 25Q15 23 20 15C-7 22 -17 -12 6 -24Z", theme.GLOW),),
                x,
                y,
            ),
        )
    else:
        lights = (Group((Path(star(33, 12, 0.72), "#f5a623"), Circle(0, 0, 20, theme.GOLD)), x, y),)
    hills = "M-160 50Q-80 26 0 50Q80 34 160 48L160 61Q160 75 146 75L-146 75Q-160 75 -160 61Z"
    return (
        Box(0, 0, WIDTH, HEIGHT, 14, _COLOURS[sky_name(time)]),
        *lights,
        Path(hills, theme.FELT_DARK if night else "#6bb06f"),
    )
