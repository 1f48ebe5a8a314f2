"""The operating system's limits on open files and sockets, which a whole class must fit within."""

import sys
from contextlib import suppress

from clockwidget.core.errors import UserError
from clockwidget.hosts.server.classroom import TEACHERS_SEATS

_OWN_FILES = 16
_FILES_A_SEAT = 18  # Its kernel's sockets, and the connections that a browser loads a page over.
_HEADROOM = 2  # Twice what is needed, for when everyone reloads at once.
# Windows has no limit on files, but its event loop can wait on only so many sockets.
_WINDOWS_SOCKETS = 512
_SOCKETS_A_SEAT = 13


def make_room_for(pupils: int) -> None:
    """Raise the limit on open files, which is only 256 on a Mac. Refuse a class that can't fit."""
    if sys.platform == "win32":
        seats = (_WINDOWS_SOCKETS - _OWN_FILES) // _SOCKETS_A_SEAT
    else:
        files = _raised_limit(files_for(pupils))
        seats = (files - _OWN_FILES) // _FILES_A_SEAT
    if pupils + TEACHERS_SEATS > seats:
        raise UserError("server.too_many", pupils=pupils, most=max(0, seats - TEACHERS_SEATS))


def files_for(pupils: int) -> int:
    """The number of open files to allow for a class of this size."""
    return _HEADROOM * (_OWN_FILES + (pupils + TEACHERS_SEATS) * _FILES_A_SEAT)


def _raised_limit(wanted: int) -> int:
    import resource  # Windows has none.

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    with suppress(ValueError, OSError):
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
