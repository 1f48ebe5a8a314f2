"""The jobs that start a server."""

import argparse
import os
import subprocess
import sys
import threading
import webbrowser
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from clockwidget.core.checks import whole_number
from clockwidget.core.errors import UserError
from clockwidget.hosts.cli.flags import link_options, port, use_any_encoding
from clockwidget.hosts.server.notebooks import copy_notebooks
from clockwidget.learner.classes import NO_NAME, SchoolClass
from clockwidget.links import addresses
from clockwidget.links.options import LinkOptions

if TYPE_CHECKING:
    from clockwidget.hosts.server.app import Server

MAX_PUPILS = 200
_LAB_SETTINGS = Path(__file__).with_name("lab-settings")  # They turn off JupyterLab's news prompt.
_SOLO_SEATS = 12  # Tabs open at once on one computer.


def play(options: argparse.Namespace) -> None:
    from clockwidget.hosts.server.app import Server
    from clockwidget.hosts.server.limits import make_room_for
    from clockwidget.hosts.server.network import listen

    with suppress(UserError):  # One player is unlikely to open every tab that there is a seat for.
        make_room_for(_SOLO_SEATS)
    server = Server(listen("127.0.0.1", port(options)))
    print(f"clockwidget is at {server.addresses[0]}\nPress Ctrl-C to stop.", flush=True)
    if not options.no_browser:
        # A text-mode browser would not return until it was closed.
        threading.Thread(target=webbrowser.open, args=server.addresses[:1], daemon=True).start()
    server.run(_SOLO_SEATS, warm=1)


def serve(options: argparse.Namespace) -> None:
    from clockwidget.hosts.server.app import Server
    from clockwidget.hosts.server.board_lock import sole_use
    from clockwidget.hosts.server.keys import Keys, data_folder
    from clockwidget.hosts.server.limits import make_room_for
    from clockwidget.hosts.server.network import listen
    from clockwidget.teacher.board.file import BoardFile

    pupils, chosen = whole_number("--pupils", options.pupils, 1, MAX_PUPILS), link_options(options)
    query = chosen.query  # A lesson that no link can carry is refused before anything starts.
    make_room_for(pupils)
    sockets = listen(options.ip, port(options))  # First, so that a busy port costs no one's link.
    board = None
    if options.board != "off":
        board = BoardFile.prepared(Path(options.board or data_folder() / "class-board.sqlite")).path
    with sole_use(board, chosen.class_to_ask) if board else nullcontext():
        server = Server(sockets, Keys.load(renew=options.new_link), board)
        _print_links(server, query, chosen.class_to_ask, board)
        print("Warming the seats. Press Ctrl-C to stop.", flush=True)
        ready = "Ready for 1 pupil." if pupils == 1 else f"Ready for {pupils} pupils."
        server.run(pupils, warm=pupils, on_ready=lambda: print(ready, flush=True))


def _print_links(
    server: "Server", query: str, school_class: SchoolClass | None, board: Path | None
) -> None:
    from clockwidget.drawing.art.qr import qr_for_terminal

    def for_the_teacher(address: str) -> str:
        is_named = school_class and school_class.name
        return addresses.with_options(
            address, LinkOptions(school_class=school_class if is_named else None)
        )

    first, *others = (addresses.with_query(address, query) for address in server.addresses)
    use_any_encoding()
    if sys.platform == "win32":
        os.system("")  # Running any command makes an older Windows console obey colour codes.
    print(qr_for_terminal(first))
    print(f"The class link is {first}")
    for other in others:
        print(f"If pupils can't reach that, try {other}")
    teachers_link = for_the_teacher(server.teachers_address)
    print(f"The teacher's link, which is not for pupils, is {teachers_link}")
    if board:
        print(f"The class board, for you alone, is at {for_the_teacher(server.boards_address)}")
        print(f"It keeps results in {board}")
    if school_class == NO_NAME:
        print('To keep this class apart from others, name it: --class "2A 2026"')


def lab(options: argparse.Namespace) -> None:
    copied, kept = copy_notebooks(options.folder)
    print(
        f"Copied {len(copied)} notebooks to {options.folder}, and kept {len(kept)} already there.",
        flush=True,
    )
    if options.copy_only:
        return
    command = [
        sys.executable,
        "-m",
        "jupyterlab",
        f"--ServerApp.root_dir={options.folder.resolve()}",
    ]
    command += ["--LabApp.default_url=/lab/tree/start.ipynb", "--LabApp.news_url=None"]
    command += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    command += ["--no-browser"] if options.no_browser else []
    command += [] if options.port is None else [f"--port={port(options)}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--allow-root")
    settings = [str(_LAB_SETTINGS), os.environ.get("JUPYTER_CONFIG_PATH")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, settings))
    if sys.platform == "win32":
        subprocess.run(command, check=False)
    else:
        os.execv(sys.executable, command)
