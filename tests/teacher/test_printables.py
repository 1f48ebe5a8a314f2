import io

import pytest
from pypdf import PdfReader

from clockwidget.cli import main
from clockwidget.course.lesson import Level
from clockwidget.language.catalogue import LANGUAGES, catalogue
from clockwidget.teacher.exercises import exercises
from clockwidget.teacher.printables import printable
from tests.support.tabs import COURSE


def pages(content):
    return PdfReader(io.BytesIO(content)).pages


@pytest.mark.parametrize("slug", COURSE)
@pytest.mark.parametrize(("lang", "level"), [("es", None), *zip(LANGUAGES, Level, strict=True)])
def test_every_lesson_has_a_worksheet_a_key_a_deck_and_a_mat(slug, lang, level):
    wording, printed = catalogue(lang), pages(printable(COURSE, slug, lang=lang, level=level))
    worksheet, key, deck, _, mat = (page.extract_text() for page in printed)
    assert wording("print.name") in worksheet
    assert wording("print.cut") in deck
    assert wording.listed("print.rules_lesson")[-1] in mat
    assert wording("print.key") in key
    assert all(task.answer in key for task in exercises(COURSE[slug], level, 1, wording))
    assert not any(page.images for page in printed)
    assert "■" not in worksheet + key + deck + mat, "The font lacks a character"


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
