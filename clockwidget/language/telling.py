"""Times, and the places of hands, in words."""

import re
from collections.abc import Iterable

from clockwidget.clock.hands import Hands
from clockwidget.clock.time import Time, dial_hour
from clockwidget.language.catalogue import Catalogue, catalogue, language

_NAMED_MINUTES = {0: "oclock", 15: "quarter_past", 30: "half_past", 45: "quarter_to"}


def time_words(time: Time, lang: str) -> str:
    return "".join(time_phrase(time, catalogue(language(lang))))


def time_phrase(time: Time, wording: Catalogue) -> tuple[str, str, str]:
    """The words before the hour, the hour, and the words after, so that each can be coloured."""
    if irregular := wording.entries.get(f"time.irregular.{time.hour}:{time.minute:02}"):
        before, hour, after = irregular
        return before, hour, after
    backwards = counts_back(time, wording)
    minutes = 60 - time.minute if backwards else time.minute
    form = _NAMED_MINUTES.get(time.minute) or _form(minutes, backwards)
    template = wording.entries.get(f"time.at.{time.minute}") or wording.entries[f"time.{form}"]
    return _round_the_hour(template, time.hour + backwards, minutes, wording)


def past_to_phrase(time: Time, wording: Catalogue, *, second_way: bool) -> tuple[str, str, str]:
    """Like `time_phrase`, but always as minutes past or to the hour.

    `second_way` picks the language's other wording, such as `ten after` for `ten past`.
    """
    if time.minute in (0, 30):
        return time_phrase(time, wording)
    backwards = time.minute > 30
    minutes = 60 - time.minute if backwards else time.minute
    form = ("quarter_" if minutes == 15 else "") + ("to" if backwards else "past")
    ways = wording.entries.get(f"time.ways.at.{time.minute}") or wording.listed(f"time.ways.{form}")
    hour = time.hour + (backwards or counts_from_the_half(time, wording))
    return _round_the_hour(ways[second_way], hour, minutes, wording)


def minute_words(minutes: int, wording: Catalogue) -> str:
    """A count of minutes as it stands in a time, where that differs from the bare number."""
    key = "time.minutes" if "time.minutes" in wording.entries else "numbers"
    return wording.listed(key)[minutes]


def _round_the_hour(
    template: str, hour: int, minutes: int, wording: Catalogue
) -> tuple[str, str, str]:
    before, after = template.format(hour="\0", minutes=minute_words(minutes, wording)).split("\0")
    midnight = wording.entries.get("time.midnight") if hour % 24 == 0 else None
    return before, midnight or wording.listed("time.hours")[dial_hour(hour) - 1], after


def length_words(minutes: int, wording: Catalogue) -> str:
    """A length of time in words: `20 minutes`, `2 hours` or `1 hour 5 minutes`."""
    hours, rest = divmod(abs(minutes), 60)
    in_hours, in_minutes = wording("unit.hours", count=hours), wording("unit.minutes", count=rest)
    if hours and rest:
        return wording("clock.two_units", larger=in_hours, smaller=in_minutes)
    return in_hours if hours else in_minutes


def seconds_words(seconds: int, wording: Catalogue) -> str:
    """`45 seconds`, `1 minute` or `1 minute 5 seconds`."""
    minutes, rest = divmod(seconds, 60)
    parts = wording("unit.minutes", count=minutes), wording("unit.seconds", count=rest)
    if minutes and rest:
        return wording("clock.two_units", larger=parts[0], smaller=parts[1])
    return parts[0] if minutes else parts[1]


def short_length(minutes: int, wording: Catalogue) -> str:
    """`20 min`, `2 h` or `1 h 5 min`."""
    parts = zip(divmod(abs(minutes), 60), ("hours", "minutes"), strict=True)
    return in_short_units(((count, unit) for count, unit in parts if count), wording)


def in_short_units(parts: Iterable[tuple[int, str]], wording: Catalogue) -> str:
    words = (each for count, unit in parts for each in (str(count), wording(f"unit_short.{unit}")))
    return wording("phrase.between").join(words)


def time_sentence(time: Time, wording: Catalogue) -> str:
    """A sentence such as `It is three o'clock.` In Spanish, its hour chooses `Es` or `Son`."""
    words = "".join(time_phrase(time, wording))
    return mended(wording("time.it_is", count=named_hour(time, wording), time=words), wording)


def mended(phrase: str, wording: Catalogue) -> str:
    """A phrase about the time, with the agreements that its patterns can't make."""
    for pattern, replacement in wording.entries["phrase.corrections"]:
        phrase = re.sub(pattern, replacement, phrase)
    return phrase


def time_solution(time: Time, wording: Catalogue) -> str:
    """The answer as a sentence: `It is 3:45: quarter to four.`

    The words follow the digits only for o'clock, half past and the quarters.
    """
    digits = digits_phrase(time, wording)
    if time.minute not in _NAMED_MINUTES:
        return wording("time.it_is", count=time.dial_hour, time=digits)
    words = "".join(time_phrase(time, wording))
    # Spanish has two ways to say "quarter to", and gives both.
    key = "time.it_is_quarter_to" if time.minute == 45 else "time.it_is_both"
    coming = wording.listed("time.hours")[time.hour % 12]
    return wording(key, count=time.dial_hour, digits=digits, words=words, coming=coming)


def digits_phrase(time: Time, wording: Catalogue) -> str:
    """`3:45` as it stands in a sentence, where Spanish needs `la` or `las`."""
    return wording("time.digits", count=time.dial_hour, **_digits(time))


def hour_phrase(hour: int, wording: Catalogue) -> str:
    """A whole hour as it stands in a sentence: `3 o'clock`, or `las 3`."""
    return wording("time.whole_hour", count=dial_hour(hour))


def counts_back(time: Time, wording: Catalogue) -> bool:
    """Whether the language tells this time from the coming hour, as in `quarter to four`."""
    after, at = (wording.entries[f"time.counts_back_{each}"] for each in ("after", "at"))
    return bool(time.minute > after or time.minute in at)


def counts_from_the_half(time: Time, wording: Catalogue) -> bool:
    """Whether it is like German's `fünf vor halb vier` or `fünf nach halb vier`."""
    return time.minute in (25, 35) and counts_back(Time(time.hour, 25), wording)


def named_hour(time: Time, wording: Catalogue) -> int:
    """The hour that the words name, which is 4 in `quarter to four`."""
    return dial_hour(time.hour + counts_back(time, wording))


def half_day_words(time: Time, wording: Catalogue) -> str:
    """`p.m.`, or the part of the day that the language names in its place."""
    parts = wording.entries["time.parts_of_the_day"]
    return str([words for hour, words in parts if hour <= time.hour][-1])


def half_day_comes_first(wording: Catalogue) -> bool:
    return str(wording.entries["time.in_the_day"]).startswith("{part}")


def with_half_day(time: Time, wording: Catalogue, part: str = "") -> str:
    """The time in digits with a.m. or p.m., such as `3:45 p.m.`"""
    return wording("time.in_the_day", part=part or half_day_words(time, wording), **_digits(time))


def hands_description(hands: Hands, wording: Catalogue, *, minute_hand: bool = True) -> str:
    """Where the hands point, without giving the time away."""
    short = wording("hands.short", place=hour_hand_place(hands.hour, wording))
    if not minute_hand:
        return short
    return f"{short} {wording('hands.long', place=minute_hand_place(hands.minute, wording))}"


def hour_hand_place(angle: float, wording: Catalogue) -> str:
    numeral, beyond = divmod(angle, 30)
    if beyond in (0, 15):
        place = "halfway" if beyond else "on"
    elif 10 < beyond < 20:
        place = "between"
    else:
        place = "just_past" if beyond < 15 else "almost"
    return wording(f"hands.{place}", left=dial_hour(int(numeral)), next=dial_hour(int(numeral) + 1))


def minute_hand_place(angle: float, wording: Catalogue) -> str:
    numeral, marks = divmod(round(angle / 6) % 60, 5)
    return wording(
        "hands.marks_past" if marks else "hands.on", left=dial_hour(numeral), count=marks
    )


def _digits(time: Time) -> dict[str, object]:
    return {"digits": time.digits(), "hour": time.dial_hour, "minutes": f"{time.minute:02}"}


def _form(minutes: int, backwards: bool) -> str:
    if minutes == 1:
        size = "one"
    elif minutes % 5 == 0:
        size = "five" if minutes == 5 and not backwards else "fives"
    else:
        size = "few" if minutes < 10 and not backwards else "many"
    return f"{'to' if backwards else 'past'}_{size}"
