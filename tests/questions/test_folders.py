"""A kind of question, or a family of figures, is one new folder and nothing else."""

import compileall
import subprocess
import sys

import pytest

FIGURE_MODEL = """
from dataclasses import dataclass
from clockwidget.questions.figures.figure import NumberFigure
from clockwidget.questions.figures.spec import FigureSpec, Show, Sort

@dataclass(frozen=True)
class Tally(NumberFigure):
    def written(self, wording):
        return "/" * self.value

SHOWS = (Show("tally", Tally, FigureSpec, Sort.NUMBER | Sort.CARD_FACE, order="numbers"),)
"""
FIGURE_VIEW = """
from clockwidget.drawing.shapes import Label
from clockwidget.questions.figures.tallies.model import Tally
from clockwidget.questions.views.figure_view import FigureView

class TallyView(FigureView):
    models = (Tally,)

    def shapes(self):
        return (Label(self.figure.written(self.wording), 0, 0, size=90, fill="#000000"),)
"""
KIND_MODEL = """
from dataclasses import dataclass
from clockwidget.questions.figures.spec import Sort, names_of
from clockwidget.questions.kinds.number.model import TypeNumber

@dataclass(frozen=True)
class Double(TypeNumber):
    kind = "double"
    shows = names_of(Sort.NUMBER)

    @property
    def right_answer(self):
        return 2 * self.figure.number
"""
KIND_VIEW = """
from clockwidget.questions.kinds.double.model import Double
from clockwidget.questions.kinds.number.view import NumberView

class DoubleView(NumberView):
    model = Double
"""
FILES = {
    "figures/tallies/model.py": FIGURE_MODEL,
    "figures/tallies/view.py": FIGURE_VIEW,
    "kinds/double/model.py": KIND_MODEL,
    "kinds/double/view.py": KIND_VIEW,
}
WITH_THE_FOLDERS = """
import sys
from clockwidget.questions import figures, kinds
figures.__path__.append(sys.argv[1] + "/figures")
kinds.__path__.append(sys.argv[1] + "/kinds")
import clockwidget.questions.views.kinds
"""
USE_THEM = """
from clockwidget.activities import emblems
from clockwidget.course.level import Level
from clockwidget.course.own_lessons import OwnLesson
from clockwidget.language.catalogue import catalogue
from clockwidget.questions.attempt import Attempt
from clockwidget.questions.views.kinds import exercise, panel
from clockwidget.questions.views.view import Showing

lesson = OwnLesson.from_content("tallies.toml", b'''
title = "Tallies"
emblem = { show = "tally", number = 3 }
[[section]]
kind = "practice"
questions = [
  { ask = "double", show = "tally", number = 4 },
  { ask = "card", show = "tally", number = 4 },
  { ask = "choose", show = "dice", offer = "tally" },
  { ask = "match", show = "tally", offer = "month" },
  { ask = "order", show = "tally" },
]
''').lesson
wording = catalogue("en")
questions = [item.question for item in lesson.script(Level.CORE, 1)]
pictures = [
    emblems.lesson(lesson.emblem, wording),
    *(panel(Showing(attempt=Attempt(each), wording=wording, event="open")) for each in questions),
    *(exercise(each, wording) for each in questions),
]
print(exercise(questions[0], wording).answer, sum("text='//" in repr(each) for each in pictures))
"""


def run_with(files, folder, script="", *, only_bytecode=False):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
        if only_bytecode:
            compileall.compile_file(folder / name, legacy=True, quiet=1)
            (folder / name).unlink()
    command = [sys.executable, "-c", WITH_THE_FOLDERS + script, str(folder)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("only_bytecode", [False, True], ids=["source", "as on the site"])
def test_new_folders_work_in_the_menu_on_the_screen_and_on_paper(tmp_path, only_bytecode):
    ran = run_with(FILES, tmp_path, USE_THEM, only_bytecode=only_bytecode)
    assert ran.stdout.split() == ["8", "11"], ran.stderr


@pytest.mark.parametrize(
    ("left_out", "message"),
    [
        ("kinds/double/view.py", "Double has no view. Give it a QuestionView in "),
        ("figures/tallies/view.py", "Tally has no view. Give it a FigureView in "),
    ],
)
def test_a_folder_with_no_view_fails_at_import(tmp_path, left_out, message):
    ran = run_with({name: text for name, text in FILES.items() if name != left_out}, tmp_path)
    assert f"ImportError: {message}clockwidget/questions/{left_out}" in ran.stderr


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("SHOWS =", "class Gate(Tally): ...\nSHOWS =", "Gate has no view"),
        ('"tally"', '"dice"', "Two folders of clockwidget.questions use the name 'dice'"),
    ],
    ids=["a subclass borrows no view", "a name is taken"],
)
def test_a_figure_that_would_be_drawn_as_another_fails_at_import(tmp_path, old, new, message):
    ran = run_with(FILES | {"figures/tallies/model.py": FIGURE_MODEL.replace(old, new)}, tmp_path)
    assert f"ImportError: {message}" in ran.stderr
