"""The classroom: it gives each page a seat and a kernel, and frees both when the page has gone."""

import asyncio
import time

from clockwidget.hosts.server.kernels import VoilaKernels
from clockwidget.hosts.server.seats import Seat, Seats, Visitor
from clockwidget.hosts.server.warm_pages import WarmPages

TEACHERS_SEATS = 3  # For the desk, the projector and a link to try, on top of the pupils' seats.
COME_BACK_WITHIN = 10.0  # Seconds after a restart, in which pages that had a seat go first.


class ClassFullError(Exception):
    """Every seat is taken."""


class Classroom:
    def __init__(self, kernels: VoilaKernels, pupils: int, warm: int) -> None:
        self._kernels = kernels
        self._pupils, self._teachers = Seats(pupils), Seats(TEACHERS_SEATS)
        self._warm, self._most_warm = WarmPages(kernels), warm
        self._opened_at = time.monotonic()

    @property
    def is_ready(self) -> bool:
        return self._warm.ready >= self._wanted_warm

    async def admit(self, visitor: Visitor, notebook: str, theme: str | None) -> str:
        """Seat a visitor and return their page's HTML, or raise `ClassFullError`."""
        seats = self._seats_for(visitor)
        seat, displaced = seats.take(visitor)
        if seat is None:
            raise ClassFullError
        try:
            if displaced and displaced.kernel:
                await self._kernels.stop(displaced.kernel)
            page = await self._warm.take(notebook, theme)
        except BaseException:
            seats.close(seat)
            raise
        if seat not in seats.taken:  # The device has asked again in the meantime.
            await self._kernels.stop(page.kernel)
            raise ClassFullError
        seats.served(seat, page.kernel)
        return page.html

    def has_room(self, visitor: Visitor, *, had_a_seat: bool) -> bool:
        if not had_a_seat and time.monotonic() - self._opened_at < COME_BACK_WITHIN:
            return False
        return self._seats_for(visitor).has_room(visitor)

    def page_arriving(self, visitor: Visitor) -> None:
        """Note that a device's page is loading. It is too early for it to name its kernel."""
        for seats, seat in self._open_pages():
            if seat.device == visitor.device:
                seats.seen(seat)

    def page_shown(self, kernel: str) -> bool:
        """Note that a page is the tab in front, and return whether it still has its seat."""
        for seats, seat in self._open_pages():
            if seat.kernel == kernel:
                seats.seen(seat, shown=True)
                return True
        return False

    async def page_closed(self, kernel: str) -> None:
        for seats, seat in self._open_pages():
            if seat.kernel == kernel:
                seats.close(seat)
                await self._kernels.stop(kernel)

    async def tend(self) -> None:
        """Free abandoned seats and warm new pages, until cancelled."""
        try:
            while True:
                await self._free_abandoned_seats()
                await self._warm.keep(self._wanted_warm)
                await asyncio.sleep(0.5 if self.is_ready else 0.1)
        finally:
            # A kernel that is half started would be missed by the shutdown that follows.
            await self._warm.finish_warming()

    @property
    def _wanted_warm(self) -> int:
        in_use = sum(not seat.closed for seat in self._pupils.taken)
        return min(self._most_warm, self._pupils.limit - in_use)

    def _seats_for(self, visitor: Visitor) -> Seats:
        return self._teachers if visitor.is_teacher or visitor.wants_desk else self._pupils

    def _open_pages(self) -> list[tuple[Seats, Seat]]:
        both = (self._pupils, self._teachers)
        return [(seats, seat) for seats in both for seat in seats.taken if seat.kernel]

    async def _free_abandoned_seats(self) -> None:
        for seats, seat in self._open_pages():
            if self._kernels.is_connected(seat.kernel):
                seats.seen(seat)
        for seat in self._pupils.expire() + self._teachers.expire():
            if seat.kernel:
                await self._kernels.stop(seat.kernel)
