"""Whatever comes in, each parser gives a value or an error for people.

For a longer search: pytest tests/test_parsers.py --hypothesis-profile thorough
"""

import json
import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clockwidget import Deal, Time
from clockwidget.core.errors import UserError
from clockwidget.course.level import Level
from clockwidget.course.listing import listed_questions
from clockwidget.course.own_lessons import OwnLesson
from clockwidget.course.result_codes import read_result
from clockwidget.course.shipped import LESSONS
from clockwidget.language.catalogue import LANGUAGES, catalogue
from clockwidget.learner.progress_code import ProgressCode
from clockwidget.links import addresses
from clockwidget.links.hand_in import HandIn
from clockwidget.links.options import LinkOptions
from clockwidget.presenter.messages import read_message
from clockwidget.teacher.results.class_list import ClassList
from clockwidget.teacher.results.reading import Reading
from clockwidget.teacher.results.report import report
from tests.released.test_storage import STORED
from tests.support.class_lists import read
from tests.support.playing import after, play
from tests.support.tabs import COURSE, Device, Tab

# Each parser, some text that it must accept, and the pieces that other text is made of.
PARSERS = {
    "deal": (Deal.of, "W42-2", "W 42 - 2 9 AH 10♦ KS , #"),
    "time": (
        Time.parse,
        "3:45",
        "3 12 60 ٣ ² : . pm am quarter half past to menos y noon midnight at night oh",
    ),
    "result": (lambda text: read_result(text, COURSE), "R6JM-2000G", "R6JM - 2000G T 0 U ß"),
    "progress": (
        lambda text: ProgressCode.parse(text, COURSE),
        "P520-000X",
        "P520 - 000X Z KDC0 KPR6 3074",
    ),
    "link": (
        lambda text: LinkOptions.parse(text, COURSE, COURSE),
        "seed=7",
        "lesson seed deal lang level class player faces = & % roman 7 ٣ es W",
    ),
    "repository": (
        addresses.Repository.parse,
        "a/b",
        "https:// github.com / : @ a b .git tree ? ..",
    ),
    "hub": (
        lambda text: addresses.hub_link(LinkOptions(), text),
        "hub",
        "http:// hub [ ] : / @ 80 x %",
    ),
    "hand in": (
        HandIn.parse,
        "https://docs.google.com/forms/d/x/viewform?entry.1=CODE",
        "https:// docs.google.com /forms/d/x/viewform ? & entry.1= CODE [ @ %",
    ),
    "class list": (
        read,
        "A",
        'Name Code , ; \t " \n \r R6JM-2000G R6 é =',
    ),
}
json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
    | st.sampled_from(["play", "watch", "7"]),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=8,
)


@pytest.mark.parametrize("name", PARSERS)
@given(data=st.data())
def test_text(name, data):
    parse, good, words = PARSERS[name]
    assert parse(good)
    pieces = st.sampled_from([*words.split(" "), " "]) | st.text(max_size=3)
    try:
        parse("".join(data.draw(st.lists(pieces, max_size=12))))
    except UserError as error:
        assert all(error.words(lang) for lang in LANGUAGES)


@given(st.text(st.characters(codec="utf-8", exclude_characters='"'), max_size=100))
def test_a_good_line_of_a_class_list_is_read_whatever_follows_it(noise):
    listed = ClassList.read(f"Sam R6JM-2000G\n{noise}", COURSE)
    assert listed.entries[0].parsed.code == "R6JM-2000G"
    assert report(Reading.of([listed], COURSE, catalogue("en"), 20_000), "mistake").encode()


@given(st.sampled_from(sorted(LESSONS.glob("*.toml"))), st.data())
def test_a_damaged_lesson_file_is_refused_or_else_can_be_planned(tmp_path_factory, shipped, data):
    text, file = shipped.read_text("utf-8"), tmp_path_factory.getbasetemp() / "damaged.toml"
    value = data.draw(st.sampled_from(list(re.finditer(r'(?<== )("[^"]*"|\d+|\[[^][]*\])', text))))
    damage = data.draw(
        st.sampled_from(
            ["0", "13", "1.5", "true", "[]", "[[1]]", "{}", '""', '"star"', '"clock"', '"set"']
        )
    )
    file.write_text(text[: value.start()] + damage + text[value.end() :], "utf-8")
    try:
        lesson = OwnLesson.from_file(file).lesson
    except UserError as error:
        assert str(error).startswith("damaged.toml: ")
    else:
        assert listed_questions(lesson, Level.CORE, 1, catalogue("en"))


def _saved_records():
    records = play(Tab("lesson=fives&seed=7"), until=after(6)).do("hint").device.stored
    for name in ("mid-game-with-a-hint", "free-game-holding-a-card"):
        records |= {
            key.removeprefix("clockwidget."): text for key, text in STORED[name]["records"].items()
        }
    return records | {"1.stars.counting.2": "true", "1.latest-result": '"R6DM-2300G"'}


SAVED = _saved_records()


@given(st.sampled_from(list(SAVED)), json_values, st.data())
def test_damaged_storage_breaks_nothing(name, damage, data):
    saved = json.loads(SAVED[name])
    if isinstance(saved, dict) and data.draw(st.booleans()):
        damage = saved | {data.draw(st.sampled_from(list(saved))): damage}
    text = json.dumps(damage)
    records = SAVED | {name: data.draw(st.sampled_from([text, text[:-1]]))}
    for query in ("", "lesson=play&mode=place", "lesson=fives", "lesson=half-past"):
        assert Tab(query, Device(dict(records))).stars == {("counting", 2)}


FIELDS = (
    "type id voices stored unsaved query reloaded density target dropped degrees text now scene"
)


@given(
    st.sampled_from(["hello", "gesture", "storage"]),
    st.dictionaries(st.sampled_from(FIELDS.split()), json_values, max_size=2),
)
def test_a_message_is_read_truly_or_refused(kind, changes):
    good = {"type": kind, "id": "a", "target": "card", "scene": 1}
    assert read_message(good | {"unknown": changes}).id == "a"
    with suppress(ValueError):
        assert read_message(good | changes).id == changes.get("id", "a")
