"""Mark a time on a number line."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from clockwidget.clock.time import Time
from clockwidget.core.checks import whole_number
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.telling import digits_phrase
from clockwidget.questions.figures.figure import TimeFigure
from clockwidget.questions.figures.spec import Sort, names_of, read_show
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.hints import Hint
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import FigureQuestion, QuestionGenerator

LINE_MINUTES = 60


@dataclass(frozen=True)
class MarkTime(FigureQuestion[TimeFigure, int]):
    """A time to mark on an hour's line, which `begins` at that minute. Answers count from there."""

    kind = "mark"
    shows = names_of(Sort.DIAL_TIME)

    begins: int = 0

    @classmethod
    def generator(cls, table: FileTable) -> QuestionGenerator:
        times = read_show(table, cls.shows)
        beginnings = table.choices("begins", (0, 30)) or (0,)

        def generate(hour: int, random: SeededRandom) -> MarkTime:
            figure = times.make(hour, random)
            assert isinstance(figure, TimeFigure)
            # The marker waits at the line's start, which must not be the answer.
            others = [minute for minute in beginnings if minute != figure.time.minute]
            return cls(figure, random.pick(others or [30 - figure.time.minute]))

        return generate

    @property
    def right_answer(self) -> int:
        return (self.figure.time.minute - self.begins) % LINE_MINUTES

    @property
    def line_start(self) -> Time:
        return self.figure.time - self.right_answer

    @property
    def step(self) -> int:
        """The minutes between the marker's stops."""
        return 1 if self.figure.time.minute % 5 else 5

    @property
    def counted(self) -> list[int]:
        """The minutes along the line at which to count: fives from the last label, then ones."""
        oclock = -self.begins % LINE_MINUTES
        first = oclock if oclock <= self.right_answer else 0
        last_five = self.right_answer - self.right_answer % 5
        return [*range(first, last_five, 5), *range(last_five, self.right_answer + 1)]

    def answer_from(self, saved: Any) -> int:
        return whole_number("place", saved, 0, LINE_MINUTES)

    def predictions(self) -> Iterator[tuple[Mistake, int]]:
        if self.right_answer >= 5:
            yield Mistake.COUNTS_THE_MARKS, self.right_answer - 5

    def draft_after_miss(self, answer: int) -> int:
        return answer

    def prompt(self, wording: Catalogue) -> str:
        return wording("ask.mark")

    def hint(self, mistake: Mistake | None, wording: Catalogue) -> Hint:
        first, *others = (self.line_start + along for along in self.counted)
        return Hint(
            wording(
                "hint.counts_the_marks" if mistake else "method.mark",
                start=digits_phrase(first, wording),
                counting=", ".join(str(time.minute) for time in others or [first]),
            )
        )

    def solution(self, wording: Catalogue) -> str:
        return self.figure.time_solution(wording)

    def answer_text(self, wording: Catalogue) -> str:
        return self.figure.time.digits()
