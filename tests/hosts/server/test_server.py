import asyncio
import json
import re
import signal
import socket
import uuid
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from tornado.web import StaticFileHandler
from tornado.websocket import websocket_connect

from clockwidget.hosts.cli import main
from clockwidget.hosts.server.files import file_routes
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


BAD_PATHS = [
    "%5C%5Cno-such-host.invalid%5Cshare%5Cx.js",
    "//no-such-host.invalid/share/x.js",
    "C:%5CWindows%5Cwin.ini",
    "%2Fetc%2Fpasswd",
    "../../../../pyvenv.cfg",
    "%2e%2e/%2e%2e/x",
    "x%00.js",
    "%ff",
    "x" * 5000,
    "",
]
FILE_ROUTES = ["static", "templates", "templates/clockwidget/static", "labextensions", "api/themes"]


@pytest.mark.parametrize("route", FILE_ROUTES)
def test_a_bad_path_never_reaches_a_file_handler(route):
    voilas = [(f"/voila/{name}/(.*)", StaticFileHandler) for name in FILE_ROUTES]
    patterns = [pattern for pattern, _ in file_routes(voilas)]
    for path in BAD_PATHS:
        assert not any(re.fullmatch(pattern, f"/voila/{route}/{path}") for pattern in patterns)


def test_bad_paths_get_no_500_and_print_nothing(classroom):
    printed = classroom.output
    for route in [*FILE_ROUTES, "render", "api/shutdown", "../api/kernels", "../seat"]:
        for path in [*BAD_PATHS, "missing.js", "anywidget", "a/b"]:
            address = f"{classroom.address}voila/{route}/{path}?token={classroom.token}&lang=%ff"
            status, _ = fetch(address.replace("voila/../", ""))
            assert status < 500 or (route, path) == ("render", ""), (route, path)
    assert classroom.output == printed


def test_a_stale_page_seeking_its_kernel_prints_nothing(classroom):
    printed, gone = classroom.output, f"{classroom.address}api/kernels/{uuid.uuid4()}/channels"
    assert fetch(f"{gone}?token={classroom.token}")[0] == 404
    assert fetch(gone)[0] == 403
    assert classroom.output == printed


@pytest.mark.parametrize(
    "headers", [{"Sec-Purpose": "prefetch"}, {"User-Agent": "Slackbot-LinkExpanding 1.0"}]
)
def test_a_preview_or_a_prefetch_starts_no_kernel(classroom, headers):
    _, page = fetch(f"{classroom.address}teacher.ipynb?token={classroom.token}", headers=headers)
    assert "kernelId" not in page


def test_a_full_class_does_not_shut_the_desk(classroom):
    assert "kernelId" in fetch(f"{classroom.address}teacher.ipynb?token={classroom.token}")[1]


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
