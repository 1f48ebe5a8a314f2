import re
from pathlib import Path

import pytest

from clockwidget.drawing.scenes.model import Board, Button, Field, Grid, Link, Words, walk
from clockwidget.language.catalogue import LANGUAGES, catalogue
from tests.support import gallery
from tests.support.questions import every_spec
from tests.support.tabs import COURSE

ENGLISH = catalogue("en").entries
PACKAGE = Path(__file__).parents[2] / "clockwidget"


def placeholders(entry):
    if isinstance(entry, list):
        return [placeholders(item) for item in entry]
    return set(re.findall(r"\{(\w+)\}", entry)) if isinstance(entry, str) else type(entry)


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
def test_every_catalogue_has_the_same_keys_and_placeholders(lang):
    entries = catalogue(lang).entries
    assert entries.keys() == ENGLISH.keys()
    for key in entries:
        # Wording about a question picks from many facts, and the tests of hints fill it in.
        picks_facts = key.startswith(("ask.", "solved.", "method.", "hint.", "time.it_is_q"))
        if not (picks_facts or key.startswith(("reading.", "speech.corrections"))):
            assert placeholders(entries[key]) == placeholders(ENGLISH[key]), key


def test_every_error_has_its_wording_and_no_wording_is_unused():
    source = "".join(file.read_text("utf-8") for file in PACKAGE.rglob("*.py"))
    raised = set(re.findall(r'UserError\(\s*"([\w.]+)"', source))
    assert raised == {key.removeprefix("error.") for key in ENGLISH if key.startswith("error.")}


def test_every_lesson_is_written_in_spanish_too():
    for lesson in COURSE.values():
        examples = (spec.words for spec in every_spec(lesson.slug, "core") if spec.words)
        for text in (lesson.title, *examples, *(skill.at_home for skill in lesson.skills)):
            assert text.in_language("es") != text.in_language("en")


def test_no_spanish_screen_or_speech_has_english_in_it():
    english = re.compile(
        r"\b(the|is|it|of|and|to|past|half|quarter|o'clock|tap|hand|hour|minutes|one|two|three|"
        r"four|five|six|seven|eight|nine|twelve|card|game|next|king|star)\b",
        re.IGNORECASE,
    )
    for name in gallery.screens():
        for text in wording(gallery.screen(name, "es").scene()):
            assert not english.search(text), f"{name}: {text}"
