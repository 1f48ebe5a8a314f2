"""A pool of start pages whose kernels are already running, so that a class can arrive at once."""

import asyncio
import logging
from collections import deque

from clockwidget.hosts.server.kernels import Page, VoilaKernels
from clockwidget.hosts.server.notebooks import START

_RETRY_AFTER = 2.0  # Seconds.
_WARMING_AT_ONCE = 2


class WarmPages:
    def __init__(self, kernels: VoilaKernels) -> None:
        self._kernels = kernels
        self._pages: deque[asyncio.Task[Page | None]] = deque()
        self._awaited = 0  # Pages that a request is waiting for. They come before warming.

    @property
    def ready(self) -> int:
        return sum(task.done() and bool(task.result()) for task in self._pages)

    async def take(self, notebook: str, theme: str | None) -> Page:
        """A warm page if one suits, and otherwise a new one."""
        self._awaited += 1
        try:
            usual = notebook == START and theme is None
            page = await self._pages.popleft() if usual and self._pages else None
            if page and await self._kernels.is_alive(page.kernel):
                return page
            if page:
                await self._kernels.stop(page.kernel)
            return await self._kernels.start(notebook, theme)
        finally:
            self._awaited -= 1

    async def keep(self, wanted: int) -> None:
        """Start or stop at most one page, to bring the pool nearer to `wanted`."""
        self._pages = deque(task for task in self._pages if not task.done() or task.result())
        warming = sum(not task.done() for task in self._pages) + self._awaited
        if len(self._pages) < wanted and warming < _WARMING_AT_ONCE:
            self._pages.append(asyncio.create_task(self._warmed()))
        elif len(self._pages) > wanted and not warming:
            spare = await self._pages.pop()  # Its seat went to another notebook.
            assert spare
            await self._kernels.stop(spare.kernel)

    async def finish_warming(self) -> None:
        await asyncio.gather(*self._pages, return_exceptions=True)

    async def _warmed(self) -> Page | None:
        """A new start page, or None if its kernel would not start."""
        try:
            return await self._kernels.start(START, None)
        except Exception:
            logging.getLogger("clockwidget").exception("A kernel would not start")
            await asyncio.sleep(_RETRY_AFTER)
            return None
