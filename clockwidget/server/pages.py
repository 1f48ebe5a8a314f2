"""The only pages that the server gives: a shipped notebook, or a friendly no."""

from html import escape
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler

from clockwidget.art import theme
from clockwidget.art.icons import ICONS
from clockwidget.language.catalogue import catalogue, language
from clockwidget.server.notebooks import shipped_folder
from clockwidget.server.seats import START, ClassFullError, Seats

_RETRY_SECONDS = 10


class PageHandler(JupyterHandler):
    def initialize(self, seats: Seats) -> None:
        self._seats = seats

    @allow_unauthenticated  # So that a child gets a picture, and not a login form.
    async def get(self, path: str) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")
        notebook = path.removeprefix("voila/render/").removeprefix("notebooks/") or START
        shade = self.get_argument("theme", None)
        if not self.current_user:
            self._refuse(403, "ask", "key")
        elif notebook not in (file.name for file in shipped_folder().glob("*.ipynb")):
            self._refuse(404, "ask", "help")
        else:
            try:
                dark = "dark" if shade in ("dark", "JupyterLab Dark") else None
                self.write(await self._seats.take(notebook, dark))
            except ClassFullError:
                self.set_header("Refresh", _RETRY_SECONDS)
                self._refuse(503, "full", "hourglass")

    def write_error(self, status_code: int, **_: Any) -> None:
        self._refuse(status_code, "ask", "help")

    def _refuse(self, status: int, reason: str, icon: str) -> None:
        try:
            wording = catalogue(language(self.get_argument("lang", "en")))
        except ValueError:
            wording = catalogue("en")
        title, advice = (escape(wording(f"server.{reason}{part}")) for part in ("", "_advice"))
        self.set_status(status)
        self.write(
            f'<!DOCTYPE html><html lang="{wording.lang}"><meta charset="utf-8">'
            f"<title>{title}</title>"
            '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">'
            f'<body style="background:{theme.CREAM};color:{theme.INK};font:1.4em {theme.FONT};'
            'text-align:center;margin:12vh 1em"><main>'
            f'<svg aria-hidden="true" width="140" viewBox="0 0 24 24" fill="none" '
            f'stroke="{theme.GOLD_DARK}" '
            'stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">'
            f'<path d="{ICONS[icon]}"/></svg>'
            f"<h1>{title}</h1><p>{advice}</p></main></html>"
        )
