"""A child at a lesson: their run, and their attempt at the question on the screen."""

from dataclasses import dataclass, replace
from typing import Any, Self, assert_never

from clockwidget.activities.activity import Arrival, Reached, Snapshot, State
from clockwidget.activities.context import Context
from clockwidget.core.checks import whole_number
from clockwidget.course.lesson import LessonSpec, Level
from clockwidget.course.run import Run
from clockwidget.drawing.scenes.actions import Action
from clockwidget.engine.seeded_random import MAX_SEED
from clockwidget.learner.places import Place, saved_place, without_finished_places
from clockwidget.learner.record_table import NEXT_LESSON
from clockwidget.learner.records import Record, Records
from clockwidget.learner.rewards import back_for_finishing
from clockwidget.learner.run_status import RunStatus, is_stuck
from clockwidget.learner.storage import Storage
from clockwidget.questions.attempt import Attempt
from clockwidget.questions.question import Question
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
class MoveOn(Action):
    """Leave a question that has been answered, or skip an example."""


@dataclass(frozen=True)
class StartOver(Action):
    closes_dialog = True


@dataclass(frozen=True)
class GoOnTo(Action):
    lesson: LessonSpec


LessonAction = QuestionAction | MoveOn | StartOver | GoOnTo


@dataclass(frozen=True, kw_only=True)
class LessonState(State[LessonAction]):
    """An answered question stays on show until the child moves on, and so does its `run`."""

    run: Run
    attempt: Attempt | None  # None once the run is finished.
    class_seed: int | None  # The teacher's, which every new run then uses.
    opened_as: str  # The key of its first lesson, before it went on to any other.
    event: QuestionEvent = "open"
    praised: bool = False  # The step before this one has just been answered rightly.
    flown: Question[Any] | None = None  # The card that has just gone home.
    dropped: bool = False  # Whether a card has just been dragged to its place.
    new_back: str | None = None  # What finishing this run has earned.

    is_personal = True

    @classmethod
    def opened(cls, lesson: LessonSpec, level: Level, seed: int, *, is_set: bool = True) -> Self:
        """`is_set` says that a teacher or a program chose the seed, and that it wasn't drawn."""
        run = Run(lesson, level, whole_number("seed", seed, 0, MAX_SEED))
        class_seed = run.seed if is_set else None
        return cls(run=run, attempt=run.attempt(), class_seed=class_seed, opened_as=lesson.key)

    @property
    def place(self) -> Place:
        """Where the child has got to. An answer counts from the moment that it is given."""
        if self.attempt and self.attempt.done:
            return Place.reaching(self.run.advanced(self.attempt.outcome))
        return Place(self.run, self.attempt)

    @property
    def destination(self) -> str:
        return self.run.lesson.destination

    @property
    def reached(self) -> Reached:
        run = self.place.run
        begun = bool(run.outcomes) or self.place != Place.reaching(run)
        return Reached.of(begun=begun, finished=run.finished)

    @property
    def run_status(self) -> RunStatus:
        run = self.place.run
        return RunStatus(
            done=len(run.outcomes),
            total=len(run.items),
            finished=run.finished,
            stuck=is_stuck(self.attempt, [outcome for item, outcome in run.done if item.scored]),
            mistakes=run.repeated_mistakes,
        )

    def code(self, context: Context) -> str:
        return self.place.run.result().code

    def step(self, action: LessonAction, context: Context) -> Self:
        state = self._stepped(action, context)
        if state.reached is Reached.END and self.reached is not Reached.END:
            return replace(
                state, new_back=back_for_finishing(self.run.lesson, context.learner.progress)
            )
        return state

    def at_rest(self) -> Self:
        return replace(self, event="", praised=False, flown=None, dropped=False)

    def snapshot(self) -> Snapshot:
        return {**self.place.snapshot(), self._next_lesson_record: self.run.lesson.key}

    def restore(self, records: Records, arrival: Arrival, context: Context) -> Self:
        state = self
        if arrival is Arrival.RELOAD:
            latest = records.read(self._next_lesson_record, context.course.named, self.run.lesson)
            state = self._begun(latest, context)
        # A tab's own copy may be of another widget's seed, so the device's is tried too.
        for source in (records, context.records):
            place = saved_place(source, state.run.lesson, self.run.level)
            if place and self._has_our_seed(place.run) and (arrival.shows_results or place.attempt):
                return state._at(place)
        return state

    def save(self, before: Self, context: Context) -> Storage:
        return context.storage_with(self._saved_records(before, context))

    def after_erasure(self, context: Context) -> Self:
        return self if self.place.run.finished else self._begun(self.run.lesson, context)

    @property
    def _next_lesson_record(self) -> Record:
        return NEXT_LESSON.of(self.opened_as)

    def _saved_records(self, before: Self, context: Context) -> Records:
        place, records = self.place, context.records
        if self.run.lesson is not before.run.lesson:
            return records.written(self._next_lesson_record, self.run.lesson.slug)
        if place.snapshot() == before.place.snapshot():
            return records
        if place.run.finished:
            records = context.learner.with_finished(place.run, context.today)
            return without_finished_places(records).with_all(place.snapshot())
        started_over = len(place.run.outcomes) < len(before.place.run.outcomes)
        if started_over or not self._another_tab_is_ahead(before.place.run, records):
            return records.with_all(place.snapshot())
        return records

    def _stepped(self, action: LessonAction, context: Context) -> Self:
        match action:
            case Draft() | Give() | AskForHint() | Repeat():
                return self._attempted(action)
            case MoveOn():
                assert self.attempt
                return self._at(Place.reaching(self.run.advanced(self.attempt.outcome)))
            case StartOver():
                return self._begun(self.run.lesson, context)
            case GoOnTo(lesson):
                return self._begun(lesson, context).restore(context.records, Arrival.OPEN, context)
            case _:
                assert_never(action)

    def _has_our_seed(self, run: Run) -> bool:
        return self.class_seed in (None, run.seed)

    def _another_tab_is_ahead(self, our_last_run: Run, records: Records) -> bool:
        stored = saved_place(records, self.run.lesson, self.run.level)
        if stored is None or stored.run == our_last_run or stored.run.finished:
            return False
        at_least_as_far = len(stored.run.outcomes) >= len(self.place.run.outcomes)
        return at_least_as_far and self._has_our_seed(stored.run)

    def _begun(self, lesson: LessonSpec, context: Context) -> Self:
        seed = context.new_seed if self.class_seed is None else self.class_seed
        fresh = self.opened(lesson, self.run.level, seed, is_set=self.class_seed is not None)
        return replace(fresh, opened_as=self.opened_as)

    def _at(self, place: Place) -> Self:
        return replace(self, run=place.run, attempt=place.attempt, event="open")

    def _attempted(self, action: QuestionAction) -> Self:
        assert self.attempt
        attempt, event = step_attempt(self.attempt, action)
        if self.run.lesson.is_a_test:  # It gives no marks, which would teach the next question.
            going_on = replace(self, attempt=attempt, event=event)
            return self._at(going_on.place) if attempt.done else going_on
        state = replace(
            self,
            attempt=attempt,
            event=event,
            praised=event in ("open", "right"),
            dropped=isinstance(action, Give | Draft) and action.dropped,
        )
        # In the game one card leads straight to the next, with no button between them.
        if event == "right" and self.run.item.game:
            onward = state.place
            if onward.attempt and onward.run.item.game:
                return replace(state._at(onward), flown=attempt.question)
        return state
