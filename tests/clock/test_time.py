import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clockwidget import Time
from clockwidget.clock.hands import Hands
from clockwidget.clock.turning import geared_minutes, turned_freely

times = st.integers(0, 1439).map(Time.from_minutes)


@pytest.mark.parametrize(
    ("time", "angles"),
    [
        (Time(0), (0, 0)),
        (Time(15, 45), (112.5, 270)),
        (Time(6, 30), (195, 180)),
        (Time(23, 59), (359.5, 354)),
    ],
)
def test_the_hour_hand_moves_with_the_minutes(time, angles):
    assert (time.hour_angle, time.minute_angle) == angles


def test_arithmetic_crosses_noon_and_midnight():
    assert Time(11, 50) + 20 == Time(12, 10)
    assert Time(23, 50) + 20 == Time(0, 10)
    assert Time(0, 10) - 20 == Time(23, 50)
    assert Time(0, 25) - Time(23, 40) == 45


@given(times, st.integers(-5000, 5000))
def test_subtracting_undoes_adding(time, minutes):
    assert time + minutes - minutes == time


@pytest.mark.parametrize(
    ("arguments", "cause"), [((24,), "hour"), ((3, 60), "minute"), (("3",), "hour")]
)
def test_an_impossible_time_is_refused(arguments, cause):
    with pytest.raises(ValueError, match=f"The {cause} must be"):
        Time(*arguments)


def test_the_standard_librarys_time_is_understood():
    assert Time.of(datetime.time(15, 45, 30)) == Time(15, 45)


def test_true_hands_read_as_their_time():
    for time in map(Time.from_minutes, range(60, 13 * 60)):
        assert Hands.at(time).reading() == time


@pytest.mark.parametrize(
    ("time", "degrees", "step", "hour_hand", "minutes"),
    [
        (Time(2, 55), 62, 5, False, 10),
        (Time(3, 5), -58, 5, False, -10),
        (Time(3, 22), 30, 5, False, 3),
        (Time(3, 23), 30, 5, False, 2),
        (Time(3, 22), -30, 5, False, -2),
        (Time(3), 170, 60, False, 0),
        (Time(3), 190, 60, False, 60),
        (Time(3, 22), 30, 5, True, 60),
        (Time(3), 14, 15, True, 30),
        (Time(23, 55), 730, 1, False, 122),
    ],
)
def test_geared_hands_stop_on_the_step(time, degrees, step, hour_hand, minutes):
    assert geared_minutes(time, degrees, step, hour_hand=hour_hand) == minutes


def test_a_free_hand_leaves_the_other_alone():
    assert turned_freely(Hands(90, 0), -95, 5, hour_hand=False) == Hands(90, 270)
    assert turned_freely(Hands(90, 0), 14, 5, hour_hand=True) == Hands(105, 0)
