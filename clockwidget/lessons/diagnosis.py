"""Why an answer is wrong.

Each mistake predicts what a child who makes it would answer. Diagnosis finds the predictions that
fit, and the same predictions are the wrong choices in a question.
"""

from collections.abc import Callable, Sequence
from enum import StrEnum

from clockwidget.clock.hands import HOUR_NOTCH, Hands, gap, snapped, turn_between
from clockwidget.clock.time import Time, dial_hour
from clockwidget.lessons import figures
from clockwidget.lessons.questions import (
    HOUR_TOLERANCE,
    ON_A_NUMERAL,
    Answer,
    Digits,
    Duration,
    Number,
    Question,
    Task,
    is_parked,
)


class Mistake(StrEnum):
    """Saved progress stores these values, so they are never renamed."""

    NEXT_HOUR = "next_hour"
    SWAPPED_HANDS = "swapped_hands"
    NUMERAL_AS_MINUTES = "numeral_as_minutes"
    MINUTES_AS_NUMERAL = "minutes_as_numeral"
    PARKED_HOUR_HAND = "parked_hour_hand"
    TWELVE_AS_MINUTES = "twelve_as_minutes"
    PAST_FOR_TO = "past_for_to"
    TO_KEEPS_THE_HOUR = "to_keeps_the_hour"
    MONEY_QUARTER = "money_quarter"
    FIVES_OFF_BY_ONE = "fives_off_by_one"
    WRAP_AT_12 = "wrap_at_12"
    HUNDRED_MINUTE_HOUR = "hundred_minute_hour"
    MINUS_TEN = "minus_ten"
    ROMAN_ORDER = "roman_order"
    LOOK_ALIKES = "look_alikes"
    REVERSED_DIGITS = "reversed_digits"
    MISCOUNT = "miscount"


LOOK_ALIKES = {6: 9, 9: 6, 2: 5, 5: 2}
_ROMAN_MIRRORS = {4: 6, 6: 4, 9: 11, 11: 9}
_OVERLAP = 20  # Degrees. Closer hands read much the same whichever is taken for which.


def diagnose(question: Question, answer: Answer) -> tuple[Mistake, ...]:
    """The mistakes that would give this answer, the most specific first. None, if it is right."""
    if question.is_right(answer):
        return ()
    return tuple(
        mistake
        for mistake, predict in _PREDICTIONS.items()
        if any(_fits(question, mistake, belief, answer) for belief in predict(question))
    )


def likeliest(question: Question, answer: Answer, expected: Sequence[Mistake]) -> Mistake | None:
    """The most specific diagnosis, preferring those that a lesson expects."""
    found = diagnose(question, answer)
    return next((mistake for mistake in found if mistake in expected), found[0] if found else None)


def evidence_of(question: Question, answer: Answer, expected: Sequence[Mistake]) -> Mistake | None:
    """The mistake to count against this answer. It is none where two fit equally well."""
    rivals = {Mistake.PAST_FOR_TO, Mistake.TO_KEEPS_THE_HOUR}
    return (
        None if rivals <= {*diagnose(question, answer)} else likeliest(question, answer, expected)
    )


def wrong_answers(question: Question, mistake: Mistake) -> list[Answer]:
    """What a child who makes this mistake would answer, where that differs from the truth."""
    answers = (as_answer(question, belief) for belief in _PREDICTIONS[mistake](question))
    return [answer for answer in answers if answer and not question.is_right(answer)]


def as_answer(question: Question, belief: Answer) -> Answer | None:
    """What a child believes, in the form that the task takes."""
    form = type(question.right_answer)
    if isinstance(belief, Digits) and form is Number:
        belief = Number(belief.hour)
    if isinstance(belief, Digits) and form is Hands and belief.minute < 60:
        belief = Hands.at(Time(belief.hour, belief.minute))
    on_the_dial = isinstance(belief, Number) and 1 <= belief.value <= 12
    return (
        belief if type(belief) is form and (on_the_dial or question.task is not Task.PILE) else None
    )


def _fits(question: Question, mistake: Mistake, belief: Answer, answer: Answer) -> bool:
    if not isinstance(answer, Hands):
        return as_answer(question, belief) == answer
    if isinstance(belief, Digits):
        into_hour = turn_between(belief.hour * 30, answer.hour)
        slack = HOUR_NOTCH if belief.minute < 15 else ON_A_NUMERAL
        in_that_hour = -slack <= into_hour < 30 + (ON_A_NUMERAL if belief.minute > 45 else 0)
        return in_that_hour and question.minute_hand_is_at(answer, belief.minute)
    if not isinstance(belief, Hands):
        return False
    if mistake is Mistake.PARKED_HOUR_HAND:
        parked = gap(answer.hour, belief.hour) <= ON_A_NUMERAL
        return parked and question.minute_hand_is_at(answer, round(belief.minute / 6))
    # A swapped long hand can stop only on a numeral, and often takes the hour's own.
    hour_numeral = belief.minute // 30 * 30
    long_fits = min(gap(answer.minute, belief.minute), gap(answer.minute, hour_numeral)) <= 15
    return long_fits and gap(answer.hour, belief.hour) <= HOUR_TOLERANCE


def _read_time(question: Question) -> Time | None:
    """The time on a two-handed clock that is to be read."""
    figure = question.figure
    return figure.time if isinstance(figure, figures.Analog) and figure.minute_hand else None


def _set_time(question: Question) -> Time | None:
    """The time that two hands are to show."""
    return question.time if question.wants_hands and question.minute_hand else None


def _told_time(question: Question) -> Time | None:
    return question.time if isinstance(question.figure, figures.Told) else None


def _next_hour(question: Question) -> list[Answer]:
    time = question.time
    if not time or not time.minute or isinstance(question.figure, figures.Span):
        return []
    return [Digits.of(time + 60)]


def _wrap_at_12(question: Question) -> list[Answer]:
    return _next_hour(question) if question.figure.pile == 12 else []


def _swapped_hands(question: Question) -> list[Answer]:
    if time := _set_time(question):
        return [Hands(time.minute_angle, time.hour_angle)]
    time = _read_time(question)
    if not time or gap(time.hour_angle, time.minute_angle) < _OVERLAP:
        return []
    hour, minute = dial_hour(time.minute // 5), time.hour_angle / 6
    minutes = (snapped(minute, 5), minute // 5 * 5, snapped(minute, 1))
    return [Digits(hour, int(minute) % 60) for minute in minutes]


def _numeral_as_minutes(question: Question) -> list[Answer]:
    time = _read_time(question)
    return [Digits(time.dial_hour, time.minute // 5)] if time and time.minute >= 5 else []


def _minutes_as_numeral(question: Question) -> list[Answer]:
    if isinstance(question.figure, figures.MinuteMark):
        return [Number(question.figure.minute)]
    time = _set_time(question)
    return [Digits(time.dial_hour, time.minute * 5 % 60)] if time and 0 < time.minute <= 12 else []


def _parked_hour_hand(question: Question) -> list[Answer]:
    time = _set_time(question)
    if not time:
        return []
    numerals = (time.dial_hour * 30, time.dial_hour * 30 + 30)
    return [Hands(angle, time.minute_angle) for angle in numerals if is_parked(angle, time)]


def _twelve_as_minutes(question: Question) -> list[Answer]:
    time = _read_time(question)
    return [Digits(time.dial_hour, m) for m in (12, 60)] if time and not time.minute else []


def _past_for_to(question: Question) -> list[Answer]:
    time = _told_time(question)
    return [Digits(dial_hour(time.hour + 1), 60 - time.minute)] if time and time.minute > 30 else []


def _to_keeps_the_hour(question: Question) -> list[Answer]:
    time = _told_time(question)
    return [Digits.of(time + 60)] if time and time.minute > 30 else []


def _money_quarter(question: Question) -> list[Answer]:
    time = _told_time(question)
    if not time or time.minute not in (15, 45):
        return []
    return [Digits(time.dial_hour, 25 if time.minute == 15 else 60 - 25)]


def _fives_off_by_one(question: Question) -> list[Answer]:
    if isinstance(question.figure, figures.MinuteMark):
        return [Number(dial_hour(question.figure.pile + slip)) for slip in (-1, 1)]
    time = _read_time(question) or _set_time(question)
    if not time:
        return []
    minutes = (time.minute + 5, time.minute - 5)
    return [Digits(time.dial_hour, minute) for minute in minutes if 0 <= minute <= 60]


def _hundred_minute_hour(question: Question) -> list[Answer]:
    figure = question.figure
    if not isinstance(figure, figures.Elapsed):
        return []
    start = figure.start
    minute = start.minute + figure.minutes
    if isinstance(figure, figures.Span):
        return [Duration(figure.minutes + 40 * (minute // 60))]
    return [Digits(dial_hour(start.hour + minute // 100), minute % 100)] if minute >= 60 else []


def _minus_ten(question: Question) -> list[Answer]:
    figure = question.figure
    if isinstance(figure, figures.Digital) and figure.hours == 24 and figure.time.hour > 12:
        return [Digits(dial_hour(figure.time.hour - 10), figure.time.minute)]
    return []


def _roman_order(question: Question) -> list[Answer]:
    mirror = _ROMAN_MIRRORS.get(question.figure.pile)
    if mirror and _shows(question, figures.Roman):
        return [Number(mirror)]
    figure = question.figure
    if mirror and isinstance(figure, figures.Analog) and figure.roman:
        return [Digits(mirror, figure.time.minute)]
    return []


def _look_alikes(question: Question) -> list[Answer]:
    twin = LOOK_ALIKES.get(question.figure.pile)
    return [Number(twin)] if twin and isinstance(question.figure, figures.NumberFigure) else []


def _reversed_digits(question: Question) -> list[Answer]:
    figure = question.figure
    return [Number(21)] if isinstance(figure, figures.NumberFigure) and figure.number == 12 else []


def _miscount(question: Question) -> list[Answer]:
    if not _shows(question, figures.Dots):
        return []
    count = question.figure.pile
    return [Number(near) for near in (count - 1, count + 1) if 1 <= near <= 12]


def _shows(question: Question, kind: type) -> bool:
    shown = (question.figure, *(choice.figure for choice in question.choices))
    return any(isinstance(figure, kind) for figure in shown)


# Where one answer fits two mistakes, the earlier is the more specific.
_PREDICTIONS: dict[Mistake, Callable[[Question], list[Answer]]] = {
    Mistake.PARKED_HOUR_HAND: _parked_hour_hand,
    Mistake.TO_KEEPS_THE_HOUR: _to_keeps_the_hour,
    Mistake.PAST_FOR_TO: _past_for_to,
    Mistake.MONEY_QUARTER: _money_quarter,
    Mistake.MINUS_TEN: _minus_ten,
    Mistake.HUNDRED_MINUTE_HOUR: _hundred_minute_hour,
    Mistake.WRAP_AT_12: _wrap_at_12,
    Mistake.ROMAN_ORDER: _roman_order,
    Mistake.REVERSED_DIGITS: _reversed_digits,
    Mistake.MISCOUNT: _miscount,
    Mistake.LOOK_ALIKES: _look_alikes,
    Mistake.TWELVE_AS_MINUTES: _twelve_as_minutes,
    Mistake.MINUTES_AS_NUMERAL: _minutes_as_numeral,
    Mistake.NUMERAL_AS_MINUTES: _numeral_as_minutes,
    Mistake.NEXT_HOUR: _next_hour,
    Mistake.SWAPPED_HANDS: _swapped_hands,
    Mistake.FIVES_OFF_BY_ONE: _fives_off_by_one,
}
