"""The text of a file that a person saved."""


def decoded_text(content: bytes) -> str | None:
    """None if it isn't text. With more encodings to choose from, short files are misread."""
    from charset_normalizer import from_bytes

    best = from_bytes(
        content, cp_isolation=["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
    ).best()
    return None if best is None else str(best)
