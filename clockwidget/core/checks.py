"""Argument checks whose errors name the value and what is allowed."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache
from numbers import Integral
from typing import TypeVar

from clockwidget.core.errors import UserError

T = TypeVar("T")

_SWITCH = dict.fromkeys(("on", "1", "true", "yes"), True)
_SWITCH |= dict.fromkeys(("off", "0", "false", "no"), False)


def quoted(value: object) -> str:
    """Show a value in an error message, cut short so that a huge one can't flood it."""
    if isinstance(value, int) and value.bit_length() > 128:
        return f"±10^{round(value.bit_length() * math.log10(2))}"  # Too long to write out.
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
    raise UserError("whole_number", name=name, lowest=lowest, highest=highest, value=quoted(value))


def one_of(name: str, value: object, allowed: Iterable[T]) -> T:
    """Return the allowed option that `value` spells, forgiving case, spacing and apostrophes."""
    options = list(allowed)
    if isinstance(value, str | Integral):
        wanted = _plain(str(value))
        for option in options:
            if _plain(str(option)) == wanted:
                return option
    listed = ", ".join(repr(option) for option in options)
    raise UserError("one_of", name=name, allowed=listed, value=quoted(value))


def flag(name: str, value: object) -> bool:
    """Return `value` if it is True or False: the text "no" would otherwise count as true."""
    if isinstance(value, bool):
        return value
    raise UserError("flag", name=name, value=quoted(value))


def is_a_switch(text: str) -> bool:
    return text.strip().casefold() in _SWITCH


def on_or_off(name: str, text: str) -> bool:
    """Read a switch from a link or a command: on or off, 1 or 0, true or false, yes or no."""
    return _SWITCH[one_of(name, text, _SWITCH)]


def short_text(name: str, value: object, limit: int) -> str:
    """Return `value` if it is text of at most `limit` characters."""
    if not isinstance(value, str):
        raise UserError("text", name=name, value=quoted(value))
    if len(value) > limit:
        raise UserError("too_long", name=name, limit=limit, length=len(value))
    return value


@lru_cache(maxsize=512)  # Loading the course compares the same few words again and again.
def _plain(text: str) -> str:
    hyphenated = re.sub(r"[\s_]+", "-", text.strip().casefold())
    return re.sub(r"['’]", "", hyphenated)
