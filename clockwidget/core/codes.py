"""Short codes that a child can copy: Crockford's base 32, with a check character at the end."""

import re
import unicodedata
from collections.abc import Mapping

from clockwidget.core.checks import quoted, short_text
from clockwidget.core.errors import UserError

MAX_TEXT = 100
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREADINGS = str.maketrans("OILU", "011V")


def write_code(kind: str, payload: int, length: int, *, group: int = 0) -> str:
    """`kind` is one letter that names the format and its version. `length` pads the payload.

    There is a hyphen after every `group` of characters, or else one in the middle.
    """
    digits: list[int] = []
    while payload or len(digits) < length:
        payload, digit = divmod(payload, 32)
        digits.append(digit)
    digits.insert(0, ALPHABET.index(kind))
    digits.append(_remainder([*digits, 0]))
    code = "".join(ALPHABET[digit] for digit in digits)
    if group:
        return "-".join(code[start : start + group] for start in range(0, len(code), group))
    return f"{code[: len(code) // 2]}-{code[len(code) // 2 :]}"


def bare_code(text: str) -> str:
    """A code without what doesn't matter: case, spaces, hyphens, O for 0, I for 1 and so on."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).upper()).translate(_MISREADINGS)


def read_code(text: str, name: str, lengths: Mapping[str, range]) -> tuple[str, int]:
    """The first letter and the payload. `lengths` has each expected letter's lengths of code."""
    code = bare_code(short_text(name, text, MAX_TEXT))
    if not (code and set(code) <= set(ALPHABET)) or _remainder([*map(ALPHABET.index, code)]):
        raise mistyped(text, name)
    if code[0] not in lengths:
        raise UserError("code.other_kind", value=quoted(text), name=name)
    if len(code) not in lengths[code[0]]:
        raise mistyped(text, name)
    return code[0], sum(ALPHABET.index(c) * 32**place for place, c in enumerate(code[1:-1]))


def mistyped(text: str, name: str) -> UserError:
    return UserError("code.mistyped", value=quoted(text), name=name)


def _remainder(digits: list[int]) -> int:
    """The digits as a polynomial over GF(32), at x.

    Any one wrong character changes it, and so does any swap of two.
    """
    total = 0
    for digit in digits:
        total = (total << 1) ^ (0b100101 if total & 0b10000 else 0) ^ digit
    return total
