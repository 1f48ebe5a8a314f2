"""Several classes on one device, and work that moves from one child to another."""

from urllib.parse import urlencode

import pytest

from clockwidget.course.result_codes import read_result
from clockwidget.drawing.scenes.model import Icon, walk
from clockwidget.learner.classes import SchoolClass
from clockwidget.learner.progress_code import ProgressCode
from tests.support.earning import at_the_menu, earn, skills, with_stars
from tests.support.playing import after, play
from tests.support.tabs import COURSE, Device, Tab

MORNING, AFTERNOON = "2A 2026", "2B 2026"
NUMBER = 2106  # The morning class's.
LINK = "lesson=oclock&seed=7"


def guest_with_stars(*slugs):
    tab = Tab()
    for slug in slugs:
        earn(tab, slug)
        tab.do("home")
    return tab


def test_the_afternoons_lion_is_not_the_mornings():
    device = play(Tab(f"{LINK}&class=2A+2026").do("player-7")).device
    afternoon = Tab(f"{LINK}&class=2B+2026", device).do("player-7")
    assert (afternoon.stars, "skip" in afternoon.controls) == (set(), True)
    assert Tab(f"{LINK}&class=2A+2026", device).do("player-7").status.startswith("You finished!")
    assert afternoon.reload().session.context.child.school_class.name == AFTERNOON


@pytest.mark.parametrize("typed", ["2a 2026", " 2 A  2026 ", "2A\u00a02026", "\uff12A 2026"])
def test_the_same_name_is_the_same_class_however_it_is_typed(typed):
    device = with_stars(MORNING, 7, "roman").device
    assert at_the_menu(typed, 7, device).stars == {("roman", 3)}


def test_a_classs_key_and_number_never_change():
    assert (SchoolClass.named(MORNING).key, SchoolClass.named(MORNING).number) == (
        "5c0ac731",
        NUMBER,
    )


def test_a_link_with_no_class_never_opens_one_unasked():
    device = with_stars(MORNING, 7, "roman").device
    at_the_menu(MORNING, 8, device)
    with_stars(AFTERNOON, 7, "oclock", device=device)
    assert Tab("", device).do("class-0", "player-7").stars == {("roman", 3)}
    assert Tab("", device).do("class-1").stars == {("oclock", 3)}
    assert Tab("", device).do("someone-new", "player-7").stars == set()
    assert Tab("", device).do("guest").stars == set()


def test_a_code_names_its_class_child_day_and_try():
    tab = at_the_menu(MORNING, 7)
    first = earn(tab, "roman")
    second = earn(tab.do("home"), "roman")
    tab.device.today += 1
    third = earn(tab.do("home"), "roman")
    tab.device.today += 5
    progress = ProgressCode.parse(tab.do("home", "codes").words("progress-code"), COURSE)
    stamps = [*(read_result(code, COURSE).stamp for code in (first, second, third)), progress.stamp]
    assert {(each.class_number, each.player) for each in stamps} == {(NUMBER, 7)}
    assert [(each.day_before(20_400), each.try_number) for each in stamps] == [
        (20_000, 0),
        (20_000, 1),
        (20_001, 0),
        (20_001, 0),
    ]


def test_a_quiz_that_is_opened_again_gives_another_code_for_the_same_score():
    link, device = "lesson=quiz&times=3:00&class=off", Device()
    assert len({play(Tab(link, device)).words("result-code") for _ in range(3)}) == 3


@pytest.mark.parametrize("school_class", ["on", MORNING])
def test_a_guests_work_moves_only_to_the_child_who_says_that_it_is_theirs(school_class):
    device, link = guest_with_stars("roman").device, urlencode({"class": school_class})
    fox = Tab(link, device).do("player-1")
    assert (fox.stars, fox.do("not-mine").stars) == (set(), set())
    assert "mine" not in Tab(link, device).do("player-1").controls
    assert Tab(link, device).do("player-7", "mine").reload().stars == {("roman", 3)}
    assert "mine" not in Tab(link, device).do("player-8").controls
    assert Tab("class=off", device).stars == set()


def test_the_question_shows_the_lessons_their_stars_and_the_child():
    device = guest_with_stars("roman", "oclock").device
    scene = Tab("class=2A&player=7", device).scene
    assert [board.name for board in scene.boards()] == [
        "moving-oclock",
        "moving-roman",
        "moving-to",
    ]
    assert sum(isinstance(n, Icon) and n.style == "earned" for n in walk(scene.page)) == 6


def test_work_from_the_class_with_no_name_is_offered_to_its_own_animal_alone():
    device = with_stars("on", 7, "roman").device
    play(Tab("player=7", device).do("open-oclock"), until=after(9))
    assert "mine" not in Tab("class=2A&player=8", device).controls
    lion = Tab("class=2A&player=7", device).do("mine")
    assert (lion.stars, len(lion.do("open-oclock").state.run.outcomes)) == ({("roman", 3)}, 9)
    assert "mine" not in Tab("class=2B&player=7", device).controls


def test_a_child_who_said_no_can_be_asked_again():
    lion = at_the_menu(MORNING, 7, guest_with_stars("roman").device)
    assert lion.do("codes", "find-stars", "mine").stars == {("roman", 3)}


@pytest.mark.parametrize("source", ["class=off", "player=7"])
def test_a_move_is_undone_on_another_day_and_what_was_earned_since_stays(source):
    owner = Tab(source)
    earn(owner, "roman")
    code = earn(owner.do("home"), "oclock")
    lion = Tab("class=2A&player=7", owner.device).do("mine")
    earn(lion, "roman")
    at_the_menu(AFTERNOON, 1, lion.device)
    lion.device.today += 30
    lion = Tab("class=2A&player=7", lion.device).do("codes", "give-back")
    assert (lion.stars, code in repr(lion.scene.dialog)) == ({("roman", 3)}, False)
    assert Tab(source, lion.device).stars == {("roman", 3), ("oclock", 3)}
    assert "mine" not in Tab("class=2A&player=7", lion.device).controls


def test_undoing_takes_back_the_skills_that_a_later_run_left_out():
    owner = Tab()
    earn(owner, "fives", lacking=2)
    lion = Tab("class=2A&player=7", owner.device).do("mine")
    earn(lion, "fives")
    assert skills(lion.do("home", "codes", "give-back")) == {("fives", 2)}
    assert [result.earned for result in lion.session.context.learner.results] == [{2}]


def test_a_childs_own_code_can_be_given_back_only_that_day():
    code = with_stars(MORNING, 7, "roman").do("codes").words("progress-code")
    lion = at_the_menu(MORNING, 7).do("codes").fill(code=code).do("load", "mine")
    assert lion.do("give-back").stars == set()
    assert lion.do("load", "mine").stars == {("roman", 3)}
    lion.device.today += 1
    assert "give-back" not in at_the_menu(MORNING, 7, lion.device).do("codes").controls


def test_giving_back_leaves_the_stars_that_the_childs_own_code_has_since_shown():
    code = with_stars(MORNING, 7, "roman").do("codes").words("progress-code")
    lion = Tab(
        urlencode({"class": MORNING, "player": 7}), guest_with_stars("roman", "fives").device
    )
    lion.do("mine", "codes").fill(code=code).do("load", "mine")
    lion.device.today += 1
    assert lion.reload().do("codes", "give-back").stars == {("roman", 3)}


def test_a_grown_up_can_back_out_of_the_animals():
    tab = Tab("class=2A").do("player-7", "who", "device", "close")
    assert tab.do("back", "close", if_offered=True).do("player-7", if_offered=True).player == 7


def test_a_space_between_two_digits_tells_two_classes_apart():
    assert SchoolClass.named("1 12") != SchoolClass.named("11 2")


@pytest.mark.parametrize(
    ("from_class", "goes_to"), [(MORNING, 7), (AFTERNOON, 2), ("on", 2)], ids=str
)
def test_a_code_asks_first_goes_to_its_own_child_in_this_class_and_can_be_undone(
    from_class, goes_to
):
    code = with_stars(from_class, 7, "roman").do("codes").words("progress-code")
    owl = at_the_menu(MORNING, 2).do("codes").fill(code=code)
    assert owl.do("load").stars == owl.do("not-mine").stars == set()
    assert (owl.do("load", "mine").player, owl.stars) == (goes_to, {("roman", 3)})
    assert owl.reload().do("codes", "give-back").stars == set()


@pytest.mark.parametrize("school_class", [MORNING, "on"])
def test_a_code_from_school_gives_a_child_at_home_no_animal(school_class):
    code = with_stars(school_class, 7, "roman").do("codes").words("progress-code")
    home = Tab().do("codes").fill(code=code).do("load", "mine")
    assert (Tab("", home.device).player, Tab("", home.device).stars) == (0, {("roman", 3)})


def test_another_classs_records_are_packed_and_come_back_whole():
    device = with_stars(MORNING, 7, *list(COURSE)[:6]).device
    before, key = dict(device.stored), SchoolClass.named(MORNING).key
    at_the_menu(AFTERNOON, 1, device)

    def size(stored):
        return sum(len(name + text) for name, text in stored.items() if f"c{key}." in name)

    assert size(device.stored) < size(before) / 2
    at_the_menu(MORNING, 7, device).do("codes")
    assert {name: device.stored.get(name) for name in before} == before
    assert size(device.stored) == size(before)


def test_a_full_device_keeps_the_pack_that_it_cannot_open_out():
    device = with_stars(MORNING, 7, "roman").device
    at_the_menu(AFTERNOON, 1, device)
    device.full = True
    assert at_the_menu(MORNING, 7, device).do("codes", "close").stars == {("roman", 3)}
    device.full = False
    assert at_the_menu(MORNING, 7, device).stars == {("roman", 3)}


def test_a_tab_plays_on_when_another_class_has_packed_its_records():
    lion = play(with_stars(MORNING, 7, "roman").do("open-oclock"), until=after(5))
    at_the_menu(AFTERNOON, 7, lion.device)
    assert play(lion).reload().stars == {("roman", 3), ("oclock", 3)}


def cleared(device, place):
    tab = Tab("class=3C", device).do("device", f"class-{place}", "clear-class")
    return tab.do("fresh-yes").fill(word="erase").do("fresh-yes")


def test_a_grown_up_clears_one_class_and_can_undo_it():
    device = with_stars(MORNING, 7, "roman").device
    with_stars(AFTERNOON, 7, "oclock", device=device)
    assert "“2A 2026” is cleared" in cleared(device, 0).status
    assert at_the_menu(MORNING, 7, device).stars == set()
    assert at_the_menu(AFTERNOON, 7, device).stars == {("oclock", 3)}
    assert "player-1" in Tab("class=2A+2026", device).do("device", "fresh-undo", "close").controls
    assert at_the_menu(MORNING, 7, device).stars == {("roman", 3)}


def test_a_cleared_class_leaves_nothing_once_it_cannot_be_undone():
    device = with_stars(MORNING, 7, "roman").device
    cleared(device, 0)
    for _ in range(2):
        device.today += 8
        Tab("class=3C", device)
    assert device.stored == {}
