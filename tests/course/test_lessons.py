"""What the shipped lessons ask."""

import json
from collections import Counter

import pytest

from clockwidget import Deal, Game
from clockwidget.course.lesson import Level, planned_items
from clockwidget.hosts.cli import main
from clockwidget.questions.figures.day.model import Moment
from tests.support.pupils import commonest
from tests.support.tabs import COURSE

TIME_LESSONS = (
    "oclock",
    "half-past",
    "fives",
    "quarters",
    "minutes",
    "am-pm",
    "elapsed",
    "past-to",
    "24-hours",
)


def items(slug, seed=7, level=Level.CORE):
    return planned_items(COURSE[slug], level, seed)


def listed(capsys, *arguments):
    assert main(["questions", *arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("slug", "faces"),
    {
        "numerals": "Numeral Heard",
        "counting": "Dots",
        "number-words": "NumberWord",
        "hour-hand": "Analog",
        "oclock": "Analog Digital",
        "half-past": "Analog Digital TimeInWords",
        "fives": "Analog Digital",
        "quarters": "TimeInWords PastTo",
        "minutes": "Analog Digital",
        "am-pm": "Moment",
        "elapsed": "Later",
        "roman": "Roman",
        "build-a-clock": "Numeral",
        "past-to": "PastTo",
        "my-day": "Later",
        "24-hours": "TwentyFourHour",
        "months": "Month",
    }.items(),
)
def test_each_lessons_cards_have_its_own_faces(slug, faces):
    shown = {type(item.question.figure).__name__ for item in items(slug) if item.game}
    assert shown == {*faces.split(), "Star"}


@pytest.mark.parametrize("slug", [slug for slug in COURSE if COURSE[slug].game()])
def test_the_game_is_the_engines_and_the_star_is_shown_first(slug):
    cards = [item for item in items(slug) if item.game]
    turns = Game(Deal.numbered(7, len(cards) // 13), "keep-going").finish().turns
    assert [card.question.right_answer for card in cards] == [turn.target for turn in turns]
    assert any(item.part == "show" and item.question.right_answer == 13 for item in items(slug))


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("slug", TIME_LESSONS)
def test_a_pile_alone_never_scores_in_a_lesson_about_more_than_the_hour(slug, level):
    assert all(item.question.then for item in items(slug, level=level) if item.game and item.scored)


def test_the_last_piles_of_a_single_suit_score_nothing():
    assert [item.scored for item in items("roman") if item.game].count(True) == 9


@pytest.mark.parametrize("slug", ["quarters", "roman", "counting"])
def test_neither_its_place_nor_what_it_shares_tells_the_right_choice(slug):
    questions = [i.question for seed in range(120) for i in items(slug, seed)]
    choosing = [question for question in questions if question.kind == "choose"]
    places = Counter(question.right_answer for question in choosing)
    by_trick = sum(commonest(question.choices) == question.right_answer for question in choosing)
    assert max(*places.values(), by_trick) < 0.38 * len(choosing)


def test_am_pm_has_no_24_hour_time_and_no_meal_by_a_low_sun():
    figures = [
        item.question.figure
        for seed in range(20)
        for item in items("am-pm", seed)
        if item.scored and item.question.kind != "order"
    ]
    assert all(isinstance(figure, Moment) for figure in figures)
    assert not {figure.doing for figure in figures} & {"breakfast", "dinner"}


def test_a_seed_gives_the_same_questions_for_a_whole_class(capsys):
    answers = [question["answer"] for question in listed(capsys, "half-past", "--seed", "7")]
    assert " ".join(answers) == (
        "10:30 3:30 9:00 5:30 11:00 6:30 12:30 7:30 1:30 8:00 4:30 2:00 10:30 12:30 2/4 9:30 "
        "12:30 1:30 7:30 2:00 9:00 3:30 8:30 10:00"
    )


def test_the_questions_command_lists_what_is_scored(capsys):
    questions = listed(capsys, "quarters", "--seed", "7")
    assert [question["part"] for question in questions] == ["play"] * 16 + ["check"] * 8
    assert all(question.keys() == {"part", "prompt", "answer", "choices"} for question in questions)
    offered = [question for question in questions if question["choices"]]
    assert [question["answer"] in question["choices"] for question in offered] == [True, True]
    assert listed(capsys, "roman", "--seed", "7")[0]["answer"] == "10"
    assert listed(capsys, "minutes", "--level", "support") != listed(capsys, "minutes")
    assert main(["questions", "oclock", "--lang", "es"]) == 0
    assert "\n22. [Prueba] " in capsys.readouterr().out
