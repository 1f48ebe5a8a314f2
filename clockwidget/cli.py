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
from importlib.metadata import version
from pathlib import Path

from clockwidget.activities.registry import destinations
from clockwidget.checks import whole_number
from clockwidget.course.lesson import Level, level_named
from clockwidget.course.listing import listed_questions
from clockwidget.course.origin import OwnKind
from clockwidget.errors import UserError, errors_in
from clockwidget.language.catalogue import LANGUAGES, catalogue, language
from clockwidget.library import shipped_course
from clockwidget.server.notebooks import copy_notebooks
from clockwidget.teacher import links
from clockwidget.teacher.clock_link import CLOCK_OPTIONS
from clockwidget.teacher.material import Material
from clockwidget.teacher.options import LinkOptions, read_seed
from clockwidget.teacher.paper import PARTS, SINGLE_SHEETS

MAX_PUPILS = 200
_LAB_SETTINGS = Path(__file__).parent / "jupyter"  # They answer the question about news with no.
_SOLO_SEATS = 12  # Tabs open at once on one computer.


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        options = _parser().parse_args(arguments)
        with errors_in(language(options.lang or "en")):
            _run(options)
    except UserError as error:
        print(f"clockwidget: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _run(options: argparse.Namespace) -> None:
    try:
        options.job(options)
    except OSError as error:
        raise UserError.about_file(error.filename or "-", error) from None


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="clockwidget",
        description="Clock Solitaire and lessons on telling time. With no command, it opens them.",
    )
    parser.add_argument("--version", action="version", version=version("clockwidget"))
    parser.set_defaults(job=_play, port=None, no_browser=False, lang=None)
    jobs = parser.add_subparsers(title="commands", metavar="COMMAND")
    own = "quiz, test, lessons joined by commas for a test, or a .toml file"
    named = (name for name in destinations(shipped_course()) if name not in list(OwnKind))
    activities = f"{', '.join(named)}, {own}"

    lab = jobs.add_parser("lab", help="copy the notebooks to a folder, and open JupyterLab there")
    lab.add_argument("folder", nargs="?", type=Path, default=Path(links.DEFAULT_FOLDER))
    lab.add_argument("--copy-only", action="store_true", help="copy them, and start nothing")
    lab.set_defaults(job=_lab)

    serve = jobs.add_parser("serve", help="serve a class on the school's network")
    serve.add_argument(
        "--pupils", type=int, default=30, help="pupils' devices at once (default: 30)"
    )
    serve.add_argument("--ip", default="0.0.0.0", help="the address to listen on (default: all)")
    serve.add_argument("--lesson", help=f"what the link opens: {activities}")
    serve.add_argument(
        "--new-link",
        action="store_true",
        help="change the links, so that the old ones stop working",
    )
    serve.set_defaults(job=_serve)

    link = jobs.add_parser("link", help="print a class link")
    link.add_argument("lesson", help=activities)
    link.add_argument("--repo", metavar="OWNER/NAME", help="default: Binder's, or the git remote")
    link.add_argument("--ref", metavar="TAG", default="", help="a tag keeps the link from changing")
    link.add_argument("--notebook", action="store_true", help="open the notebook in JupyterLab")
    link.add_argument(
        "--folder", default=links.DEFAULT_FOLDER, help="where a hub's pupils have the notebooks"
    )
    link.add_argument("--cards", type=Path, metavar="FILE.pdf", help="also save player cards")
    for name in (name for name in CLOCK_OPTIONS if name not in ("times", "ask")):
        link.add_argument(f"--{name}", help="for the clock, as in the guide's link options")
    where = link.add_mutually_exclusive_group()
    where.add_argument(
        "--binderhub", metavar="URL", default=links.MYBINDER, help="the school's own BinderHub"
    )
    where.add_argument("--hub", metavar="URL", help="the school's JupyterHub")
    where.add_argument("--local", action="store_true", help="this computer")
    link.set_defaults(job=_link)

    printing = jobs.add_parser("print", help="make a PDF: worksheet, answer key, deck and mat")
    printing.add_argument(
        "lesson", help=f"a lesson, play for ordinary cards, {', '.join(SINGLE_SHEETS)}, {own}"
    )
    printing.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.pdf")
    printing.add_argument("--part", default="all", help=", ".join(PARTS))
    printing.add_argument("--code", default="", help="a child's, for take-home or certificate")
    printing.set_defaults(job=_print)

    questions = jobs.add_parser("questions", help="list a lesson's questions and their answers")
    questions.add_argument("lesson", help=f"a lesson, {own}")
    questions.add_argument("--json", action="store_true", help="as JSON, for a program to read")
    questions.set_defaults(job=_questions)

    results = jobs.add_parser("results", help="read a class's result codes and progress codes")
    results.add_argument("file", help="a CSV or text file, or - for standard input")
    results.add_argument("-o", "--csv", type=Path, metavar="FILE.csv", help="also save the results")
    results.set_defaults(job=_results)

    # These may come before or after the command, so a command's default must not overwrite them.
    for job in (parser, lab, serve, link):
        job.add_argument(
            "--port", type=int, default=argparse.SUPPRESS, help=f"default: {links.DEFAULT_PORT}"
        )
    for job in (parser, lab, serve):
        job.add_argument(
            "--no-browser",
            action="store_true",
            default=argparse.SUPPRESS,
            help="open no browser (serve never does)",
        )
    for job in (serve, link, printing, questions, results):
        job.add_argument("--lang", help=", ".join(LANGUAGES))
    for job in (serve, link, printing, questions):
        job.add_argument("--seed", help="the same number gives the same cards and questions")
        job.add_argument("--level", help="support, core or challenge")
        job.add_argument("--times", help='for a quiz or the clock, such as "3:45, quarter to 1"')
        job.add_argument(
            "--ask", help="a quiz: read, set or mixed. The clock: read, set, who or span"
        )
        job.add_argument("--lessons", help="for a test, such as half-past,quarters")
    for job in (link, printing):
        job.add_argument("--paper", default="a4", help="a4 (the default) or letter")
    for job in (serve, link):
        job.add_argument("--deal", help="a number, or a label such as W42-2")
        job.add_argument("--rules", help="classic, watch or keep-going")
        job.add_argument("--mode", help="tap, place or auto")
        job.add_argument("--sound", help="on or off")
        job.add_argument("--faces", help="the game's cards: cards, or a lesson such as half-past")
        job.add_argument("--class", help="on asks who is playing, for children who share devices")
    return parser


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
    details = _given(options, (*CLOCK_OPTIONS, "lessons"))
    if details and link.destination != "clock":
        raise UserError("link.not_its_option", option=f"--{min(details)}", lesson=link.destination)
    return link.with_details(details, course)


def _material(options: argparse.Namespace) -> Material | None:
    typed = _given(options, ("times", "ask", "lessons"))
    return Material.named(options.lesson or "", typed, shipped_course())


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
    _ = chosen.query  # A lesson that no link can carry is refused before anything starts.
    make_room_for(pupils)
    sockets = listen(options.ip, _port(options))  # First, so that a busy port costs no one's link.
    server = Server(sockets, Keys.kept(renew=options.new_link))
    first, *others = (links.with_options(address, chosen) for address in server.addresses)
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

    material = _material(options)
    content = printable(
        shipped_course(),
        material.lesson if material else options.lesson,
        part=options.part,
        seed=read_seed(options.seed or "1"),
        lang=options.lang or "en",
        paper=options.paper,
        level=level_named(options.level) if options.level else None,
        code=options.code,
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
