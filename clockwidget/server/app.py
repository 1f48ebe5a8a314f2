"""Standalone Voilà, cut down to the routes that a pupil's page needs."""

import asyncio
import errno
import ipaddress
import logging
import signal
import socket
import tempfile
from collections.abc import Callable
from contextlib import suppress

from jupyter_client.localinterfaces import public_ips
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application
from traitlets.config import Config
from voila.app import Voila

from clockwidget.errors import UserError
from clockwidget.server.kernels import VoilaKernels
from clockwidget.server.notebooks import shipped_folder
from clockwidget.server.pages import PageHandler
from clockwidget.server.seats import Seats

# Voilà's other routes list folders and serve files.
_KEPT_ROUTES = (
    "/api/kernels/",
    "/voila/api/shutdown/",
    "/voila/api/themes/",
    "/voila/labextensions/",
    "/voila/static/",
    "/voila/templates/",
)
# Any other extension on this computer would only be more for every pupil to download.
_EXTENSIONS = [
    "anywidget",
    "ipycanvas",
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
]


class Server:
    """It takes its port at once, so that a busy one is reported before anything starts."""

    def __init__(self, ip: str, port: int, token: str = "") -> None:
        self._sockets = _listen(ip, port)
        self._token = token
        bound, port = self._sockets[0].getsockname()[:2]
        self._loopback = ipaddress.ip_address(bound).is_loopback
        hosts = (
            (public_ips() or ["127.0.0.1"])
            if ipaddress.ip_address(bound).is_unspecified
            else [bound]
        )
        query = f"?token={token}" if token else ""
        self.addresses = [f"http://{f'[{h}]' if ':' in h else h}:{port}/{query}" for h in hosts]

    def run(self, seats: int, warm: int, on_ready: Callable[[], object] = lambda: None) -> None:
        """Serve until Ctrl-C, then stop every kernel. `on_ready` is called once seats are warm."""
        with tempfile.TemporaryDirectory(prefix="clockwidget-") as folder:
            asyncio.run(self._serve(self._voila(folder), seats, warm, on_ready))

    def _voila(self, connection_folder: str) -> Voila:
        config = Config()
        config.VoilaConfiguration.template = "clockwidget"
        config.VoilaConfiguration.extension_allowlist = _EXTENSIONS
        config.KernelSpecManager.kernel_dirs = []  # Always this Python, whatever else is set up.
        config.KernelManager.autorestart = False  # A restarted kernel would have no lesson in it.
        voila = Voila(
            config=config,
            root_dir=str(shipped_folder()),
            token=self._token,
            log_level=logging.ERROR,
        )
        voila.config_file_paths = []
        voila.connection_dir = connection_folder
        voila.initialize([])
        # The access log would print the token, and a line for every file.
        logging.getLogger("tornado.access").disabled = True
        logging.getLogger("tornado.general").setLevel(logging.ERROR)
        return voila

    async def _serve(
        self, voila: Voila, limit: int, warm: int, on_ready: Callable[[], object]
    ) -> None:
        stopping, loop = asyncio.Event(), asyncio.get_running_loop()
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(
                    getattr(signal, name), lambda *_: loop.call_soon_threadsafe(stopping.set)
                )
        settings = voila.init_settings()
        settings.update(allow_remote_access=not self._loopback, compress_response=bool(self._token))
        voila.app = Application(**settings)
        seats = Seats(VoilaKernels(voila, self.addresses[0]), limit, warm)
        routes = [route for route in voila.init_handlers() if route[0].startswith(_KEPT_ROUTES)]
        voila.app.add_handlers(".*", [*routes, ("/(.*)", PageHandler, {"seats": seats})])
        server = HTTPServer(voila.app)
        server.add_sockets(self._sockets)
        tasks = [
            asyncio.create_task(seats.tend()),
            asyncio.create_task(_announce(seats, warm, on_ready)),
        ]
        try:
            await stopping.wait()
        finally:
            server.stop()
            for task in tasks:
                task.cancel()
                with suppress(asyncio.CancelledError):
                    await task
            await voila.kernel_manager.shutdown_all(now=True)


async def _announce(seats: Seats, warm: int, on_ready: Callable[[], object]) -> None:
    while seats.ready < warm:
        await asyncio.sleep(0.2)
    on_ready()


def _listen(ip: str, port: int) -> list[socket.socket]:
    try:
        return bind_sockets(port, ip)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise UserError(
                "server.port_in_use", port=str(port), other=str(port % 65535 + 1)
            ) from None
        raise UserError("server.listen", ip=ip, port=str(port), cause=error.strerror) from None
