"""A child at placement. An answer leads straight to the next question, right or wrong."""

from dataclasses import dataclass, replace
from typing import Any, Self, assert_never

from clockwidget.activities.activity import Arrival, Reached, Snapshot, State
from clockwidget.activities.context import Context
from clockwidget.core.checks import flag, whole_number
from clockwidget.course.lesson import LESSON_NUMBERS
from clockwidget.drawing.scenes.actions import Action
from clockwidget.learner.placement import Placement
from clockwidget.learner.record_table import PLACEMENT
from clockwidget.learner.records import Records
from clockwidget.learner.run_status import RunStatus
from clockwidget.learner.saved_attempts import attempt_as_json, parsed_attempt
from clockwidget.learner.saved_values import saved_seed
from clockwidget.learner.storage import Storage
from clockwidget.questions.attempt import Attempt, Mode
from clockwidget.questions.views.actions import Draft, Give, QuestionEvent, Repeat, step_attempt


@dataclass(frozen=True)
class NotYet(Action):
    """The child doesn't know this one."""


@dataclass(frozen=True)
class BeginAgain(Action):
    closes_dialog = True


PlacementAction = Draft | Give | Repeat | NotYet | BeginAgain


@dataclass(frozen=True, kw_only=True)
class PlacementState(State[PlacementAction]):
    placement: Placement
    attempt: Attempt | None  # None once it is finished.
    event: QuestionEvent = "open"

    @classmethod
    def opened(cls, context: Context) -> Self:
        return cls.at(Placement(context.course, context.run_seed))

    @classmethod
    def at(cls, placement: Placement) -> Self:
        attempt = None if placement.finished else Attempt(placement.question, Mode.CHECK)
        return cls(placement=placement, attempt=attempt)

    @property
    def reached(self) -> Reached:
        return Reached.of(begun=bool(self.placement.answers), finished=self.placement.finished)

    @property
    def run_status(self) -> RunStatus:
        """No child is stuck at placement, which is meant to go on until they miss."""
        return RunStatus(done=len(self.placement.answers), finished=self.placement.finished)

    def code(self, context: Context) -> str:
        return context.learner.code

    def step(self, action: PlacementAction, context: Context) -> Self:
        match action:
            case Draft() | Give() | Repeat():
                assert self.attempt
                attempt, event = step_attempt(self.attempt, action)
                if attempt.done:
                    return self.at(self.placement.answered(rightly=attempt.outcome.first_try))
                return replace(self, attempt=attempt, event=event)
            case NotYet():
                return self.at(self.placement.answered(rightly=False))
            case BeginAgain():
                return self.opened(context)
            case _:
                assert_never(action)

    def is_an_answer(self, action: Action) -> bool:
        return isinstance(action, NotYet) or super().is_an_answer(action)

    def at_rest(self) -> Self:
        return replace(self, event="")

    def snapshot(self) -> Snapshot:
        placement, attempt = self.placement, self.attempt and attempt_as_json(self.attempt)
        saved = {
            "seed": str(placement.seed),
            "answers": placement.answers,
            "last_number": placement.highest_number,
            "attempt": attempt,
        }
        return {PLACEMENT: saved}

    def restore(self, records: Records, arrival: Arrival, context: Context) -> Self:
        saved = records.read(PLACEMENT, self._restored, self)
        return saved if saved.attempt or arrival.shows_results else self

    def save(self, before: Self, context: Context) -> Storage:
        if self.placement.finished and not before.placement.finished:
            placed = context.learner.with_placement(self.placement.starting_point)
            return context.storage_with(placed.with_all(self.snapshot()))
        return super().save(before, context)

    def after_erasure(self, context: Context) -> Self:
        return self.at(Placement(context.course, self.placement.seed))

    def _restored(self, saved: Any) -> Self:
        answers = tuple(flag("answer", answer) for answer in saved["answers"])
        last_number = whole_number("last_number", saved["last_number"], 1, LESSON_NUMBERS)
        state = self.at(Placement(self.placement.course, saved_seed(saved), answers, last_number))
        if state.attempt and saved["attempt"]:
            return replace(state, attempt=parsed_attempt(state.attempt, saved["attempt"]))
        return state
