from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clockwidget.core.codes import ALPHABET
from clockwidget.course.lesson import LESSON_NUMBERS
from clockwidget.course.level import Level
from clockwidget.course.result import Result, Score, Stamp
from clockwidget.course.result_codes import read_result, with_code
from clockwidget.course.skill import Star
from clockwidget.learner.learner import Learner
from clockwidget.learner.progress import Progress
from clockwidget.learner.progress_code import ProgressCode
from clockwidget.questions.mistakes import Mistake
from tests.support.tabs import COURSE


def half_past(right, asked=20, helped=0, mistakes=(), **more):
    counts = {"right": right, "asked": asked, "helped": helped}
    return Result(lesson=COURSE["half-past"], mistakes=frozenset(mistakes), **counts, **more)


@st.composite
def results(draw):
    asked = draw(st.integers(8, 45))
    right = draw(st.integers(0, asked))
    result = Result(
        lesson=draw(st.sampled_from(list(COURSE.values()))),
        right=right,
        asked=asked,
        helped=draw(st.integers(0, asked - right)),
        level=draw(st.sampled_from(Level)),
        check=Score(draw(st.integers(max(0, 8 - asked + right), min(right, 8))), 8),
        by_skill=draw(st.tuples(*[st.sampled_from(Star)] * 3)),
        stamp=Stamp(player=draw(st.integers(0, 40)), day=draw(st.integers(0, 30_000))),
    )
    mistakes = draw(st.lists(st.sampled_from(Mistake), max_size=3, unique=True))
    coded = with_code(result, mistakes)
    assert coded.mistakes == set(mistakes)
    return coded


def test_codes_open_for_good():
    mistakes = ("next_hour", "parked_hour_hand")
    assert read_result("R6DM-2300G", COURSE) == half_past(13, 20, 2, mistakes, code="R6DM-2300G")
    assert read_result("T662A-2R3E0E", COURSE) == half_past(
        35, 40, 2, mistakes, level=Level.CHALLENGE, check=Score(7, 8), code="T662A-2R3E0E"
    )
    newest = read_result("WG70-08A3-FBTD-RZVK-400Q", COURSE)
    assert newest.skills == {"half-or-oclock": True, "hour": False, "setting": True}
    assert (newest.stamp.player, newest.mistakes) == (40, {"next_hour", "wrap_at_12"})
    assert read_result("R89M-2700Y", COURSE).mistakes == {
        "to_keeps_the_hour",
        "past_for_to",
        "money_quarter",
    }
    assert read_result("RAFN-2100T", COURSE).mistakes == {"minus_ten"}


def test_lessons_and_their_mistakes_keep_the_places_that_codes_store():
    stored = {
        (1, "numerals"): "look_alikes reversed_digits",
        (2, "counting"): "miscount",
        (3, "number-words"): "look_alikes reversed_digits",
        (4, "hour-hand"): "next_hour wrap_at_12",
        (5, "oclock"): "swapped_hands twelve_as_minutes",
        (6, "half-past"): "next_hour parked_hour_hand wrap_at_12 swapped_hands",
        (7, "fives"): "numeral_as_minutes minutes_as_numeral fives_off_by_one twelve_as_minutes",
        (8, "quarters"): "to_keeps_the_hour past_for_to money_quarter parked_hour_hand",
        (9, "minutes"): "next_hour numeral_as_minutes fives_off_by_one parked_hour_hand wrap_at_12",
        (10, "am-pm"): "day_is_am",
        (11, "elapsed"): "hundred_minute_hour",
        (12, "roman"): "roman_order",
    }
    for (number, slug), mistakes in stored.items():
        assert COURSE[slug].number == number
        assert " ".join(COURSE[slug].mistakes).startswith(mistakes)
    assert max(lesson.number for lesson in COURSE.values()) < LESSON_NUMBERS
    assert len({lesson.number for lesson in COURSE.values()}) == len(COURSE)


@given(results())
def test_a_result_survives_its_code_however_it_is_typed(result):
    code = result.code
    assert len(code.replace("-", "")) == 20
    sloppy = " ".join(code.lower().replace("0", "o").replace("1", "I"))
    assert [read_result(typed, COURSE) for typed in (code, sloppy, code.replace("-", ""))] == [
        result
    ] * 3


@pytest.mark.parametrize("code", ["R6DM2300G", "T662A2R3E0E", "WG7008A3FBTDRZVK400Q"])
def test_any_one_wrong_character_or_swapped_pair_is_caught(code):
    places = range(len(code))
    typos = {code[:i] + c + code[i + 1 :] for i in places for c in ALPHABET}
    typos |= {
        code[:i] + code[j] + code[i + 1 : j] + code[i] + code[j + 1 :]
        for i, j in combinations(places, 2)
    }
    for typo in typos - {code}:
        with pytest.raises(ValueError, match="Check it for a typo"):
            read_result(typo, COURSE)


def test_the_two_kinds_of_code_are_not_confused():
    with pytest.raises(ValueError, match="another kind of code"):
        ProgressCode.parse("R6DM-2300G", COURSE)
    with pytest.raises(ValueError, match="another kind of code"):
        read_result("P520-000X", COURSE)


@pytest.mark.parametrize(("right", "stars"), [(11, 0), (12, 1), (14, 1), (15, 2), (17, 2), (18, 3)])
def test_with_no_skills_stars_begin_at_60_75_and_90_percent(right, stars):
    assert (half_past(right).stars, half_past(right).skills) == (stars, {})


@pytest.mark.parametrize(
    ("stars", "slug"),
    [
        ({}, "numerals"),
        ({"oclock": 1}, "half-past"),
        ({"oclock": 0}, "oclock"),
        (dict.fromkeys(COURSE, 3) | {"fives": 1}, "fives"),
    ],
)
def test_the_suggested_lesson(stars, slug):
    records = Learner(COURSE).with_stars(Progress(counts=frozenset(stars.items())))
    assert Learner(COURSE, records).suggested.slug == slug
