"""How numbers are written on a clock, and beside one."""

from typing import Literal

Numerals = Literal["arabic", "roman", "quarters", "none"]  # "quarters" is just 12, 3, 6 and 9.

ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII")


def signed_minutes(minutes: int) -> str:
    """`+20` or `−5`, with a true minus sign."""
    return f"{minutes:+}".replace("-", "−")
