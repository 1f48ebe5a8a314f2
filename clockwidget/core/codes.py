"""Short codes that a child can copy: Crockford's base 32, with a check character at the end."""

import re
import unicodedata
import zlib
from collections.abc import Mapping
from dataclasses import dataclass

from clockwidget.core.checks import quoted, short_text
from clockwidget.core.errors import UserError

MAX_TEXT = 100
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_CHECKS = 256  # The values of a second check, for slips such as a lost or swapped group.
_GROUP = 4
_MISREADINGS = str.maketrans("OILU", "011V")


@dataclass
class Packer:
    """Builds one number from many, each of which is less than its `room`."""

    number: int = 0
    scale: int = 1

    def put(self, value: int, room: int) -> None:
        if not 0 <= value < room:
            raise ValueError(f"{value} doesn't fit in a field of {room}")
        self.number += value * self.scale
        self.scale *= room

    def ending_with(self, value: int) -> int:
        """The number, with a last value that has no limit."""
        return self.number + value * self.scale


@dataclass
class Packed:
    """Takes values out of a `Packer`'s number, in the order in which they were put."""

    rest: int

    @classmethod
    def checked(cls, payload: int) -> "Packed":
        """The number that `write_checked` was given. A payload that fails its check is refused."""
        number, check = divmod(payload, _CHECKS)
        if check != _second_check(number):
            raise ValueError("The check fails")
        return cls(number)

    def take(self, room: int) -> int:
        self.rest, value = divmod(self.rest, room)
        return value


def write_checked(kind: str, number: int, least_length: int) -> str:
    """A code in groups of four, with a second check. Its length leaves out the hyphens."""
    payload = number * _CHECKS + _second_check(number)
    return write_code(kind, payload, least_length - 2, group=_GROUP)


def has_room(number: int, length: int) -> bool:
    """Whether `write_checked` can write this number in so many characters."""
    return bool((number + 1) * _CHECKS <= len(ALPHABET) ** (length - 2))


def write_code(kind: str, payload: int, length: int, *, group: int = 0) -> str:
    """Encode a number as a code: the letter `kind`, the payload, and a check character.

    `kind` names the format and its version. The payload is padded to `length` characters. A hyphen
    follows every `group` characters, or with no `group`, there is one in the middle.
    """
    digits: list[int] = []
    while payload or len(digits) < length:
        payload, digit = divmod(payload, 32)
        digits.append(digit)
    digits.insert(0, ALPHABET.index(kind))
    digits.append(_checksum([*digits, 0]))
    code = "".join(ALPHABET[digit] for digit in digits)
    if group:
        return "-".join(code[start : start + group] for start in range(0, len(code), group))
    return f"{code[: len(code) // 2]}-{code[len(code) // 2 :]}"


def bare_code(text: str) -> str:
    """A typed code in upper case, with no spaces or hyphens, and with O read as 0, I as 1, etc."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).upper()).translate(_MISREADINGS)


def read_code(text: str, name: str, lengths: Mapping[str, range]) -> tuple[str, int]:
    """Decode a typed code into its first letter and its payload.

    `lengths` gives the allowed lengths for each accepted letter. `name` is used in errors.
    """
    code = bare_code(short_text(name, text, MAX_TEXT))
    if not (code and set(code) <= set(ALPHABET)) or _checksum([*map(ALPHABET.index, code)]):
        raise mistyped(text, name)
    if code[0] not in lengths:
        raise UserError("code.other_kind", value=quoted(text), name=name)
    if len(code) not in lengths[code[0]]:
        raise mistyped(text, name)
    return code[0], sum(ALPHABET.index(c) * 32**place for place, c in enumerate(code[1:-1]))


def mistyped(text: str, name: str) -> UserError:
    return UserError("code.mistyped", value=quoted(text), name=name)


def _checksum(digits: list[int]) -> int:
    """The checksum: the digits as a polynomial over GF(32), evaluated at x.

    Any one wrong character changes it, and so does any swap of two.
    """
    total = 0
    for digit in digits:
        total = (total << 1) ^ (0b100101 if total & 0b10000 else 0) ^ digit
    return total


def _second_check(number: int) -> int:
    return zlib.crc32(str(number).encode()) % _CHECKS
