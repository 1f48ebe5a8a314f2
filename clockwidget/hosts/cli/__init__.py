"""The `clockwidget` command. Each job imports what it needs, so that the others start quickly."""

import argparse
import sys
from collections.abc import Sequence

from clockwidget.core.errors import UserError, errors_in
from clockwidget.hosts.cli import making, results, serving
from clockwidget.hosts.cli.arguments import argument_parser
from clockwidget.language.catalogue import language


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        options = argument_parser().parse_args(arguments)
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
        None: serving.play,
        "lab": serving.lab,
        "serve": serving.serve,
        "site": making.site,
        "link": making.link,
        "print": making.print_pdf,
        "questions": making.questions,
        "results": results.results,
    }
    try:
        jobs[options.command](options)
    except OSError as error:
        raise UserError.about_file(error.filename or "-", error) from None
