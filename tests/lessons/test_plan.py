import hashlib
from collections import Counter

import pytest
from clockwidget.lessons.course import COURSE
from clockwidget.lessons.diagnosis import diagnose
from clockwidget.lessons.plan import plan
from clockwidget.lessons.questions import Task


@pytest.mark.parametrize("unit", COURSE.values(), ids=COURSE)
def test_every_seed_gives_a_sound_lesson(unit):
    for seed in range(12):
        planned = plan(unit, seed)
        cards = [item for item in planned.play if item.game]
        assert len(cards) == 13 * unit.suits
        assert all(item.question.figure.pile == item.game.next_card.rank for item in cards)
        assert len(planned.examples) in (2, 3)
        assert len(planned.checks) == 5
        assert sum(item.scored for item in planned.play + planned.checks) < 32, "A code holds 31"
        for question in (item.question for item in planned.play + planned.checks):
            answers = [choice.answer for choice in question.choices]
            if answers:
                assert (
                    len(set(answers))
                    == len(answers)
                    == (2 if question.task is Task.HALF_DAY else 4)
                )
                assert sum(map(question.is_right, answers)) == 1


def test_wrong_choices_are_known_mistakes_and_the_right_one_moves_about():
    questions = [plan(COURSE["half-past"], seed).checks[0].question for seed in range(80)]
    places = Counter([c.answer for c in q.choices].index(q.right_answer) for q in questions)
    assert min(places[place] for place in range(4)) >= 10
    for question in questions:
        assert sum(bool(diagnose(question, choice.answer)) for choice in question.choices) >= 2


def test_a_seed_means_the_same_lesson_for_good():
    """Links and saved places depend on it. A new lesson adds a line here, and none may change."""

    def fingerprint(unit):
        planned = plan(unit, 7)
        asked = [
            (str(q.task), q.figure.pile, str(q.time), len(q.choices), str(q.right_answer))
            for q in (item.question for item in planned.play + planned.checks)
        ]
        return hashlib.sha256(repr(asked).encode()).hexdigest()[:8]

    pinned = {
        "numerals": "b154bae7",
        "counting": "5752931c",
        "number-words": "eca7a730",
        "hour-hand": "f2eacdab",
        "oclock": "e94b8302",
        "half-past": "f1f57247",
        "fives": "f389e1cc",
        "quarters": "d47ffe4c",
        "minutes": "77ccac51",
        "am-pm": "7c383ab0",
        "elapsed": "b536523f",
        "roman": "e723a556",
    }
    assert {slug: fingerprint(COURSE[slug]) for slug in pinned} == pinned
