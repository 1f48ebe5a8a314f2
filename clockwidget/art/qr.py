"""A link as a QR code."""

from itertools import groupby

from clockwidget.art.shapes import Box, Group, Path, Picture, polygon

_SIZE = 1000


def qr_picture(link: str) -> Picture:
    import segno  # Only the desk needs it, so a child never waits for it to load.

    # The least error correction gives the largest squares, which suits the back row.
    rows = [list(row) for row in segno.make_qr(link, error="L").matrix_iter(border=4)]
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
