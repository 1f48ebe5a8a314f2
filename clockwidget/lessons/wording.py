"""Figures, questions and answers in words: to show, to speak, and for a screen reader."""

from clockwidget.clock.hands import Hands
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.telling import (
    hands_description,
    hour_hand_place,
    time_sentence,
    time_words,
    with_half_day,
)
from clockwidget.lessons import figures
from clockwidget.lessons.figures import Figure
from clockwidget.lessons.questions import Answer, Digits, Duration, HalfDay, Number, Question, Task


def figure_name(figure: Figure, say: Catalogue) -> str:
    """What the card shows, giving away no more than its picture does."""
    match figure:
        case figures.Dots(number):
            return say("figure.dots", dots=", ".join([say("figure.dot")] * number))
        case figures.Roman(number):
            return say("figure.roman", letters=" ".join(figures.ROMAN[number - 1]))
        case figures.Analog():
            hands = hands_description(figure.hands, say, minute_hand=figure.minute_hand)
            return say("figure.roman_clock" if figure.roman else "figure.clock", hands=hands)
    return read_aloud(figure, say)


def read_aloud(figure: Figure, say: Catalogue) -> str:
    """The card's own words. It has none when reading it would answer the question."""
    match figure:
        case figures.Star():
            return say("figure.star")
        case figures.Numeral(number) | figures.Heard(number) | figures.NumberWord(number):
            return say.number(number)
        case figures.MinuteMark(minute):
            return say("figure.minutes", minutes=minute)
        case figures.Digital(time, hours):
            return time.digits(hours)
        case figures.Told(time):
            return time_words(time, say.lang)
        case figures.Near(time):
            return hour_hand_place(time.hour_angle, say)
        case figures.Moment(time, doing, says_half_day):
            when = with_half_day(time, say) if says_half_day else time.digits()
            return f"{say(f'doing.{doing}')}, {when}"
        case figures.Later():
            return say("figure.later", minutes=figure.minutes, start=figure.start.digits())
        case figures.Span():
            return say("figure.span", start=figure.start.digits(), end=figure.time.digits())
    return ""


def prompt(question: Question, say: Catalogue) -> str:
    figure, task = question.figure, question.task
    if task is Task.PICK:
        return say("ask.pick_clock" if question.time else "ask.pick_number")
    if task is Task.SET and not question.minute_hand:
        return say("ask.set_short")
    if task not in (Task.PILE, Task.NUMBER):
        return say(f"ask.{task}")
    match figure:
        case figures.Star():
            return say("ask.star")
        case figures.Dots():
            return say("ask.count")
        case figures.MinuteMark():
            return say("ask.minute_mark")
        case figures.TimeFigure():
            return say("ask.hour")
    return say("ask.number")


def answer_text(answer: Answer, say: Catalogue) -> str:
    match answer:
        case Number(value):
            return str(value)
        case Digits():
            return str(answer)
        case Duration(minutes):
            return say("figure.minutes", minutes=minutes)
        case HalfDay(pm):
            return say("time.pm" if pm else "time.am")
        case Hands():
            return answer.reading().digits()


def solution(question: Question, say: Catalogue) -> str:
    """The right answer, as a sentence."""
    figure, time = question.figure, question.time
    if isinstance(figure, figures.Star):
        return say("solved.star")
    if isinstance(figure, figures.MinuteMark):
        return say("solved.minute_mark", minutes=figure.minute, number=figure.pile)
    if time is None:
        return say("solved.number", word=say.number(figure.pile))
    if question.task in (Task.DURATION, Task.HALF_DAY):
        return say("solved.answer", answer=answer_text(question.right_answer, say)).replace(
            "..", "."
        )
    told = time_sentence(time, say)
    if isinstance(figure, figures.Near) or not getattr(figure, "minute_hand", True):
        told = say("hands.short", place=hour_hand_place(time.hour_angle, say))
    # "Quarter to twelve" is no answer to "which hour are we in?"
    asks_hour = question.task in (Task.PILE, Task.NUMBER) and time.minute
    return f"{told} {say('solved.hour', hour=time.dial_hour)}" if asks_hour else told
