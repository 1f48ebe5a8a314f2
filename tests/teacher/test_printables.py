import io
import json
from itertools import cycle
from pathlib import Path

import pytest
from pypdf import PdfReader

from clockwidget.course.lesson import Level
from clockwidget.drawing.shapes import Label
from clockwidget.hosts.cli import main
from clockwidget.language.catalogue import LANGUAGES, catalogue
from clockwidget.teacher.printing.exercises import exercises
from clockwidget.teacher.printing.printables import printable
from clockwidget.teacher.printing.standard_sheets import STANDARD_SHEETS
from tests.support.tabs import COURSE

DRAWN_SHEETS = json.loads(Path(__file__).with_name("drawn_sheets.json").read_text("utf-8"))


def pages(content):
    return PdfReader(io.BytesIO(content)).pages


# Each lesson's standard sheet in Spanish, and the levels and languages in turn.
@pytest.mark.parametrize(
    ("slug", "lang", "level"),
    [*((slug, "es", None) for slug in COURSE), *zip(COURSE, cycle(LANGUAGES), cycle(Level))],
)
def test_every_lesson_has_a_worksheet_a_key_a_deck_and_a_mat(slug, lang, level):
    wording, printed = catalogue(lang), pages(printable(COURSE, slug, lang=lang, level=level))
    worksheet, key, deck, *rest = (page.extract_text() for page in printed)
    mat = rest[1] if COURSE[slug].game() else ""
    assert len(rest) == (2 if mat else 0) + (slug == "build-a-clock")
    assert wording("print.name") in worksheet
    assert wording("print.cut") in deck
    assert not mat or wording.listed("print.rules_lesson")[-1] in mat
    assert wording("print.key") in key
    assert all(task.answer in key for task in exercises(COURSE[slug], level, 1, wording))
    assert not any(page.images for page in printed)
    assert "■" not in worksheet + key + deck + mat, "The font lacks a character"
    assert "−" not in worksheet + key + deck, "A reader may have no font for it"


def printed_text(shapes):
    for shape in shapes:
        yield from (
            [shape.text] if isinstance(shape, Label) else printed_text(getattr(shape, "shapes", ()))
        )


@pytest.mark.parametrize("slug", [slug for slug in COURSE if slug not in STANDARD_SHEETS])
def test_a_standard_sheet_that_is_drawn_from_its_lesson_has_not_changed(slug):
    tasks = exercises(COURSE[slug], None, 7, catalogue("en"))
    keys = [" ".join([*printed_text(task.solved), task.answer]).strip() for task in tasks]
    assert keys == DRAWN_SHEETS[slug], "Teachers keep the keys. See docs/formats.md."


def test_the_keys_answers_are_true():
    for task in exercises(COURSE["counting"], None, 3, catalogue("en")):
        if task.answer:
            assert repr(task.picture).count("Circle(") == int(task.answer)


def test_the_same_seed_gives_the_same_sheet():
    assert printable(COURSE, "minutes", seed=5) == printable(COURSE, "minutes", seed=5)
    one, other = (
        pages(printable(COURSE, "minutes", part="worksheet", seed=seed))[1].extract_text()
        for seed in (5, 6)
    )
    assert one.replace("sheet 5", "sheet 6") != other


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("Letter", (612, 792))])
def test_the_command_writes_either_paper(tmp_path, paper, size):
    assert main(["print", "play", "-o", str(tmp_path / "deck.pdf"), "--paper", paper]) == 0
    printed = pages((tmp_path / "deck.pdf").read_bytes())
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in printed} == {size}


def test_a_bad_request_leaves_an_existing_file_alone(tmp_path, capsys):
    file = tmp_path / "mine.pdf"
    file.write_text("mine")
    assert main(["print", "half-past", "-o", str(file), "--paper", "a3"]) == 1
    assert main(["print", "half-past", "-o", str(tmp_path / "no" / "such.pdf")]) == 1
    errors = capsys.readouterr().err
    assert "not 'a3'" in errors
    assert "such.pdf" in errors
    assert file.read_text() == "mine"
