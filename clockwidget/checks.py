"""Argument checks whose errors name the value and what is allowed."""

import re
from collections.abc import Iterable
from numbers import Integral
from typing import TypeVar

T = TypeVar("T")


def quoted(value: object) -> str:
    """Show a value in an error message, cut short so that a huge one can't flood it."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a number that large"
    text = repr(value)
    return text if len(text) <= 60 else f"{text[:57]}..."


def whole_number(name: str, value: object, lowest: int, highest: int) -> int:
    """Return `value` as an int within the bounds. `True` and `2.5` are not whole numbers."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, Integral) and not isinstance(value, bool):
        number = int(value)
        if lowest <= number <= highest:
            return number
    raise ValueError(
        f"{name} must be a whole number from {lowest:,} to {highest:,}, not {quoted(value)}"
    )


def one_of(name: str, value: object, allowed: Iterable[T]) -> T:
    """Return the allowed option that `value` spells, forgiving case, spacing and apostrophes."""
    options = list(allowed)
    if isinstance(value, str | Integral):
        for option in options:
            if _plain(option) == _plain(value):
                return option
    listed = ", ".join(repr(option) for option in options)
    raise ValueError(f"{name} must be one of {listed}, not {quoted(value)}")


def flag(name: str, value: object) -> bool:
    """Return `value` if it is True or False: the text "no" would otherwise count as true."""
    if isinstance(value, bool):
        return value
    raise ValueError(f"{name} must be True or False, not {quoted(value)}")


def short_text(name: str, value: object, limit: int) -> str:
    """Return `value` if it is text of at most `limit` characters."""
    if not isinstance(value, str):
        raise ValueError(f"{name} must be text, not {quoted(value)}")
    if len(value) > limit:
        raise ValueError(f"{name} can have at most {limit:,} characters, not {len(value):,}")
    return value


def _plain(value: object) -> str:
    return re.sub(r"['’]", "", re.sub(r"[\s_]+", "-", str(value).strip().casefold()))
