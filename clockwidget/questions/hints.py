"""Help with a question: words, and a moving picture that makes the same point without them."""

from dataclasses import dataclass

from clockwidget.clock.time import Time, dial_hour
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.telling import digits_phrase, hour_hand_place, hour_phrase


@dataclass(frozen=True)
class Sweep:
    """An arc for the long hand: from the minute `start`, for `minutes` on or (if negative) back."""

    start: int
    minutes: int
    label: str = ""


@dataclass(frozen=True, kw_only=True)
class Aid:
    """A hint's moving picture, as a list of what to show. `views/aids.py` draws it on a dial."""

    time: Time | None = None  # Where the hands end up.
    wound: int = 0  # The minutes that they turn through to get there. Negative is backwards.
    long_hand: bool = True
    hour: int | None = None  # The hour to shade.
    ring: int | None = None  # The numeral to circle.
    sweeps: tuple[Sweep, ...] = ()
    counted: tuple[int, ...] = ()  # Minutes to label, each as the long hand passes it.
    numerals: tuple[int, ...] = ()  # Numerals to write in turn on a blank dial.
    tags: tuple[tuple[float, str], ...] = ()  # Hours, and short texts to put by them in turn.
    working: tuple[str, ...] = ()  # Large lines of text, which appear in turn.
    on_the_card: bool = False  # No dial is needed: the figure's own view moves on its card.


@dataclass(frozen=True)
class Hint:
    words: str
    aid: Aid | None = None


def time_facts(time: Time, wording: Catalogue) -> dict[str, object]:
    """The placeholders that any wording about a time may use."""
    return {
        "count": time.dial_hour,  # Chooses between "es la una" and "son las dos".
        "time": digits_phrase(time, wording),
        "hour": time.dial_hour,
        "next": dial_hour(time.hour + 1),
        "oclock": hour_phrase(time.hour, wording),
        "next_oclock": hour_phrase(time.hour + 1, wording),
        "minute": time.minute,
        "to_go": 60 - time.minute,
        "short": hour_hand_place(time.hour_angle, wording),
        "counting": ", ".join(map(str, counting_to(time.minute))),
    }


def counting_to(minute: int) -> tuple[int, ...]:
    """The minutes that a child says on the way to this one: by fives, and then by ones."""
    last_five = minute - minute % 5
    return (*range(0, last_five, 5), *range(last_five, minute + 1))


def hour_aid(time: Time) -> Aid:
    """The short hand creeps away from its numeral, across the shaded hour."""
    hour = time.dial_hour
    return Aid(time=time, wound=time.minute, long_hand=False, hour=hour, ring=hour)


def counting_aid(time: Time) -> Aid:
    """The long hand leaves the top, and its minutes are counted as it goes."""
    sweeps = (Sweep(0, time.minute),) if time.minute else ()
    return Aid(time=time, wound=time.minute or 60, sweeps=sweeps, counted=counting_to(time.minute))


def minutes_hint(time: Time, wording: Catalogue) -> Hint:
    """How to find a time's minutes. O'clock and half past are learnt before counting by fives."""
    if time.minute == 0:
        return Hint(wording("method.oclock"), counting_aid(time))
    if time.minute == 30:
        half_turn = Aid(time=time, wound=30, sweeps=(Sweep(0, 30),), counted=(0, 30))
        return Hint(wording("method.half"), half_turn)
    key = "method.fives_and_ones" if time.minute % 5 else "method.fives"
    return Hint(wording(key, **time_facts(time, wording)), counting_aid(time))
