import pytest
from clockwidget.activities.base import Visit
from clockwidget.activities.saved import saved_progress
from clockwidget.activities.start.state import Start
from clockwidget.lessons.course import COURSE

from tests.support.pupils import always_right, do, next_gesture

# What version 1 leaves in the browser. It must open whole in every later release.
VERSION_1 = {
    "1.audience": '{"asked_for":"en/on","lang":"es","sound":false}',
    "1.start": '{"link":"","opened":"half-past"}',
    "1.stars.counting.2": "true",
    "1.lesson.half-past": '{"seed":"7","marks":[[0,null],[0,null],[0,null],[2,"next_hour"],'
    '[1,null]],"diagnosed":null}',
    "1.game.12": '{"mode":"place","faces":"cards","back":"owl","speed":2,"rules":"classic",'
    '"opened_as":"any/4/classic/tap/cards","deal":"42","turns":3,"swap":null,"kept_going":false,'
    '"holding":true,"tally":[1,2,false]}',
}


def visit(query="", records=None, **how):
    return Start().visited(Visit(records or {}, query, **how))


def finish(start):
    while not (lesson := start.activity).shown.finished:
        gesture = None if lesson.given else next_gesture(lesson, always_right(lesson))
        start = do(start, gesture.target, degrees=gesture.degrees) if gesture else do(start, "next")
    return start


def test_version_1_records_open_whole():
    start = visit(records=VERSION_1)
    run = start.activity.run
    assert (start.audience.lang, start.audience.sound) == ("es", False)
    assert (run.unit.slug, run.seed, len(run.marks), run.marks[3].mistake) == (
        "half-past",
        7,
        4,
        "next_hour",
    )
    assert start.progress.stars(COURSE["counting"]) == 2
    table = do(start, "home", "open-play").activity
    assert (table.game.deal.label, len(table.game.turns), table.holding) == ("42", 3, True)
    assert (table.mode, table.back, table.wins, table.games) == ("place", "owl", 1, 2)


def test_link_options_open_an_activity():
    start = visit("lesson=half-past&lang=es&seed=7&sound=off&utm_source=mail")
    assert (start.activity.run.seed, start.scene().lang, start.scene().speech) == (7, "es", "")
    table = visit("deal=W42-2&rules=watch&mode=place").activity
    assert (table.game.deal.label, table.game.rules, table.mode) == ("W42-2", "watch", "place")
    assert "hour-hand" in visit("lesson=clock").scene().controls()


@pytest.mark.parametrize(
    "query",
    [
        "lesson=nope",
        "lang=fr",
        "seed=-1",
        "deal=W",
        "rules=x",
        "mode=x",
        "sound=loud",
        "leson=roman",
        "cls=1",
    ],
)
def test_a_bad_option_gets_a_friendly_message_and_the_menu(query):
    scene = visit(query, VERSION_1).scene()
    assert "open-roman" in scene.controls()
    assert scene.status.startswith(("That link has a mix-up", "Ese enlace tiene un error"))


def test_a_reload_stays_where_the_child_is_but_the_link_leads_back():
    records = do(visit("lesson=oclock"), "home", "open-roman", "skip").records()
    reloaded = visit("lesson=oclock", records, reloaded=True)
    assert (reloaded.opened, len(reloaded.activity.run.marks)) == ("roman", 1)
    assert visit("lesson=oclock", records).opened == "oclock"


def test_places_and_language_survive_a_trip_to_the_menu():
    start = do(visit(), "open-oclock", "skip", "settings", "lang-es", "close", "home")
    start = do(start, "open-play", "card", "home", "open-oclock")
    assert (len(start.activity.run.marks), start.scene().lang) == (1, "es")
    assert len(do(start, "home", "open-play").activity.game.turns) == 1


def test_a_finished_lesson_shows_its_code_after_a_reload_but_not_to_the_next_child():
    done = finish(visit("lesson=oclock"))
    code, records = done.activity.run.result().code, done.records()
    assert code in visit("lesson=oclock", records, reloaded=True).scene().status
    following = visit("lesson=oclock", records)
    assert following.activity.run.marks == ()
    assert visit("lesson=oclock", following.records(), reloaded=True).activity.run.marks == ()
    assert code in repr(do(following, "home", "codes").scene().sheet)


def test_the_next_lesson_goes_on_from_its_own_saved_place():
    start = do(visit(), "open-half-past", "skip", "skip", "home", "open-oclock")
    assert len(do(finish(start), "next-lesson").activity.run.marks) == 2


def test_a_bad_option_does_not_cost_the_good_ones_or_the_place():
    start = visit("lang=es&lesson=nope")
    assert start.scene().lang == "es"
    records = do(start, "open-roman", "skip").records()
    assert visit("lang=es&lesson=nope", records, reloaded=True).opened == "roman"


def test_two_tabs_keep_each_others_stars():
    one, other = (finish(visit(f"lesson={slug}")) for slug in ("oclock", "roman"))
    assert saved_progress(one.records() | other.records()).earned == {("oclock", 3), ("roman", 3)}


def test_a_progress_code_adds_stars_and_a_typo_loses_none():
    start = do(visit(records={"1.stars.roman.3": "true"}), "codes")
    assert do(do(start, "code", text="P520-001X"), "load").progress == start.progress
    assert len(do(do(start, "code", text="p52o ooox"), "load").progress.earned) == 4


def test_starting_fresh_asks_first_and_then_forgets_everything():
    asking = do(visit(records=VERSION_1), "home", "codes", "fresh")
    assert do(asking, "fresh-no").progress.earned
    fresh = do(asking, "fresh-yes")
    assert fresh.scene().forgets
    assert fresh.records().keys() == {"1.audience", "1.start"}
    assert do(fresh, "open-half-past").activity.run.marks == ()
