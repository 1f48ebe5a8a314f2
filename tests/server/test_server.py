import asyncio
import json
import re
import signal
import socket
import uuid
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from tornado.websocket import websocket_connect

from clockwidget.cli import main
from clockwidget.server.seats import START, Seats
from tests.support import servers
from tests.support.servers import fetch, wait_until


def kernel_of(page):
    return re.search(r'"kernelId": "([\w-]+)"', page)[1]


@pytest.fixture(scope="module")
def classroom():
    """A class of two, with both seats taken."""
    with servers.clockwidget("serve", "--pupils", "2", "--ip", "127.0.0.1") as server:
        link = server.class_link()
        server.warmed = len(server.kernels())
        server.token = link.partition("token=")[2]
        with ThreadPoolExecutor(3) as pupils:
            server.arrivals = sorted(pupils.map(fetch, [link] * 3))
        yield server


def test_seats_are_warmed_ahead_and_capped_with_a_friendly_page(classroom):
    assert [status for status, _ in classroom.arrivals] == [200, 200, 503]
    assert "The class is full" in classroom.arrivals[2][1]
    assert classroom.warmed == len(classroom.kernels()) == 2
    assert "█" in classroom.output


@pytest.mark.parametrize("query", ["", "?token=wrong"])
def test_without_the_token_there_is_no_way_in(classroom, query):
    kernel = kernel_of(classroom.arrivals[0][1])
    status, page = fetch(classroom.address + query)
    assert (status, "Ask your teacher" in page) == (403, True)
    assert fetch(f"{classroom.address}api/kernels/{kernel}{query}")[0] == 403


@pytest.mark.parametrize(
    "path",
    [
        "api/kernels",
        "api/sessions",
        "api/contents",
        "voila/tree",
        "voila/api/contents",
        "voila/files/start.ipynb",
        "voila/render/..%2Fpyproject.toml",
        "voila/static/..%2F..%2F..%2F..%2F..%2F..%2Fpyvenv.cfg",
    ],
)
def test_a_pupil_can_list_nothing_and_read_no_file(classroom, path):
    assert fetch(f"{classroom.address}{path}?token={classroom.token}")[0] in (403, 404)


def test_a_pupil_cannot_run_code(classroom, tmp_path):
    def message(kind, content):
        header = {
            "msg_id": uuid.uuid4().hex,
            "msg_type": kind,
            "session": "s",
            "username": "",
            "version": "5.3",
        }
        return json.dumps(
            {
                "header": header,
                "parent_header": {},
                "metadata": {},
                "content": content,
                "channel": "shell",
            }
        )

    async def replies():
        kernel = kernel_of(classroom.arrivals[0][1])
        address = (
            f"ws://127.0.0.1:{classroom.port}/api/kernels/{kernel}/channels?token={classroom.token}"
        )
        channel = await websocket_connect(address)
        code = f"open({str(tmp_path / 'ran')!r}, 'w')"
        await channel.write_message(message("execute_request", {"code": code, "silent": False}))
        await channel.write_message(message("comm_info_request", {}))
        kinds = []
        while "comm_info_reply" not in kinds:
            kinds.append(json.loads(await channel.read_message())["header"]["msg_type"])
        channel.close()
        return kinds

    with ThreadPoolExecutor(1) as own_loop:
        kinds = own_loop.submit(asyncio.run, asyncio.wait_for(replies(), 60)).result()
    assert "execute_reply" not in kinds
    assert not (tmp_path / "ran").exists()


def test_a_pupils_page_names_only_its_own_kernel(classroom):
    (_, one), (_, other), _ = classroom.arrivals
    assert kernel_of(one) not in other
    assert kernel_of(other) not in one


def test_an_abandoned_seat_is_reclaimed_and_an_attended_one_is_not():
    class Kernels:
        def __init__(self):
            self.browsers, self.started = {}, 0

        async def start(self, notebook, theme):
            self.started += 1
            self.browsers[str(self.started)] = 0
            return str(self.started), str(self.started)

        async def stop(self, kernel):
            self.browsers.pop(kernel, None)

        async def is_alive(self, kernel):
            return True

        def connections(self, kernel):
            return self.browsers.get(kernel)

    async def lesson(kernels):
        seats = Seats(kernels, limit=2, warm=2, abandoned_after=0)
        kernels.browsers[await seats.take(START)] = 1
        await seats.take(START)
        tending = asyncio.create_task(seats.tend())
        while kernels.started < 3:
            await asyncio.sleep(0.01)
        tending.cancel()

    kernels = Kernels()
    with ThreadPoolExecutor(1) as own_loop:
        own_loop.submit(asyncio.run, asyncio.wait_for(lesson(kernels), 60)).result()
    assert kernels.browsers == {"1": 1, "3": 0}


def test_playing_alone_stays_on_loopback_and_ctrl_c_leaves_nothing():
    with servers.clockwidget() as server:
        assert fetch(server.address)[0] == 200
        assert fetch(server.address, headers={"Host": "school.example"})[0] == 403
        listening = [
            c.laddr.ip
            for c in psutil.Process(server.process.pid).net_connections()
            if c.status == "LISTEN"
        ]
        assert listening == ["127.0.0.1"]
        kernels = wait_until(lambda: len(server.kernels()) == 2 and server.kernels())
        assert server.stop(signal.SIGINT) == 0
        assert not psutil.wait_procs(kernels, timeout=10)[1]
        assert server.address in server.output
        assert "Traceback" not in server.output


def test_a_busy_port_gets_a_clear_message(capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert main(["--port", str(port), "--no-browser"]) == 1
    assert f"Port {port} is already in use" in capsys.readouterr().err


def test_lab_opens_jupyterlab_on_a_copy_of_the_notebooks():
    with servers.clockwidget("lab", "mine") as server:
        token = wait_until(lambda: re.search(r"token=(\w+)", server.output))[1]
        assert "01-numerals.ipynb" in fetch(f"{server.address}api/contents?token={token}")[1]
        assert (server.folder / "mine" / "start.ipynb").exists()
