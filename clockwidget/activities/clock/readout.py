"""The teaching clock's time in digits and words, which follow a hand as it is dragged."""

from collections.abc import Callable
from functools import cache
from itertools import groupby
from operator import attrgetter

from clockwidget.activities.clock.state import TeachingClockState
from clockwidget.clock.daylight import sky_name
from clockwidget.clock.hands import Hands, turn_between
from clockwidget.clock.time import DAY, DIAL, Time
from clockwidget.drawing.art import sky
from clockwidget.drawing.scenes.clock import Hand
from clockwidget.drawing.scenes.model import Board, Counter, Stack, Wheel, Words, stack
from clockwidget.drawing.shapes import Picture
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.telling import (
    half_day_comes_first,
    half_day_words,
    length_words,
    time_phrase,
)

_Teller = Callable[[Time, Catalogue], str]


def readout(state: TeachingClockState, wording: Catalogue) -> Stack:
    show, time = state.on_show, state.time

    def following(teller: _Teller, period: int, style: str) -> Words:
        is_colour = style in ("hour", "minute")
        shown = "span" if is_colour and state.style != "toy" else f"span {style}"
        return Words(teller(time, wording), shown, _wheel(teller, period, wording))

    twelve = state.hours == 12
    half_day = following(_half_day, DAY, "half-day") if twelve and "sky" in show else None
    is_first = half_day_comes_first(wording)
    digital = stack(
        "digital",
        half_day if is_first else None,
        following(_hour_of_12, DIAL, "hour") if twelve else following(_hour_of_24, DAY, "hour"),
        Words(":", "span"),
        following(_minute_digits, 60, "minute"),
        None if is_first else half_day,
    )
    # A whole day's words are much to send, so only a language with irregular times has them.
    is_regular = not any(key.startswith("time.irregular.") for key in wording.entries)
    words = stack(
        "told",
        following(_words_before, 60 if is_regular else DAY, "minute"),
        following(_hour_word, DIAL if is_regular else DAY, "hour"),
        following(_words_after, 60 if is_regular else DAY, "minute"),
    )
    picture = Picture(sky.WIDTH, sky.HEIGHT, sky.sky(time))
    elapsed = elapsed_words(state, wording)
    return stack(
        "readout",
        Board.still("sky", picture, wording(f"sky.{sky_name(time)}")) if "sky" in show else None,
        stack(
            "times",
            digital if "digital" in show else None,
            words if "words" in show else None,
            None if state.told else Words(wording("ask.read"), "prompt"),
            Words(elapsed, "elapsed") if elapsed else None,
        ),
    )


def minute_counter(state: TeachingClockState, hand: Hand) -> Counter:
    """The minute of the day that the readout shows while this hand is dragged."""
    time, hands = state.time, state.hands
    if state.geared:
        return Counter(time.minutes + 0.5, rate=2 if hand is Hand.HOUR else 1 / 6, span=DAY)
    if hand is Hand.MINUTE:
        told = [state.told_by(Hands(hands.hour, minute * 6)) for minute in range(60)]
        hours = groupby(told, key=attrgetter("hour"))
        bases = tuple((next(times).minute, hour * 60) for hour, times in hours)
        return Counter(time.minute + 0.5, rate=1 / 6, span=60, bases=bases)
    into_hour = turn_between(time.hour * 30, hands.hour) - hands.hour_turns_at
    start = time.hour * 60 + into_hour * 2
    return Counter(start, rate=2, span=DAY, stop=60, bases=((0, time.minute),))


def elapsed_words(state: TeachingClockState, wording: Catalogue) -> str:
    """The elapsed time in words. It is left out while the time is hidden, as a giveaway."""
    if state.start is None or not state.told:
        return ""
    duration = length_words(state.elapsed, wording)
    hour = state.start.dial_hour if state.hours == 12 else state.start.hour
    start = wording(
        "time.digits",
        count=hour,
        hour=hour,
        minutes=f"{state.start.minute:02}",
        digits=state.start.digits(state.hours),
    )
    key = "clock.before" if state.elapsed < 0 else "clock.after"
    return wording(key, duration=duration, start=start)


@cache
def _wheel(teller: _Teller, period: int, wording: Catalogue) -> Wheel:
    return Wheel.of([teller(Time.from_minutes(minute), wording) for minute in range(period)])


def _hour_of_12(time: Time, wording: Catalogue) -> str:
    return time.digits(12).partition(":")[0]


def _hour_of_24(time: Time, wording: Catalogue) -> str:
    return time.digits(24).partition(":")[0]


def _minute_digits(time: Time, wording: Catalogue) -> str:
    return f"{time.minute:02}"


def _half_day(time: Time, wording: Catalogue) -> str:
    words = half_day_words(time, wording)
    return f"{words} " if half_day_comes_first(wording) else f" {words}"


def _words_before(time: Time, wording: Catalogue) -> str:
    return time_phrase(time, wording)[0]


def _hour_word(time: Time, wording: Catalogue) -> str:
    return time_phrase(time, wording)[1]


def _words_after(time: Time, wording: Catalogue) -> str:
    return time_phrase(time, wording)[2]
