"""Standalone Voilà, cut down to the routes that a pupil's page needs."""

import asyncio
import hashlib
import ipaddress
import logging
import signal
import socket
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import zmq
from tornado.httpserver import HTTPServer
from tornado.web import Application
from traitlets.config import Config
from voila.app import Voila

from clockwidget.hosts.server.classroom import Classroom
from clockwidget.hosts.server.files import BareErrors, Route, file_routes
from clockwidget.hosts.server.kernels import VoilaKernels
from clockwidget.hosts.server.keys import Keys
from clockwidget.hosts.server.limits import files_for
from clockwidget.hosts.server.network import hosts_of
from clockwidget.hosts.server.notebooks import BOARD, DESK, shipped_folder
from clockwidget.hosts.server.pages import LeavingHandler, PageHandler, SeatHandler

_KERNEL_ROUTES = "/api/kernels/"  # Voilà's other routes list folders and serve any file.
_IDLE_CONNECTION = 10  # Seconds. A browser leaves six open, and each counts as an open file.
# The only Jupyter extensions served. Any other would be more for every pupil to download.
_EXTENSIONS = [
    "anywidget",
    "clockwidget",
    "ipycanvas",
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
]


class Server:
    """Serves the shipped notebooks. With no `keys` it asks for no token, which suits one player."""

    def __init__(
        self, sockets: list[socket.socket], keys: Keys | None = None, board: Path | None = None
    ) -> None:
        self._sockets = sockets
        self._keys = keys or Keys(token="", teacher="", board="")
        self._board = board
        bound, port = self._sockets[0].getsockname()[:2]
        self._loopback = ipaddress.ip_address(bound).is_loopback
        query = f"?token={keys.token}" if keys else ""
        self.addresses = [f"http://{host}:{port}/{query}" for host in hosts_of(bound)]

    @property
    def teachers_address(self) -> str:
        """The link to the desk. A browser that has once opened it takes the teacher's seats."""
        return f"{self.addresses[0].replace('/?', f'/{DESK}?')}&teacher={self._keys.teacher}"

    @property
    def boards_address(self) -> str:
        return f"{self.addresses[0].replace('/?', f'/{BOARD}?')}&board={self._keys.board}"

    def run(self, pupils: int, warm: int, on_ready: Callable[[], object] = lambda: None) -> None:
        """Serve until Ctrl-C, then stop every kernel. `on_ready` is called once seats are warm."""
        with tempfile.TemporaryDirectory(prefix="clockwidget-") as folder:
            asyncio.run(self._serve(self._voila(folder), pupils, warm, on_ready))

    def _voila(self, connection_folder: str) -> Voila:
        config = Config()
        config.VoilaConfiguration.template = "clockwidget"
        config.VoilaConfiguration.extension_allowlist = _EXTENSIONS
        config.KernelSpecManager.kernel_dirs = []  # Always this Python, whatever else is set up.
        config.KernelManager.autorestart = False  # A restarted kernel would have no lesson in it.
        voila = Voila(
            config=config,
            root_dir=str(shipped_folder()),
            token=self._keys.token,
            log_level=logging.ERROR,
        )
        voila.config_file_paths = []
        voila.connection_dir = connection_folder
        voila.initialize([])
        _quieten_logs(voila.log, self._keys)
        return voila

    async def _serve(
        self, voila: Voila, pupils: int, warm: int, on_ready: Callable[[], object]
    ) -> None:
        stopping, loop = asyncio.Event(), asyncio.get_running_loop()
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(
                    getattr(signal, name), lambda *_: loop.call_soon_threadsafe(stopping.set)
                )
        settings = voila.init_settings()
        # Tornado's own log would print a line for each refused request, with the token in it.
        settings.update(allow_remote_access=not self._loopback, log_function=lambda handler: None)
        if self._keys.token:
            # The same secret at each start keeps open pages signed in.
            secret = hashlib.sha256(f"{self._keys.token} {self._keys.teacher}".encode()).digest()
            settings.update(cookie_secret=secret, compress_response=True)
        voila.app = Application(**settings)
        voila.kernel_manager.context.set(zmq.MAX_SOCKETS, max(1023, files_for(pupils)))
        classroom = Classroom(VoilaKernels(voila, self.addresses, self._board), pupils, warm)
        voila.app.add_handlers(".*", self._routes(voila.init_handlers(), classroom))
        server = HTTPServer(voila.app, idle_connection_timeout=_IDLE_CONNECTION)
        server.add_sockets(self._sockets)
        tasks = [
            asyncio.create_task(classroom.tend()),
            asyncio.create_task(_announce(classroom, on_ready)),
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

    def _routes(self, voila_routes: list[Route], classroom: Classroom) -> list[Route]:
        keys = self._keys if self._board else replace(self._keys, board="")
        options = {"classroom": classroom, "keys": keys}
        return [
            *(
                (pattern, type(handler.__name__, (BareErrors, handler), {}), *rest)
                for pattern, handler, *rest in voila_routes
                if pattern.startswith(_KERNEL_ROUTES)
            ),
            *file_routes(voila_routes),
            ("/voila/api/shutdown/(.*)", LeavingHandler, options),
            ("/seat", SeatHandler, options),
            ("/(.*)", PageHandler, options),
        ]


async def _announce(classroom: Classroom, on_ready: Callable[[], object]) -> None:
    while not classroom.is_ready:
        await asyncio.sleep(0.2)
    on_ready()


def _quieten_logs(voila_log: logging.Logger, keys: Keys) -> None:
    """Log only errors, and hide the keys in them, so that a log is safe to share."""

    def without_keys(record: logging.LogRecord) -> bool:
        message = record.getMessage()
        for key in filter(None, vars(keys).values()):
            message = message.replace(key, "…")
        record.msg, record.args = message, None
        return True

    for log in (voila_log, *map(logging.getLogger, ("tornado.application", "tornado.general"))):
        log.setLevel(logging.ERROR)
        log.addFilter(without_keys)
