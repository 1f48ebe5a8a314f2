"""A child at a review. Each question is recorded once it is done, so half a review counts too."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self, assert_never

from clockwidget.activities.activity import Arrival, Reached, Snapshot, State
from clockwidget.activities.context import Context
from clockwidget.course.lesson import Course
from clockwidget.course.level import Level
from clockwidget.drawing.scenes.actions import Action
from clockwidget.learner.record_table import REVIEW
from clockwidget.learner.records import Records
from clockwidget.learner.review import QUESTIONS, Pick, Review
from clockwidget.learner.run_status import RunStatus, is_stuck
from clockwidget.learner.saved_attempts import (
    attempt_as_json,
    outcome_as_json,
    parsed_attempt,
    parsed_outcome,
)
from clockwidget.learner.saved_values import day_number, saved_seed
from clockwidget.learner.storage import Storage
from clockwidget.questions.attempt import Attempt
from clockwidget.questions.views.actions import (
    AskForHint,
    Draft,
    Give,
    QuestionAction,
    QuestionEvent,
    Repeat,
    step_attempt,
)


@dataclass(frozen=True)
class NextQuestion(Action):
    pass


@dataclass(frozen=True, kw_only=True)
class ReviewState(State[QuestionAction | NextQuestion]):
    """An answered question stays on show until the child moves on."""

    review: Review
    attempt: Attempt | None  # None once it is finished, or if there is nothing to review.
    day: int  # When it was planned.
    event: QuestionEvent = "open"

    @classmethod
    def opened(cls, context: Context) -> Self:
        return cls.at(
            Review.planned(context.learner, context.today, context.new_seed), context.today
        )

    @classmethod
    def at(cls, review: Review, day: int) -> Self:
        attempt = None if review.finished else Attempt(review.question)
        return cls(review=review, attempt=attempt, day=day)

    @property
    def reached(self) -> Reached:
        onward = self._onward
        begun = bool(onward.review.outcomes or (onward.attempt and onward.attempt.help_needed))
        return Reached.of(begun=begun, finished=begun and self.attempt is None)

    @property
    def is_finished(self) -> bool:
        return bool(self.review.picks) and self._onward.review.finished

    @property
    def run_status(self) -> RunStatus:
        review = self._onward.review
        return RunStatus(
            done=len(self.review.outcomes),
            total=len(review.picks),
            finished=review.finished,
            stuck=is_stuck(self.attempt, review.outcomes),
        )

    def step(self, action: QuestionAction | NextQuestion, context: Context) -> Self:
        match action:
            case Draft() | Give() | AskForHint() | Repeat():
                assert self.attempt
                attempt, event = step_attempt(self.attempt, action)
                return replace(self, attempt=attempt, event=event)
            case NextQuestion():
                return self._onward
            case _:
                assert_never(action)

    def at_rest(self) -> Self:
        return replace(self, event="")

    def snapshot(self) -> Snapshot:
        # The last answer stays until the child has gone on to see how they did.
        onward = self if self.is_finished else self._onward
        review, attempt = onward.review, onward.attempt
        saved = {
            "day": self.day,
            "seed": str(review.seed),
            "picks": [[p.lesson.slug, p.level, p.skill_place, p.draw] for p in review.picks],
            "outcomes": [outcome_as_json(outcome) for outcome in review.outcomes],
            "attempt": attempt and attempt_as_json(attempt),
        }
        return {REVIEW: saved}

    def restore(self, records: Records, arrival: Arrival, context: Context) -> Self:
        """The saved review comes back only on its own day, since other things are due later."""
        saved = records.read(REVIEW, partial(self._restored, context.course), self)
        is_current = saved.day == context.today or arrival is Arrival.RELOAD
        goes_on = saved.review.picks and is_current and (saved.attempt or arrival.shows_results)
        return saved if goes_on else self

    def save(self, before: Self, context: Context) -> Storage:
        if self.attempt and self.event == "right":
            records = self.review.recorded(self.attempt.outcome, context.learner, context.today)
            return context.storage_with(records.with_all(self.snapshot()))
        return super().save(before, context)

    def after_erasure(self, context: Context) -> Self:
        return self.at(Review(self.review.seed, ()), self.day)

    @property
    def _onward(self) -> Self:
        """The state past the question on show, if that has been answered."""
        if self.attempt and self.attempt.done:
            return self.at(self.review.advanced(self.attempt.outcome), self.day)
        return self

    def _restored(self, course: Course, saved: Any) -> Self:
        seed = saved_seed(saved)
        picks = tuple(
            Pick(course[slug], Level(level), skill, draw)
            for slug, level, skill, draw in saved["picks"]
        )[:QUESTIONS]
        for pick in picks:
            pick.question(seed)  # It raises an error if the lesson has no such skill.
        review = Review(seed, picks, tuple(map(parsed_outcome, saved["outcomes"])))
        state = self.at(review, day_number(saved["day"]))
        return replace(
            state, attempt=state.attempt and parsed_attempt(state.attempt, saved["attempt"])
        )
