"""Day and night, on a day when the sun is highest at noon."""

from typing import Literal

from clockwidget.clock.time import Time

SUNRISE, SUNSET = Time(6), Time(18)
_LOW_SUN = 120  # Minutes.


def is_dark(time: Time) -> bool:
    return not SUNRISE <= time < SUNSET


def sky_name(time: Time) -> Literal["night", "dawn", "day", "dusk"]:
    if is_dark(time):
        return "night"
    if time < SUNRISE + _LOW_SUN:
        return "dawn"
    return "day" if time < SUNSET - _LOW_SUN else "dusk"
