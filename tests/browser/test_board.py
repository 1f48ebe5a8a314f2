"""The class board, through a real class server."""

import signal

from tests.support import servers
from tests.support.browser import Widget, finish_a_quiz

QUIZ = "&lesson=quiz&times=3:00&ask=set"


def serve(folder, port):
    arguments = ("--pupils", 2, "--ip", "127.0.0.1", "--class", "2A 2026")
    environment = {"JUPYTER_DATA_DIR": str(folder)}
    return servers.clockwidget("serve", *arguments, port=port, environment=environment)


def test_results_arrive_outlast_a_kill_and_are_for_the_teacher_alone(device, tmp_path):
    port, tablet = servers.free_port(), device()
    with serve(tmp_path, port) as server:
        link, boards_link = server.class_link(), server.boards_link()
        board = Widget.at(device(), boards_link)
        assert "board=" not in board.page.url
        lion = Widget.at(tablet, link + QUIZ)
        lion.click("player-7")
        finish_a_quiz(lion)
        lion.click("home", "open-roman", "skip")
        board.root.get_by_text("Roman numerals: Look").wait_for()

        page = tablet.new_page()
        for address in (
            boards_link.partition("&board=")[0],
            boards_link.replace("&class", "x&class"),
        ):
            assert page.goto(address).status == 403
        page.goto(server.teachers_link())
        assert Widget(page)["tab-board"].count() == 0
        assert page.goto(f"{server.address}board").status == 403

        kernels = server.kernels()
        server.stop(signal.SIGKILL)
        for kernel in kernels:
            kernel.kill()
        for each in tablet.pages:
            each.goto("about:blank")
    with serve(tmp_path, port) as server:
        assert (server.class_link(), server.boards_link()) == (link, boards_link)
        elsewhere = Widget.at(device(), link)
        elsewhere.click("player-7", "open-roman")
        assert "I X" in elsewhere.status
        board.page.wait_for_function(
            "performance.getEntriesByType('navigation')[0].type === 'reload'"
        )
        board.settle()
        servers.wait_until(lambda: board.status.startswith("Playing: 1. Results: 1."))
        elsewhere.page.goto("about:blank")
        servers.wait_until(lambda: board.status.startswith("Playing: 0."))
        assert "Traceback" not in server.output
