"""Lists of times and of pupils, as teachers type them in each language."""

import pytest

from clockwidget.language.time_lists import all_times
from clockwidget.teacher.results.columns import ChosenColumns, found_columns
from clockwidget.teacher.results.entries import Line
from clockwidget.teacher.results.lines import read_as_free_text
from tests.support.class_lists import code
from tests.support.tabs import COURSE

TIMES = {
    "1、3:30\n2、4:15\n3、7:45": "3:30 4:15 7:45",
    "1、3:30、4": "1:00 3:30 4:00",
    "（1）3:30\n（2）4:15": "3:30 4:15",
    "8:00～9:30": "8:00 9:30",
    "从8:00到9:00": "8:00 9:00",
    "3：45 4：15": "3:45 4:15",
    "三点 四点半 五点": "3:00 4:30 5:00",
    "3点半。4点。": "3:30 4:00",
    "差五分到三点": "2:55",
    "10- 15": "10:15",
    "viertel ab drei": "3:15",
    "8.30-9.15": "8:30 9:15",
    "8.30 Uhr - 9.15 Uhr": "8:30 9:15",
    "٨:٣٠ ص - ٩:١٥ ص": "8:30 9:15",
    "١- ٣:٤٥": "3:45",
}


@pytest.mark.parametrize("typed", TIMES)
def test_a_list_of_times(typed):
    assert " ".join(each.time.digits() for each in all_times(typed)) == TIMES[typed]


@pytest.mark.parametrize(("name", "gap"), [("王小明", "："), ("李华", ""), ("محمد", "، ")])
def test_a_name_ends_where_its_code_begins(name, gap):
    (entry,) = read_as_free_text(Line("", 1), [name + gap + code("fives", 9)], COURSE)
    assert entry.who.name == name


def test_name_beside_vorname_is_the_family_name():
    rows = [["Müller", first, code("fives", 9)] for first in ("Anna", "Ben")]
    assert found_columns(["Name", "Vorname", "Code"], rows, ChosenColumns(), COURSE).pupil == (0, 1)
