"""A list of times as a teacher types it, for a quiz or for the projector."""

import datetime
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Literal

from clockwidget.clock.time import Time
from clockwidget.core.checks import quoted, short_text
from clockwidget.core.errors import UserError
from clockwidget.language.catalogue import catalogue, in_every_language
from clockwidget.language.reading import names_a_half_day, says_past_or_to
from clockwidget.language.telling import past_to_phrase, with_half_day

MAX_TIMES = 30
MAX_TEXT = 1_500

GivenTime = Time | datetime.time | str

# Arabic lists are numbered with a dash. After Latin digits, one may be part of the time.
_BULLET = re.compile(
    r"^\s*(?:(?:[•*–-]|\d+[.)]|[\u0660-\u0669]+-|[a-z]\))\s+|[（(]\d+[）)])", re.MULTILINE
)
_COUNTED_LINE = re.compile(r"^\s*(\d+)[、\uff0e](?=\s*\S)", re.MULTILINE)  # As in 1、3:30.
_DECIMAL_COMMA = re.compile(r"(?<![\d,:.])(\d\d?),([0-5]\d)(?![\d:.]|,\d)")  # As in 3,45.
_DIGITAL = r"\d\d?(?:[:.：]\d\d(?: ?[ap]\.? ?m\b\.?)?| ?[ap]\.? ?m\b\.?)"
_ONE_DIGITAL = re.compile(_DIGITAL, re.IGNORECASE)
_DIGITAL_RUN = re.compile(rf"{_DIGITAL}(?: +{_DIGITAL})+", re.IGNORECASE)  # As in 3:45 4:15.
UNTIL = "|".join(in_every_language("lists.until"))
_AND = "|".join(in_every_language("lists.and"))
_BETWEEN_TIMES = (
    rf"(?:(?<=:\d\d)|(?<=[ap]m)|(?<=m\.))(?: *[/–—~\uff5e-] *| (?:{UNTIL}) )(?=\d\d?:\d\d)"
)
_SEPARATOR = re.compile(rf"[,;&\n\r\t،؛，；、。]| / |{_AND}|{_BETWEEN_TIMES}", re.IGNORECASE)
_MARKS = "|".join(mark for marks in in_every_language("reading.hour_mark") for mark in marks)
_MARK_AFTER_DIGITS = re.compile(rf"(?<=[:.]\d\d) ?(?:{_MARKS})\b", re.IGNORECASE)  # 3:45 Uhr.
_IN_WORDS = re.compile(r"\b(?![ap]m\b|hrs?\b)[^\W\d_]{2,}", re.IGNORECASE)


@dataclass(frozen=True)
class ListedTime:
    """A time from a teacher's list, and how it was written."""

    time: Time
    form: Literal["digits", "words", "past-to"] = "digits"
    of_the_day: bool = False  # Whether it is known to be a.m. or p.m.
    of_24_hours: bool = field(default=False, compare=False)  # Its hour alone says so, as in 21:00.

    @classmethod
    def of(cls, given: GivenTime) -> "ListedTime":
        time, text = Time.of(given), given if isinstance(given, str) else ""
        of_the_day = time.hour != time.dial_hour or names_a_half_day(text)
        if not _IN_WORDS.search(_MARK_AFTER_DIGITS.sub("", text)):
            return cls(time, "digits", of_the_day, of_the_day and not names_a_half_day(text))
        could_be_said_otherwise = time.minute % 5 == 0 and time.minute % 15 != 0
        is_past_to = could_be_said_otherwise and says_past_or_to(text)
        return cls(time, "past-to" if is_past_to else "words", of_the_day)

    def on_the_dial(self) -> "ListedTime":
        """This time without its a.m. or p.m.: 15:45 becomes 3:45."""
        return ListedTime(Time(self.time.dial_hour, self.time.minute), self.form)

    def written(self, lang: str) -> str:
        wording = catalogue(lang)
        if self.of_the_day:
            return with_half_day(self.time, wording)
        if self.form == "past-to" and f"time.at.{self.time.minute}" not in wording.entries:
            return "".join(past_to_phrase(self.time, wording, second_way=False))
        return self.time.digits() if self.form == "digits" else self.time.words(lang)

    def __str__(self) -> str:
        return self.written("en")


def read_times(text: str) -> tuple[tuple[ListedTime, ...], list[UserError]]:
    """The times that can be read from a typed list, and an error for each of the others."""
    times, problems = [], []
    for entry in _entries(short_text("times", text, MAX_TEXT)):
        try:
            times.append(ListedTime.of(entry))
        except UserError as error:
            problems.append(error)
    if len(times) > MAX_TIMES:
        problems.append(UserError("quiz.too_many", limit=MAX_TIMES, found=len(times)))
    return tuple(times[:MAX_TIMES]), problems


def all_times(given: Iterable[GivenTime] | str) -> tuple[ListedTime, ...]:
    """The times in a list, or in text that lists them. It raises an error at the first bad one."""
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


def with_hours_of_the_day(times: Sequence[ListedTime]) -> tuple[ListedTime, ...]:
    """Times in pairs, for a start and an end. Paired with 21:00, 8:00 is in the morning."""
    pairs = (times[first : first + 2] for first in range(0, len(times), 2))
    return tuple(
        replace(each, of_the_day=True)
        if each.form == "digits" and any(either.of_24_hours for either in pair)
        else each
        for pair in pairs
        for each in pair
    )


def _entries(text: str) -> list[str]:
    """Each as it was typed, so that an error can quote it."""
    typed = _BULLET.sub("", text)
    # That mark also parts a list, so its number is a line's only if the lines are counted from 1.
    numbers = [int(number) for number in _COUNTED_LINE.findall(typed)]
    if numbers[1:] and numbers == list(range(1, len(numbers) + 1)):
        typed = _COUNTED_LINE.sub("", typed)
    tidied = _DECIMAL_COMMA.sub(r"\1:\2", typed)  # Every character keeps its place.
    gaps = [each.span() for each in _SEPARATOR.finditer(tidied)]
    spans: list[tuple[int, int]] = []
    for (_, start), (end, _) in pairwise([(0, 0), *gaps, (len(typed), 0)]):
        is_several = _DIGITAL_RUN.fullmatch(tidied[start:end].strip())
        found = _ONE_DIGITAL.finditer(tidied, start, end)
        spans += [each.span() for each in found] if is_several else [(start, end)]
    return [entry for start, end in spans if (entry := typed[start:end].strip())]
