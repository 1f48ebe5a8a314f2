"""A child at a lesson: their run, and their attempt at the question on the screen."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import Any, Self, assert_never

from clockwidget.activities.activity import Arrival, Reached, Snapshot, State
from clockwidget.activities.context import Context
from clockwidget.activities.lesson.position import position
from clockwidget.core.checks import whole_number
from clockwidget.course.lesson import LessonSpec
from clockwidget.course.level import Level
from clockwidget.course.result import Result
from clockwidget.course.run import Run, Start
from clockwidget.course.stamp import Stamp
from clockwidget.drawing.scenes.actions import Action
from clockwidget.engine.seeded_random import MAX_SEED
from clockwidget.learner.places import (
    Place,
    put_off_places,
    saved_place,
    with_room_for,
    without_finished_places,
)
from clockwidget.learner.progress import Skills
from clockwidget.learner.record_table import CROWN_EXPLAINED, NEXT_LESSON
from clockwidget.learner.records import Record, Records
from clockwidget.learner.rewards import back_for_finishing
from clockwidget.learner.run_status import RunStatus, is_stuck
from clockwidget.learner.storage import Storage
from clockwidget.questions.attempt import Attempt, Help, Outcome
from clockwidget.questions.kinds.card.model import PlaceCard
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
class TurnTheCard(Action):
    """Go from the dealt table to its first card's question."""


@dataclass(frozen=True)
class StartOver(Action):
    had: Skills = frozenset()  # These needn't be done again.

    closes_dialog = True


@dataclass(frozen=True)
class GoOnTo(Action):
    lesson: LessonSpec


@dataclass(frozen=True)
class PlayAsAChild(Action):
    """A program's step: the next question is right, or wrong, at the first try."""

    right: bool


LessonAction = QuestionAction | MoveOn | TurnTheCard | StartOver | GoOnTo | PlayAsAChild


@dataclass(frozen=True, kw_only=True)
class LessonState(State[LessonAction]):
    """An answered question stays on show until the child moves on, and so does its `run`."""

    run: Run
    attempt: Attempt | None  # None once the result is on show.
    result: Result | None = None  # It is there from the moment of the last answer.
    class_seed: int | None  # The teacher's, which every new run then uses.
    opened_as: str  # The key of its first lesson, before it went on to any other.
    is_simulated: bool = False  # A program has answered, so it is nobody's work, and isn't saved.
    at_the_table: bool = False  # The cards are dealt, and the first one isn't turned yet.
    event: QuestionEvent = "open"
    praised: bool = False  # The step before this one has just been answered rightly.
    flown: Question[Any] | None = None  # The card that has just gone home.
    dropped: bool = False  # Whether a card has just been dragged to its place.
    new_back: str | None = None  # What finishing this run has earned.

    is_personal = True

    @classmethod
    def opened(
        cls, lesson: LessonSpec, level: Level, seed: int, *, seed_is_chosen: bool = True
    ) -> Self:
        """`seed_is_chosen` is true of a teacher's or a program's seed, and not of a drawn one."""
        seed = whole_number("seed", seed, 0, MAX_SEED)
        run = Run.begin(Start(lesson=lesson, level=level, seed=seed))
        state = cls(
            run=run, attempt=None, class_seed=seed if seed_is_chosen else None, opened_as=lesson.key
        )
        return state._showing(Place(run, run.attempt()))

    @cached_property
    def onward(self) -> Run:
        """The run with the question on show counted, if that has been answered."""
        is_answered = self.attempt and self.attempt.done
        return self.run.advanced(self.attempt.outcome) if self.attempt and is_answered else self.run

    @cached_property
    def place(self) -> Place:
        """Where the child has got to. An answer counts from the moment that it is given."""
        if self.result or not (self.attempt and self.attempt.done):
            return Place(self.run, self.attempt, self.result)
        onward = self.onward
        return Place(onward, onward.attempt())

    @property
    def destination(self) -> str:
        return self.run.lesson.destination

    @property
    def is_finished(self) -> bool:
        return self.result is not None and not self.is_simulated

    @property
    def reached(self) -> Reached:
        if self.attempt is None:
            return Reached.END
        if self.run.outcomes or self.run.start.earlier or self.attempt != self.run.attempt():
            return Reached.PARTWAY
        return Reached.BACK_FOR_A_STAR if self.run.start.had else Reached.START

    @property
    def run_status(self) -> RunStatus:
        run, skill = self.onward, None if self.result else self.run.item.skill
        stage, number, total = ("", 1, 0) if self.result else position(self.run)
        return RunStatus(
            stage=stage,
            done=number - 1,
            total=total,
            finished=self.result is not None,
            stuck=is_stuck(self.attempt, [outcome for item, outcome in run.done if item.scored]),
            mistakes=frozenset(run.repeated_mistakes),
            skill=skill,
        )

    def code(self, context: Context) -> str:
        return self.result.code if self.result else ""

    def step(self, action: LessonAction, context: Context) -> Self:
        match action:
            case Draft() | Give() | AskForHint() | Repeat():
                return self._attempted(action, context)
            case MoveOn():
                assert self.attempt
                return self._moved_on(self.attempt.outcome, context)
            case TurnTheCard():
                return replace(self, at_the_table=False, event="open")
            case StartOver(had):
                if not self.run.lesson.is_own:  # Another tab may have erased them since.
                    had &= context.learner.progress.skills(self.run.lesson)
                return self._new_run(self.run.lesson, context, had, self.run.start.try_number + 1)
            case GoOnTo(lesson):
                return self._new_run(lesson, context).restore(
                    context.records, Arrival.OPEN, context
                )
            case PlayAsAChild(right):
                return self._simulated(context, right=right)
            case _:
                assert_never(action)

    def at_rest(self) -> Self:
        return replace(self, event="", praised=False, flown=None, dropped=False)

    def snapshot(self) -> Snapshot:
        if self.is_simulated:
            return {}
        return {**self.place.snapshot(), self._next_lesson_record: self.run.lesson.key}

    def restore(self, records: Records, arrival: Arrival, context: Context) -> Self:
        if self.is_simulated:
            return self
        start, lesson = self.run.start, self.run.lesson
        if arrival is Arrival.RELOAD:
            lesson = records.read(self._next_lesson_record, context.course.named, lesson)
        # A tab's own copy may be of another widget's seed, so the device's is tried too.
        saved = (saved_place(each, lesson, start.level) for each in (records, context.records))
        for place in chain(saved, put_off_places(context.records, lesson, start.level)):
            if place and self._has_our_seed(place.run) and (arrival.shows_results or place.attempt):
                return self._showing(place)
        had = context.learner.skills_to_skip(lesson)
        return self._new_run(lesson, context, had, seed=start.seed)

    def save(self, before: Self, context: Context) -> Storage:
        if self.is_simulated:
            return context.storage
        records = self._saved_records(before, context)
        if before.attempt and before.run.item.is_the_crown and self.onward != before.run:
            records = records.written(CROWN_EXPLAINED, True)
        return context.storage_with(records)

    def after_erasure(self, context: Context) -> Self:
        return self if self.attempt is None else self._new_run(self.run.lesson, context)

    @property
    def _next_lesson_record(self) -> Record:
        return NEXT_LESSON.of(self.opened_as)

    def _saved_records(self, before: Self, context: Context) -> Records:
        place, records = self.place.snapshot(), context.records
        if self.run.lesson is not before.run.lesson:
            return records.written(self._next_lesson_record, self.run.lesson.slug)
        if place == before.place.snapshot():
            return records
        is_a_new_try = self.run.start != before.run.start
        if self.result and not before.result:
            records = context.learner.with_finished(self.onward, self.result, context.moment)
            records = without_finished_places(records)
        elif not (self.result or is_a_new_try) and self._another_tab_is_ahead(before, records):
            return records
        giving_up = before.run.start if is_a_new_try else None
        return with_room_for(self.run.start, records, giving_up=giving_up).with_all(place)

    def _has_our_seed(self, run: Run) -> bool:
        return self.class_seed in (None, run.start.seed)

    def _another_tab_is_ahead(self, before: Self, records: Records) -> bool:
        ((record, ours),) = before.place.snapshot().items()
        if records.text(record) == Records().written(record, ours).text(record):
            return False
        stored = saved_place(records, self.run.lesson, self.run.start.level)
        if stored is None or stored.result or stored.run == before.place.run:
            return False
        at_least_as_far = len(stored.run.outcomes) >= len(self.onward.outcomes)
        return at_least_as_far and self._has_our_seed(stored.run)

    def _new_run(
        self,
        lesson: LessonSpec,
        context: Context,
        had: Skills = frozenset(),
        least_try: int = 0,
        *,
        seed: int | None = None,
    ) -> Self:
        if seed is None:
            seed = context.new_seed if self.class_seed is None else self.class_seed
        start = Start(
            lesson=lesson,
            level=self.run.start.level,
            seed=seed,
            try_number=max(least_try, context.learner.tries(lesson)),
            # What a program earned is nobody's, so a child who goes on from it starts with none.
            had=frozenset() if self.is_simulated else had,
        )
        run = Run.begin(start)
        return replace(self, is_simulated=False, new_back=None)._showing(Place(run, run.attempt()))

    def _showing(self, place: Place) -> Self:
        run, attempt = place.run, place.attempt
        # A card that asks its question first has no table beside it, so the deal is shown alone.
        is_the_first_card = attempt and run.item.game and not any(item.game for item, _ in run.done)
        asks_first = attempt == run.attempt() and not isinstance(run.item.question, PlaceCard)
        return replace(
            self,
            run=run,
            attempt=attempt,
            result=place.result,
            at_the_table=bool(is_the_first_card and asks_first),
            event="open",
        )

    def _moved_on(self, outcome: Outcome, context: Context) -> Self:
        """The state at the next question, or at the result."""
        run = self.run.advanced(outcome)
        if not run.finished:
            return self._showing(Place(run, run.attempt()))
        finished = self if self.result else self._with_result(run, context)
        return replace(finished, run=run, attempt=None, at_the_table=False, event="open")

    def _with_result(self, finished: Run, context: Context) -> Self:
        learner = context.learner
        stamp = (
            Stamp(day=context.today) if self.is_simulated else learner.stamp_for(finished.lesson)
        )
        back = None if self.is_simulated else back_for_finishing(finished.lesson, learner.progress)
        result = finished.result(stamp)
        return replace(self, result=result, new_back=back)

    def _simulated(self, context: Context, *, right: bool) -> Self:
        """The state after a program's answer. A crown asks nothing, so it is played too."""
        state = replace(self, is_simulated=True)
        if state.attempt and state.attempt.done:
            state = state._moved_on(state.attempt.outcome, context)
        if state.attempt:
            state = state._moved_on(
                Outcome() if right else Outcome(Help.TRY_AGAIN, missed=True), context
            )
        while state.attempt and state.run.item.is_the_crown:
            state = state._moved_on(Outcome(), context)
        return state

    def _attempted(self, action: QuestionAction, context: Context) -> Self:
        assert self.attempt
        attempt, event = step_attempt(self.attempt, action)
        if self.run.lesson.is_a_test:  # It gives no marks, which would teach the next question.
            going_on = replace(self, attempt=attempt, event=event)
            return self._moved_on(attempt.outcome, context) if attempt.done else going_on
        state = replace(
            self,
            attempt=attempt,
            event=event,
            praised=event in ("open", "right"),
            dropped=isinstance(action, Give | Draft) and action.dropped,
        )
        if not attempt.done:
            return state
        onward = state.onward
        if onward.finished:
            return state._with_result(onward, context)
        # On the table one card leads straight to the next, with no button between them.
        cards = (self.run.item, onward.item)
        if all(card.game and isinstance(card.question, PlaceCard) for card in cards):
            return replace(state._showing(Place(onward, onward.attempt())), flown=attempt.question)
        return state
