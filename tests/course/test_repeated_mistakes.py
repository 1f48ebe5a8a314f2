"""Which mistakes a result names, and which questions come back."""

import pytest

from clockwidget.course.result_codes import read_result
from tests.support.mistaken_pupils import MISTAKEN
from tests.support.playing import after, play
from tests.support.tabs import COURSE, Tab

# Each can show the mistake of reading the next hour.
TIMES = [f"{hour}:{minutes}" for minutes in (30, 45) for hour in (1, 2, 3, 4, 7)]


def quiz(questions):
    return Tab(f"lesson=quiz&ask=read&times={','.join(TIMES[:questions])}")


def mistakes(tab):
    return read_result(play(tab).words("result-code"), COURSE).mistakes


def answer(tab, time):
    hour, minutes = time.split(":")
    return tab.do(*(f"key-{key}" for key in (hour, *minutes)), "check")


@pytest.mark.parametrize(
    ("shown", "chances", "is_named"),
    [(1, 2, False), (2, 8, True), (2, 9, False), (3, 12, True), (3, 13, False)],
)
def test_a_mistake_is_named_once_it_shows_twice_and_in_a_quarter_of_its_chances(
    shown, chances, is_named
):
    coming_back = min(shown, 3)
    tab = play(quiz(chances - coming_back), MISTAKEN["next_hour"](), until=after(shown))
    assert mistakes(tab) == ({"next_hour"} if is_named else set())


@pytest.mark.parametrize(
    ("tries", "named"),
    [
        (("{next}:30", "{hour}:06"), "next_hour"),
        (("{hour}:06", "{next}:30"), "numeral_as_minutes"),
        (("9:59", "{next}:30"), "next_hour"),
        (("{next}:30", "9:59"), "next_hour"),
    ],
)
def test_a_question_counts_the_first_mistake_that_it_shows(tries, named):
    tab = quiz(2)
    for hour in (1, 2):
        for time in (*tries, "{hour}:30"):
            answer(tab, time.format(hour=hour, next=hour + 1))
        tab.do("next")
    assert mistakes(tab) == {named}


def test_the_first_three_missed_questions_are_the_ones_that_come_back():
    tab = play(quiz(5), MISTAKEN["next_hour"](), until=after(5))
    for time in TIMES[:3]:
        answer(tab, time).do("next")
    assert "You finished" in tab.status
