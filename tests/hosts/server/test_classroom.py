"""Every kernel that loses its seat is stopped."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from clockwidget.hosts.server import seats
from clockwidget.hosts.server.classroom import ClassFullError, Classroom
from clockwidget.hosts.server.kernels import Page
from clockwidget.hosts.server.notebooks import START
from clockwidget.hosts.server.seats import Visitor


class Kernels:
    """Stand-ins. A page's text is its kernel's name."""

    def __init__(self):
        self.running, self._numbers = set(), count()

    async def start(self, notebook, theme):
        name = f"kernel-{next(self._numbers)}"
        await asyncio.sleep(0)
        self.running.add(name)
        return Page(name, name)

    async def stop(self, name):
        self.running.discard(name)

    async def is_alive(self, name):
        return name in self.running

    def is_connected(self, name):
        return False


@pytest.fixture
def kernels():
    return Kernels()


def in_class(kernels, story, warm=0):
    """Tell a story about a class of one."""

    async def told():
        classroom = Classroom(kernels, pupils=1, warm=warm)
        tending = asyncio.create_task(classroom.tend())
        try:
            return await asyncio.wait_for(story(classroom), 30)
        finally:
            tending.cancel()

    with ThreadPoolExecutor(1) as own_loop:  # Playwright may have this thread's.
        return own_loop.submit(asyncio.run, told()).result()


def arrive(classroom):
    return classroom.admit(Visitor("a"), START, None)


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)


def test_a_reload_stops_the_kernel_before_it(kernels):
    async def story(classroom):
        await arrive(classroom)
        return await arrive(classroom)

    assert {in_class(kernels, story)} == kernels.running


def test_a_reload_while_the_page_is_being_made_leaves_one_kernel(kernels):
    first, second = in_class(
        kernels, lambda room: asyncio.gather(arrive(room), arrive(room), return_exceptions=True)
    )
    assert isinstance(first, ClassFullError)
    assert kernels.running == {second}


def test_an_abandoned_seats_kernel_is_stopped(kernels, monkeypatch):
    async def story(classroom):
        kernel = await arrive(classroom)
        monkeypatch.setattr(seats, "AWAY_FOR", 0)
        await until(lambda: not kernels.running)
        return classroom.page_shown(kernel), classroom.has_room(Visitor("b"), had_a_seat=True)

    assert in_class(kernels, story) == (False, True)


def test_a_warm_page_whose_kernel_has_died_is_not_served(kernels):
    async def story(classroom):
        await until(lambda: classroom.is_ready)
        kernels.running.clear()
        return await arrive(classroom)

    assert in_class(kernels, story, warm=1) in kernels.running
