"""Figures that tell of a child's day, with the start, the end or the length left out."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate, permutations
from typing import Literal, Self, cast

from clockwidget.clock.time import Time
from clockwidget.core.errors import UserError
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import AuthorsText, sentences
from clockwidget.language.telling import digits_phrase, length_words
from clockwidget.questions.figures.durations.model import LONGEST_LENGTH, USUAL_LENGTHS, Later, Span
from clockwidget.questions.figures.figure import Digits
from clockwidget.questions.figures.spec import FigureSpec, Show, Sort, read_minutes
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.hints import Hint
from clockwidget.questions.mistakes import Mistake

Unknown = Literal["start", "end", "length"]
Jumps = tuple[int, ...]  # Minutes. Negative is backwards.


# What a child might do for up to an hour, and the hours in which it might begin.
STARTING_HOURS = {
    "swimming": (10, 15, 16),
    "baking": (10, 14, 16),
    "bus": (8, 9, 14),
    "painting": (9, 10, 13),
    "playing": (11, 15, 16),
    "reading": (9, 13, 18),
}
_SCHOOL_SUBJECTS = ("reading", "painting", "playing", "swimming", "baking")
_TIMETABLE_ROWS = 4
_OTHER_LENGTHS = (20, 25, 30, 35, 40, 45)
_SHORT_LENGTHS = (10, 15, 20, 25, 30)
_MOST_LENGTHS = 12
_LONGEST_ROW = LONGEST_LENGTH // (_TIMETABLE_ROWS - 1)


@dataclass(frozen=True)
class Story:
    """Something that a child is `doing`, with one of its start, end and length `unknown`.

    In a `timetable`, each row lasts until the next begins, and `doing` is the row that is asked
    about. Its `minutes` reach to the next row, or to a later one.
    """

    doing: str
    start: Time
    minutes: int
    unknown: Unknown
    timetable: tuple[tuple[str, Time], ...] = ()
    own_words: AuthorsText | None = None
    own_question: AuthorsText | None = None

    @property
    def end(self) -> Time:
        return self.start + self.minutes

    @property
    def to_the_minute(self) -> bool:
        return bool(self.start.minute % 5 or self.minutes % 5)

    @property
    def reach(self) -> int:
        """The most minutes between any two landings. Its number line has room for that."""
        return math.ceil(self.minutes / 60) * 60 or 60

    @property
    def last_row(self) -> str:
        """What the timetable has at the story's end."""
        return next((doing for doing, time in self.timetable if time == self.end), "")

    @property
    def skips_a_row(self) -> bool:
        return any(self.start < time < self.end for _, time in self.timetable)

    def rows_to_read(self, wording: Catalogue) -> str:
        """The start of a hint about a timetable: which rows matter, and what they say."""
        if not self.timetable:
            return ""
        return wording(f"method.rows.{self.unknown}", **self._facts(wording))

    def shows(self, time: Time) -> bool:
        """Whether this time is given, and isn't the one to be found."""
        return time != {"start": self.start, "end": self.end}.get(self.unknown)

    def figure(self) -> "StoryTime | StoryLength":
        if self.unknown == "length":
            return StoryLength(self.end, self.minutes, self)
        if self.unknown == "end":
            return StoryTime(self.end, self.minutes, self)
        return StoryTime(self.start, -self.minutes, self)

    def narration(self, wording: Catalogue) -> str:
        if self.own_words:
            return self.own_words.in_language(wording)
        facts = self._facts(wording)
        if self.timetable:
            asked = "between" if self.skips_a_row else self.unknown
            return wording(f"story.timetable.{asked}", **facts)
        known = (part for part in ("start", "length", "end") if part != self.unknown)
        return sentences(*(wording(f"story.{self.doing}.{part}", **facts) for part in known))

    def question(self, wording: Catalogue) -> str:
        if self.own_question:
            return self.own_question.in_language(wording)
        if self.own_words:
            return wording(f"own.ask_{self.unknown}")
        if self.skips_a_row:
            return wording("story.timetable.ask_between")
        return wording(f"story.{'timetable' if self.timetable else self.doing}.ask_{self.unknown}")

    def described(self, wording: Catalogue) -> str:
        """For a screen reader: a timetable's rows. Any other story's picture adds nothing."""
        rows = (
            f"{wording(f'doing.{doing}')}, "
            + (time.digits() if self.shows(time) else wording("story.timetable.missing"))
            for doing, time in self.timetable
        )
        return sentences(*rows)

    def _facts(self, wording: Catalogue) -> dict[str, str]:
        return {
            "name": wording(f"doing.{self.doing}"),
            "last": wording(f"doing.{self.last_row}") if self.timetable else "",
            "start": digits_phrase(self.start, wording),
            "end": digits_phrase(self.end, wording),
            "length": length_words(self.minutes, wording),
        }


class _Narrated:
    """Makes a count speak in its story's words, and not as a bare sum."""

    story: Story

    def narration(self, wording: Catalogue) -> str:
        return self.story.narration(wording)

    def spoken(self, wording: Catalogue) -> str:
        return ""

    def described(self, wording: Catalogue) -> str:
        return self.story.described(wording)

    def with_the_rows(self, hint: Hint, wording: Catalogue) -> Hint:
        return replace(hint, words=sentences(self.story.rows_to_read(wording), hint.words))


@dataclass(frozen=True)
class StoryTime(_Narrated, Later):
    """A story whose start or end is to be found."""

    story: Story

    def time_prompt(self, wording: Catalogue) -> str:
        return self.story.question(wording)

    def time_solution(self, wording: Catalogue) -> str:
        return self.worded(f"solved.story_{self.story.unknown}", wording)

    def told(self, wording: Catalogue) -> str:
        return sentences(length_words(self.minutes, wording), self.time_solution(wording))

    def minutes_hint(self, wording: Catalogue) -> Hint:
        return self.with_the_rows(super().minutes_hint(wording), wording)

    def mistake_hint(self, mistake: Mistake, wording: Catalogue) -> Hint:
        return self.with_the_rows(super().mistake_hint(mistake, wording), wording)

    def misreadings(self) -> Iterator[tuple[Mistake, Digits]]:
        for mistake, digits in super().misreadings():
            yield Mistake.WRONG_WAY if mistake is Mistake.EARLIER_FOR_LATER else mistake, digits


@dataclass(frozen=True)
class StoryLength(_Narrated, Span):
    """A story whose length is to be found."""

    story: Story

    @property
    def in_hours(self) -> bool:
        return False

    def number_prompt(self, wording: Catalogue) -> str:
        return self.story.question(wording)

    def length_prompt(self, wording: Catalogue) -> str:
        if self.story.own_question or self.story.skips_a_row:
            return self.story.question(wording)
        return super().length_prompt(wording)

    def number_hint(self, wording: Catalogue) -> Hint:
        return self.with_the_rows(super().number_hint(wording), wording)

    def mistake_hint(self, mistake: Mistake, wording: Catalogue) -> Hint:
        return self.with_the_rows(super().mistake_hint(mistake, wording), wording)


StoryFigure = StoryTime | StoryLength


def extent(figure: StoryFigure, jumps: Jumps) -> tuple[int, int]:
    """The first and last minute that the number line must show, counted from the jumps' start."""
    given_end = [] if isinstance(figure, StoryTime) else [figure.minutes]
    places = [*accumulate(jumps, initial=0), *given_end]
    return min(places), max(places)


def timetable_story(minute: int, length: int, unknown: Unknown, random: SeededRandom) -> Story:
    """A school morning. Its lengths all differ, so that the wrong row gives a wrong answer."""
    subjects = random.shuffled(_SCHOOL_SUBJECTS)[:_TIMETABLE_ROWS]
    gaps = random.shuffled(other for other in _OTHER_LENGTHS if other != length)[:2]
    asked = random.below(len(gaps) + 1)
    gaps.insert(asked, length)
    # The row in question begins at the given minute, and the first at 9 or soon after.
    first = Time(9, (minute - sum(gaps[:asked])) % 60)
    starts = [first + gone for gone in accumulate(gaps, initial=0)]
    rows = tuple(zip(subjects, starts, strict=True))
    return Story(subjects[asked], starts[asked], gaps[asked], unknown, rows)


def rows_apart(minute: int, apart: int, lengths: tuple[int, ...], random: SeededRandom) -> Story:
    """A school day. The question is how long it is from one row to another, this many below."""
    subjects = random.shuffled(_SCHOOL_SUBJECTS)[:_TIMETABLE_ROWS]
    gaps = random.pick(_telling_gaps(lengths))
    asked = random.below(_TIMETABLE_ROWS - apart)
    first = Time(9, (minute - sum(gaps[:asked])) % 60)
    starts = [first + gone for gone in accumulate(gaps, initial=0)]
    rows = tuple(zip(subjects, starts, strict=True))
    return Story(subjects[asked], starts[asked], sum(gaps[asked : asked + apart]), "length", rows)


@cache
def _telling_gaps(lengths: tuple[int, ...]) -> list[tuple[int, ...]]:
    """The gaps between a timetable's rows with which no two pairs of rows give the same answer."""
    orders = permutations(sorted(set(lengths))[:_MOST_LENGTHS], _TIMETABLE_ROWS - 1)
    return [(a, b, c) for a, b, c in orders if a + b != c and b + c != a]


@dataclass(frozen=True)
class StorySpec(FigureSpec):
    """The keys of a story. Its name is a setting and what is unknown, as in `timetable-end`."""

    minutes: tuple[int, ...]
    lengths: tuple[int, ...]
    about: tuple[str, ...]
    own: Story | None = None  # A teacher's own story, whose words fix its times.
    apart: tuple[int, ...] = ()  # How many rows apart the two of `timetable-between` are.

    @classmethod
    def read(cls, name: str, table: FileTable) -> Self:
        table.refuse("hour", "number")
        if name == "timetable-between":
            lengths = table.numbers("length", 2, _LONGEST_ROW) or _SHORT_LENGTHS
            if len(set(lengths)) < _TIMETABLE_ROWS - 1:
                raise UserError(
                    "file.too_few_choices", key=table.name("length"), least=_TIMETABLE_ROWS - 1
                )
            apart = table.numbers("rows-apart", 1, _TIMETABLE_ROWS - 1) or (1, 2, 3)
            return cls(name, read_minutes(table), lengths, (), apart=apart)
        lengths = table.numbers("length", 2, LONGEST_LENGTH) or USUAL_LENGTHS
        about = table.choices("about", STARTING_HOURS) if name.startswith("story") else ()
        own = _own_story(name, table, about) if name.startswith("story") else None
        return cls(name, read_minutes(table), lengths, about or tuple(STARTING_HOURS), own)

    def arguments(self, number: int, random: SeededRandom) -> tuple[Story]:
        return (self.own or self._story(number, random),)

    @classmethod
    def arguments_after(cls, start: Time, minutes: int) -> tuple[Story]:
        return (Story("baking", start, minutes, "end"),)

    def _story(self, number: int, random: SeededRandom) -> Story:
        setting, _, part = self.name.partition("-")
        unknown, minute = cast("Unknown", part), random.pick(self.minutes)
        length = random.pick(self.lengths)
        if part == "between":
            return rows_apart(minute, random.pick(self.apart), self.lengths, random)
        if setting == "timetable":
            return timetable_story(minute, length, unknown, random)
        doing = self.about[number % len(self.about)]  # A section seldom repeats a number.
        start = Time(random.pick(STARTING_HOURS[doing]), minute)
        return Story(doing, start, length, unknown)


def _own_story(name: str, table: FileTable, about: tuple[str, ...]) -> Story | None:
    words, question = table.authors_text("story"), table.authors_text("question")
    start, lengths = table.time("start"), table.numbers("length", 2, LONGEST_LENGTH)
    if not (words or question or start):
        return None
    if not (words and start and len(lengths) == 1):
        raise UserError("file.own_story", key=table.name("story"))
    table.refuse("minute")
    unknown, doing = cast("Unknown", name.partition("-")[2]), about[0] if about else "school"
    return Story(doing, start, lengths[0], unknown, own_words=words, own_question=question)


_LENGTH = Sort.NUMBER_TO_TYPE | Sort.LENGTH_TO_TYPE

SHOWS = (
    Show("story-start", Story.figure, StorySpec, Sort.TIME_TO_READ),
    Show("story-end", Story.figure, StorySpec, Sort.TIME_TO_READ | Sort.FOLLOWS_A_HAND),
    Show("story-length", Story.figure, StorySpec, _LENGTH),
    Show("timetable-start", Story.figure, StorySpec, Sort.TIME_TO_READ),
    Show("timetable-end", Story.figure, StorySpec, Sort.TIME_TO_READ),
    Show("timetable-length", Story.figure, StorySpec, _LENGTH),
    Show("timetable-between", Story.figure, StorySpec, _LENGTH),
)
