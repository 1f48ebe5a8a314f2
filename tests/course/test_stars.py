"""Whether the stars mean it, over a few seeds. benchmarks/pupils.py runs 200 at every level."""

import pytest

from clockwidget.course.lesson import Level
from clockwidget.course.run import Run
from clockwidget.questions.attempt import Help, Outcome
from tests.support.mistaken_pupils import MISTAKEN
from tests.support.pupils import Expert, Slipper, finished_run
from tests.support.tabs import COURSE
from tests.support.unskilled_pupils import unskilled

SEEDS = (1, 7, 21)


def result(slug, seed, pupil, level=Level.CORE):
    return finished_run(Run(COURSE[slug], level, seed), pupil).result()


def with_outcomes(slug, outcome_for):
    run = Run(COURSE[slug], Level.CORE, 7)
    while not run.finished:
        run = run.advanced(outcome_for(run))
    return run


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("slug", COURSE)
def test_a_pupil_with_the_skill_gets_everything_right(slug, level):
    for seed in SEEDS:
        earned = result(slug, seed, Expert(), level)
        assert (earned.right, earned.stars, earned.check) == (earned.asked, 3, (8, 8))


@pytest.mark.parametrize("slug", COURSE)
def test_no_guess_and_no_trick_earns_a_star(slug):
    for kind in unskilled(slug):
        assert [result(slug, seed, kind(seed, slug)).stars for seed in SEEDS] == [0, 0, 0], kind


def test_a_pupil_who_slips_mostly_earns_two_stars_and_is_not_accused():
    results = [
        result(slug, seed, Slipper(f"{slug} {seed}")) for slug in COURSE for seed in range(6)
    ]
    assert sum(each.stars >= 2 for each in results) >= 0.8 * len(results)
    assert sum(bool(each.mistakes) for each in results) <= 0.1 * len(results)


@pytest.mark.parametrize(
    ("slug", "mistake"), [(slug, m) for slug, lesson in COURSE.items() for m in lesson.mistakes]
)
def test_a_listed_mistake_is_reported(slug, mistake):
    for seed in SEEDS:
        assert mistake in result(slug, seed, MISTAKEN[mistake](seed)).mistakes


@pytest.mark.parametrize(("missed", "stars"), [(0, 3), (2, 3), (3, 0), (8, 0)])
def test_the_check_gates_the_stars(missed, stars):
    def outcome(run):
        return Outcome(
            Help.TRY_AGAIN if len(run.items) - len(run.outcomes) <= missed else Help.NONE
        )

    assert with_outcomes("minutes", outcome).result().stars == stars


def test_a_question_counts_as_helped_from_its_first_hint():
    helps = {17: Help.TRY_AGAIN, 18: Help.HINT, 5: Help.DEMONSTRATION}
    run = with_outcomes("half-past", lambda run: Outcome(helps.get(len(run.outcomes), Help.NONE)))
    assert (run.result().asked - run.result().right, run.result().helped) == (3, 2)


def test_up_to_three_missed_items_come_back_unscored_before_the_check():
    run = with_outcomes("oclock", lambda run: Outcome(Help(run.part == "play")))
    assert [item.returned for item in run.items[-12:-7]] == [False, True, True, True, False]
    assert run.result().asked == 22


def test_supports_fade_after_a_streak_come_back_with_a_miss_and_are_never_in_the_check():
    run, shown = Run(COURSE["fives"], Level.CORE, 7), []
    while not run.finished:
        shown.append(bool(run.supports(Outcome())))
        assert bool(run.supports(Outcome(Help.TRY_AGAIN))) == (run.part != "check")
        run = run.advanced(Outcome())
    assert shown == [True] * 8 + [False] * 19
