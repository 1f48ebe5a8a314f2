"""Help that is on show before any miss, and fades as a child succeeds."""

from enum import StrEnum


class Support(StrEnum):
    SECTOR = "sector"  # The hour is shaded on a clock that is to be read.
    MINUTE_RING = "minute-ring"  # The minutes are written round the dial.
    DAY_STRIP = "day-strip"  # The whole day's sky, with its a.m. and p.m. halves.
    LANDMARKS = "landmarks"  # A blank dial has its 12, 3, 6 and 9.
