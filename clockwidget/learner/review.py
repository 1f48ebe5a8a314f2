"""A few minutes of mixed questions from the lessons that a child has finished."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import cycle, islice
from typing import Any

from clockwidget.course.lesson import LessonSpec, Level, planned_items
from clockwidget.course.run import is_repeated
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.learner.learner import Learner
from clockwidget.learner.memory import LessonMemory
from clockwidget.learner.records import Records
from clockwidget.questions.attempt import Outcome
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import Question

QUESTIONS = 8


@dataclass(frozen=True)
class Pick:
    """One of the scored questions that a lesson has for the review's seed."""

    lesson: LessonSpec
    level: Level
    index: int


@dataclass(frozen=True)
class Review:
    seed: int
    picks: tuple[Pick, ...]
    outcomes: tuple[Outcome, ...] = ()

    @classmethod
    def planned(cls, learner: Learner, today: int, seed: int) -> "Review":
        """A new review. Due questions come first: the missed ones, then the longest due."""
        random = SeededRandom("review", seed)
        topics = [
            (memory, kind)
            for memory in learner.memories
            for kind in memory.recalls or _kinds(memory, seed)
        ]

        def urgency(topic: tuple[LessonMemory, str]) -> tuple[bool, bool, int]:
            memory, kind = topic
            recall = memory.recall(kind)
            return not recall.is_due(today), not recall.missed, recall.due_on

        picks: list[Pick] = []
        mistakes = set(learner.mistakes.right_since)
        for memory, kind in islice(cycle(sorted(random.shuffled(topics), key=urgency)), QUESTIONS):
            candidates = random.shuffled(_candidates(memory, kind, seed))
            fresh = [pick for pick in candidates if pick not in picks] or candidates
            picks.append(_most_telling(fresh, mistakes, seed))
        return cls(seed, tuple(picks))

    @property
    def finished(self) -> bool:
        return len(self.outcomes) >= len(self.picks)

    @property
    def pick(self) -> Pick:
        return self.picks[len(self.outcomes)]

    @property
    def question(self) -> Question[Any]:
        return question_of(self.pick, self.seed)

    def advanced(self, outcome: Outcome) -> "Review":
        return replace(self, outcomes=(*self.outcomes, outcome))

    def recorded(self, outcome: Outcome, learner: Learner, today: int) -> Records:
        """The learner's records, once the current question has had this outcome."""
        memory, kind = LessonMemory.read(learner.records, self.pick.lesson), self.question.kind
        if not memory.recalls:  # Its other kinds stay due.
            memory = memory.with_recalls({k: memory.recall(k) for k in _kinds(memory, self.seed)})
        memory = memory.with_recalls({kind: memory.recall(kind).after(outcome, today)})
        mistakes = learner.mistakes.after(self.question, outcome)
        if outcome.mistake and self.advanced(outcome)._repeats(outcome.mistake):
            mistakes = mistakes.with_repeated([outcome.mistake])
        return memory.saved_in(learner.with_mistakes(mistakes))

    def _repeats(self, mistake: Mistake) -> bool:
        asked = (question_of(pick, self.seed) for pick in self.picks[: len(self.outcomes)])
        shown = sum(outcome.mistake == mistake for outcome in self.outcomes)
        return is_repeated(shown, sum(mistake in question.chances() for question in asked))


def question_of(pick: Pick, seed: int) -> Question[Any]:
    return _questions(pick.lesson, pick.level, seed)[pick.index]


@lru_cache(maxsize=32)
def _questions(lesson: LessonSpec, level: Level, seed: int) -> tuple[Question[Any], ...]:
    """A lesson's scored questions. A card from its game is asked on an empty table."""
    items = planned_items(lesson, level, seed)
    return tuple(item.coming_back().question for item in items if item.scored)


def _kinds(memory: LessonMemory, seed: int) -> list[str]:
    return sorted({question.kind for question in _questions(memory.lesson, memory.level, seed)})


def _candidates(memory: LessonMemory, kind: str, seed: int) -> list[Pick]:
    """The lesson's questions of this kind, or all of its questions if it has none."""
    questions = _questions(memory.lesson, memory.level, seed)
    picks = [Pick(memory.lesson, memory.level, index) for index in range(len(questions))]
    return [pick for pick in picks if questions[pick.index].kind == kind] or picks


def _most_telling(picks: list[Pick], mistakes: set[Mistake], seed: int) -> Pick:
    """The first pick that could show one of the child's mistakes, or else the first pick."""
    telling = (pick for pick in picks if mistakes & question_of(pick, seed).chances())
    return next(telling, picks[0])
