"""Seats, each a kernel and the page that it rendered: warmed ahead, capped and reclaimed."""

import asyncio
import logging
import time
from collections import deque
from dataclasses import dataclass, field
from typing import Protocol

START = "start.ipynb"
ABANDONED_AFTER = 120.0  # Seconds with no browser attached. Slow Wi-Fi may need most of that.
_YIELDS_AFTER = 5.0  # The same, for a browser that has come and gone, when someone is waiting.
_SLOW_ARRIVAL = 45.0  # And for one that has never connected.
_PATIENCE = 7.0  # How long a request waits for a seat. A reload frees its own in that time.
_RETRY_AFTER = 2.0
_WARMING_AT_ONCE = 2


class ClassFullError(Exception):
    """Every seat is taken."""


class Kernels(Protocol):
    async def start(self, notebook: str, theme: str | None) -> tuple[str, str]:
        """Run a notebook in a new kernel. Returns the kernel's id and the page."""

    async def stop(self, kernel_id: str) -> None: ...

    async def is_alive(self, kernel_id: str) -> bool: ...

    def connections(self, kernel_id: str) -> int | None:
        """How many browsers are attached, or None for a kernel that has been shut down."""


@dataclass
class _Sitter:
    last_seen: float = field(default_factory=time.monotonic)
    has_connected: bool = False


class Seats:
    def __init__(
        self, kernels: Kernels, limit: int, warm: int, abandoned_after: float = ABANDONED_AFTER
    ) -> None:
        self._kernels = kernels
        self._limit = limit
        self._wanted_warm = warm
        self._abandoned_after = abandoned_after
        self._warm: deque[asyncio.Task[tuple[str, str] | None]] = deque()
        self._promised = 0  # Seats that a request has claimed and is still waiting for.
        self._taken: dict[str, _Sitter] = {}

    @property
    def ready(self) -> int:
        """The seats that are warm or already in use."""
        return sum(task.done() and bool(task.result()) for task in self._warm) + len(self._taken)

    @property
    def _warming(self) -> int:
        return sum(not task.done() for task in self._warm)

    @property
    def _free(self) -> int:
        return self._limit - len(self._warm) - self._promised - len(self._taken)

    async def take(self, notebook: str, theme: str | None = None) -> str:
        """The page for one more pupil."""
        deadline = time.monotonic() + _PATIENCE
        while not self._warm and self._free <= 0:
            if time.monotonic() > deadline:
                raise ClassFullError
            await self._reclaim(_YIELDS_AFTER)
            await asyncio.sleep(0.1)
        usual = notebook == START and theme is None
        warm = self._warm.popleft() if self._warm and (usual or self._free <= 0) else None
        self._promised += 1
        try:
            seat = await warm if warm else None
            if seat and not (usual and await self._kernels.is_alive(seat[0])):
                await self._kernels.stop(seat[0])
                seat = None
            kernel_id, page = seat or await self._kernels.start(notebook, theme)
            self._taken[kernel_id] = _Sitter()
            return page
        finally:
            self._promised -= 1

    async def tend(self) -> None:
        """Reclaim abandoned seats and warm new ones, until cancelled."""
        try:
            while True:
                await self._reclaim(self._abandoned_after)
                self._warm = deque(task for task in self._warm if not task.done() or task.result())
                warming = self._warming + self._promised
                if (
                    self._free > 0
                    and len(self._warm) < self._wanted_warm
                    and warming < _WARMING_AT_ONCE
                ):
                    self._warm.append(asyncio.create_task(self._warmed()))
                await asyncio.sleep(0.1 if warming or len(self._warm) < self._wanted_warm else 0.5)
        finally:
            # A kernel that is half started would be missed by the shutdown that follows.
            await asyncio.gather(*self._warm, return_exceptions=True)

    async def _warmed(self) -> tuple[str, str] | None:
        """A seat, or None if its kernel would not start. The next request then tries for itself."""
        try:
            return await self._kernels.start(START, None)
        except Exception:
            logging.getLogger("clockwidget").exception("A kernel would not start")
            await asyncio.sleep(_RETRY_AFTER)
            return None

    async def _reclaim(self, gone_for: float) -> None:
        now = time.monotonic()
        for kernel_id, sitter in list(self._taken.items()):
            connections = self._kernels.connections(kernel_id)
            if connections:
                sitter.last_seen, sitter.has_connected = now, True
                continue
            limit = (
                gone_for
                if sitter.has_connected
                else min(gone_for + _SLOW_ARRIVAL, self._abandoned_after)
            )
            if connections is None or now - sitter.last_seen > limit:
                await self._kernels.stop(kernel_id)
                self._taken.pop(kernel_id, None)
