"""The `clockwidget` command's arguments, and their help."""

import argparse
from importlib.metadata import version
from pathlib import Path
from typing import Any

from clockwidget.activities.registry import destinations
from clockwidget.course.origin import OwnKind
from clockwidget.course.shipped import shipped_course
from clockwidget.language.catalogue import LANGUAGES
from clockwidget.links import addresses
from clockwidget.links.clock_setup import CLOCK_OPTIONS
from clockwidget.teacher.printing.paper import PARTS, SINGLE_SHEETS


def parser_of_arguments() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="clockwidget",
        description="Clock Solitaire and lessons on telling time. With no command, it opens them.",
    )
    parser.add_argument("--version", action="version", version=version("clockwidget"))
    parser.set_defaults(port=None, no_browser=False, lang=None)
    jobs = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")
    own = "quiz, test, lessons joined by commas for a test, or a .toml file"
    named = (name for name in destinations(shipped_course()) if name not in list(OwnKind))
    activities = f"{', '.join(named)}, {own}"

    lab = jobs.add_parser("lab", help="copy the notebooks to a folder, and open JupyterLab there")
    lab.add_argument("folder", nargs="?", type=Path, default=Path(addresses.DEFAULT_FOLDER))
    lab.add_argument("--copy-only", action="store_true", help="copy them, and start nothing")

    serve = jobs.add_parser("serve", help="serve a class on the school's network")
    serve.add_argument(
        "--pupils", type=int, default=30, help="pupils' devices at once (default: 30)"
    )
    serve.add_argument("--ip", default="0.0.0.0", help="the address to listen on (default: all)")
    serve.add_argument("--lesson", help=f"what the link opens: {activities}")
    serve.add_argument(
        "--board", metavar="FILE", help="where the class board keeps results, or off for no board"
    )
    serve.add_argument(
        "--new-link",
        action="store_true",
        help="change the links, so that the old ones stop working",
    )

    site = jobs.add_parser("site", help="build a static site that needs no server (needs Node.js)")
    site.add_argument("folder", type=Path, help="a new or empty folder, or the site's old one")

    link = jobs.add_parser("link", help="print a class link")
    link.add_argument("lesson", help=activities)
    link.add_argument("--notebook", action="store_true", help="open the notebook in JupyterLab")
    link.add_argument("--cards", type=Path, metavar="FILE.pdf", help="also save player cards")
    for name in (name for name in CLOCK_OPTIONS if name not in ("times", "ask")):
        link.add_argument(f"--{name}", help="for the clock, as in the guide's link options")
    _add_places(link)

    printing = jobs.add_parser("print", help="make a PDF: worksheet, answer key, deck and mat")
    printing.add_argument(
        "lesson", help=f"a lesson, play for ordinary cards, mat, {', '.join(SINGLE_SHEETS)}, {own}"
    )
    printing.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.pdf")
    printing.add_argument("--part", default="all", help=", ".join(PARTS))
    printing.add_argument("--code", help="a child's, for take-home or certificate")

    questions = jobs.add_parser("questions", help="list a lesson's questions and their answers")
    questions.add_argument("lesson", help=f"a lesson, {own}")
    questions.add_argument("--json", action="store_true", help="as JSON, for a program to read")

    results = jobs.add_parser("results", help="read a class's result codes and progress codes")
    results.add_argument(
        "file", nargs="+", help="CSV, .xlsx, .zip or text, or - for standard input"
    )
    results.add_argument("-o", "--csv", type=Path, metavar="FILE.csv", help="also save the results")
    results.add_argument(
        "--excel", type=Path, metavar="FILE.csv", help="the same, as Excel opens it in any region"
    )
    for role in ("pupil", "code"):
        results.add_argument(
            f"--{role}-column",
            action="append",
            default=[],
            metavar="COLUMN",
            help="its heading, number or letter, if another was taken",
        )
    results.add_argument(
        "--by", choices=("mistake", "placement"), default="mistake", help="how to group the class"
    )
    results.add_argument(
        "--groups", type=Path, metavar="FILE.pdf", help="also save the groups, with their links"
    )
    _add_places(results)

    # These may come before or after the command, so a command's default must not overwrite them.
    for job in (parser, lab, serve, link, results):
        job.add_argument(
            "--port", type=int, default=argparse.SUPPRESS, help=f"default: {addresses.DEFAULT_PORT}"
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
    for job in (link, printing, questions):
        job.add_argument("--lessons", help="for a test, such as half-past,quarters")
    for job in (link, printing, results):
        job.add_argument("--paper", default="a4", help="a4 (the default) or letter")
    for job in (serve, link):
        job.add_argument("--deal", help="a number, or a label such as W42-2")
        job.add_argument("--rules", help="classic, watch or keep-going")
        job.add_argument("--mode", help="tap, place or auto")
        job.add_argument("--sound", help="on or off")
        job.add_argument("--faces", help="the game's cards: cards, or a lesson such as half-past")
    for job in (serve, link, results):
        job.add_argument("--class", help="on asks who is playing, for children who share devices")
        job.add_argument(
            "--hand-in",
            dest="hand-in",
            metavar="URL",
            help="your form's pre-filled link, in quotes",
        )
    _keep_abbreviations(serve, link, printing, results)
    return parser


def _add_places(job: argparse.ArgumentParser) -> None:
    """The flags that say where the class's links lead."""
    job.add_argument("--repo", metavar="OWNER/NAME", help="default: Binder's, or the git remote")
    job.add_argument("--ref", metavar="TAG", default="", help="a tag keeps the link from changing")
    job.add_argument(
        "--folder", default=addresses.DEFAULT_FOLDER, help="where a hub's pupils have the notebooks"
    )
    where = job.add_mutually_exclusive_group()
    where.add_argument(
        "--binderhub", metavar="URL", default=addresses.MYBINDER, help="the school's own BinderHub"
    )
    where.add_argument("--site", metavar="URL", help="a site that `clockwidget site` built")
    where.add_argument("--hub", metavar="URL", help="the school's JupyterHub")
    where.add_argument("--local", action="store_true", help="this computer")


def _keep_abbreviations(
    serve: argparse.ArgumentParser,
    link: argparse.ArgumentParser,
    printing: argparse.ArgumentParser,
    results: argparse.ArgumentParser,
) -> None:
    """Each of these once meant one flag, and has since become the beginning of another too."""
    hidden: dict[str, Any] = {"default": argparse.SUPPRESS, "help": argparse.SUPPRESS}
    serve.add_argument("--le", dest="lesson", **hidden)
    serve.add_argument("--n", dest="no_browser", action="store_true", **hidden)
    link.add_argument("--f", dest="folder", **hidden)
    link.add_argument("--n", dest="notebook", action="store_true", **hidden)
    link.add_argument("--p", dest="port", type=int, **hidden)
    printing.add_argument("--l", dest="lang", **hidden)
    results.add_argument("--c", dest="csv", type=Path, **hidden)
    results.add_argument("--l", dest="lang", **hidden)
    for job in (serve, results):
        job.add_argument("--h", action="help", **hidden)
