"""Voilà's routes for scripts and styles, narrowed to plain paths and given cache headers."""

import re
from importlib.metadata import version
from typing import Any

from tornado.web import RequestHandler, StaticFileHandler

Route = tuple[Any, ...]

# Voilà's scripts keep their names from one release to the next, so the folder names the release.
STATIC_URL = f"/voila/static/release-{version('voila')}"

# Voilà looks for a file before it checks the path. On Windows, looking for \\host\share would hand
# that host the user's password hash. A route that takes only plain names never gets that far.
_NAME = r"(?:[A-Za-z0-9_@-]|%40)[A-Za-z0-9_.-]{0,100}"
_FILE = rf"(?:{_NAME}/){{0,8}}{_NAME}"
_PATTERNS = {
    "/voila/static/(.*)": [rf"{re.escape(STATIC_URL)}/({_FILE})", rf"/voila/static/({_FILE})"],
    "/voila/templates/(.*)": [rf"/voila/templates/(clockwidget/static/{_FILE})"],
    "/voila/labextensions/(.*)": [rf"/voila/labextensions/({_FILE})"],
    "/voila/api/themes/(.*)": [rf"/voila/api/themes/({_FILE})"],
}
_NAMES_ITS_VERSION = re.compile(rf"^{re.escape(STATIC_URL)}/|[./][0-9a-f]{{8,}}\.|[?&]v=")
_FOR_EVER = "public, max-age=31536000, immutable"
_FOR_A_DAY = "public, max-age=86400"


class BareErrors(RequestHandler):
    def write_error(self, status_code: int, **_: Any) -> None:
        """Send the status alone, since Jupyter's error page needs templates that Voilà lacks."""


class _CachedFile(BareErrors, StaticFileHandler):
    def set_headers(self) -> None:
        super().set_headers()
        lasts = _NAMES_ITS_VERSION.search(self.request.uri or "")
        self.set_header("Cache-Control", _FOR_EVER if lasts else _FOR_A_DAY)


def file_routes(voila_routes: list[Route]) -> list[Route]:
    return [
        (narrowed, type(handler.__name__, (_CachedFile, handler), {}), *options)
        for pattern, handler, *options in voila_routes
        for narrowed in _PATTERNS.get(pattern, ())
    ]
