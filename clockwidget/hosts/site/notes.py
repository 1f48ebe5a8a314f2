"""The notebooks as the site's pages: the same prose, with stages in place of widgets."""

import ast
import io
import json
import re
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout
from html import escape
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import mistune

from clockwidget.course.lesson import Course, LessonSpec
from clockwidget.hosts.sessions import screens_for
from clockwidget.hosts.site.host import OPENINGS
from clockwidget.language.catalogue import catalogue
from clockwidget.links.addresses import NOTES_PAGE, site_page

_WITH_STAGES = ("start.ipynb", "teacher.ipynb", "why-1-in-13.ipynb")
_NOTEBOOK_LINK = re.compile(r"(?<=\]\()[\w-]+\.ipynb(?=\))")
_PROGRESS = re.compile(r"\r.*\n")  # A long simulation's count of its games.


class Cell(NamedTuple):
    source: str
    is_prose: bool


class Page(NamedTuple):
    title: str
    content: str

    @property
    def stages(self) -> list[str]:
        return re.findall(r'data-stage="(\w+)"', self.content)


def pages(notebooks: Path, course: Course) -> dict[str, Page]:
    """The site's pages, by file name."""
    wording = catalogue("en")
    links = {
        each.notebook: f"index.html?lesson={name}"
        for name, each in screens_for(course).destinations.items()
    }
    links |= {name: site_page(name) for name in _WITH_STAGES}
    links |= {lesson.notebook: site_page(lesson.notebook) for lesson in course.values()}
    found = {NOTES_PAGE: _contents(course)}
    for name in _WITH_STAGES:
        parts = _as_run(_cells(notebooks / name), links)
        found[links[name]] = Page(wording("menu.title"), "\n".join(parts))
    for lesson in course.values():
        prose = _lessons_prose(_cells(notebooks / lesson.notebook), lesson, links)
        found[links[lesson.notebook]] = Page(lesson.title_in(wording), _notes(prose))
    return found


def _cells(notebook: Path) -> list[Cell]:
    return [
        Cell("".join(cell["source"]), cell["cell_type"] == "markdown")
        for cell in json.loads(notebook.read_bytes())["cells"]
        if "jupyter-only" not in cell["metadata"].get("tags", [])
    ]


def _lessons_prose(cells: list[Cell], lesson: LessonSpec, links: dict[str, str]) -> str:
    """A lesson notebook's prose, without the sections that ask a reader to change code."""
    heading, _, *rest = cells
    sections: list[list[Cell]] = []
    for cell in rest:
        if cell.source.startswith("## "):
            sections.append([])
        sections[-1].append(cell)
    prose = (s for s in sections if all(cell.is_prose for cell in s))
    wording = catalogue("en")
    label = escape(wording("site.open_lesson"))
    return "".join(
        [
            _html(f"[← {wording('site.notes')}]({NOTES_PAGE})\n\n{heading.source}", links),
            f'<p><a class="open" href="index.html?lesson={lesson.slug}">{label}</a></p>',
            *(_html(cell.source, links) for section in prose for cell in section),
        ]
    )


def _as_run(cells: list[Cell], links: dict[str, str]) -> Iterator[str]:
    """A notebook as Voilà shows it: the prose and each cell's output, with no code."""
    names: dict[str, Any] = {}
    for cell in cells:
        if cell.is_prose:
            yield _notes(_html(cell.source, links))
            continue
        with redirect_stdout(io.StringIO()) as printed, redirect_stderr(io.StringIO()):
            value = _run(cell.source, names)
        if (widget := type(value).__name__) in OPENINGS:
            value.close()
            yield f'<div data-stage="{widget}"></div>'
        elif value is None:
            yield _notes(f"<pre>{escape(_PROGRESS.sub('', printed.getvalue()))}</pre>")
        else:
            yield _notes(value._repr_svg_())


def _run(code: str, names: dict[str, Any]) -> Any:
    """The value of the last line, which is what a notebook shows."""
    *statements, last = ast.parse(code).body
    if not isinstance(last, ast.Expr):
        exec(code, names)
        return None
    exec(compile(ast.Module(statements, []), "cell", "exec"), names)
    return eval(compile(ast.Expression(last.value), "cell", "eval"), names)


def _contents(course: Course) -> Page:
    wording = catalogue("en")
    lines = [f"# {wording('site.notes')}", wording("site.about_notes")]
    for strand, lessons in groupby(course.values(), lambda lesson: lesson.strand):
        items = (f"1. [{each.title_in(wording)}]({site_page(each.notebook)})" for each in lessons)
        lines += [f"## {wording(f'strand.{strand}')}", "\n".join(items)]
    lines.append(
        f"[{wording('desk.title')}](teacher.html) · [{wording('site.licences')}](licences.txt)"
    )
    return Page(wording("site.notes"), _notes(_html("\n\n".join(lines), {})))


def _html(markdown: str, links: dict[str, str]) -> str:
    return str(mistune.html(_NOTEBOOK_LINK.sub(lambda name: links[name[0]], markdown)))


def _notes(html: str) -> str:
    return f'<div class="notes">{html}</div>'
