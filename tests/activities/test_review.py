from clockwidget.learner.review import QUESTIONS
from tests.support.mistaken_pupils import MISTAKEN
from tests.support.partial_pupils import NEEDS
from tests.support.playing import give, play
from tests.support.pupils import AlwaysWrong, Expert
from tests.support.tabs import Device, Tab


def finished(*slugs, pupil=None):
    device = Device()
    for slug in slugs:
        play(Tab(f"lesson={slug}&seed=7", device), pupil)
    return device


def beckons(device):
    return "due" in Tab("lesson=start", device).controls["open-review"].style


def days_until_it_beckons(device):
    for days in range(100):
        if beckons(device):
            return days
        device.today += 1
    return None


def review(device):
    return Tab("lesson=review", device)


def mistakes(device):
    return set(Tab("", device).session.context.learner.mistakes.right_since)


class MissesSettingTheHands(Expert):
    def answer(self, step):
        return (AlwaysWrong() if step.kind == "set" else Expert()).answer(step)


def test_with_no_finished_lesson_it_leads_to_one():
    assert not beckons(Device())
    assert review(Device()).do("next-lesson").session.opened == "numerals"


def test_the_gaps_grow_and_a_miss_brings_it_back_the_next_day():
    device, gaps = finished("oclock"), []
    for pupil in [None] * 6 + [AlwaysWrong(), None]:
        gaps.append(days_until_it_beckons(device))
        play(review(device), pupil)
    assert gaps == [1, 3, 7, 14, 30, 60, 60, 1]


def test_an_early_review_does_not_put_the_next_one_off():
    device = finished("oclock")
    play(review(device))
    assert days_until_it_beckons(device) == 1


def test_it_mixes_the_skills_that_were_shown_and_begins_with_what_was_missed():
    device = finished("roman")
    play(Tab("lesson=oclock&seed=7", device), MissesSettingTheHands())
    device.today += 1
    first = review(device)
    missed = first.state.review.pick.skill
    play(give(first, AlwaysWrong()))
    device.today += 5
    tab = review(device)
    assert tab.state.review.pick.skill is missed
    picks = tab.state.review.picks
    assert len(set(picks)) == QUESTIONS
    assert {pick.skill.name for pick in picks} == {"which-hand", "reading", *NEEDS["roman"]}


def test_a_mistake_stays_while_it_shows_and_leaves_once_it_stops():
    device = finished("half-past")
    play(Tab("lesson=half-past&seed=8", device), MISTAKEN["next_hour"]())
    for pupil, stays in ((MISTAKEN["next_hour"](), True), (None, False)):
        for _ in range(2):
            device.today += 1
            play(review(device), pupil)
        assert ("next_hour" in mistakes(device)) == stays


def test_a_reload_goes_on_and_the_next_day_begins_afresh():
    tab = review(finished("roman"))
    play(tab, until=lambda state: len(state.review.outcomes) == 3)
    give(tab, AlwaysWrong())
    before = tab.state.attempt
    assert (tab.reload().state.attempt.question, tab.state.attempt.help_needed) == (
        before.question,
        before.help_needed,
    )
    tab.device.today += 1
    assert review(tab.device).state.review.outcomes == ()


def test_a_date_that_was_years_ahead_holds_nothing_back():
    device = finished("roman")
    device.today -= 1000
    assert beckons(device)


def test_stars_from_before_there_was_a_review_are_due_one():
    device = Device({"1.stars.roman.3": "true"})
    assert beckons(device)
    assert not beckons(play(review(device)).device)


def test_playing_a_lesson_again_counts_as_its_review():
    device = finished("oclock")
    device.today += 1
    assert days_until_it_beckons(play(Tab("lesson=oclock", device)).device) == 3
