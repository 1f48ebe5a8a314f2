"""Decoding a text file whose encoding is unknown."""


def decoded_text(content: bytes) -> str | None:
    """The text in `content`, or None if it isn't text.

    Only the common encodings are tried, since short files are misread when there are more.
    """
    from charset_normalizer import from_bytes

    best = from_bytes(
        content, cp_isolation=["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
    ).best()
    return None if best is None else str(best)
