"""Whatever comes in, each parser gives a value or a ValueError.

For a longer search: pytest tests/test_parsers.py --hypothesis-profile thorough
"""

import json
from contextlib import suppress

import pytest
from clockwidget.activities.base import Visit
from clockwidget.activities.start.state import Start
from clockwidget.lessons.progress import Progress
from clockwidget.lessons.result import Result
from clockwidget.widgets.messages import read_message
from hypothesis import given
from hypothesis import strategies as st

from clockwidget import Deal, Time
from clockwidget.language.catalogue import catalogue
from clockwidget.teacher import links
from clockwidget.teacher.options import LinkOptions
from clockwidget.teacher.results import ClassResults
from clockwidget.teacher.spreadsheets import decoded
from tests.activities.test_start import VERSION_1

WORDS = {
    Deal.of: "W 42 - 2 9 AH 10♦ KS , #",
    Time.parse: "3 12 60 ٣ ² : . pm am quarter half past to menos y noon midnight at night oh",
    Result.parse: "R6JM - 2000G 0 U ß",
    Progress.parse: "P520 - 000X Z",
    LinkOptions.parse: "lesson seed deal lang sound cls = & % roman 7 ٣ es off W",
    links.Repository.parse: "https:// github.com / : @ a b .git tree ? ..",
    lambda text: links.hub_link(LinkOptions(), text): "http:// hub [ ] : / @ 80 x %",
    ClassResults.read: 'Name Code , ; \t " \n \r R6JM-2000G R6 é =',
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


@pytest.mark.parametrize("parse", WORDS, ids=lambda parse: parse.__qualname__)
@given(data=st.data())
def test_text(parse, data):
    pieces = st.sampled_from([*WORDS[parse].split(" "), " "]) | st.text(max_size=3)
    try:
        assert parse("".join(data.draw(st.lists(pieces, max_size=12)))) is not None
    except ValueError as error:
        assert type(error) is ValueError
        assert str(error)[0].isalpha() or "code" in str(error)
        assert "invalid literal" not in str(error)


@given(st.binary(max_size=200))
def test_class_list_bytes(content):
    with suppress(ValueError):
        results = ClassResults.read(decoded(content))
        assert results.report(catalogue("en")).encode()


@given(st.sampled_from(list(VERSION_1)), json_values, st.data())
def test_damaged_storage_breaks_nothing(name, damage, data):
    saved = json.loads(VERSION_1[name])
    if isinstance(saved, dict) and data.draw(st.booleans()):
        damage = saved | {data.draw(st.sampled_from(list(saved))): damage}
    text = json.dumps(damage)
    records = VERSION_1 | {name: data.draw(st.sampled_from([text, text[:-1]]))}
    for query in ("", "lesson=play"):
        start = Start().visited(Visit(records, query))
        assert start.scene().status
        assert start.progress.earned == {("counting", 2)}


FIELDS = "type id voices stored query reloaded density target dropped degrees text now scene"


@given(
    st.sampled_from(["hello", "gesture"]),
    st.dictionaries(st.sampled_from(FIELDS.split()), json_values, max_size=2),
)
def test_messages_from_the_browser(kind, changes):
    with suppress(ValueError):
        assert read_message({"type": kind, "id": "a", "target": "card", "scene": 1} | changes)
