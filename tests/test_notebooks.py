import re

import nbformat
import pytest
from jupyter_client import AsyncKernelManager
from jupyter_core.utils import run_sync
from nbclient import NotebookClient

from clockwidget.hosts.cli import main
from clockwidget.hosts.sessions import shipped_screens
from clockwidget.language.catalogue import catalogue
from scripts.start_cell import start_cell
from tests.support.servers import NOTEBOOKS
from tests.support.tabs import COURSE

NAMES = sorted(path.name for path in NOTEBOOKS.glob("*.ipynb"))


def source(name):
    return "\n".join(cell.source for cell in nbformat.read(NOTEBOOKS / name, 4).cells)


@pytest.fixture(scope="module")
def kernel():
    """Starting one takes longer than running a notebook, so they share it."""
    manager = AsyncKernelManager()
    yield manager
    run_sync(manager.shutdown_kernel)(now=True)


@pytest.mark.parametrize("name", NAMES)
def test_every_notebook_runs_and_shows_a_widget(name, kernel, tmp_path):
    notebook = nbformat.read(NOTEBOOKS / name, 4)
    assert notebook.metadata.voila.template == "clockwidget"
    assert not any(cell.get("outputs") for cell in notebook.cells), "Commit it with no outputs"
    notebook.cells.insert(
        0, nbformat.v4.new_code_cell(f"%reset -f\nimport os\nos.chdir({str(tmp_path)!r})")
    )
    client = NotebookClient(notebook, km=kernel, timeout=180, store_widget_state=False)
    client.execute()
    client.kc.stop_channels()
    shown = [
        kind
        for cell in notebook.cells
        for out in cell.get("outputs", [])
        for kind in out.get("data", {})
    ]
    assert "application/vnd.jupyter.widget-view+json" in shown
    streams = [out.get("name") for cell in notebook.cells for out in cell.get("outputs", [])]
    assert "stderr" not in streams, "It would show as a red bar"


@pytest.mark.parametrize("name", NAMES)
def test_every_notebook_shows_how_to_start_it(name):
    cells = nbformat.read(NOTEBOOKS / name, 4).cells
    first_code = [cell.cell_type for cell in cells].index("code")
    assert cells[first_code - 1] == start_cell(), "Run python -m scripts.start_cell"


def test_the_map_leads_to_every_notebook():
    assert {*re.findall(r"\]\((.+?)\)", source("start.ipynb")), "start.ipynb"} == set(NAMES)


def test_links_between_notebooks_lead_somewhere():
    linked = {link for name in NAMES for link in re.findall(r"\]\((.+?)\)", source(name))}
    assert linked | {each.notebook for each in shipped_screens().destinations.values()} <= set(
        NAMES
    )


def test_lesson_notebooks_are_in_teaching_order_and_agree_with_the_course():
    lessons = list(COURSE.values())
    assert NAMES[: len(lessons)] == sorted(lesson.notebook for lesson in lessons)
    on_the_map = re.findall(r"\]\((\d.+?)\)", source("start.ipynb"))
    assert on_the_map == [lesson.notebook for lesson in lessons]
    for place, lesson in enumerate(lessons):
        text = source(lesson.notebook)
        neighbours = [
            other.notebook
            for other in lessons[max(0, place - 1) : place + 2]
            if other is not lesson
        ]
        mistakes = [catalogue("en")(f"mistake.{mistake}") for mistake in lesson.mistakes]
        for part in (
            f'Lesson("{lesson.slug}")',
            "Goal",
            "## Find out: ",
            lesson.common_core,
            "20-minute",
            *neighbours,
            *mistakes,
            *(skill.title_in(catalogue("en")).rstrip("”") for skill in lesson.skills),
        ):
            assert part in text, (lesson.slug, part)


def test_copying_never_overwrites_a_learners_edits(tmp_path):
    (tmp_path / "play.ipynb").write_text("my work")
    assert main(["lab", str(tmp_path), "--copy-only"]) == 0
    assert (tmp_path / "play.ipynb").read_text() == "my work"
    assert sorted(path.name for path in tmp_path.iterdir()) == NAMES
