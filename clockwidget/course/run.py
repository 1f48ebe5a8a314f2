"""One child's way through a lesson: where they are, how much help they get, how they did."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from clockwidget.course.lesson import LessonSpec, Level, planned_items
from clockwidget.course.result import Result, Score
from clockwidget.course.sections import Item, Part
from clockwidget.questions.attempt import Attempt, Help, Mode, Outcome
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.supports import Support

MAX_RETURNS = 3  # Missed items that come back before the check.
_STREAK_TO_FADE = {Level.SUPPORT: 7, Level.CORE: 4, Level.CHALLENGE: 0}  # First tries in a row.
_REPEATS = 2
_PERCENT_OF_CHANCES = 40


@dataclass(frozen=True)
class Run:
    """One child's way through a lesson. `outcomes` has one entry for each finished item.

    `carried` are the outcomes that an older saved run has for scored questions that the lesson no
    longer asks.
    """

    lesson: LessonSpec
    level: Level
    seed: int
    outcomes: tuple[Outcome, ...] = ()
    carried: tuple[Outcome, ...] = ()

    @cached_property
    def items(self) -> tuple[Item, ...]:
        planned = planned_items(self.lesson, self.level, self.seed)
        before_check = [item for item in planned if item.part is not Part.CHECK]
        missed = [
            item
            for item, outcome in zip(before_check, self.outcomes, strict=False)
            if item.scored and not outcome.first_try
        ]
        return (
            *before_check,
            *map(Item.coming_back, missed[:MAX_RETURNS]),
            *planned[len(before_check) :],
        )

    @property
    def finished(self) -> bool:
        return len(self.outcomes) >= len(self.items)

    @property
    def item(self) -> Item:
        return self.items[len(self.outcomes)]

    @property
    def part(self) -> Part:
        return Part.RESULT if self.finished else self.item.part

    @property
    def done(self) -> list[tuple[Item, Outcome]]:
        return list(zip(self.items, self.outcomes, strict=False))

    def attempt(self) -> Attempt:
        """A fresh attempt at the current item."""
        in_play = Mode.SUPPORTED if self.level is Level.SUPPORT else Mode.PRACTICE
        mode = {Part.SHOW: Mode.EXAMPLE, Part.CHECK: Mode.CHECK}.get(self.part, in_play)
        return Attempt(self.item.question, mode)

    def advanced(self, outcome: Outcome) -> "Run":
        return replace(self, outcomes=(*self.outcomes, outcome))

    def supports(self, so_far: Outcome) -> frozenset[Support]:
        """The supports on show. They go after a streak, return with a miss, and are in no check."""
        streak = 0
        for item, outcome in self.done:
            if item.scored:
                streak = streak + 1 if outcome.first_try else 0
        faded = so_far.first_try and streak >= _STREAK_TO_FADE[self.level]
        unaided = faded or self.part is Part.CHECK
        return frozenset(() if unaided else self.lesson.supports.get(self.level, ()))

    def result(self) -> Result:
        scored = [*self.carried, *(outcome for item, outcome in self.done if item.scored)]
        checks = [outcome for item, outcome in self.done if item.part is Part.CHECK]
        return Result(
            lesson=self.lesson,
            right=sum(outcome.first_try for outcome in scored),
            asked=len(scored),
            helped=sum(outcome.help >= Help.HINT for outcome in scored),
            mistakes=self.repeated_mistakes,
            level=self.level,
            check=Score(sum(outcome.first_try for outcome in checks), len(checks)),
        )

    @cached_property
    def repeated_mistakes(self) -> frozenset[Mistake]:
        shown = Counter(outcome.mistake for outcome in self.carried)
        chances = shown.copy()
        for item, outcome in self.done:
            if item.part is not Part.SHOW:
                shown[outcome.mistake] += 1
                chances.update(item.question.chances())
        return frozenset(m for m in self.lesson.mistakes if is_repeated(shown[m], chances[m]))


def is_repeated(shown: int, chances: int) -> bool:
    """Whether a mistake has repeated, in a good share of the questions that could show it.

    Anyone who slips will sometimes give the same answer by chance.
    """
    return shown >= _REPEATS and shown * 100 >= _PERCENT_OF_CHANCES * chances
