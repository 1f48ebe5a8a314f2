"""What a child should be asked again, and when. docs/teachers.md explains it in five lines.

The gaps are round numbers, and are not fitted to real children.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from clockwidget.core.checks import flag, whole_number
from clockwidget.course.lesson import LessonSpec, Level
from clockwidget.course.run import Run
from clockwidget.learner.record_table import MEMORY
from clockwidget.learner.records import Records
from clockwidget.learner.saved_values import day_number
from clockwidget.questions.attempt import Outcome
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import Question

GAPS = (1, 3, 7, 14, 30, 60)  # Days.
RIGHT_TO_CLEAR = 3  # Right answers in a row, to questions that could have shown a mistake.


@dataclass(frozen=True)
class Recall:
    """How well a child remembers one kind of question in one lesson."""

    seen: int = 0  # The day that it was last counted.
    rung: int = 0  # Its place in `GAPS`.
    missed: bool = False

    @property
    def due_on(self) -> int:
        return self.seen + GAPS[self.rung]

    def is_due(self, today: int) -> bool:
        """Also true if it was seen in the future, so that a wrong date can't put it off."""
        return not self.seen <= today < self.due_on

    def after(self, outcome: Outcome, today: int) -> "Recall":
        if not outcome.first_try:
            return Recall(today, missed=True)
        if not self.is_due(today):
            return self
        return Recall(today, min(self.rung + 1, len(GAPS) - 1))


@dataclass(frozen=True)
class LessonMemory:
    """A finished lesson, at the level that it was last played, by kind of question."""

    lesson: LessonSpec
    level: Level
    recalls: Mapping[str, Recall]

    @classmethod
    def read(cls, records: Records, lesson: LessonSpec) -> "LessonMemory":
        """The stored memory. A lesson whose stars came by a code has none, so it is all due."""

        def parsed(saved: Any) -> LessonMemory:
            recalls = {kind: _recall(*recall) for kind, recall in dict(saved["kinds"]).items()}
            return cls(lesson, Level(saved["level"]), recalls)

        return records.read(MEMORY.of(lesson.slug), parsed, cls(lesson, Level.CORE, {}))

    def after_run(self, run: Run, today: int) -> "LessonMemory":
        """The memory after a finished run, which counts as a review of the lesson."""
        recalls: dict[str, Recall] = {}
        scored = [(item.question.kind, outcome) for item, outcome in run.done if item.scored]
        for kind, outcome in scored:
            earlier = recalls.get(kind) or self.recalls.get(kind, Recall(today))
            recalls[kind] = earlier.after(outcome, today)
        return replace(self, level=run.level, recalls=recalls)

    def saved_in(self, records: Records) -> Records:
        kinds = {kind: [r.seen, r.rung, r.missed] for kind, r in self.recalls.items()}
        return records.written(MEMORY.of(self.lesson.slug), {"level": self.level, "kinds": kinds})

    def recall(self, kind: str) -> Recall:
        return self.recalls.get(kind, Recall())

    def is_due(self, today: int) -> bool:
        return not self.recalls or any(recall.is_due(today) for recall in self.recalls.values())

    def with_recalls(self, recalls: Mapping[str, Recall]) -> "LessonMemory":
        return replace(self, recalls={**self.recalls, **recalls})


@dataclass(frozen=True)
class RepeatedMistakes:
    """Each mistake on a child's record, with their right answers in a row since it last showed."""

    right_since: Mapping[Mistake, int]

    @classmethod
    def parse(cls, saved: Any) -> "RepeatedMistakes":
        return cls(
            {
                Mistake(name): whole_number("right", count, 0, RIGHT_TO_CLEAR - 1)
                for name, count in dict(saved).items()
            }
        )

    def with_repeated(self, mistakes: Iterable[Mistake]) -> "RepeatedMistakes":
        return RepeatedMistakes({**self.right_since, **dict.fromkeys(sorted(mistakes), 0)})

    def after(self, question: Question[Any], outcome: Outcome) -> "RepeatedMistakes":
        counts = dict(self.right_since)
        if outcome.mistake in counts:
            counts[outcome.mistake] = 0
        elif outcome.first_try and counts:
            counts |= {m: counts[m] + 1 for m in question.chances() & counts.keys()}
        return RepeatedMistakes({m: n for m, n in counts.items() if n < RIGHT_TO_CLEAR})


def _recall(seen: object, rung: object, missed: object) -> Recall:
    return Recall(
        day_number(seen),
        whole_number("rung", rung, 0, len(GAPS) - 1),
        flag("missed", missed),
    )
