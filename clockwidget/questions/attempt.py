"""A child's tries at one question, and the help that grows with each miss."""

from dataclasses import dataclass, replace
from enum import Enum, IntEnum, auto
from typing import Any

from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import Question


class Help(IntEnum):
    """How much help a child has had. Saved runs store these numbers, so they never change."""

    NONE = 0
    TRY_AGAIN = 1
    HINT = 2
    DEMONSTRATION = 3
    GUIDED = 4  # The answer is put in place, so that a clumsy finger is never stuck.


class Mode(Enum):
    """How soon a question gives help."""

    EXAMPLE = auto()  # Demonstrated from the start.
    SUPPORTED = auto()  # The first miss brings a hint.
    PRACTICE = auto()
    CHECK = auto()  # One try, and no help.


@dataclass(frozen=True)
class Outcome:
    """How a question went: the most help that it needed, and the first mistake that it showed.

    A child who asks for a hint and is then right has had help, and has not `missed`.
    """

    help: Help = Help.NONE
    mistake: Mistake | None = None
    missed: bool = False

    @property
    def first_try(self) -> bool:
        return self.help is Help.NONE


@dataclass(frozen=True)
class Attempt:
    """One child's progress through one question, which may have two steps."""

    question: Question[Any]
    mode: Mode = Mode.PRACTICE
    outcome: Outcome = Outcome()
    step_number: int = 0
    earlier_answer: Any = None  # The answer to the previous step.
    # The fields below are about the current step.
    help_needed: Help = Help.NONE
    diagnosed: Mistake | None = None  # The mistake behind `missed`, which the hint addresses.
    missed: Any = None  # The latest wrong answer.
    crossed_out: frozenset[int] = frozenset()
    draft: Any = None  # The answer that is being built. None until it has been touched.
    given: Any = None  # The answer that ended the attempt.

    @property
    def step(self) -> Question[Any]:
        return self.question.steps[self.step_number]

    @property
    def done(self) -> bool:
        return self.given is not None

    @property
    def ended_wrong(self) -> bool:
        return self.done and not self.step.is_right(self.given)

    @property
    def help(self) -> Help:
        """The help on show."""
        if self.done:
            return Help.NONE
        if self.mode is Mode.EXAMPLE:
            return Help.GUIDED if self.help_needed else Help.DEMONSTRATION
        return self.help_needed

    def with_draft(self, draft: object) -> "Attempt":
        return replace(self, draft=draft)

    def answered(self, answer: object) -> "Attempt":
        step = self.step
        if step.is_right(answer):
            if step.then is None:
                return replace(self, given=answer)
            return Attempt(self.question, self.mode, self.outcome, self.step_number + 1, answer)
        mistake = self.outcome.mistake or step.evidence(answer)
        missed = replace(
            self,
            outcome=replace(self.outcome, mistake=mistake, missed=True),
            diagnosed=next(iter(step.diagnose(answer)), None),
            missed=answer,
            crossed_out=self.crossed_out | step.ruled_out(answer),
            draft=step.draft_after_miss(answer),
            given=answer if self.mode is Mode.CHECK else None,
        )
        return missed._more_help(Help.HINT if self.mode is Mode.SUPPORTED else Help.TRY_AGAIN)

    def hinted(self) -> "Attempt":
        ruled_out = set() if self.crossed_out else self.step.ruled_out(None)
        return replace(self, crossed_out=self.crossed_out | ruled_out)._more_help(Help.HINT)

    def with_help(self, help_needed: Help) -> "Attempt":
        outcome = replace(self.outcome, help=max(self.outcome.help, help_needed))
        helped = replace(self, help_needed=help_needed, outcome=outcome)
        return helped.with_draft(self.step.right_answer) if helped.help is Help.GUIDED else helped

    def _more_help(self, at_least: Help) -> "Attempt":
        return self.with_help(Help(min(max(self.help_needed + 1, at_least), Help.GUIDED)))
