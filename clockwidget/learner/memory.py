"""What a child should be asked again, and when. docs/teachers.md explains it in five lines.

The gaps are round numbers, and are not fitted to real children.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from clockwidget.core.checks import flag, whole_number
from clockwidget.course.items import Part
from clockwidget.course.lesson import LessonSpec
from clockwidget.course.level import Level
from clockwidget.course.run import Run
from clockwidget.learner.record_table import MEMORY
from clockwidget.learner.records import Records
from clockwidget.learner.saved_values import day_number, try_number
from clockwidget.questions.attempt import Outcome
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import Question

GAPS = (1, 3, 7, 14, 30, 60)  # Days.
RIGHT_TO_CLEAR = 3  # Right answers in a row, to questions that could have shown a mistake.


@dataclass(frozen=True)
class Recall:
    """How well a child remembers one skill."""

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
    """A finished lesson: its last level, how often it has been tried, and each skill's recall."""

    lesson: LessonSpec
    level: Level = Level.CORE
    tries: int = 0
    recalls: Mapping[int, Recall] = field(default_factory=dict)  # By the skill's place.

    @classmethod
    def read(cls, records: Records, lesson: LessonSpec) -> "LessonMemory":
        """The stored memory. A lesson whose stars came by a code has none, so it is all due."""

        def parsed(saved: Any) -> LessonMemory:
            recalls = {n: _recall(*recall) for n, recall in enumerate(saved["skills"]) if recall}
            return cls(lesson, Level(saved["level"]), try_number(saved["tries"]), recalls)

        return records.read(MEMORY.of(lesson.slug), parsed, cls(lesson))

    def after_run(self, run: Run, today: int) -> "LessonMemory":
        """The memory after a finished run, whose check counts as a review of each skill in it."""
        recalls = dict(self.recalls)
        for item, outcome in run.done:
            if item.part is Part.CHECK and item.skill is not None:
                recalls[item.skill] = recalls.get(item.skill, Recall(today)).after(outcome, today)
        tries = max(self.tries, run.start.try_number) + 1
        return replace(self, level=run.start.level, tries=tries, recalls=recalls)

    def saved_in(self, records: Records) -> Records:
        recalls = map(self.recalls.get, range(len(self.lesson.skills)))
        skills = [recall and [recall.seen, recall.rung, recall.missed] for recall in recalls]
        saved = {"level": self.level, "tries": self.tries, "skills": skills}
        return records.written(MEMORY.of(self.lesson.slug), saved)

    def recall(self, skill: int) -> Recall:
        return self.recalls.get(skill, Recall())

    def with_recall(self, skill: int, recall: Recall) -> "LessonMemory":
        return replace(self, recalls={**self.recalls, skill: recall})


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
