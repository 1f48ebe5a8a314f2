"""Short codes that a child can copy: Crockford's base 32, with a check character at the end."""

import re
import unicodedata

from clockwidget.checks import quoted, short_text

MAX_TEXT = 100
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREADINGS = str.maketrans("OILU", "011V")


def write_code(kind: str, payload: int, length: int) -> str:
    """`kind` is one letter that names the format and its version. `length` pads the payload."""
    digits: list[int] = []
    while payload or len(digits) < length:
        payload, digit = divmod(payload, 32)
        digits.append(digit)
    digits.insert(0, ALPHABET.index(kind))
    digits.append(_remainder([*digits, 0]))
    code = "".join(ALPHABET[digit] for digit in digits)
    return f"{code[: len(code) // 2]}-{code[len(code) // 2 :]}"


def bare_code(text: str) -> str:
    """A code without what doesn't matter: case, spaces, hyphens, O for 0, I for 1 and so on."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).upper()).translate(_MISREADINGS)


def read_code(text: str, name: str, kind: str, lengths: range) -> int:
    """The payload. `name` says in errors what sort of code was expected."""
    code = bare_code(short_text(f"A {name} code", text, MAX_TEXT))
    if len(code) not in lengths:
        fault = f"it has {len(code)} letters and digits instead of {lengths[0]}"
    elif strays := [character for character in code if character not in ALPHABET]:
        fault = f"no code has {strays[0]!r} in it"
    elif _remainder([ALPHABET.index(character) for character in code]):
        fault = "a character is mistyped"
    elif code[0] != kind:
        fault = "it is another kind of code, or from a newer clockwidget"
    else:
        return sum(ALPHABET.index(c) * 32**place for place, c in enumerate(code[1:-1]))
    raise ValueError(f"{quoted(text)} is not a {name} code: {fault}")


def _remainder(digits: list[int]) -> int:
    """The digits as a polynomial over GF(32), at x.

    Any one wrong character changes it, and so does any swap of two.
    """
    total = 0
    for digit in digits:
        total = (total << 1) ^ (0b100101 if total & 0b10000 else 0) ^ digit
    return total
