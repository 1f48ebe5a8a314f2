"""Starting and stopping kernels, and rendering each one's page with Voilà."""

import asyncio
import os
import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from tornado.web import HTTPError
from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

from clockwidget.core.errors import UserError
from clockwidget.hosts.board_variables import PAGE, REPORTS_TO, WATCHES
from clockwidget.hosts.environment import ADDRESS_VARIABLE
from clockwidget.hosts.server.files import STATIC_URL
from clockwidget.hosts.server.notebooks import BOARD, DESK
from clockwidget.teacher.board.file import BoardFile

# Thirty kernels would fight over one history file, and each would print the same notices.
_KERNEL_FLAGS = ["--HistoryManager.enabled=False", "--IPKernelApp.log_level=ERROR"]


class Page(NamedTuple):
    kernel: str
    html: str


def seat_url(notebook: str) -> str:
    """The address that a page polls, to learn whether it has a seat."""
    return f"/seat?notebook={notebook}"


class VoilaKernels:
    def __init__(self, voila: Any, addresses: Sequence[str], board: Path | None) -> None:
        self._voila = voila
        self._board = str(board or "")
        self._pages: dict[str, str] = {}  # What the board calls each kernel's page.
        self._manager = voila.kernel_manager
        # NumPy would start a thread for each core in every pupil's kernel.
        self._environment = os.environ | {
            ADDRESS_VARIABLE: " ".join(addresses),
            REPORTS_TO: self._board,
            "OPENBLAS_NUM_THREADS": "1",
        }

    async def start(self, notebook: str, theme: str | None) -> Page:
        voila = self._voila
        page_config = get_page_config(
            voila.base_url, voila.app.settings, voila.log, voila.voila_configuration
        )
        page_config |= {
            "fullStaticUrl": STATIC_URL,
            "seatUrl": seat_url(notebook),
            "playsAlone": not voila.token,
        }
        renderer = NotebookRenderer(
            voila_configuration=voila.voila_configuration,
            traitlet_config=voila.config,
            notebook_path=DESK if notebook == BOARD else notebook,
            template_paths=voila.template_paths,
            config_manager=voila.config_manager,
            contents_manager=voila.contents_manager,
            base_url=voila.base_url,
            kernel_spec_manager=voila.kernel_spec_manager,
            page_config=page_config,
        )
        await renderer.initialize(theme=theme)
        page = secrets.token_hex(4)
        kernel_id = await self._manager.start_kernel(
            kernel_name="python3",
            env=self._environment | {WATCHES: self._board if notebook == BOARD else "", PAGE: page},
            extra_arguments=_KERNEL_FLAGS,
        )
        self._pages[kernel_id] = page
        try:
            kernel = self._manager.get_kernel(kernel_id)
            return Page(kernel_id, await renderer.generate_content_str(kernel_id, kernel))
        except BaseException:
            await self.stop(kernel_id)
            raise

    async def stop(self, kernel_id: str) -> None:
        # It may have stopped already.
        with suppress(HTTPError, KeyError, RuntimeError, OSError):
            await self._manager.shutdown_kernel(kernel_id, now=True)
        if (page := self._pages.pop(kernel_id, "")) and self._board:
            with suppress(UserError):  # The board's own page tells the teacher of any trouble.
                await asyncio.to_thread(BoardFile(Path(self._board), page=page).page_closed)

    async def is_alive(self, kernel_id: str) -> bool:
        return kernel_id in self._manager and bool(
            await self._manager.get_kernel(kernel_id).is_alive()
        )

    def is_connected(self, kernel_id: str) -> bool:
        return kernel_id in self._manager and bool(
            self._manager.kernel_model(kernel_id)["connections"]
        )
