"""Times, and the places of hands, in words."""

from clockwidget.clock.hands import Hands
from clockwidget.clock.time import Time, dial_hour
from clockwidget.language.catalogue import Catalogue, catalogue, language

_NAMED_MINUTES = {0: "oclock", 15: "quarter_past", 30: "half_past", 45: "quarter_to"}


def time_words(time: Time, lang: str) -> str:
    return "".join(time_phrase(time, catalogue(language(lang))))


def time_phrase(time: Time, say: Catalogue) -> tuple[str, str, str]:
    """The words before the hour, the hour, and the words after, so that each can be coloured."""
    counts_back = time.minute == 45 or time.minute > say.entries["time.counts_back_after"]
    minutes = 60 - time.minute if counts_back else time.minute
    form = _NAMED_MINUTES.get(time.minute) or _form(minutes, counts_back)
    hour = say.listed("time.hours")[dial_hour(time.hour + counts_back) - 1]
    before, after = say(f"time.{form}", hour="\0", minutes=say.number(minutes)).split("\0")
    return before, hour, after


def time_sentence(time: Time, say: Catalogue) -> str:
    """`It is three o'clock.` Spanish needs the named hour to choose `Es` or `Son`."""
    phrase = time_phrase(time, say)
    named_hour = say.listed("time.hours").index(phrase[1]) + 1
    return say("time.it_is", count=named_hour, time="".join(phrase))


def with_half_day(time: Time, say: Catalogue) -> str:
    """`3:45 p.m.`"""
    return f"{time.digits()} {say('time.pm' if time.pm else 'time.am')}"


def hands_description(hands: Hands, say: Catalogue, *, minute_hand: bool = True) -> str:
    """Where the hands point, without giving the time away."""
    short = say("hands.short", place=hour_hand_place(hands.hour, say))
    if not minute_hand:
        return short
    return f"{short} {say('hands.long', place=minute_hand_place(hands.minute, say))}"


def hour_hand_place(angle: float, say: Catalogue) -> str:
    numeral, beyond = divmod(angle, 30)
    places = {0: "on", 15: "halfway"}
    place = places.get(int(beyond)) if beyond == int(beyond) else None
    place = place or ("just_past" if beyond < 15 else "almost")
    return say(f"hands.{place}", left=dial_hour(int(numeral)), next=dial_hour(int(numeral) + 1))


def minute_hand_place(angle: float, say: Catalogue) -> str:
    numeral, marks = divmod(round(angle / 6) % 60, 5)
    return say("hands.marks_past" if marks else "hands.on", left=dial_hour(numeral), count=marks)


def _form(minutes: int, counts_back: bool) -> str:
    if minutes == 1:
        size = "one"
    elif minutes % 5 == 0:
        size = "five" if minutes == 5 and not counts_back else "fives"
    else:
        size = "few" if minutes < 10 and not counts_back else "many"
    return f"{'to' if counts_back else 'past'}_{size}"
