"""A few minutes of mixed questions, on the skills that a child has shown."""

from dataclasses import dataclass, replace
from itertools import cycle, islice
from typing import Any

from clockwidget.course.lesson import LessonSpec
from clockwidget.course.level import Level
from clockwidget.course.repeats import is_repeated
from clockwidget.course.skill import Skill
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.learner.learner import Learner
from clockwidget.learner.memory import LessonMemory
from clockwidget.learner.records import Records
from clockwidget.questions.attempt import Outcome
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import Question

QUESTIONS = 8
_DRAWS = 8  # For each question, from which a fresh and telling one is chosen.


@dataclass(frozen=True)
class Pick:
    """One question from a skill's check. `draw` tells it from the others."""

    lesson: LessonSpec
    level: Level
    skill_place: int
    draw: int

    @property
    def skill(self) -> Skill:
        return self.lesson.skills[self.skill_place]

    def question(self, seed: int) -> Question[Any]:
        random = SeededRandom("review", seed, self.lesson.slug, self.skill_place, self.draw)
        case = random.pick(self.skill.questions[self.level].check)
        return case.generate(random.pick(case.numbers), random)


@dataclass(frozen=True)
class Review:
    seed: int
    picks: tuple[Pick, ...]
    outcomes: tuple[Outcome, ...] = ()

    @classmethod
    def planned(cls, learner: Learner, today: int, seed: int) -> "Review":
        """A new review. Due skills come first: the missed ones, then the longest due."""

        def urgency(topic: tuple[LessonMemory, int]) -> tuple[bool, bool, int]:
            memory, skill = topic
            recall = memory.recall(skill)
            return not recall.is_due(today), not recall.missed, recall.due_on

        topics = sorted(SeededRandom("review", seed).shuffled(learner.to_remember), key=urgency)
        picks: list[Pick] = []
        mistakes = set(learner.mistakes.right_since)
        for place, (memory, skill) in enumerate(islice(cycle(topics), QUESTIONS)):
            asked = [pick.question(seed) for pick in picks]
            draws = range(place * _DRAWS, (place + 1) * _DRAWS)
            candidates = [Pick(memory.lesson, memory.level, skill, draw) for draw in draws]
            fresh = [pick for pick in candidates if pick.question(seed) not in asked] or candidates
            telling = (p for p in fresh if mistakes and mistakes & p.question(seed).chances())
            picks.append(next(telling, fresh[0]))
        return cls(seed, tuple(picks))

    @property
    def finished(self) -> bool:
        return len(self.outcomes) >= len(self.picks)

    @property
    def pick(self) -> Pick:
        return self.picks[len(self.outcomes)]

    @property
    def question(self) -> Question[Any]:
        return self.pick.question(self.seed)

    def advanced(self, outcome: Outcome) -> "Review":
        return replace(self, outcomes=(*self.outcomes, outcome))

    def recorded(self, outcome: Outcome, learner: Learner, today: int) -> Records:
        """The learner's records, once the current question has had this outcome."""
        memory, skill = LessonMemory.read(learner.records, self.pick.lesson), self.pick.skill_place
        memory = memory.with_recall(skill, memory.recall(skill).after(outcome, today))
        mistakes = learner.mistakes.after(self.question, outcome)
        if outcome.mistake and self.advanced(outcome)._repeats(outcome.mistake):
            mistakes = mistakes.with_repeated([outcome.mistake])
        records = learner.with_a_finish() if self.advanced(outcome).finished else learner.records
        return memory.saved_in(replace(learner, records=records).with_mistakes(mistakes))

    def _repeats(self, mistake: Mistake) -> bool:
        asked = (pick.question(self.seed) for pick in self.picks[: len(self.outcomes)])
        shown = sum(outcome.mistake == mistake for outcome in self.outcomes)
        return is_repeated(shown, sum(mistake in question.chances() for question in asked))
