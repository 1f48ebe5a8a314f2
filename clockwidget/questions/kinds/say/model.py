"""Say the time on a dial in words, by building the phrase."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal, cast

from clockwidget.clock.time import Time, dial_hour
from clockwidget.core.checks import one_of
from clockwidget.core.errors import UserError
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.language.telling import counts_back, counts_from_the_half, mended, minute_words
from clockwidget.questions.figures.figure import TimeFigure
from clockwidget.questions.figures.spec import Sort, names_of, read_minutes, read_show
from clockwidget.questions.figures.times.model import PastTo
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.hints import Aid, Hint, time_facts
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import FigureQuestion, QuestionGenerator

PhrasePart = Literal["minutes", "way", "hour"]
PAST, TO = 1, -1
_QUARTERS, _FIVES = (15, 30), (5, 10, 15, 20, 25, 30)


@dataclass(frozen=True)
class Phrase:
    """A phrase such as `ten to four`, as it is being built."""

    minutes: int | None = None
    way: int | None = None
    hour: int | None = None

    def __getitem__(self, part: PhrasePart) -> int | None:
        return {"minutes": self.minutes, "way": self.way, "hour": self.hour}[part]

    def with_part(self, part: PhrasePart, value: int | None) -> "Phrase":
        return replace(self, **{part: value})

    def parts(self, wording: Catalogue) -> list[PhrasePart]:
        """Its parts, in the order that they are said."""
        order = wording.entries.get("phrase.order_to") if self.way == TO else None
        parts = cast("list[PhrasePart]", order or wording.listed("phrase.order"))
        return [part for part in parts if part != "way" or not self._is_half_to(wording)]

    def parts_to_ask(self, wording: Catalogue) -> list[PhrasePart]:
        """Its parts as they are chosen. The way is first where the others' order depends on it."""
        is_first = "phrase.order_to" in wording.entries
        return sorted(self.parts(wording), key=lambda part: is_first and part != "way")

    def hour_named(self, wording: Catalogue) -> int:
        is_before_the_half = self.way == PAST and counts_from_the_half(
            Time(1, self.minutes or 0), wording
        )
        return dial_hour((self.hour or 0) + (self._is_half_to(wording) or is_before_the_half))

    def word(self, part: PhrasePart, wording: Catalogue) -> str:
        """The word for a part that is filled. It may depend on the others, and may be none."""
        way = "to" if self.way == TO else "past"
        if part == "hour":
            return wording.listed("time.hours")[self.hour_named(wording) - 1]
        key = f"phrase.{part}.{way}"
        for each in (f"{key}_{self.minutes}_{self.hour}", f"{key}_{self.minutes}", key):
            if each in wording.entries:
                return wording(each)
        minutes = self.minutes or 0
        name = way if part == "way" else {15: "quarter", 30: "half"}.get(minutes)
        return wording(f"phrase.{name}") if name else minute_words(minutes, wording)

    def words(self, wording: Catalogue) -> str:
        words = (self.word(part, wording) for part in self.parts(wording) if self[part])
        return mended(wording("phrase.between").join(filter(None, words)), wording)

    def _is_half_to(self, wording: Catalogue) -> bool:
        """Whether it is like German's `halb vier`, which is 3:30 and has no word for past or to."""
        return self.minutes == 30 and counts_back(Time(1, 30), wording)


@dataclass(frozen=True)
class SayTime(FigureQuestion[TimeFigure, Phrase]):
    kind = "say"
    shows = names_of(Sort.CLOCK)

    minutes_offered: tuple[int, ...] = _FIVES

    @classmethod
    def generator(cls, table: FileTable) -> QuestionGenerator:
        clocks, minutes = read_show(table, cls.shows), read_minutes(table)
        if any(minute % 5 or not minute for minute in minutes):
            raise UserError("file.minutes_to_say", key=table.name("minute"))
        offered = _FIVES if any(minute % 15 for minute in minutes) else _QUARTERS

        def generate(hour: int, random: SeededRandom) -> SayTime:
            clock: Any = clocks.make(hour, random)
            return cls(clock, offered)

        return generate

    def offered(self, part: PhrasePart) -> tuple[int, ...]:
        hours = tuple(range(1, 13))
        return {"minutes": self.minutes_offered, "way": (PAST, TO), "hour": hours}[part]

    @property
    def right_answer(self) -> Phrase:
        time = self.figure.time
        if time.minute > 30:
            return Phrase(60 - time.minute, TO, dial_hour(time.hour + 1))
        return Phrase(time.minute, PAST, time.dial_hour)

    def answer_from(self, saved: Any) -> Phrase:
        parts: tuple[PhrasePart, ...] = ("minutes", "way", "hour")
        pairs = zip(parts, saved, strict=True)
        return Phrase(
            *(None if n is None else one_of(part, n, self.offered(part)) for part, n in pairs)
        )

    def predictions(self) -> Iterator[tuple[Mistake, Phrase]]:
        right, hour = self.right_answer, self.figure.number
        if right.way == TO:
            yield Mistake.TO_KEEPS_THE_HOUR, replace(right, hour=hour)
            yield Mistake.PAST_FOR_TO, replace(right, way=PAST)
            yield Mistake.PAST_FOR_TO, replace(right, way=PAST, hour=hour)
        elif right.minutes == 30:
            yield Mistake.NEXT_HOUR, replace(right, hour=dial_hour(hour + 1))

    def draft_after_miss(self, answer: Phrase) -> Phrase:
        """The words that were right stay."""
        pairs = zip(vars(answer).values(), vars(self.right_answer).values(), strict=True)
        return Phrase(*(given if given == right else None for given, right in pairs))

    def head_start(self, mistake: Mistake | None) -> Phrase:
        return Phrase(minutes=self.right_answer.minutes)

    def prompt(self, wording: Catalogue) -> str:
        return wording("ask.say")

    def hint(self, mistake: Mistake | None, wording: Catalogue) -> Hint:
        time, right = self.figure.time, self.right_answer
        if mistake is Mistake.NEXT_HOUR and not PastTo(time).counts_back(wording):
            return self.figure.mistake_hint(mistake, wording)
        if counts_from_the_half(time, wording):
            counted = PastTo(time).minutes_hint(wording)
            return replace(counted, words=sentences(counted.words, self.solution(wording)))
        key = "method.say_to" if PastTo(time).counts_back(wording) else "method.say_past"
        aid = replace(
            PastTo(time).minutes_hint(wording).aid or Aid(),
            ring=right.hour_named(wording),
            counted=(),
        )
        return Hint(wording(key, words=right.words(wording), **time_facts(time, wording)), aid)

    def solution(self, wording: Catalogue) -> str:
        words = self.answer_text(wording)
        return sentences(
            mended(wording("time.it_is", count=self.right_answer.hour, time=words), wording)
        )

    def answer_text(self, wording: Catalogue) -> str:
        return self.right_answer.words(wording)
