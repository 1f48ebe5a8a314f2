"""TOML as Notepad or TextEdit saves it, with errors that name the line."""

import re
import tomllib
from bisect import bisect_left
from contextlib import suppress
from typing import Any

from clockwidget.core.errors import UserError
from clockwidget.core.text_files import decoded_text

MAX_BYTES = 100_000

# TextEdit curls each quotation mark as it is typed. This finds those that stand for TOML's own.
_CURLED = re.compile(
    r"(?:^|(?<=[=\[,{]))([ \t]*)[“”„«]|[“”»](?=[ \t]*(?:[=\],}#]|$))", re.MULTILINE
)
_UNQUOTED = re.compile(r"=\s*(?:\d+:\d\d|0\d)")  # As in time = 3:45, or minute = 05.
# Ways to close a file that has been cut off in the middle of a value.
_ENDINGS = ("", "]", "}]", "]}]", '"""', '"""}]')
_LONGEST_SEARCHED = 20_000  # Characters. Finding a line reads the file dozens of times.


def toml_text(content: bytes) -> str:
    """Decode a file and mend its quotation marks. Raise an error if it still isn't TOML."""
    if len(content) > MAX_BYTES:
        raise UserError("file.too_large", limit=MAX_BYTES)
    text = decoded_text(content)
    if text is None:
        raise UserError("file.encoding")
    if text.startswith("{\\rtf"):
        raise UserError("file.rich_text")
    text = re.sub(r"\r\n?|\u2028", "\n", text)
    with suppress(ValueError, RecursionError):
        tomllib.loads(text)
        return text
    straightened = _CURLED.sub(r'\1"', text.replace("\u00a0", " "))
    try:
        tomllib.loads(straightened)
    except (ValueError, RecursionError) as error:
        raise _syntax_error(str(error), straightened) from None
    return straightened


def line_of(path: str, text: str) -> int | None:
    """The line of a key such as `section[2].minute` or, if it is missing, of its table."""
    if len(text) > _LONGEST_SEARCHED:
        return None
    steps = _steps_found(path, tomllib.loads(text))
    lines = text.split("\n")

    def is_reached_by(count: int) -> bool:
        return _steps_found(path, _beginning(lines, count)) == steps

    with suppress(tomllib.TOMLDecodeError):
        return bisect_left(range(len(lines)), True, lo=1, key=is_reached_by) if steps else None
    return None


def _syntax_error(message: str, text: str) -> UserError:
    """Translate tomllib's error, which gives its line and its cause only in English words."""
    found = re.search(r"at line (\d+)", message)
    line = int(found[1]) if found else text.rstrip().count("\n") + 1
    if _UNQUOTED.search(text.split("\n")[line - 1]):
        return UserError("file.syntax", line=line)
    if re.match("Cannot|Duplicate", message):
        return UserError("file.twice", line=line)
    if re.match("Illegal character|Unterminated", message):
        return UserError("file.open_quote", line=line)
    if re.match("Unclosed|Expected ']", message):
        return UserError("file.open_bracket", line=line)
    if re.match("Unescaped|Invalid hex", message):
        return UserError("file.backslash", line=line)
    return UserError("file.syntax", line=line)


def _beginning(lines: list[str], count: int) -> dict[str, Any]:
    """The first lines as TOML, with whatever they leave open closed."""
    *others, last = ("\n".join([*lines[:count], ending]) for ending in _ENDINGS)
    for text in others:
        with suppress(tomllib.TOMLDecodeError):
            return tomllib.loads(text)
    return tomllib.loads(last)


def _steps_found(path: str, entries: Any) -> int:
    """How many steps of a path such as `section[2].minute` can be followed in these entries."""
    steps = 0
    while path:
        if isinstance(entries, list) and (place := re.match(r"\[(\d+)\]\.?", path)):
            if int(place[1]) > len(entries):
                break
            entries, path = entries[int(place[1]) - 1], path[place.end() :]
        else:
            keys = entries if isinstance(entries, dict) else ()
            found = [key for key in keys if re.match(rf"{re.escape(key)}(\.|\[|$)", path) and key]
            if not found:
                break
            key = max(found, key=len)
            entries, path = entries[key], path.removeprefix(key).removeprefix(".")
        steps += 1
    return steps
