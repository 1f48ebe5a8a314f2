"""The `clockwidget` command. Each job imports what it needs, so that the others start quickly."""

import argparse
import json
import os
import subprocess
import sys
import threading
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path

from clockwidget.activities.registry import destinations
from clockwidget.arguments import parser_of_arguments
from clockwidget.checks import whole_number
from clockwidget.course.lesson import Level, level_named
from clockwidget.course.listing import listed_questions
from clockwidget.errors import UserError, errors_in
from clockwidget.language.catalogue import catalogue, language
from clockwidget.library import shipped_course
from clockwidget.server.notebooks import copy_notebooks
from clockwidget.teacher import links
from clockwidget.teacher.clock_link import CLOCK_OPTIONS
from clockwidget.teacher.material import Material
from clockwidget.teacher.options import LinkOptions, read_seed
from clockwidget.teacher.paper import FOR_ONE_CHILD

MAX_PUPILS = 200
_LAB_SETTINGS = Path(__file__).parent / "jupyter"  # They answer the question about news with no.
_SOLO_SEATS = 12  # Tabs open at once on one computer.
_FLAGS_OF = {
    "clock": CLOCK_OPTIONS,
    "quiz": ("times", "ask"),
    "test": ("lessons",),
    **dict.fromkeys(FOR_ONE_CHILD, ("code",)),
}


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        options = parser_of_arguments().parse_args(arguments)
        with errors_in(language(options.lang or "en")):
            _run(options)
    except UserError as error:
        print(f"clockwidget: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _run(options: argparse.Namespace) -> None:
    jobs = {
        None: _play,
        "lab": _lab,
        "serve": _serve,
        "link": _link,
        "print": _print,
        "questions": _questions,
        "results": _results,
    }
    try:
        jobs[options.command](options)
    except OSError as error:
        raise UserError.about_file(error.filename or "-", error) from None


def _port(options: argparse.Namespace) -> int:
    return (
        links.DEFAULT_PORT
        if options.port is None
        else whole_number("--port", options.port, 0, 65535)
    )


def _link_options(options: argparse.Namespace) -> LinkOptions:
    course, material = shipped_course(), _material(options)
    names = ("lang", "seed", "deal", "rules", "mode", "sound", "level", "faces", "class")
    lesson = None if material else options.lesson
    link = LinkOptions.of(destinations(course), course, lesson=lesson, **_given(options, names))
    if material:
        return link.with_material(material)
    return link.with_details(_given(options, CLOCK_OPTIONS), course)


def _material(options: argparse.Namespace) -> Material | None:
    """None for a ready-made activity. Either way, a flag that is for another one is refused."""
    name = options.lesson or "start"
    typed = _given(options, [flag for flags in _FLAGS_OF.values() for flag in flags])
    if misplaced := typed.keys() - {*_FLAGS_OF.get(name.strip().lower(), ())}:
        raise UserError("link.not_its_option", option=f"--{min(misplaced)}", lesson=name)
    return Material.from_command(name, typed, shipped_course())


def _given(options: argparse.Namespace, names: Sequence[str]) -> dict[str, str]:
    return {name: text for name in names if (text := getattr(options, name, None)) is not None}


def _play(options: argparse.Namespace) -> None:
    from clockwidget.server.app import Server
    from clockwidget.server.limits import make_room_for
    from clockwidget.server.network import listen

    with suppress(UserError):  # One player is unlikely to open every tab that there is a seat for.
        make_room_for(_SOLO_SEATS)
    server = Server(listen("127.0.0.1", _port(options)))
    print(f"clockwidget is at {server.addresses[0]}\nPress Ctrl-C to stop.", flush=True)
    if not options.no_browser:
        # A text-mode browser would not return until it was closed.
        threading.Thread(target=webbrowser.open, args=server.addresses[:1], daemon=True).start()
    server.run(_SOLO_SEATS, warm=1)


def _serve(options: argparse.Namespace) -> None:
    from clockwidget.art.qr import qr_for_terminal
    from clockwidget.server.app import Server
    from clockwidget.server.keys import Keys
    from clockwidget.server.limits import make_room_for
    from clockwidget.server.network import listen

    pupils, chosen = whole_number("--pupils", options.pupils, 1, MAX_PUPILS), _link_options(options)
    query = chosen.query  # A lesson that no link can carry is refused before anything starts.
    make_room_for(pupils)
    sockets = listen(options.ip, _port(options))  # First, so that a busy port costs no one's link.
    server = Server(sockets, Keys.kept(renew=options.new_link))
    first, *others = (links.with_query(address, query) for address in server.addresses)
    _use_any_encoding()
    if sys.platform == "win32":
        os.system("")  # Running any command makes an older Windows console obey colour codes.
    print(qr_for_terminal(first))
    print(f"The class link is {first}")
    for other in others:
        print(f"If pupils can't reach that, try {other}")
    print(f"The teacher's link, which is not for pupils, is {server.teachers_address}")
    print("Warming the seats. Press Ctrl-C to stop.", flush=True)
    ready = "Ready for 1 pupil." if pupils == 1 else f"Ready for {pupils} pupils."
    server.run(pupils, warm=pupils, on_ready=lambda: print(ready, flush=True))


def _lab(options: argparse.Namespace) -> None:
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
    command += [] if options.port is None else [f"--port={_port(options)}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--allow-root")
    settings = [str(_LAB_SETTINGS), os.environ.get("JUPYTER_CONFIG_PATH")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, settings))
    if sys.platform == "win32":
        subprocess.run(command, check=False)
    else:
        os.execv(sys.executable, command)


def _link(options: argparse.Namespace) -> None:
    chosen = _link_options(options)
    link_to = _linker(options, chosen.destination)
    link = link_to(chosen)
    if options.cards:
        from clockwidget.teacher.player_cards import player_cards

        options.cards.write_bytes(player_cards(chosen, link_to, options.paper))
    print(link)


def _linker(options: argparse.Namespace, destination: str) -> Callable[[LinkOptions], str]:
    """What makes a link to the place where the class's notebooks run."""
    notebook = destinations(shipped_course())[destination].notebook if options.notebook else ""
    if options.local:
        if options.notebook:
            raise UserError("link.local_notebook")
        return partial(links.local_link, port=options.port and _port(options))
    if options.hub is not None:
        return partial(links.hub_link, hub=options.hub, folder=options.folder, notebook=notebook)
    nearby = None if options.repo else links.Repository.nearby()
    if not (options.repo or nearby):
        raise UserError("link.needs_repository")
    name, ref = (nearby.name, options.ref or nearby.ref) if nearby else (options.repo, options.ref)
    repository = links.Repository.parse(name, ref)
    return partial(
        links.binder_link, repository=repository, binder=options.binderhub, notebook=notebook
    )


def _print(options: argparse.Namespace) -> None:
    from clockwidget.teacher.printables import printable

    if options.output.suffix.lower() == ".toml":
        raise UserError("print.over_a_lesson", file=options.output)
    material = _material(options)
    content = printable(
        shipped_course(),
        material.lesson if material else options.lesson,
        part=options.part,
        seed=read_seed(options.seed or "1"),
        lang=options.lang or "en",
        paper=options.paper,
        level=level_named(options.level) if options.level else None,
        code=options.code or "",
    )
    options.output.write_bytes(content)
    print(f"Wrote {options.output}")


def _questions(options: argparse.Namespace) -> None:
    wording, seed = catalogue(language(options.lang or "en")), read_seed(options.seed or "1")
    level = level_named(options.level or Level.CORE)
    material = _material(options)
    lesson = material.lesson if material else shipped_course().named(options.lesson)
    listed = listed_questions(lesson, level, seed, wording)
    _use_any_encoding()
    if options.json:
        print(json.dumps([asdict(question) for question in listed], indent=2))
    else:
        print(
            "\n".join(question.as_text(place, wording) for place, question in enumerate(listed, 1))
        )


def _results(options: argparse.Namespace) -> None:
    from clockwidget.teacher.results import ClassResults
    from clockwidget.teacher.spreadsheets import MAX_BYTES, decoded

    wording = catalogue(language(options.lang or "en"))
    if (
        options.csv
        and options.csv.exists()
        and options.file != "-"
        and options.csv.samefile(options.file)
    ):
        raise UserError("list.overwrite", file=options.csv)
    with sys.stdin.buffer if options.file == "-" else Path(options.file).open("rb") as file:
        results = ClassResults.read(decoded(file.read(MAX_BYTES + 1)), shipped_course())
    _use_any_encoding()
    print(results.report(wording))
    if not results.entries:
        raise UserError("list.no_code", file=options.file)
    if options.csv:
        options.csv.write_bytes(results.csv(wording))


def _use_any_encoding() -> None:
    """An old console or a pipe may not have stars and blocks, which is no reason to stop."""
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="replace")
