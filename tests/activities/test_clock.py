from clockwidget import Time
from clockwidget.activities.clock.state import PARTS, Dialling
from clockwidget.clock.hands import Hands
from tests.support.pupils import do


def test_a_drag_through_12_and_back():
    later = do(Dialling(time=Time(2, 55)), "minute-hand", degrees=61)
    assert later.time == Time(3, 5)
    assert do(later, "minute-hand", degrees=-59).time == Time(2, 55)


def test_buttons_do_what_dragging_does_across_noon_and_midnight():
    assert do(Dialling(time=Time(11, 55)), "minute-forward").time == Time(12)
    assert do(Dialling(time=Time(0, 10), step=15), "hour-back", "minute-back").time == Time(23)


def test_free_hands_move_alone_and_keep_the_half_of_the_day():
    free = do(Dialling(time=Time(15), geared=False), "minute-hand", degrees=180)
    assert (free.hands, free.time) == (Hands(90, 180), Time(15, 30))
    assert do(free, "hour-hand", degrees=285).time == Time(0, 30)
    assert do(free, "settings", "gears-on").hands == Hands(105, 180)


def test_changing_the_view_never_changes_the_time():
    clock = do(Dialling(time=Time(15, 37)), "settings")
    for target in [
        *(f"show-{part}" for part in PARTS),
        "numerals-roman",
        "hours-24",
        "step-60",
        "gears-off",
        "lang-es",
    ]:
        clock = do(clock, target)
        assert (clock.time, clock.hands) == (Time(15, 37), Hands.at(Time(15, 37)))


def test_a_hidden_time_is_not_spoken():
    clock = do(
        Dialling(time=Time(3)), "settings", "show-digital", "show-words", "close", "hour-forward"
    )
    assert clock.scene().speech == "The short hand is on the 4. The long hand is on the 12."


def test_elapsed_time_counts_from_the_mark_in_both_directions():
    marked = do(Dialling(time=Time(23, 40)), "mark")
    assert "1 hour 25 minutes after 11:40" in do(marked, "minute-hand", degrees=510).scene().status
    for earlier in (do(marked, "minute-back"), do(marked, "now", now=23 * 60 + 35)):
        assert "5 minutes before 11:40" in earlier.scene().status


def test_now_is_the_devices_time_and_random_is_a_new_stop():
    clock = Dialling(time=Time(3), step=30)
    assert do(clock, "now", now=14 * 60 + 7).time == Time(14, 7)
    for time in (do(clock, "random").time for _ in range(50)):
        assert time.minute in (0, 30)
        assert Hands.at(time) != clock.hands
