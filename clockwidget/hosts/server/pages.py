"""The server's own request handlers: opening a page, checking its seat, and leaving."""

import re
import secrets
from typing import Any
from urllib.parse import parse_qsl, urlencode

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from tornado.web import HTTPError

from clockwidget.hosts.server import notices
from clockwidget.hosts.server.classroom import ClassFullError, Classroom
from clockwidget.hosts.server.kernels import seat_url
from clockwidget.hosts.server.keys import Keys
from clockwidget.hosts.server.notebooks import BOARD, DESK, START, shipped_folder
from clockwidget.hosts.server.seats import Visitor
from clockwidget.language.catalogue import Catalogue, catalogue, language

_DEVICE_COOKIE = "clockwidget-device"  # A random number, which goes when the browser is closed.
# How long a browser keeps each key's cookie. None means until the browser is closed.
_DAYS_KEPT = {"teacher": 365, "board": None}
_PREFETCH_HEADERS = ("Sec-Purpose", "Purpose", "X-Purpose", "X-Moz")
_PREVIEWERS = re.compile(r"bot\b|preview|externalhit|whatsapp|crawler|spider", re.IGNORECASE)


class _ClassroomHandler(JupyterHandler):
    def initialize(self, classroom: Classroom, keys: Keys) -> None:
        self._classroom, self._keys = classroom, keys

    def set_default_headers(self) -> None:
        super().set_default_headers()
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")

    def write_error(self, status_code: int, **_: Any) -> None:
        self.write(notices.wrong_link(self._wording, "key" if status_code == 403 else "help"))

    @property
    def _wording(self) -> Catalogue:
        try:
            return catalogue(language(self.get_argument("lang", "en")))
        except (ValueError, HTTPError):
            return catalogue("en")

    def _visitor(self, notebook: str) -> Visitor:
        if not self.current_user:
            raise HTTPError(403)
        known = self.get_cookie(_DEVICE_COOKIE)
        device = known or secrets.token_hex(8)
        if not known:
            self.set_cookie(_DEVICE_COOKIE, device, httponly=True, samesite="Lax")
        return Visitor(
            device,
            wants_desk=notebook in (DESK, BOARD),
            is_teacher=any(map(self._remembers, _DAYS_KEPT)),
            has_cookie=bool(known),
        )

    def _remembers(self, name: str) -> bool:
        return self._is_the_key(name, self.get_cookie(f"clockwidget-{name}"))

    def _is_the_key(self, name: str, given: str | None) -> bool:
        key: str = getattr(self._keys, name)
        return bool(given) and secrets.compare_digest(str(given).encode(), key.encode())


class PageHandler(_ClassroomHandler):
    @allow_unauthenticated  # So that a child gets a picture, and not a login form.
    async def get(self, path: str) -> None:
        notebook = path.removeprefix("voila/render/").removeprefix("notebooks/") or START
        visitor = self._visitor(notebook)
        if notebook not in (BOARD, *(file.name for file in shipped_folder().glob("*.ipynb"))):
            raise HTTPError(404)
        if given := [n for n in _DAYS_KEPT if self._is_the_key(n, self.get_argument(n, None))]:
            self._remember(given[0])
        elif notebook == BOARD and not self._remembers("board"):
            self.set_status(403)
            self.write(notices.not_the_boards_link(self._wording))
        elif any(header in self.request.headers for header in _PREFETCH_HEADERS):
            self.set_status(503)  # A prefetch takes no seat. The browser asks again for a visit.
        elif not visitor.has_cookie and _PREVIEWERS.search(
            self.request.headers.get("User-Agent", "")
        ):
            self.write(notices.preview(self._wording))
        else:
            await self._admit(visitor, notebook)

    async def _admit(self, visitor: Visitor, notebook: str) -> None:
        dark = self.get_argument("theme", None) in ("dark", "JupyterLab Dark")
        try:
            self.write(await self._classroom.admit(visitor, notebook, "dark" if dark else None))
        except ClassFullError:
            self.set_status(503)
            self.write(
                notices.waiting(self._wording, seat_url(notebook), for_desk=visitor.wants_desk)
            )

    def _remember(self, name: str) -> None:
        """Move a key from the address to a cookie, so that a projector never shows it."""
        self.set_cookie(
            f"clockwidget-{name}",
            getattr(self._keys, name),
            expires_days=_DAYS_KEPT[name],
            httponly=True,
            samesite="Lax",
        )
        others = [pair for pair in parse_qsl(self.request.query) if pair[0] != name]
        self.redirect(f"{self.request.path}?{urlencode(others)}")


class SeatHandler(_ClassroomHandler):
    @allow_unauthenticated
    def get(self) -> None:
        """Answer "seated" if the page has its seat, "free" if it could get one, or else "full".

        A waiting page sends no `kernel`, and one that is still loading sends an empty one.
        """
        visitor = self._visitor(self.get_argument("notebook", START))
        kernel = self.get_argument("kernel", None)
        if kernel == "":
            self._classroom.page_arriving(visitor)
            self.write("seated")
        elif kernel and self._classroom.page_shown(kernel):
            self.write("seated")
        else:
            room = self._classroom.has_room(visitor, had_a_seat=bool(kernel))
            self.write("free" if room else "full")


class LeavingHandler(_ClassroomHandler):
    @allow_unauthenticated
    async def post(self, kernel: str) -> None:
        self._visitor(START)
        await self._classroom.page_closed(kernel)
        self.set_status(204)
