import random

import pytest
from clockwidget.activities.base import Audience, Visit
from clockwidget.lessons.course import COURSE, Support
from clockwidget.lessons.figures import Digital, Heard
from clockwidget.lessons.plan import Part
from clockwidget.lessons.questions import Task
from clockwidget.lessons.result import Result
from clockwidget.lessons.run import Help

from clockwidget import Time
from clockwidget.activities.lesson.state import Learning
from clockwidget.art.shapes import Label
from clockwidget.clock.hands import Hands
from clockwidget.language.catalogue import LANGUAGES
from clockwidget.ui.scene import Board, walk
from tests.support import gallery
from tests.support.pupils import (
    always_right,
    do,
    give,
    mistaken_answer,
    possible_answers,
    sit,
    some_wrong_answer,
)

every_lesson = pytest.mark.parametrize("slug", COURSE)
every_language = pytest.mark.parametrize("lang", LANGUAGES)


def opened(slug, lang="en", seed=7):
    return Learning.opened(COURSE[slug], seed).with_audience(lang=lang)


def reach(lesson, wanted):
    while lesson.given or not wanted(lesson.run.item):
        lesson = do(lesson, "next") if lesson.given else give(lesson, always_right(lesson))
    return lesson


def first_card(slug):
    return reach(opened(slug), lambda item: item.game)


def setting(time):
    """A lesson that is asking for this time to be set with free hands."""
    slug = "half-past" if time.minute else "oclock"
    for seed in range(200):
        items = opened(slug, seed=seed).run.items
        for item in items:
            if (item.part, item.question.task, item.question.figure) == (
                Part.PLAY,
                Task.SET,
                Digital(time),
            ):
                return reach(opened(slug, seed=seed), item.__eq__)
    raise AssertionError(f"No seed asks for {time}")


@every_lesson
@every_language
def test_a_pupil_who_is_always_right_gets_full_stars(slug, lang):
    lesson = sit(opened(slug, lang), always_right)
    result = lesson.run.result()
    assert (result.stars, result.right, result.helped, result.mistakes) == (
        3,
        result.asked,
        0,
        set(),
    )
    assert Result.parse(lesson.scene().status.split()[-1]) == result
    assert lesson.progress.stars(COURSE[slug]) == 3


@every_lesson
@every_language
def test_a_guesser_finishes_with_no_star_and_is_celebrated(slug, lang):
    luck = random.Random(slug + lang)

    def guess(lesson):
        run = lesson.run
        shown = Help.GUIDED if run.item.question.task is Task.SET else Help.DEMONSTRATION
        return always_right(lesson) if run.help >= shown else luck.choice(possible_answers(lesson))

    lesson = sit(opened(slug, lang), guess)
    assert lesson.run.result().stars == 0
    assert lesson.scene().motions


@pytest.mark.parametrize(
    ("slug", "mistake"), [(s, m) for s, unit in COURSE.items() for m in unit.mistakes]
)
@pytest.mark.parametrize(("seed", "lang"), list(enumerate(LANGUAGES)))
def test_a_pupil_with_one_mistake_is_reported_with_just_that(slug, mistake, lang, seed):
    def slip(lesson):
        persists = lesson.run.help < Help.HINT
        return (persists and mistaken_answer(lesson, mistake)) or always_right(lesson)

    lesson = sit(opened(slug, lang, seed), slip)
    result = Result.parse(lesson.run.result().code)
    assert mistake in result.mistakes
    assert result.mistakes <= {mistake} | SAME_ANSWER.get(mistake, set())


# One answer can be both, and then the more specific is the one reported.
SAME_ANSWER = {"next_hour": {"wrap_at_12", "to_keeps_the_hour"}}


def test_help_grows_with_need():
    lesson = setting(Time(6, 30))
    said = []
    for _ in range(4):
        lesson = give(lesson, Hands(180, 180))
        said.append(lesson.scene().speech)
    assert said == [
        "Not quite. Try again.",
        "The short hand moves too. At 6:30 it goes halfway from the 6 to the 7.",
        "It is half past six. Copy the pale picture.",
        "I moved the hands for you. Now tap Check.",
    ]
    assert do(lesson, "check").given == Hands(195, 180)


def test_snapping_does_not_hide_swapped_hands():
    lesson = do(do(setting(Time(3)), "minute-hand", degrees=93), "check", "check")
    assert lesson.scene().speech.startswith("The short hand tells the hour")


def test_nothing_gives_the_pile_away_until_the_demonstration():
    lesson = first_card("half-past")
    for pointed in (False, False, False, True):
        assert (
            any(getattr(c, "current", False) for c in lesson.scene().controls().values()) == pointed
        )
        lesson = give(lesson, some_wrong_answer(lesson))


def test_the_check_has_no_hints_and_one_try():
    lesson = reach(opened("half-past"), lambda item: item.part is Part.CHECK)
    assert "hint" not in lesson.scene().controls()
    assert len(give(lesson, some_wrong_answer(lesson)).run.marks) == len(lesson.run.marks) + 1


def test_a_few_missed_items_come_back_and_are_not_scored_again():
    def miss_once(lesson):
        return always_right(lesson) if lesson.run.help else some_wrong_answer(lesson)

    run, perfect = (sit(opened("oclock"), pupil).run for pupil in (miss_once, always_right))
    missed = [item.question for item in perfect.items if item.scored][:3]
    assert [item.question for item in run.items[-8:-5]] == missed
    assert (len(run.items), run.result().asked) == (len(perfect.items) + 3, perfect.result().asked)


def test_supports_fade_together_and_return_after_a_mistake():
    def numerals_on_the_table(lesson):
        (table,) = (
            n for n in walk(lesson.scene().page) if isinstance(n, Board) and n.name == "table"
        )
        return "Label(text='1" in repr(table) or any(
            isinstance(shape, Label) and shape.text
            for s in table.sprites
            for shape in s.picture.shapes
        )

    lesson = first_card("number-words")
    assert numerals_on_the_table(lesson)
    while Support.NUMERALS in lesson.run.supports:
        lesson = give(lesson, always_right(lesson))
    assert not numerals_on_the_table(lesson)
    assert numerals_on_the_table(give(lesson, some_wrong_answer(lesson)))


def test_a_spoken_card_is_shown_when_it_cannot_be_heard():
    lesson = reach(
        opened("numerals"), lambda item: item.game and isinstance(item.question.figure, Heard)
    )
    numeral = f"text='{lesson.run.item.question.figure.pile}', x=0, y=0, size=260"
    english = frozenset({"en"})
    for audience, shown in [
        (Audience(voices=english), False),
        (Audience(), True),
        (Audience("es", voices=english), True),
        (Audience(sound=False, voices=english), True),
    ]:
        assert (numeral in repr(lesson.with_audience(**vars(audience)).scene().page)) == shown


def test_a_new_kernel_resumes_at_every_point():
    lesson, luck = Learning.opened(COURSE["quarters"]), random.Random(1)
    while not lesson.run.finished:
        slips = luck.random() < 0.3 and lesson.run.part is not Part.SHOW
        lesson = give(lesson, some_wrong_answer(lesson) if slips else always_right(lesson))
        assert (
            Learning.opened(COURSE["quarters"]).visited(Visit(lesson.records(), reloaded=True)).run
            == lesson.run
        )
        lesson = do(lesson, "next") if lesson.given else lesson


def test_a_reload_follows_the_child_into_the_next_lesson():
    onward = do(sit(opened("oclock"), always_right), "next-lesson", "skip")
    assert opened("oclock").visited(Visit(onward.records(), reloaded=True)).run == onward.run


def test_only_starting_again_or_a_new_answer_overwrites_a_saved_place():
    lesson = first_card("oclock")
    looked = opened("oclock", seed=8).visited(Visit(lesson.records())).records()
    assert opened("oclock").visited(Visit(looked, first_in_kernel=False)).run == lesson.run
    again = do(lesson, "settings", "start-over")
    assert opened("oclock").visited(Visit(again.records())).run.marks == ()


def test_every_motion_has_its_sprite():
    for name, activity in gallery.screens().items():
        scene = activity.scene()
        sprites = {
            s.name for node in walk(scene.page) if isinstance(node, Board) for s in node.sprites
        }
        assert {motion.sprite for motion in scene.motions} <= sprites, name


def test_a_class_seed_outranks_a_saved_place_and_carries_on():
    records = first_card("oclock").records()
    assert opened("oclock", seed=8).visited(Visit(records)).run.marks == ()
    following = do(sit(opened("oclock"), always_right), "next-lesson").run
    assert (following.unit.slug, following.seed) == ("half-past", 7)
