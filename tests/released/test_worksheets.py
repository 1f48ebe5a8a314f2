"""A seed prints the questions and answers that it did at f58d5a0, since teachers keep the keys.

worksheets.json has each page as its heading and then its rows, with " | " between cells. It holds
the text, the hands' angles, the circled numeral and the count of dots, and no other drawing.
"""

import json
import math
import re
from pathlib import Path
from typing import NamedTuple

import pytest
from pypdf import PdfReader

from clockwidget.hosts.cli import main

LESSONS = (
    "numerals",
    "counting",
    "number-words",
    "hour-hand",
    "oclock",
    "half-past",
    "fives",
    "quarters",
    "minutes",
    "am-pm",
    "elapsed",
    "roman",
)
SEEDS = (1, 7, 21)
GRIDS = {"worksheet": 3, "deck": 4}
LEFT, RIGHT, TOP, BOTTOM = 36, 559.28, 755.89, 36  # Of the grid, in points on A4.
INSTRUCTION_SIZE = 10.5
DIALS = {
    "[dial]": [str(hour) for hour in range(1, 13)],
    "[roman dial]": ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"],
}
# pypdf's own parser would take most of the run, as a dial is hundreds of numbers.
OPERATION = re.compile(r"(\((?:\\.|[^\\)])*\)\s|(?:(?:/\w+|[-\d.]+)\s+)*)([A-Za-z]+\*?)\s")


class Frame(NamedTuple):
    """Where a shape's own origin and its own "up" are on the page, as complex numbers."""

    origin: complex = 0
    across: complex = 1
    down: complex = 1j

    def at(self, x, y):
        return self.origin + x * self.across + y * self.down

    def moved(self, a, b, c, d, e, f):
        return Frame(self.at(e, f), self.at(a, b) - self.origin, self.at(c, d) - self.origin)

    @property
    def degrees_clockwise(self):
        return round(math.degrees(math.atan2(-self.down.real, -self.down.imag)), 1) % 360


class Text(NamedTuple):
    place: complex
    words: str
    size: float


class Shape(NamedTuple):
    place: complex
    frame: Frame
    xs: list
    ys: list
    filled: bool
    circle: bool


def marks_on(page):
    """Each text and shape, in the order drawn."""
    frames, numbers, steps, size = [Frame()], [], "", 0
    for operands, operator in OPERATION.findall(page.get_contents().get_data().decode("ascii")):
        match operator:
            case "q":
                frames.append(frames[-1])
            case "Q":
                frames.pop()
            case "cm":
                frames[-1] = frames[-1].moved(*map(float, operands.split()))
            case "Tf":
                size = float(operands.split()[1])
            case "Tj":
                escaped = re.sub(r"\\([()])", r"\1", operands[1:-2]).encode()
                words = escaped.decode("unicode_escape").encode("latin-1").decode("cp1252")
                yield Text(frames[-1].origin, words, size)
            case "m" | "l" | "c":
                numbers += map(float, operands.split())
                steps += operator
            case "S" | "f" | "f*" | "B" | "B*" if steps:
                xs, ys = numbers[::2], numbers[1::2]
                middle = frames[-1].at((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)
                yield Shape(middle, frames[-1], xs, ys, operator != "S", steps == "mcccc")
                numbers, steps = [], ""


def on_the_dial(numerals, shapes):
    middle = sum(numeral.place for numeral in numerals) / 12
    radius = abs(numerals[-1].place - middle)
    for shape in shapes:
        length, width = -min(shape.ys), max(shape.xs) - min(shape.xs)
        # A label's place is its baseline, so the numerals all sit a little low.
        pivots = abs(shape.frame.origin - middle) < radius / 5
        nearest = min(numerals, key=lambda numeral: abs(numeral.place - shape.place))
        if shape.filled and pivots and length > 2 * width and max(shape.ys) >= 0:
            hand = "short" if length * abs(shape.frame.down) < radius * 0.8 else "long"
            yield f"[{hand} hand {shape.frame.degrees_clockwise:g}]"
        elif shape.circle and not shape.filled and abs(nearest.place - shape.place) < radius / 5:
            yield f"[circled {nearest.words}]"


def described(marks, lesson):
    texts = [mark for mark in marks if isinstance(mark, Text)]
    shapes = [mark for mark in marks if isinstance(mark, Shape)]
    if lesson == "elapsed":  # Its instructions are free to be reworded.
        texts = [text for text in texts if text.size != INSTRUCTION_SIZE]
    said = []
    while texts:
        twelve = [text.words for text in texts[:12]]
        if dial := next((name for name, numerals in DIALS.items() if numerals == twelve), None):
            said += [dial, *on_the_dial(texts[:12], shapes)]
            del texts[:12]
        else:
            said.append(texts.pop(0).words)
    if lesson == "counting" and (dots := sum(shape.circle and shape.filled for shape in shapes)):
        said.append(f"[{dots} dots]")
    return " ".join(said).replace(" : ", ":") or "-"


def read(page, across, lesson):
    heading, cells = [], {}
    for mark in marks_on(page):
        row = math.floor((TOP - mark.place.imag) / (TOP - BOTTOM) * across)
        column = math.floor((mark.place.real - LEFT) / (RIGHT - LEFT) * across)
        if 0 <= row < across:
            cells.setdefault(row, {}).setdefault(column, []).append(mark)
        elif isinstance(mark, Text):
            heading.append(mark.words)
    rows = (
        " | ".join(described(marks, lesson) for _, marks in sorted(row.items()))
        for _, row in sorted(cells.items())
    )
    return [" | ".join(heading), *rows]


def printed(lesson, seed, part, file):
    assert main(["print", lesson, "--seed", str(seed), "--part", part, "-o", str(file)]) == 0
    return [read(page, GRIDS[part], lesson) for page in PdfReader(file).pages]


@pytest.fixture(scope="module")
def released():
    return json.loads(Path(__file__).with_name("worksheets.json").read_text("utf-8"))


@pytest.mark.parametrize("part", GRIDS)
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("lesson", LESSONS)
def test_a_seed_prints_the_same_questions_and_answers(released, tmp_path, lesson, seed, part):
    expected = released[f"{lesson} {seed} {part}"]
    assert printed(lesson, seed, part, tmp_path / "sheet.pdf") == expected
