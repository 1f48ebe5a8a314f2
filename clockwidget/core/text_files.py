"""Decoding a text file whose encoding is unknown."""

# With more to choose from, short lists of Western names are misread.
_ENCODINGS = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be cp1252 mac_roman"
_LEAST_CONFIDENCE = 0.005  # Below it, the file is in some other alphabet's encoding.


def decoded_text(content: bytes) -> str | None:
    """The text in `content`, or None if it isn't text in one of the common encodings."""
    import chardet  # It is slow to load, and only a teacher's files need it.

    found = chardet.detect(
        content, include_encodings=_ENCODINGS.split(), max_bytes=len(content) or 1
    )
    if found["encoding"] is None or found["confidence"] < _LEAST_CONFIDENCE:
        return None
    return content.decode(found["encoding"], errors="replace")
