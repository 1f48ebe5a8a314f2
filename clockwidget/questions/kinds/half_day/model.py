"""Is it a.m. or p.m.?"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from clockwidget.clock.daylight import is_dark
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.language.telling import with_half_day
from clockwidget.questions.figures.day.model import DayTimeSpec, Moment, placed_in_the_day
from clockwidget.questions.figures.figure import TimeFigure
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.hints import Hint
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import FigureQuestion, QuestionGenerator

Halves = tuple[bool | None, ...]  # For each moment, whether it is p.m., or None if not yet said.


@dataclass(frozen=True)
class HalfDay(FigureQuestion[TimeFigure, Halves]):
    """A moment to label a.m. or p.m. With a `second` one too, a lucky guess is half as likely."""

    kind = "half-day"
    shows = follows = ("moment", "24-hour")

    second: TimeFigure | None = None

    @classmethod
    def generator(cls, table: FileTable) -> QuestionGenerator:
        moments = DayTimeSpec.read(table.choice("show", cls.shows), table)
        pair = table.number("count", 1, 2, default=1) == 2
        any_moment = DayTimeSpec(moments.name, moments.minutes)

        def generate(hour: int, random: SeededRandom) -> HalfDay:
            other_hour = random.pick([other for other in range(1, 13) if other != hour])
            first: Any = moments.make(hour, random)
            second: Any = any_moment.make(other_hour, random)
            return cls(*random.shuffled([first, second])) if pair else cls(first)

        return generate

    @property
    def moments(self) -> tuple[TimeFigure, ...]:
        return (self.figure, self.second) if self.second else (self.figure,)

    @property
    def right_answer(self) -> Halves:
        return tuple(moment.time.pm for moment in self.moments)

    def predictions(self) -> Iterator[tuple[Mistake, Halves]]:
        times = [moment.time for moment in self.moments]
        yield Mistake.NOON_AND_MIDNIGHT, tuple(time.pm != (time.dial_hour == 12) for time in times)
        if isinstance(self.figure, Moment):
            yield Mistake.DAY_IS_AM, tuple(map(is_dark, times))

    def ruled_out(self, answer: Halves | None) -> set[int]:
        return {int(bool(answer[0]))} if answer and not self.second else set()

    def draft_after_miss(self, answer: Halves) -> Halves | None:
        return answer if self.second else None

    def prompt(self, wording: Catalogue) -> str:
        return wording("ask.half_days" if self.second else "ask.half_day")

    def spoken(self, wording: Catalogue) -> str:
        return sentences(*(moment.spoken(wording) for moment in self.moments))

    def described(self, wording: Catalogue) -> str:
        return sentences(*(moment.described(wording) for moment in self.moments))

    def hint(self, mistake: Mistake | None, wording: Catalogue) -> Hint:
        if mistake:
            return Hint(wording(f"hint.{mistake}"))
        pictured = isinstance(self.figure, Moment)
        return Hint(wording("method.half_day" if pictured else "method.half_day_24"))

    def solution(self, wording: Catalogue) -> str:
        return sentences(*(placed_in_the_day(moment.time, wording) for moment in self.moments))

    def answer_text(self, wording: Catalogue) -> str:
        return ", ".join(with_half_day(moment.time, wording) for moment in self.moments)

    def choice_texts(self, wording: Catalogue) -> list[str] | None:
        if self.second:
            return None
        digits = self.figure.time.digits()
        return [f"{digits} {wording(half)}" for half in ("time.am", "time.pm")]
