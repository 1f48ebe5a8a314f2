import pytest
from clockwidget.lessons import figures
from clockwidget.lessons.diagnosis import Mistake, diagnose
from clockwidget.lessons.hints import Aid, hint
from clockwidget.lessons.questions import Digits, Duration, Number, Question, Task

from clockwidget import Time
from clockwidget.clock.hands import Hands, gap
from clockwidget.language.catalogue import LANGUAGES, catalogue

DIAL_TIMES = [Time.from_minutes(minutes) for minutes in range(60, 13 * 60)]


def read(time, **options):
    return Question(Task.READ, figures.Analog(Time.of(time), **options))


def set_to(time, kind=figures.Digital):
    time = Time.of(time)
    return Question(Task.SET, kind(time), step=1 if time.minute % 5 else 5)


def told(words):
    return Question(Task.READ, figures.Told(Time.parse(words)))


def pile(figure):
    return Question(Task.PILE, figure)


KNOWN = {
    Mistake.NEXT_HOUR: (read("2:50"), Digits(3, 50), "reached the 3"),
    Mistake.SWAPPED_HANDS: (read("3:00"), Digits(12, 15), "on the 3"),
    Mistake.NUMERAL_AS_MINUTES: (read("4:15"), Digits(4, 3), "0, 5, 10, 15."),
    Mistake.MINUTES_AS_NUMERAL: (set_to("4:10"), Hands(125, 300), "0, 5, 10. Stop"),
    Mistake.PARKED_HOUR_HAND: (set_to("6:30"), Hands(180, 180), "halfway from the 6 to the 7"),
    Mistake.TWELVE_AS_MINUTES: (read("5:00"), Digits(5, 60), "5 o'clock"),
    Mistake.PAST_FOR_TO: (told("quarter to 7"), Digits(7, 15), "15 minutes to go until 7"),
    Mistake.TO_KEEPS_THE_HOUR: (told("quarter to 7"), Digits(7, 45), "7 o'clock is still coming"),
    Mistake.MONEY_QUARTER: (told("quarter past 2"), Digits(2, 25), "15 minutes"),
    Mistake.FIVES_OFF_BY_ONE: (read("3:20"), Digits(3, 25), "0, 5, 10, 15, 20."),
    Mistake.WRAP_AT_12: (read("12:30"), Digits(1, 30), "left the 12"),
    Mistake.HUNDRED_MINUTE_HOUR: (
        Question(Task.DURATION, figures.Span(Time(10, 25), 45)),
        Duration(85),
        "20 minutes to 10:00",
    ),
    Mistake.MINUS_TEN: (pile(figures.Digital(Time(17), 24)), Number(7), "That is the 5"),
    Mistake.ROMAN_ORDER: (pile(figures.Roman(9)), Number(11), "I before X is one less"),
    Mistake.LOOK_ALIKES: (pile(figures.Numeral(6)), Number(9), "6 and 9"),
    Mistake.REVERSED_DIGITS: (Question(Task.NUMBER, figures.NumberWord(12)), Number(21), "one ten"),
    Mistake.MISCOUNT: (pile(figures.Dots(7)), Number(8), "count to 7"),
}


@pytest.mark.parametrize("mistake", Mistake)
def test_each_known_mistake_gets_its_own_hint_and_picture(mistake):
    question, answer, point = KNOWN[mistake]
    assert diagnose(question, answer)[0] is mistake
    assert point in hint(question, mistake, catalogue("en")).words
    for lang in LANGUAGES:
        help, general = (hint(question, m, catalogue(lang)) for m in (mistake, None))
        assert help.aid != Aid()
        assert help.words != general.words


def test_a_right_answer_is_never_diagnosed():
    for time in DIAL_TIMES:
        for question in (
            read(time),
            set_to(time),
            set_to(time, figures.Told),
            pile(figures.Analog(time)),
        ):
            assert question.is_right(question.right_answer)
            assert diagnose(question, question.right_answer) == ()


def following(hour):
    return hour % 12 + 1


def slips(time):
    """Each mistake's answer, worked out afresh, wherever it differs from the truth."""
    hour, minute, words = time.dial_hour, time.minute, Question(Task.READ, figures.Told(time))
    yield (
        Mistake.FIVES_OFF_BY_ONE,
        read(time),
        Digits(hour, minute + 5 if minute < 56 else minute - 5),
    )
    if minute:
        yield Mistake.NEXT_HOUR, read(time), Digits(following(hour), minute)
        yield Mistake.NEXT_HOUR, pile(figures.Analog(time)), Number(following(hour))
    else:
        yield Mistake.TWELVE_AS_MINUTES, read(time), Digits(hour, 12)
    if minute and hour == 12:
        yield Mistake.WRAP_AT_12, read(time), Digits(1, minute)
    if gap(time.hour_angle, time.minute_angle) >= 20 and minute // 5 != hour % 12:
        yield Mistake.SWAPPED_HANDS, set_to(time), Hands(time.minute_angle, time.hour_angle)
        yield (
            Mistake.SWAPPED_HANDS,
            read(time),
            Digits(minute // 5 or 12, int(time.hour_angle // 30) * 5),
        )
    if minute >= 5:
        yield Mistake.NUMERAL_AS_MINUTES, read(time), Digits(hour, minute // 5)
    if 1 <= minute <= 12:
        yield Mistake.MINUTES_AS_NUMERAL, set_to(time), Hands(time.hour_angle, minute * 30)
    if 15 <= minute <= 45 or minute >= 50:
        yield Mistake.PARKED_HOUR_HAND, set_to(time), Hands(hour * 30, minute * 6)
    if minute > 30:
        yield Mistake.PAST_FOR_TO, words, Digits(following(hour), 60 - minute)
        yield Mistake.TO_KEEPS_THE_HOUR, words, Digits(following(hour), minute)
    if minute == 15:
        yield Mistake.MONEY_QUARTER, set_to(time, figures.Told), Hands(time.hour_angle + 5, 150)
    if hour in (4, 6, 9, 11):
        yield (
            Mistake.ROMAN_ORDER,
            read(time, roman=True),
            Digits({4: 6, 6: 4, 9: 11, 11: 9}[hour], minute),
        )
    if hour <= 10:
        yield Mistake.MINUS_TEN, pile(figures.Digital(time + 720, 24)), Number(hour + 2)
    if minute < 25:
        yield (
            Mistake.HUNDRED_MINUTE_HOUR,
            Question(Task.DURATION, figures.Span(time, 25)),
            Duration(65),
        )


def test_each_mistake_is_recognised_at_every_dial_time_where_it_shows():
    for time in DIAL_TIMES:
        for mistake, question, answer in slips(time):
            assert mistake in diagnose(question, answer), (time, mistake, answer)


@pytest.mark.parametrize("time", ["12:00", "1:05", "2:10"])
def test_a_swap_of_overlapping_hands_is_simply_right(time):
    true = Hands.at(Time.parse(time))
    assert set_to(time).is_right(Hands(true.minute, true.hour))


def test_a_childs_finger_is_forgiven():
    for time in DIAL_TIMES[::5]:
        for hour_slip, minute_slip in ((3.75, 12), (-3.75, -12)):
            assert set_to(time).is_right(
                Hands(time.hour_angle + hour_slip, time.minute_angle + minute_slip)
            ), time
    assert set_to("6:30").is_right(Hands(187.5, 180))
    assert not set_to("2:55").is_right(Hands(97.5, 330))


def test_the_more_specific_mistake_comes_first():
    assert diagnose(read("12:30"), Digits(1, 30))[:2] == (Mistake.WRAP_AT_12, Mistake.NEXT_HOUR)


def test_hints_name_the_12_and_never_a_zero_hour():
    wording = catalogue("en")
    assert hint(read("6:00"), None, wording).words.endswith("The long hand is on the 12.")
    assert hint(set_to("6:00"), None, wording).words.endswith("Put the long hand on the 12.")
    for time in DIAL_TIMES[::5]:
        for mistake, question, _ in slips(time):
            words = hint(question, mistake, wording).words
            assert not any(wrong in words for wrong in ("the 0", "the 13", "hour 0", "smaller")), (
                words
            )
