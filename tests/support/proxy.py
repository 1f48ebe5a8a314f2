"""Slow Wi-Fi on loopback: a TCP proxy with latency and jitter, whose line can be cut."""

import asyncio
import random
import threading
from contextlib import contextmanager, suppress


class Proxy:
    def __init__(self, target_port, round_trip, jitter):
        self._target, self.round_trip, self.jitter = target_port, round_trip, jitter
        self._luck = random.Random(1)
        self._writers = set()
        self._is_cut = self._is_losing = False
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        starting = asyncio.start_server(self._join, "127.0.0.1", 0)
        self._server = asyncio.run_coroutine_threadsafe(starting, self._loop).result()
        self.address = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}/"

    def lose_everything(self):
        """Keep the connections open, but deliver nothing that is sent from now on."""
        self._is_losing = True

    def cut(self):
        """Drop every connection with whatever was on its way, and refuse new ones."""
        self._is_cut = True
        self._loop.call_soon_threadsafe(
            lambda: [writer.transport.abort() for writer in self._writers]
        )

    def mend(self):
        self._is_cut = self._is_losing = False

    def close(self):
        async def finish():
            self._server.close()
            tasks = asyncio.all_tasks() - {asyncio.current_task()}
            if tasks:
                await asyncio.wait(tasks, timeout=5)

        self.cut()
        asyncio.run_coroutine_threadsafe(finish(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _join(self, reader, writer):
        ends = {writer}
        with suppress(OSError):
            if not self._is_cut:
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._target)
                ends.add(far_writer)
                self._writers |= ends
                await asyncio.gather(
                    self._carry(reader, far_writer), self._carry(far_reader, writer)
                )
        self._writers -= ends
        for end in ends:
            end.close()

    async def _carry(self, reader, writer):
        """One direction, with half of the delay and half of the jitter. Order is kept."""
        travelling = asyncio.Queue()

        async def deliver():
            while (parcel := await travelling.get())[1]:
                await asyncio.sleep(parcel[0] - self._loop.time())
                if not writer.is_closing():
                    writer.write(parcel[1])
            writer.close()

        delivery = asyncio.create_task(deliver())
        with suppress(OSError):
            while chunk := await reader.read(1 << 20):
                delay = (self.round_trip + self._luck.uniform(-self.jitter, self.jitter)) / 2
                if not self._is_losing:
                    travelling.put_nowait((self._loop.time() + delay, chunk))
        travelling.put_nowait((0, b""))
        await delivery


@contextmanager
def slow_wifi(port, round_trip=0.2, jitter=0.06):
    proxy = Proxy(port, round_trip, jitter)
    try:
        yield proxy
    finally:
        proxy.close()
