"""A link as a QR code."""

from functools import lru_cache
from itertools import groupby

from clockwidget.drawing.shapes import Box, Group, Path, Picture, polygon

MAX_LETTERS = 2_953  # The largest QR code holds no more.
_SIZE = 1000


@lru_cache(maxsize=4)  # A large code takes a tablet a second or more.
def qr_picture(*link: str) -> Picture:
    """A link's code. Each part of the link is packed as tightly as its characters allow."""
    rows = _squares(*link)
    runs = []
    for y, row in enumerate(rows):
        x = 0
        for dark, cells in groupby(row):
            end = x + len(list(cells))
            if dark:
                runs.append(polygon([(x, y), (end, y), (end, y + 1), (x, y + 1)]))
            x = end
    squares = Group(
        (Path("".join(runs), fill="#000000"),), -_SIZE / 2, -_SIZE / 2, scale=_SIZE / len(rows)
    )
    return Picture(_SIZE, _SIZE, (Box(0, 0, _SIZE, _SIZE, radius=24, fill="#ffffff"), squares))


def qr_for_terminal(link: str) -> str:
    """The code as text, black on white in any terminal. Each character is two squares high."""
    rows = _squares(link)
    blank = [0] * len(rows)
    lines = (
        "".join(" ▀▄█"[upper + 2 * lower] for upper, lower in zip(top, bottom, strict=True))
        for top, bottom in zip(rows[::2], [*rows[1::2], blank], strict=True)
    )
    return "\n".join(f"\x1b[30;107m{line}\x1b[0m" for line in lines)


def _squares(*link: str) -> list[list[int]]:
    """The code's rows, with 1 for a dark square, inside a light border."""
    import segno  # Only a grown-up needs it, so a child never waits for it to load.

    # The least error correction gives the largest squares, which suits the back row.
    code = segno.make_qr(link, error="L")  # type: ignore[arg-type]  # Hints omit a tuple.
    return [list(row) for row in code.matrix_iter(border=4)]
