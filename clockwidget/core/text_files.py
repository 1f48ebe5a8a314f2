"""Decoding a text file whose encoding is unknown."""

import re

# With more to choose from, short lists of Western names are misread.
_ENCODINGS = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be cp1252 mac_roman"
# Western text never has four accented letters in a row, and another alphabet has little else.
_ANOTHER_ALPHABET = re.compile(rb"[\x80-\xff]{4}")


def decoded_text(content: bytes) -> str | None:
    """The text in `content`, or None if it isn't text in one of the common encodings."""
    import chardet  # It is slow to load, and only a teacher's files need it.

    encoding = chardet.detect(
        content, include_encodings=_ENCODINGS.split(), max_bytes=len(content) or 1
    )["encoding"]
    if not encoding or ("utf" not in encoding.lower() and _ANOTHER_ALPHABET.search(content)):
        return None
    return content.decode(encoding, errors="replace")
