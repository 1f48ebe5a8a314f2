from itertools import combinations

import pytest
from clockwidget.lessons.codes import ALPHABET
from clockwidget.lessons.course import COURSE
from clockwidget.lessons.diagnosis import Mistake
from clockwidget.lessons.progress import Progress
from clockwidget.lessons.result import Result
from hypothesis import given
from hypothesis import strategies as st

HALF_PAST = COURSE["half-past"]


@st.composite
def results(draw):
    unit, asked = draw(st.sampled_from(list(COURSE.values()))), draw(st.integers(1, 31))
    right = draw(st.integers(0, asked))
    mistakes = draw(st.frozensets(st.sampled_from(unit.mistakes)))
    return Result(unit, right, asked, draw(st.integers(0, asked - right)), mistakes)


def test_version_1_codes_open_for_good():
    mistakes = frozenset({Mistake.NEXT_HOUR, Mistake.PARKED_HOUR_HAND})
    assert Result.parse("R6DM-2300G") == Result(HALF_PAST, 13, 20, 2, mistakes)
    assert Progress.parse("P520-000X").earned == {
        ("numerals", 3),
        ("counting", 2),
        ("number-words", 1),
    }


def test_lessons_and_their_mistakes_keep_the_places_that_codes_store():
    stored = {
        (1, "numerals"): "look_alikes reversed_digits",
        (2, "counting"): "miscount",
        (3, "number-words"): "look_alikes reversed_digits",
        (4, "hour-hand"): "next_hour wrap_at_12",
        (5, "oclock"): "swapped_hands twelve_as_minutes",
        (6, "half-past"): "next_hour parked_hour_hand wrap_at_12 swapped_hands",
        (7, "fives"): "numeral_as_minutes minutes_as_numeral fives_off_by_one twelve_as_minutes",
        (8, "quarters"): "to_keeps_the_hour past_for_to money_quarter next_hour",
        (9, "minutes"): "next_hour numeral_as_minutes fives_off_by_one parked_hour_hand wrap_at_12",
        (10, "am-pm"): "minus_ten",
        (11, "elapsed"): "hundred_minute_hour",
        (12, "roman"): "roman_order",
    }
    for (number, slug), mistakes in stored.items():
        assert COURSE[slug].number == number
        assert " ".join(COURSE[slug].mistakes).startswith(mistakes)
    assert len({unit.number for unit in COURSE.values()}) == len(COURSE)


@given(results())
def test_a_result_survives_its_code_however_it_is_typed(result):
    code = result.code
    assert len(code) <= 10
    sloppy = " ".join(code.lower().replace("0", "o").replace("1", "I"))
    assert (
        Result.parse(code) == Result.parse(sloppy) == Result.parse(code.replace("-", "")) == result
    )


@given(st.dictionaries(st.sampled_from(list(COURSE)), st.integers(0, 3)))
def test_progress_survives_its_code(stars):
    progress = Progress(frozenset(stars.items()))
    assert Progress.parse(progress.code.lower()) == progress


def test_any_one_wrong_character_or_swapped_pair_is_caught():
    code = "R6DM2300G"
    typos = {code[:i] + c + code[i + 1 :] for i in range(9) for c in ALPHABET}
    typos |= {
        code[:i] + code[j] + code[i + 1 : j] + code[i] + code[j + 1 :]
        for i, j in combinations(range(9), 2)
    }
    for typo in typos - {code}:
        with pytest.raises(ValueError, match="mistyped"):
            Result.parse(typo)


def test_the_two_kinds_of_code_are_not_confused():
    with pytest.raises(ValueError, match="another kind of code"):
        Progress.parse("R6DM-2300G")
    with pytest.raises(ValueError, match="8 letters and digits instead of 9"):
        Result.parse("P520-000X")


@pytest.mark.parametrize(("right", "stars"), [(11, 0), (12, 1), (14, 1), (15, 2), (17, 2), (18, 3)])
def test_stars_begin_at_60_75_and_90_percent(right, stars):
    assert Result(HALF_PAST, right, 20, 0, frozenset()).stars == stars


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
    assert Progress(frozenset(stars.items())).suggested.slug == slug
