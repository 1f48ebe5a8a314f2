from clockwidget import Time
from clockwidget.activities.clock.state import PARTS, TeachingClockState
from clockwidget.clock.hands import Hands
from tests.support.tabs import Tab


def clock(hour, minute=0, **settings):
    return Tab(TeachingClockState(time=Time(hour, minute), **settings))


def test_a_drag_through_12_and_back():
    tab = clock(2, 55)
    assert tab.do("minute-hand", degrees=61).state.time == Time(3, 5)
    assert tab.do("minute-hand", degrees=-59).state.time == Time(2, 55)


def test_buttons_do_what_dragging_does_across_noon_and_midnight():
    assert clock(11, 55).do("minute-forward").state.time == Time(12)
    assert clock(0, 10, step_minutes=15).do("hour-back", "minute-back").state.time == Time(23)


def test_free_hands_move_alone_and_keep_the_half_of_the_day():
    tab = clock(15, geared=False).do("minute-hand", degrees=180)
    assert (tab.state.hands, tab.state.time) == (Hands(90, 180), Time(15, 30))
    assert tab.do("hour-hand", degrees=270).state.time == Time(0, 30)
    assert tab.do("settings", "gears-on").state.hands == Hands(15, 180)


def test_changing_the_view_never_changes_the_time():
    tab = clock(15, 37).do("settings")
    others = ("numerals-roman", "hours-24", "step-60", "gears-off", "lang-es")
    for target in (*(f"show-{part}" for part in PARTS), *others):
        state = tab.do(target).state
        assert (state.time, state.hands) == (Time(15, 37), Hands.at(Time(15, 37)))


def test_a_hidden_time_is_not_spoken():
    tab = clock(3).do("settings", "show-digital", "show-words", "close", "hour-forward")
    assert tab.scene.speech == "The short hand is on the 4. The long hand is on the 12."


def test_elapsed_time_counts_from_the_mark_in_both_directions():
    tab = clock(23, 40).do("mark")
    assert "5 minutes before 11:40" in tab.do("minute-back").status
    assert "1 hour 25 minutes after 11:40" in tab.do("minute-hand", degrees=540).status
    assert "5 minutes before 11:40" in tab.do("now", now=23 * 60 + 35).status


def test_now_is_the_devices_time_and_random_is_a_new_stop():
    tab = clock(3, step_minutes=30)
    assert tab.do("now", now=14 * 60 + 7).state.time == Time(14, 7)
    for _ in range(50):
        before = tab.state.hands
        assert tab.do("random").state.time.minute in (0, 30)
        assert tab.state.hands != before
