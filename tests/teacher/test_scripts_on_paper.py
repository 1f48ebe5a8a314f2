"""Other scripts, two languages and large print, on paper."""

import io
import json
import re

import pytest
from pypdf import PdfReader

from clockwidget.course.level import Level
from clockwidget.drawing.painters.pdf_text import runs, text_width, wrapped
from clockwidget.drawing.shapes import Group, Label
from clockwidget.language.catalogue import LANGUAGES, catalogue
from clockwidget.learner.access import Access
from clockwidget.learner.progress_code import ProgressCode
from clockwidget.teacher.desk.entries import Surroundings
from clockwidget.teacher.desk.state import DeskState
from clockwidget.teacher.printing.exercises import exercises
from clockwidget.teacher.printing.printables import printable
from clockwidget.teacher.printing.sheet import Sheet
from clockwidget.teacher.printing.worksheets import worksheet
from tests.support.tabs import COURSE, Tab


def pages(content):
    return PdfReader(io.BytesIO(content)).pages


def sizes(page):
    found = []

    def note(text, matrix, _, __, size):
        found.extend([size * abs(matrix[3])] * bool(text.strip()))

    page.extract_text(visitor_text=note)
    return found


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_letter_of_a_language_can_be_printed(lang):
    entries = catalogue(lang).entries
    keys = (key for key in entries if not re.match("speech|reading|headings|lists|book", key))
    letters = set(json.dumps([entries[key] for key in keys], ensure_ascii=False))
    assert text_width("".join(sorted(letters)), "Helvetica", 10) > 0


def test_chinese_wraps_with_no_spaces_and_no_line_begins_with_a_comma():
    lines = wrapped("先看短针，再看长针。现在是几点？", 10, 42)
    assert lines == ["先看短", "针，再看", "长针。现", "在是几", "点？"]


def test_arabic_joins_lam_and_alef_as_one_letter():
    assert runs("إلا", "Helvetica") == [("\ufefbإ", "FiraGO")]


def test_a_time_in_an_arabic_sentence_keeps_its_digits_in_order():
    drawn = "".join(piece for piece, _ in runs("الساعة 3:45.", "Helvetica"))
    assert drawn.startswith(".3:45 ")


@pytest.mark.parametrize(
    ("lang", "chosen", "in_the_code", "title"),
    [
        ("en", "", "", ("en", "es")),
        ("fr", "", "", ("fr", "en")),
        ("de", "fr", "es", ("de", "fr")),
        ("en", "", "de", ("en", "de")),
    ],
)
def test_the_take_home_page_pairs_any_two_languages(lang, chosen, in_the_code, title):
    code = ProgressCode(access=Access(home_lang=in_the_code)).code(COURSE)
    (page,) = pages(printable(COURSE, "take-home", lang=lang, code=code, home_lang=chosen))
    assert " / ".join(catalogue(each)("print.at_home") for each in title) in page.extract_text()


@pytest.mark.parametrize("slug", COURSE)
def test_large_print_has_no_word_under_18_points_and_fewer_questions_to_a_page(slug):
    large = pages(printable(COURSE, slug, part="worksheet", large_print=True))
    assert len(large) >= 6
    assert min(size for page in large for size in sizes(page)) >= 17.99


@pytest.mark.parametrize(
    ("tab", "entries", "button", "page"),
    [("plan", {}, "plan-day-2", 1), ("own", {"quiz_times": "3:45, 7:20"}, "print-own", 0)],
)
def test_large_print_is_offered_wherever_a_worksheet_is(tab, entries, button, page):
    desk = Tab(DeskState.opened(Surroundings(site="https://school.example/"))).do(f"tab-{tab}")
    desk.fill(**entries, print_size="large").do(button)
    assert min(sizes(pages(desk.scene.download.content)[page])) >= 17.99


@pytest.mark.parametrize(
    ("pasted", "clean"),
    [("Tua\u0302\u0301n", "Tuấn"), ("\u200fنور\u2069", "نور"), ("שָׁלוֹם", "שלום")],
)
def test_loose_accents_and_invisible_marks_print_as_the_clean_text_does(pasted, clean):
    assert runs(pasted, "Helvetica") == runs(clean, "Helvetica")


def test_thai_is_refused_since_its_marks_would_collide_and_kana_wrap():
    with pytest.raises(ValueError, match="ท"):
        runs("ที่นี่", "Helvetica")
    assert wrapped("あ" * 20, 10, 80) == ["あ" * 8, "あ" * 8, "あ" * 4]


@pytest.mark.parametrize(("lang", "side"), [("ar", 1), ("fr", -1)])
def test_a_worksheet_begins_at_the_side_that_its_language_does(lang, side):
    sheet = Sheet(595, 842, catalogue(lang), 1)
    (page, *_), _ = worksheet(sheet, "", exercises(COURSE["oclock"], Level.CORE, 1, sheet.wording))
    first = next(shape for shape in page.shapes if isinstance(shape, Group))
    number = next(shape for shape in first.shapes if isinstance(shape, Label))
    assert (number.text, first.x * side > 0, number.x * side > 0) == ("1", True, True)
