"""The seats and their kernels. Start pages are run ahead, so that a class can arrive at once."""

import asyncio
import logging
from collections import deque
from dataclasses import dataclass
from typing import Literal

from clockwidget.server.kernels import Page, VoilaKernels
from clockwidget.server.seats import Seat, Seats

START, DESK = "start.ipynb", "teacher.ipynb"
TEACHERS_SEATS = 3  # The desk, the projector and a link to try. They are not the pupils' seats.
_RETRY_AFTER = 2.0
_WARMING_AT_ONCE = 2


class ClassFullError(Exception):
    """Every seat is taken."""


@dataclass(frozen=True)
class Visitor:
    device: str
    notebook: str
    is_teacher: bool


class Classroom:
    def __init__(self, kernels: VoilaKernels, pupils: int, warm: int) -> None:
        self._kernels = kernels
        self._pupils, self._teachers = Seats(pupils), Seats(TEACHERS_SEATS)
        self._most_warm = warm
        self._warm: deque[asyncio.Task[Page | None]] = deque()
        self._starting = 0  # Pages that a request is waiting for.

    @property
    def is_ready(self) -> bool:
        return sum(t.done() and bool(t.result()) for t in self._warm) >= self._wanted_warm

    async def admit(self, visitor: Visitor, theme: str | None) -> str:
        """The page for one more visitor."""
        seats = self._seats_for(visitor)
        seat, displaced = seats.take(visitor.device, teachers=visitor.is_teacher)
        if seat is None:
            raise ClassFullError
        self._starting += 1
        try:
            if displaced and displaced.kernel:
                await self._kernels.stop(displaced.kernel)
            page = await self._page(visitor.notebook, theme)
        except BaseException:
            seats.close(seat)
            raise
        finally:
            self._starting -= 1
        if seat not in seats.taken:  # The device has asked again in the meantime.
            await self._kernels.stop(page.kernel)
            raise ClassFullError
        seats.served(seat, page.kernel)
        return page.html

    def standing(self, visitor: Visitor, kernel: str | None) -> Literal["seated", "free", "full"]:
        """Whether a page has its seat, or could get one by reloading.

        A waiting page has no `kernel`, and one that is still loading has an empty one.
        """
        for seats, seat in self._open_pages():
            if seat.kernel == kernel:
                seats.seen(seat, shown=True)
                return "seated"
            if kernel == "" and seat.device == visitor.device:
                seats.seen(seat)
        if kernel == "":
            return "seated"
        room = self._seats_for(visitor).has_room(visitor.device, teachers=visitor.is_teacher)
        return "free" if room else "full"

    async def leave(self, kernel: str) -> None:
        """A page has closed."""
        for seats, seat in self._open_pages():
            if seat.kernel == kernel:
                seats.close(seat)
                await self._kernels.stop(kernel)

    async def tend(self) -> None:
        """Free abandoned seats and warm new pages, until cancelled."""
        try:
            while True:
                await self._free_abandoned_seats()
                await self._keep_warm()
                await asyncio.sleep(0.5 if self.is_ready else 0.1)
        finally:
            # A kernel that is half started would be missed by the shutdown that follows.
            await asyncio.gather(*self._warm, return_exceptions=True)

    @property
    def _wanted_warm(self) -> int:
        in_use = sum(not seat.closed for seat in self._pupils.taken)
        return min(self._most_warm, self._pupils.limit - in_use)

    def _seats_for(self, visitor: Visitor) -> Seats:
        return self._teachers if visitor.is_teacher or visitor.notebook == DESK else self._pupils

    def _open_pages(self) -> list[tuple[Seats, Seat]]:
        both = (self._pupils, self._teachers)
        return [(seats, seat) for seats in both for seat in seats.taken if seat.kernel]

    async def _page(self, notebook: str, theme: str | None) -> Page:
        usual = notebook == START and theme is None
        page = await self._warm.popleft() if usual and self._warm else None
        if page and await self._kernels.is_alive(page.kernel):
            return page
        if page:
            await self._kernels.stop(page.kernel)
        return await self._kernels.start(notebook, theme)

    async def _free_abandoned_seats(self) -> None:
        for seats, seat in self._open_pages():
            if self._kernels.is_connected(seat.kernel):
                seats.seen(seat)
        for seat in self._pupils.expire() + self._teachers.expire():
            if seat.kernel:
                await self._kernels.stop(seat.kernel)

    async def _keep_warm(self) -> None:
        self._warm = deque(task for task in self._warm if not task.done() or task.result())
        warming = sum(not task.done() for task in self._warm) + self._starting
        if len(self._warm) < self._wanted_warm and warming < _WARMING_AT_ONCE:
            self._warm.append(asyncio.create_task(self._warmed()))
        elif len(self._warm) > self._wanted_warm and not warming:
            spare = await self._warm.pop()  # Its seat went to another notebook.
            assert spare
            await self._kernels.stop(spare.kernel)

    async def _warmed(self) -> Page | None:
        """None if the kernel would not start. The next request then tries for itself."""
        try:
            return await self._kernels.start(START, None)
        except Exception:
            logging.getLogger("clockwidget").exception("A kernel would not start")
            await asyncio.sleep(_RETRY_AFTER)
            return None
