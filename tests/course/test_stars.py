"""Whether each star means its skill, over a few seeds. benchmarks/pupils.py runs 200."""

import pytest

from clockwidget.course.checking import SkillCheck
from clockwidget.course.level import Level
from tests.support.mistaken_pupils import MISTAKEN, EveryOtherTime
from tests.support.partial_pupils import HARD_CASES, NEEDS, Lacks, stands_on
from tests.support.pupils import SlipsOnAQuestion, SlowToStart, TakesEveryHint, run_of
from tests.support.tabs import COURSE
from tests.support.trials import questions_in
from tests.support.unskilled_pupils import skills_lacked, unskilled

SEEDS = (1, 7)
SKILLS = [(slug, skill.name) for slug, lesson in COURSE.items() for skill in lesson.skills]


def result(slug, pupil=None, seed=7, **start):
    return run_of(COURSE[slug], pupil, seed, **start).result()


class NeverWrongAfterAHint(TakesEveryHint):
    def wrong(self, step, right):
        return right


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("slug", COURSE)
def test_a_pupil_who_is_always_right_has_three_stars_within_thirty_questions(slug, level):
    for seed in SEEDS:
        run = run_of(COURSE[slug], seed=seed, level=level)
        assert (run.result().right, run.result().stars) == (run.result().asked, 3)
        assert questions_in(run) <= 30


@pytest.mark.parametrize(("slug", "skill"), SKILLS)
def test_a_pupil_who_lacks_a_skill_loses_its_star_and_keeps_the_others(slug, skill):
    earned = result(slug, Lacks(7, NEEDS[slug][skill], luck_is=0)).skills
    apart = [name for name in earned if name != skill and not stands_on(COURSE[slug], name, skill)]
    assert not earned[skill]
    assert [name for name in apart if not earned[name]] == []


@pytest.mark.parametrize("case", HARD_CASES, ids=lambda case: f"{case[0]}, {case[2]}")
def test_a_skills_hard_cases_are_in_every_check(case):
    slug, skill, _, is_hard, _ = case
    assert not any(result(slug, Lacks(n, is_hard, luck_is=0), n).skills[skill] for n in SEEDS)


def test_guesses_and_tricks_seldom_earn_a_star():
    earned = []
    for slug, lesson in COURSE.items():
        for kind in unskilled(slug):
            skills = result(slug, kind(slug, slug)).skills
            earned += [skills[name] for name in skills_lacked(kind, lesson)]
    assert sum(earned) <= 0.02 * len(earned)


@pytest.mark.parametrize("kind", [SlipsOnAQuestion, TakesEveryHint])
def test_a_pupil_who_slips_earns_most_stars_and_is_not_accused(kind):
    results = [result(slug, kind(f"{slug} {seed}"), seed) for slug in COURSE for seed in SEEDS]
    assert sum(each.stars for each in results) >= 0.9 * 3 * len(results)
    assert sum(bool(each.mistakes) for each in results) <= 0.1 * len(results)


@pytest.mark.parametrize("kind", [SlowToStart, NeverWrongAfterAHint])
@pytest.mark.parametrize("slug", COURSE)
def test_help_and_misses_before_the_check_cost_no_star(slug, kind):
    assert result(slug, kind()).stars == 3


@pytest.mark.parametrize(
    ("slug", "mistake"), [(slug, m) for slug, lesson in COURSE.items() for m in lesson.mistakes]
)
def test_a_mistake_is_reported_even_if_it_is_made_on_half_of_its_chances(slug, mistake):
    assert mistake in result(slug, MISTAKEN[mistake](7)).mistakes
    assert mistake in result(slug, EveryOtherTime(7, MISTAKEN[mistake])).mistakes


@pytest.mark.parametrize(
    ("slug", "mistake", "lost"),
    [
        ("fives", "next_hour", "late-hour"),
        ("fives", "parked_hour_hand", "setting"),
        ("half-past", "wrap_at_12", "hour"),
        ("elapsed", "earlier_for_later", "earlier"),
    ],
)
def test_one_mistake_costs_the_one_star_that_it_is_about(slug, mistake, lost):
    assert [skill.name for skill in result(slug, MISTAKEN[mistake]()).missing] == [lost]


def test_a_lesson_reports_a_mistake_that_it_does_not_list():
    assert "parked_hour_hand" not in COURSE["past-to"].mistakes
    assert "parked_hour_hand" in result("past-to", MISTAKEN["parked_hour_hand"]()).mistakes


@pytest.mark.parametrize(
    ("answers", "passes"),
    [("RRR", True), ("wRRRR", True), ("wwRRRRR", True), ("RRwRwRR", True), ("wRRwRw", False)],
)
def test_a_missed_case_is_owed_twice_and_a_third_miss_ends_the_check(answers, passes):
    check = SkillCheck(("one", "two", "three"))
    for answer in answers:
        check = check.after(check.owed[0], rightly=answer == "R", room=10)
    assert (check.owed, check.has_passed) == ((), passes)
