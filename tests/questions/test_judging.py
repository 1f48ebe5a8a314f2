"""What is accepted, and which mistake a wrong answer points to."""

import pytest

from clockwidget import Time
from clockwidget.clock.hands import Hands
from clockwidget.questions.figures.day.model import Moment
from clockwidget.questions.figures.durations.model import Later, Span
from clockwidget.questions.figures.numbers.model import Dots, NumberWord, Numeral, Roman
from clockwidget.questions.figures.times.model import Analog, Digital, TimeInWords
from clockwidget.questions.kinds.card.model import PlaceCard
from clockwidget.questions.kinds.half_day.model import HalfDay
from clockwidget.questions.kinds.number.model import TypeNumber
from clockwidget.questions.kinds.read.model import ReadTime, Typed
from clockwidget.questions.kinds.set_hands.model import SetHands
from clockwidget.questions.kinds.two_way import Picks


def read(time, figure=Analog):
    return ReadTime(figure(Time.parse(time)))


def typed(digits):
    return Typed(*digits.split(":"))


def setting(time, figure=Digital):
    return SetHands(figure(Time.parse(time)))


@pytest.mark.parametrize(
    ("question", "answer", "mistake"),
    [
        (read("2:50"), typed("3:50"), "next_hour"),
        (read("3:00"), typed("12:15"), "swapped_hands"),
        (read("4:15"), typed("4:03"), "numeral_as_minutes"),
        (setting("4:10"), Hands(125, 300), "minutes_as_numeral"),
        (setting("6:30"), Hands(180, 180), "parked_hour_hand"),
        (read("5:00"), typed("5:12"), "twelve_as_minutes"),
        (read("5:00"), typed("5:60"), "twelve_as_minutes"),
        (read("6:45", TimeInWords), typed("7:15"), "past_for_to"),
        (setting("6:45", TimeInWords), Hands(232.5, 270), "to_keeps_the_hour"),
        (read("2:15", TimeInWords), typed("2:25"), "money_quarter"),
        (read("3:20"), typed("3:25"), "fives_off_by_one"),
        (read("12:30"), typed("1:30"), "wrap_at_12"),
        (TypeNumber(Span(Time(10, 25), 45)), 85, "hundred_minute_hour"),
        (ReadTime(Later(Time(10, 25), 45)), typed("9:85"), "hundred_minute_hour"),
        (PlaceCard(Roman(9)), 11, "roman_order"),
        (PlaceCard(Numeral(6)), 9, "look_alikes"),
        (TypeNumber(NumberWord(12)), 21, "reversed_digits"),
        (PlaceCard(Dots(7)), 8, "miscount"),
        (HalfDay(Moment(Time(15), "home")), Picks((0,)), "day_is_am"),
        (PlaceCard(Dots(6)), 9, None),
        (PlaceCard(Roman(6)), 9, None),
        (PlaceCard(TimeInWords(Time(6, 45))), 7, None),
        (read("3:20"), typed("8:40"), None),
    ],
)
def test_a_wrong_answer_points_to_its_mistake(question, answer, mistake):
    assert not question.is_right(answer)
    assert question.evidence(answer) == mistake


@pytest.mark.parametrize(
    ("time", "short_hand", "right"),
    [
        ("6:30", 195, True),
        ("6:30", 187.5, True),
        ("6:30", 202.5, True),
        ("6:30", 180, False),
        ("3:00", 82.5, True),
        ("3:00", 97.5, True),
        ("3:00", 75, False),
        ("3:00", 105, False),
        ("3:20", 112.5, False),
        ("6:15", 180, True),
        ("6:20", 180, False),
        ("6:45", 210, True),
        ("6:45", 180, False),
        ("6:55", 210, True),
        ("6:55", 217.5, False),
    ],
)
def test_the_short_hand_has_a_fingertips_slack_and_no_more(time, short_hand, right):
    assert setting(time).is_right(Hands(short_hand, Time.parse(time).minute * 6)) == right


def test_every_time_can_be_set_and_none_is_set_already():
    for minutes in range(720):
        question = SetHands(Digital(Time.from_minutes(minutes)))
        hands = question.start
        assert not (question.long_hand_is_right(hands) or question.short_hand_is_right(hands))
        hands = question.turned(hands, minutes / 2 - hands.hour + 1, hour_hand=True)
        hands = question.turned(hands, minutes * 6 - hands.minute - 2, hour_hand=False)
        assert question.is_right(hands), minutes


@pytest.mark.parametrize(
    ("keys", "shown"),
    [("3 4 5", "3:45"), ("12 3 0", "12:30"), ("1 2 3 0", "12:30"), ("1 0 0 5", "10:05"),
     ("1 1 0", "1:10"), ("0 9 0 5", "9:05"), ("3 4 5 6", "3:45")],
)  # fmt: skip
def test_the_pad_takes_a_time_as_people_type_it(keys, shown):
    question = read("1:00")
    draft = question.blank
    for key in keys.split():
        draft = question.typed(draft, key)
    assert draft == typed(shown)


def test_a_double_tap_on_a_digit_is_one_digit_where_the_answer_is_on_the_dial():
    assert [TypeNumber(Dots(6)).typed(first, second) for first, second in ((6, 6), (2, 1))] == [
        6,
        21,
    ]
    assert TypeNumber(Span(Time(4), 55)).typed(5, 5) == 55
