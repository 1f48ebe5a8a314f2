"""A presenter's painter for a page with no ipycanvas. Each picture goes to it as SVG text."""

import hashlib
from collections.abc import Iterable
from functools import lru_cache

from clockwidget.drawing.painters.svg import sprite_svg
from clockwidget.drawing.shapes import Picture


class SvgPainter:
    """Sends each picture when it first comes on show. The page keeps it while it is on show."""

    def __init__(self) -> None:
        self._on_show: dict[str, str] = {}
        self._sent: set[str] = set()

    def start(self, density: float) -> None:
        self.stop()

    def paint(self, pictures: Iterable[Picture]) -> dict[Picture, str]:
        drawn = {picture: _drawing(picture) for picture in set(pictures)}
        self._on_show = dict(drawn.values())
        return {picture: name for picture, (name, _) in drawn.items()}

    def enclosures(self) -> dict[str, object]:
        new = {name: text for name, text in self._on_show.items() if name not in self._sent}
        unused, self._sent = sorted(self._sent - self._on_show.keys()), set(self._on_show)
        return {"drawings": new, "unused_drawings": unused}

    def stop(self) -> None:
        self._on_show, self._sent = {}, set()


@lru_cache(maxsize=200)
def _drawing(picture: Picture) -> tuple[str, str]:
    text = sprite_svg(picture)
    return hashlib.sha256(text.encode()).hexdigest()[:16], text
