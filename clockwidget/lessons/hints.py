"""Help for a question: words that use its own numbers, and a picture for the dial."""

from dataclasses import dataclass, replace

from clockwidget.clock.time import Time, dial_hour
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.telling import hour_hand_place, minute_hand_place
from clockwidget.lessons import figures
from clockwidget.lessons.diagnosis import LOOK_ALIKES, Mistake
from clockwidget.lessons.questions import Question, Task

Labels = tuple[tuple[int, str], ...]


@dataclass(frozen=True)
class Aid:
    """A picture to lay over the dial."""

    hands: Time | None = None
    hour_hand: bool = True
    minute_hand: bool = True
    sector: int | None = None  # The hour to shade.
    sweeps: tuple[tuple[int, int], ...] = ()  # Each from a minute, through a signed count more.
    labels: Labels = ()  # Text beside a numeral.
    rings: tuple[int, ...] = ()  # Numerals to circle.
    banner: str = ""  # Large text in the middle.
    counts_dots: bool = False


@dataclass(frozen=True)
class Hint:
    words: str
    aid: Aid


def hint(question: Question, mistake: Mistake | None, say: Catalogue) -> Hint:
    """The help for this mistake or, with none diagnosed, the way to work the question out."""
    topic = _topic(question)
    key = f"hint.{mistake}" if mistake else f"method.{topic}"
    aid = _mistake_aid(question, mistake) if mistake else _method_aid(question, topic)
    if not mistake and question.task is Task.SET and topic in ("hands", "hour"):
        key = f"method.set_{topic}"
    if mistake is Mistake.ROMAN_ORDER:
        key += ".before" if question.figure.pile in (4, 9) else ".after"
    one_handed = not (question.minute_hand and getattr(question.figure, "minute_hand", True))
    aid = replace(aid, minute_hand=False) if one_handed else aid
    return Hint(say(key, **facts(question, say)), aid)


def facts(question: Question, say: Catalogue) -> dict[str, object]:
    """The numbers and words that any hint or prompt about this question may use."""
    figure, pile = question.figure, question.figure.pile
    time = _clock_time(question)
    known: dict[str, object] = {
        "number": pile,
        "word": say.number(pile),
        "twin": LOOK_ALIKES.get(pile, pile),
        "roman": figures.ROMAN[dial_hour(pile) - 1],
        "roman_base": "V" if pile < 9 else "X",
        "base": 5 if pile < 9 else 10,
        "time": time.digits(),
        "time24": time.digits(24),
        "hour": time.dial_hour,
        "hour24": time.hour,
        "next": dial_hour(time.hour + 1),
        "minute": time.minute,
        "to_go": 60 - time.minute,
        "short": hour_hand_place(time.hour_angle, say),
        "long": minute_hand_place(time.minute_angle, say),
        "fives": ", ".join(text for _, text in _counting_fives(time.minute)),
    }
    if isinstance(figure, figures.Elapsed):
        first = min(60 - figure.start.minute, figure.minutes)
        known |= {
            "start": figure.start.digits(),
            "minutes": figure.minutes,
            "first": first,
            "oclock": (figure.start + first).digits(),
            "rest": figure.minutes - first,
        }
    return known


def _topic(question: Question) -> str:
    figure = question.figure
    match figure:
        case figures.Star():
            return "star"
        case figures.Dots():
            return "count"
        case figures.Roman():
            return "roman"
        case figures.NumberFigure():
            return "number"
        case figures.MinuteMark():
            return "fives"
        case figures.Elapsed():
            return "jumps" if figure.start.minute + figure.minutes > 60 else "count_on"
        case figures.Digital(hours=24) if figure.time.hour > 12:
            return "afternoon"
    if question.task is Task.HALF_DAY:
        return "pm" if figure.time.pm else "am"
    whole_time = question.task in (Task.READ, Task.SET, Task.PICK) and question.minute_hand
    return "hands" if whole_time else "hour"


def _method_aid(question: Question, topic: str) -> Aid:
    figure, time = question.figure, _clock_time(question)
    if isinstance(figure, figures.Elapsed):
        first = min(60 - figure.start.minute, figure.minutes)
        jumps = ((figure.start.minute, first), (0, figure.minutes - first))
        return Aid(hands=time, sweeps=tuple(jump for jump in jumps if jump[1]))
    match topic:
        case "count":
            return Aid(counts_dots=True)
        case "roman":
            return Aid(banner=" + ".join(_roman_parts(figure.pile)))
        case "number" | "star":
            return Aid(rings=(figure.pile,))
        case "fives":
            return _fives_aid(question)
        case "afternoon":
            return Aid(labels=tuple((dial_hour(h), str(h)) for h in range(12, time.hour + 1)))
        case "hands":
            return replace(_fives_aid(question), sector=time.dial_hour)
    return Aid(hands=time, sector=time.dial_hour)


def _mistake_aid(question: Question, mistake: Mistake) -> Aid:
    pile, time = question.figure.pile, _clock_time(question)
    match mistake:
        case Mistake.NEXT_HOUR | Mistake.WRAP_AT_12 | Mistake.PARKED_HOUR_HAND:
            return Aid(hands=time, sector=time.dial_hour)
        case Mistake.SWAPPED_HANDS:
            return Aid(hands=time, minute_hand=False, rings=(time.dial_hour,))
        case Mistake.PAST_FOR_TO | Mistake.TO_KEEPS_THE_HOUR:
            return Aid(hands=time, sweeps=((60, time.minute - 60),), sector=time.dial_hour)
        case Mistake.MONEY_QUARTER:
            way = 1 if time.minute < 30 else -1
            labels = tuple((dial_hour(way * five), str(five * 5)) for five in (1, 2, 3))
            return Aid(hands=time, sweeps=((0, way * 15),), labels=labels)
        case Mistake.HUNDRED_MINUTE_HOUR | Mistake.MINUS_TEN:
            return _method_aid(question, _topic(question))
        case Mistake.ROMAN_ORDER:
            return Aid(banner=" + ".join(_roman_parts(pile)), rings=(pile,))
        case Mistake.LOOK_ALIKES:
            return Aid(banner=f"{pile}    {LOOK_ALIKES[pile]}", rings=(pile,))
        case Mistake.REVERSED_DIGITS:
            return Aid(banner="10 + 2", rings=(12,))
        case Mistake.MISCOUNT:
            return Aid(counts_dots=True)
    return _fives_aid(question)


def _fives_aid(question: Question) -> Aid:
    time = _clock_time(question)
    return Aid(
        hands=time,
        hour_hand=question.time is not None,
        sweeps=((0, time.minute),) if time.minute else (),
        labels=_counting_fives(time.minute),
    )


def _counting_fives(minute: int) -> Labels:
    return tuple((dial_hour(five), str(five * 5)) for five in range(minute // 5 + 1))


def _roman_parts(number: int) -> list[str]:
    if number in (4, 9):
        return [f"{number + 1} − 1"]
    return [{"X": "10", "V": "5", "I": "1"}[letter] for letter in figures.ROMAN[number - 1]]


def _clock_time(question: Question) -> Time:
    figure = question.figure
    if isinstance(figure, figures.MinuteMark):
        return Time(12, figure.minute)
    return question.time or Time(dial_hour(figure.pile))
