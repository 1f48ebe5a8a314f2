"""Seats, which limit how many pages are open. A device keeps its seat through a reload or sleep."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

AWAY_FOR = 120.0  # Seconds for which a device may sleep, or lose the Wi-Fi, and keep its seat.
RELOADS_WITHIN = 8.0  # Seconds for which a closed page's seat waits for the same device.
SHOWS_WITHIN = 5.0  # Seconds in which a browser must report its page. A link preview never does.


@dataclass(frozen=True)
class Visitor:
    """The device that is asking for a page."""

    device: str
    wants_desk: bool = False
    is_teacher: bool = False
    has_cookie: bool = False  # A browser keeps our cookie, and a link preview does not.


@dataclass(eq=False)
class Seat:
    visitor: Visitor
    last_seen: float  # When its page was last connected.
    last_shown: float  # When its page was last the tab in front.
    kernel: str = ""  # Empty until its page is ready, and after its page has closed.
    has_browser: bool = False
    closed: bool = False

    @property
    def device(self) -> str:
        return self.visitor.device


class Seats:
    """Decides who gets a seat. The caller starts and stops the kernels."""

    def __init__(self, limit: int, clock: Callable[[], float] = time.monotonic) -> None:
        self.limit = limit
        self.taken: list[Seat] = []
        self._clock = clock

    def has_room(self, visitor: Visitor) -> bool:
        """Whether the device can have a seat without closing a page that is in use."""
        is_full = len(self.taken) >= self.limit
        return not is_full or bool(self._idle(visitor) or self._displaceable(visitor))

    def take(self, visitor: Visitor) -> tuple[Seat | None, Seat | None]:
        """The visitor's new seat, or None if all are taken, and any seat that it displaced."""
        own = [seat for seat in self.taken if seat.device == visitor.device]
        yielding = [seat for seat in own if seat.closed]
        if not yielding and len(self.taken) >= self.limit:
            yielding = self._idle(visitor) or self._displaceable(visitor) or own
            if not yielding:
                return None, None
        displaced = min(yielding, key=_priority, default=None)
        if displaced:
            self.taken.remove(displaced)
        self.taken.append(
            Seat(visitor, self._clock(), self._clock(), has_browser=visitor.has_cookie)
        )
        return self.taken[-1], displaced

    def served(self, seat: Seat, kernel: str) -> None:
        seat.kernel, seat.last_seen = kernel, self._clock()

    def seen(self, seat: Seat, *, shown: bool = False) -> None:
        seat.has_browser, seat.last_seen = True, self._clock()
        if shown:
            seat.last_shown = seat.last_seen

    def close(self, seat: Seat) -> None:
        seat.kernel, seat.closed, seat.last_seen = "", True, self._clock()

    def expire(self) -> list[Seat]:
        """Free the seats that have been left for too long."""
        expired = [
            seat
            for seat in self.taken
            if self._unseen_for(seat) > (RELOADS_WITHIN if seat.closed else AWAY_FOR)
        ]
        self.taken = [seat for seat in self.taken if seat not in expired]
        return expired

    def _idle(self, visitor: Visitor) -> list[Seat]:
        """The seats that no browser has claimed, and any that the visitor has just closed."""
        return [
            seat
            for seat in self.taken
            if (seat.closed and seat.device == visitor.device)
            or (seat.kernel and not seat.has_browser and self._unseen_for(seat) > SHOWS_WITHIN)
        ]

    def _displaceable(self, visitor: Visitor) -> list[Seat]:
        """The seats in use that must give way to this visitor.

        A teacher may displace anyone else. A device with no page may displace one that has several.
        """
        others = [seat for seat in self.taken if not seat.visitor.is_teacher]
        if visitor.is_teacher:
            return others
        pages = Counter(seat.device for seat in self.taken)
        return [] if pages[visitor.device] else [seat for seat in others if pages[seat.device] > 1]

    def _unseen_for(self, seat: Seat) -> float:
        return self._clock() - seat.last_seen


def _priority(seat: Seat) -> tuple[bool, bool, float]:
    """The seat with the lowest priority gives way. A desk's is high, as it may hold results."""
    return not seat.closed, seat.visitor.wants_desk, seat.last_shown
