"""A day is a count from 1 January 1970, by the device's own date."""

MAX_DAY = 3_000_000  # Past the year 9999.
