from itertools import cycle

import pytest

from clockwidget.course.result import Result
from clockwidget.drawing.scenes.model import Button, walk
from clockwidget.drawing.shapes import Label
from clockwidget.questions.attempt import Help
from tests.support.mistaken_pupils import MISTAKEN
from tests.support.playing import after, at, give, play
from tests.support.pupils import AlwaysWrong
from tests.support.tabs import COURSE, Device, Tab


def sprites(tab):
    return {sprite.name: sprite for board in tab.scene.boards() for sprite in board.sprites}


def labels(shapes):
    for shape in shapes:
        yield from (
            [shape.text] if isinstance(shape, Label) else labels(getattr(shape, "shapes", ()))
        )


def follow_the_finger(tab):
    """A child who can't read or hear does only what is pointed at."""
    for _ in range(60):
        if tab.state.run.part != "show":
            return
        controls = tab.controls.items()
        pointed = [
            n
            for n, c in controls
            if getattr(c, "current", 0) or "pointed" in getattr(c, "style", "")
        ]
        if pointed or "next" in tab.controls:
            tab.do((pointed or ["next"])[0])
        else:
            assert "pointer" in sprites(tab)
            give(tab)
    raise AssertionError("The finger led nowhere")


@pytest.mark.parametrize(("slug", "level"), [*zip(COURSE, cycle(["support", "core", "challenge"]))])
def test_a_lesson_is_finished_with_three_stars(slug, level):
    tab = play(Tab(f"lesson={slug}&seed=3&level={level}"))
    result = Result.parse(tab.words("result-code"), COURSE)
    assert (result.stars, result.level, result.check) == (3, level, (8, 8))
    assert tab.stars == {(slug, 3)}


@pytest.mark.parametrize("slug", COURSE)
def test_every_example_moves_and_can_be_done_by_following_the_finger(slug):
    tab = Tab.at_lesson(slug)
    while tab.state.run.part == "show":
        assert tab.scene.motions
        assert tab.do("replay").scene.motions
        tab.do("skip")
    follow_the_finger(tab := Tab.at_lesson(slug))
    assert all(outcome.first_try for outcome in tab.state.run.outcomes)
    assert ("star-mark" in sprites(tab)) == bool(COURSE[slug].game())


@pytest.mark.parametrize("slug", COURSE)
def test_a_child_who_gets_everything_wrong_still_finishes_and_is_celebrated(slug):
    tab = play(Tab(f"lesson={slug}&seed=7"), AlwaysWrong())
    assert tab.stars == {(slug, 0)}
    assert "You finished! Hooray!" in tab.status
    assert any(motion.sprite.startswith("confetti") for motion in tab.scene.motions)


@pytest.mark.parametrize(
    ("level", "ladder"),
    [("core", [1, 2, 3, 4]), ("support", [2, 3, 4, 4])],
)
def test_help_grows_with_each_miss_until_the_answer_is_put_in_place(level, ladder):
    tab = play(Tab.at_lesson("half-past", level=level), until=at("play", "set"))
    assert [give(tab, AlwaysWrong()).state.attempt.help for _ in ladder] == ladder
    done = len(tab.state.run.outcomes)
    assert tab.do("check").state.run.outcomes[done].help is Help.GUIDED


def test_a_card_flies_home_only_once_its_minutes_are_given():
    tab = play(Tab.at_lesson("half-past"), until=at("play"))
    assert give(tab).status.endswith("Now the minutes.")
    assert tab.state.run.item.game.turns == ()
    assert "flying" in {motion.sprite for motion in give(tab).scene.motions}
    assert len(tab.state.run.item.game.turns) == 1


@pytest.mark.parametrize("kind", ["set", "read"])
def test_an_untouched_answer_cannot_be_given_and_the_check_has_no_hint(kind):
    assert (
        not {"check", "hint", "skip"}
        & play(Tab.at_lesson("fives"), until=at("check", kind)).controls.keys()
    )


def test_after_a_wrong_check_the_childs_own_hands_move_to_the_right_place():
    tab = play(Tab.at_lesson("half-past"), until=at("check", "set"))
    time, start = tab.state.attempt.step.figure.time, sprites(tab)["minute-hand"].pose.angle
    tab.do("hour-forward", "check")
    assert tab.status.startswith("Good try. Here it is.")
    assert sprites(tab)["hour-hand"].pose.angle == time.hour_angle
    (motion,) = (motion for motion in tab.scene.motions if motion.sprite == "minute-hand")
    assert [pose.angle % 360 for _, pose in motion.frames] == [start, time.minute_angle]


def test_the_method_shown_for_elapsed_time_works_in_the_check():
    tab = play(Tab.at_lesson("elapsed"), until=at("check", "set"))
    minutes = tab.state.attempt.step.figure.minutes
    assert f"Move the clock on {minutes} minutes" in tab.status
    assert tab.do("minute-hand", degrees=6 * minutes).do("check").state.attempt.outcome.first_try


def test_with_no_voice_a_card_of_words_has_its_hour_in_digits():
    tab = play(Tab.at_lesson("quarters"), until=at("play"))
    assert any(text.isdigit() for text in labels(sprites(tab)["card-in-hand"].picture.shapes))


def test_a_heard_number_is_shown_only_where_there_is_no_voice():
    def card(voices):
        tab = play(
            Tab.at_lesson("numerals", device=Device(voices=voices)), until=at("check", "number")
        )
        return list(labels(sprites(tab)["card-in-hand"].picture.shapes)), tab.scene.speech

    assert card(("en",))[0] == []
    assert card(("es",))[0] != []


def test_a_reload_keeps_the_step_the_help_and_what_was_crossed_out():
    tab = give(play(Tab("lesson=quarters&seed=7"), until=at("play", "choose")), AlwaysWrong())
    offered = tab.controls.keys()
    assert len([name for name in offered if name.startswith("choice")]) == 3
    assert tab.reload().controls.keys() == offered
    tab = give(
        play(Tab("lesson=fives&seed=7"), until=at("play", "read")), MISTAKEN["numeral_as_minutes"]()
    )
    hint = tab.do("hint").words("hint")
    assert tab.reload().words("hint") == hint


def test_a_reload_cannot_take_back_a_wrong_check():
    tab = play(Tab("lesson=roman&seed=7"), until=at("check"))
    assert play(give(tab, AlwaysWrong()).reload()).state.run.result().check == (7, 8)


@pytest.mark.parametrize(
    ("slug", "pupil", "suggested"),
    [
        ("half-past", MISTAKEN["next_hour"](), "hour-hand"),
        ("minutes", MISTAKEN["numeral_as_minutes"](), "fives"),
        ("quarters", MISTAKEN["money_quarter"](), "quarters"),
        ("half-past", None, "fives"),
        ("number-words", None, "build-a-clock"),
        ("roman", None, "my-day"),
        ("numbers-to-60", MISTAKEN["ones_first"](), "numbers-to-60"),
        ("time-stories", MISTAKEN["hundred_minute_hour"](), "elapsed"),
    ],
)
def test_a_weak_result_points_to_the_lesson_that_its_mistakes_need(slug, pupil, suggested):
    tab = play(Tab(f"lesson={slug}&seed=7"), pupil)
    onward = tab.controls.get("next-lesson")
    assert (onward.action.lesson.slug if onward else slug) == suggested
    assert "suggested" in tab.do("home").controls[f"open-{suggested}"].style


def test_a_blank_dial_gives_nothing_away_and_gains_each_numeral_that_is_placed():
    tab = play(Tab.at_lesson("build-a-clock", level="challenge"), until=at("play"))
    piles = [tab.controls[f"pile-{hour}"] for hour in range(1, 13)]
    assert not any(pile.key or pile.label[0].isdigit() for pile in piles)
    assert not [name for name in sprites(tab) if name.startswith("numeral")]
    first = tab.state.attempt.step.right_answer
    assert f"numeral-{first}" in sprites(give(tab))


def test_after_a_miss_the_cards_that_were_right_stay_in_place():
    tab = give(play(Tab.at_lesson("months"), until=at("play", "order")), AlwaysWrong())
    right, kept = tab.state.attempt.step.right_cards, tab.state.attempt.draft.slots
    assert sorted(card == held for card, held in zip(right, kept, strict=True)) == [0, 0, 1, 1]
    assert kept.count(None) == 2


def test_a_story_is_spoken_and_the_childs_own_jumps_stay_for_the_answer():
    tab = play(Tab.at_lesson("time-stories"), until=at("play", "jumps"))
    assert tab.words("story") in tab.scene.speech
    fives = tab.state.attempt.step.figure.minutes // 5
    tab.do(*["jump-5"] * (fives + 1), "back-5", "check")
    assert tab.state.attempt.step.kind == "read"
    assert [*labels(sprites(tab)["jumps"].picture.shapes)] == [*["+5"] * (fives + 1), "−5"]


def test_whatever_scores_erases_or_leaves_is_guarded():
    tab, seen = Tab("lesson=oclock&seed=7"), {}

    def note(state=None):
        seen.update(
            {n.split("-")[0]: getattr(c, "guarded", False) for n, c in tab.controls.items()}
        )
        seen.update({n.target: n.guarded for n in walk(tab.scene.page) if isinstance(n, Button)})

    play(tab, until=note)
    for targets in ([], ["settings"], ["close", "home"], ["codes", "fresh"]):
        tab.do(*targets)
        note()
    risky = (
        "pile",
        "choice",
        "check",
        "next",
        "hint",
        "again",
        "next-lesson",
        "start",
        "home",
        "open",
    )
    assert all(seen[name] for name in risky)
    assert tab.controls["fresh-yes"].guarded


def test_again_keeps_a_classs_seed_and_otherwise_deals_afresh():
    assert play(Tab("lesson=roman&seed=7")).do("again").state.run.seed == 7
    tab = play(Tab("lesson=roman"), until=after(5))
    seeds = {tab.do("settings", "start-over").state.run.seed for _ in range(3)}
    assert (len(seeds) > 1, tab.state.run.outcomes, tab.scene.dialog) == (True, (), None)
