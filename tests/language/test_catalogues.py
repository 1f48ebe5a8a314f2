import re

import pytest
from clockwidget.lessons.course import COURSE

from clockwidget.language.catalogue import LANGUAGES, catalogue
from clockwidget.ui.scene import Board, Button, Field, Grid, Link, Words, walk
from tests.support import gallery

ENGLISH = catalogue("en").entries


def placeholders(entry):
    if isinstance(entry, list):
        return [placeholders(item) for item in entry]
    return set(re.findall(r"\{(\w+)\}", entry)) if isinstance(entry, str) else type(entry)


def wording(scene):
    yield from (scene.status, scene.speech)
    for node in (node for root in (scene.page, scene.sheet) if root for node in walk(root)):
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
        if not key.startswith("reading."):
            assert placeholders(entries[key]) == placeholders(ENGLISH[key]), key


def test_each_lesson_has_a_title_and_words_for_each_example():
    for slug, unit in COURSE.items():
        assert ENGLISH[f"lesson.{slug}.title"]
        assert len(ENGLISH[f"lesson.{slug}.show"]) == len(unit.examples)


def test_no_spanish_screen_or_speech_has_english_in_it():
    english = re.compile(
        r"\b(the|is|it|of|and|to|past|half|quarter|o'clock|tap|hand|hour|minutes|one|two|three|"
        r"four|five|six|seven|eight|nine|twelve|card|game|next|king|star)\b",
        re.IGNORECASE,
    )
    for name in gallery.screens():
        for text in wording(gallery.screen(name, "es").scene()):
            assert not english.search(text), f"{name}: {text}"
