"""The values that each of the teaching clock's settings can take."""

from typing import Literal

PARTS = (
    "hour-hand",
    "minute-hand",
    "numerals",
    "minute-ring",
    "sector",
    "past-to",
    "quarters",
    "digital",
    "words",
    "sky",
)
USUAL_PARTS = frozenset({"hour-hand", "minute-hand", "numerals", "digital", "words"})
NUMERALS: tuple[Literal["arabic", "roman"], ...] = ("arabic", "roman")
HOURS = (12, 24)

ROUNDS = ("read", "set", "who", "span")  # The questions that Next can ask.
# The minutes that each kind of random time can have.
TIME_KINDS = {
    "oclock": range(1),
    "half-past": range(0, 60, 30),
    "quarters": range(0, 60, 15),
    "fives": range(0, 60, 5),
    "minutes": range(60),
}
