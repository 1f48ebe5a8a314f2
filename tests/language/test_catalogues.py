import re
import shutil
from pathlib import Path

import pytest

from clockwidget.drawing.scenes.model import Board, Button, Field, Grid, Link, Words, walk
from clockwidget.language.catalogue import FOLDER, LANGUAGES, catalogue
from clockwidget.language.reading import phrases_of
from clockwidget.teacher.desk.state import DeskState
from scripts.languages import cldr, problems
from tests.support import gallery
from tests.support.tabs import Tab

ENGLISH = catalogue("en").entries
PACKAGE = Path(__file__).parents[2] / "clockwidget"


def wording(scene):
    yield from (scene.status, scene.speech, scene.title)
    for node in (node for root in (scene.page, scene.dialog) if root for node in walk(root)):
        if isinstance(node, Words) and node.style not in ("address", "note"):
            yield node.text
        if isinstance(node, Button | Field | Link | Grid | Board):
            yield node.label
        if isinstance(node, Board):
            yield from (target.label for target in node.targets)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_language_lacks_nothing_and_has_the_rules_that_babel_gives(lang):
    assert list(problems(lang)) == []
    assert (FOLDER / lang / "cldr.toml").read_text("utf-8") == cldr(lang)


def test_the_command_names_what_a_language_lacks(tmp_path, monkeypatch):
    (tmp_path / "it").mkdir()
    (tmp_path / "it/language.toml").write_text('name = "Italiano"\nnmae = "?"\nnumber = 1')
    shutil.copytree(FOLDER, tmp_path, dirs_exist_ok=True)
    monkeypatch.setattr("clockwidget.language.catalogue.FOLDER", tmp_path)
    found = list(problems("it"))
    assert "children.toml lacks button.check: Check" in found
    assert "language.toml has nmae, which nothing uses" in found
    assert [each for each in found if "another language's number" in each]
    assert not [each for each in found if each.startswith("teachers")]


def test_no_typed_word_means_two_things():
    meanings = {}
    for phrase, signs in (pair for lang in LANGUAGES for pair in phrases_of(lang)):
        meanings.setdefault(phrase, set()).add(signs)
    assert {phrase: signs for phrase, signs in meanings.items() if len(signs) > 1} == {}


@pytest.mark.parametrize("lang", ["ar", "zh"])
def test_with_only_the_childrens_words_the_desk_is_in_english_and_its_links_are_not(lang):
    desk = Tab(DeskState.opened(), query=f"lang={lang}")
    assert (desk.scene.title, desk.scene.lang, desk.scene.right_to_left) == (
        "Teacher's desk",
        "en",
        False,
    )
    assert f"lang={lang}" in desk.words("address")
    assert lang not in dict(desk.do("settings").controls["lang"].options)


def test_every_error_has_its_wording_and_no_wording_is_unused():
    source = "".join(file.read_text("utf-8") for file in PACKAGE.rglob("*.py"))
    raised = set(re.findall(r'UserError\(\s*"([\w.]+)"', source))
    assert raised == {key.removeprefix("error.") for key in ENGLISH if key.startswith("error.")}


@pytest.mark.parametrize("lang", ["es", "fr", "de", "ar", "zh"])
def test_no_screen_or_speech_in_another_language_has_english_in_it(lang):
    english = re.compile(
        r"\b(the|is|it|of|and|to|past|half|quarter|o'clock|tap|hour|one|two|three|"
        r"five|seven|eight|nine|twelve|card|game|next|king|star)\b",
        re.IGNORECASE,
    )
    for name in gallery.screens():
        scene = gallery.screen(name, lang).scene()
        for text in wording(scene) if scene.lang == lang else ():
            assert not english.search(text), f"{name}: {text}"
