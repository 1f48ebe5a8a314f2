"""A quiz on a teacher's own list of times."""

import datetime
import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import cycle

from clockwidget.checks import one_of, quoted, short_text
from clockwidget.clock.time import Time
from clockwidget.course.lesson import LessonSpec, Level
from clockwidget.course.origin import Origin, OwnKind
from clockwidget.course.sections import Part, QuestionSection, QuestionSpec
from clockwidget.errors import UserError
from clockwidget.language.prose import AuthorsText
from clockwidget.questions.kinds.read import ReadTime
from clockwidget.questions.kinds.set_hands import SetHands
from clockwidget.questions.times import Analog, Digital, TimeInWords

MAX_TIMES = 30
MAX_TEXT = 1_500
ASKS = ("read", "set", "mixed")

_BULLET = re.compile(r"^\s*(?:[•*–-]|\d+[.)])\s+", re.MULTILINE)
# A comma before two last digits is a decimal comma, as in 3,45.
_SEPARATOR = re.compile(r"[;\n\r\t]|(?<!\d),|,(?![0-5]\d(?![\d:.]))|(?<=[:.]\d\d),")
_DIGITAL = r"\d\d?[:.]\d\d(?: ?[ap]\.? ?m\b\.?)?"
_DIGITAL_RUN = re.compile(rf"{_DIGITAL}(?: +(?:and |y )?{_DIGITAL})+", re.IGNORECASE)
_IN_WORDS = re.compile(r"[^\W\d_]{2,}")
_HALF_DAY = re.compile(r"[ap]m\b|\bhrs?\b", re.IGNORECASE)


@dataclass(frozen=True)
class ListedTime:
    """A time on the dial. One that was written `in_words` is shown in words."""

    time: Time
    in_words: bool = False

    @classmethod
    def of(cls, given: Time | datetime.time | str) -> "ListedTime":
        time = Time.of(given)
        in_words = isinstance(given, str) and bool(_IN_WORDS.search(_HALF_DAY.sub("", given)))
        return cls(Time(time.dial_hour, time.minute), in_words)

    def __str__(self) -> str:
        return self.time.words() if self.in_words else self.time.digits()


def read_times(text: str) -> tuple[tuple[ListedTime, ...], list[UserError]]:
    """The times in a list as people type one, and what is wrong with any others."""
    times, problems = [], []
    for entry in _entries(short_text("times", text, MAX_TEXT)):
        try:
            times.append(ListedTime.of(entry))
        except UserError as error:
            problems.append(error)
    if len(times) > MAX_TIMES:
        problems.append(UserError("quiz.too_many", limit=MAX_TIMES, found=len(times)))
    return tuple(times[:MAX_TIMES]), problems


def all_times(given: Iterable[Time | datetime.time | str] | str) -> tuple[ListedTime, ...]:
    """From a list, or from text that lists them. Any that is wrong is an error."""
    if isinstance(given, str):
        times, problems = read_times(given)
        if problems:
            raise problems[0]
        return times
    if not isinstance(given, Iterable):
        raise UserError("quiz.not_a_list", value=quoted(given))
    listed = list(given)
    if len(listed) > MAX_TIMES:
        raise UserError("quiz.too_many", limit=MAX_TIMES, found=len(listed))
    return tuple(map(ListedTime.of, listed))


def quiz_lesson(times: tuple[ListedTime, ...], ask: str) -> LessonSpec:
    """Each time once, in order, with hints. A mixed quiz takes turns to read and to set."""
    ask = one_of("ask", ask, ASKS)
    if not times:
        raise UserError("quiz.empty")
    asks = cycle(("read", "set") if ask == "mixed" else (ask,))
    section = QuestionSection(Part.PLAY, tuple(map(_spec, times, asks)))
    return LessonSpec(
        slug=OwnKind.QUIZ.value,
        origin=Origin.of(OwnKind.QUIZ, ask, *map(str, times)),
        title=AuthorsText.from_catalogues("own.quiz"),
        emblem=Analog(times[0].time),
        sections=dict.fromkeys(Level, (section,)),
    )


def _spec(listed: ListedTime, ask: str) -> QuestionSpec:
    given = (TimeInWords if listed.in_words else Digital)(listed.time)
    question = ReadTime(Analog(listed.time)) if ask == "read" else SetHands(given)
    return QuestionSpec(lambda hour, random: question)


def _entries(text: str) -> list[str]:
    entries: list[str] = []
    for part in map(str.strip, _SEPARATOR.split(_BULLET.sub("", text))):
        is_several = _DIGITAL_RUN.fullmatch(part)
        entries += re.findall(_DIGITAL, part, re.IGNORECASE) if is_several else [part]
    return [re.sub(r"^(and|y) ", "", entry) for entry in entries if entry]
