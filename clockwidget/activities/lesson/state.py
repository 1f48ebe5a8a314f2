"""A child at a lesson: their run, the hands that they are setting, and the answer just given."""

from dataclasses import dataclass, replace
from typing import Any, Self

from clockwidget.activities.base import Activity, Event, Visit
from clockwidget.activities.lesson import ending, view
from clockwidget.activities.page import action, language_options, sheet
from clockwidget.activities.saved import record, restore
from clockwidget.activities.turning import hand_turn
from clockwidget.checks import whole_number
from clockwidget.clock.hands import Hands
from clockwidget.clock.time import Time
from clockwidget.clock.turning import geared_minutes, turned_freely
from clockwidget.engine.dice import MAX_SEED, fresh_seed
from clockwidget.lessons.course import Unit, unit_after, unit_named
from clockwidget.lessons.diagnosis import Mistake
from clockwidget.lessons.figures import Elapsed
from clockwidget.lessons.plan import Part
from clockwidget.lessons.questions import Answer, Number
from clockwidget.lessons.run import Help, Mark, Run
from clockwidget.scene.model import Gesture, Scene, Stack, stack


@dataclass(frozen=True, kw_only=True)
class Learning(Activity):
    run: Run
    class_seed: int | None = None  # The teacher's, which every new run then uses.
    opened_as: str = ""  # The slug that it began with, before any "next lesson".
    moved_hands: Hands | None = None
    tried: tuple[Answer, ...] = ()  # The wrong answers to this item.
    earlier: Run | None = None  # The run as it stood before the latest item was answered.
    given: Answer | None = None  # That answer, for as long as it stays on show.

    @classmethod
    def opened(cls, unit: Unit, seed: int | None = None) -> Self:
        if seed is not None:
            seed = whole_number("seed", seed, 0, MAX_SEED)
        return cls(
            run=Run(unit, fresh_seed() if seed is None else seed),
            class_seed=seed,
            opened_as=unit.slug,
        )

    @property
    def shown(self) -> Run:
        """The run whose item is on the screen, which lags while an answer is being looked at."""
        return self.earlier if self.earlier and self.given else self.run

    @property
    def geared(self) -> bool:
        """Geared hands show, and free hands test."""
        return self.shown.part is Part.SHOW and self.shown.item.question.minute_hand

    @property
    def hands(self) -> Hands:
        if self.moved_hands:
            return self.moved_hands
        question = self.shown.item.question
        time = question.time or Time(12)
        if isinstance(question.figure, Elapsed):
            return Hands.at(question.figure.start)
        if self.geared:
            return Hands.at(Time((time - 1).hour))
        return Hands.at(Time(9 if time.dial_hour == 12 else 12))

    def continued(self) -> Self:
        """At the saved place, unless that run was finished: it may have been another child's."""
        resumed = self.resumed()
        return self._without_saved_place() if resumed.run.finished else resumed

    def visited(self, visit: Visit) -> Self:
        """A reload follows the child into whichever lesson they had gone on to."""
        lesson = super().visited(visit)
        latest = restore(visit.records, f"latest.{self.opened_as}", unit_named, lesson.run.unit)
        moved_on = visit.reloaded and latest is not lesson.run.unit
        return lesson._begun(latest).resumed() if moved_on else lesson

    def records(self) -> dict[str, str]:
        run = self.run
        result = record(f"result.{run.unit.slug}", run.result().code) if run.finished else {}
        return super().records() | record(f"latest.{self.opened_as}", run.unit.slug) | result

    def _begun(self, unit: Unit) -> Self:
        fresh = self.opened(unit, self.class_seed)
        return replace(self._on_to(fresh.run), saved=self.records(), sheet="")

    def _without_saved_place(self) -> Self:
        return replace(self, saved={**self.saved, **record(self.place_name, None)})

    def _act(self, gesture: Gesture) -> Self:
        match gesture.target.split("-", 1):
            case ["again"] | ["start", "over"]:
                return self._begun(self.run.unit)._without_saved_place()
            case ["next", "lesson"]:
                return self._begun(unit_after(self.run.unit) or self.run.unit).continued()
            case ["next"]:
                return self._on_to(self.run)
            case ["skip"]:
                return self._on_to(self.run.advance())
        if self.given:
            return self
        question = self.run.item.question
        if turn := hand_turn(gesture, question.step, geared=self.geared):
            return replace(self, moved_hands=self._turned(*turn), event="turn")
        match gesture.target.split("-", 1):
            case ["pile", pile]:
                return self._answered(Number(int(pile)), "drop" if gesture.dropped else "right")
            case ["choice", place]:
                return self._answered(question.choices[int(place) - 1].answer, "right")
            case ["check"]:
                return self._answered(self.hands, "right")
            case ["hint"]:
                return self._helped(self.run.ask_for_help(), "hint")
        return replace(self, event="repeat")

    def _turned(self, hour_hand: bool, degrees: float) -> Hands:
        step = self.run.item.question.step
        if not self.geared:
            return turned_freely(self.hands, degrees, step, hour_hand=hour_hand)
        time = self.hands.reading()
        return Hands.at(time + geared_minutes(time, degrees, step, hour_hand=hour_hand))

    def _answered(self, answer: Answer, event: Event) -> Self:
        run = self.run.answer(answer)
        if len(run.marks) == len(self.run.marks):
            return replace(self, tried=(*self.tried, answer))._helped(run, "wrong")
        if self.run.item.game and run.item.game:
            return replace(self._on_to(run), earlier=self.run, event=event)
        # The stars are safe from this moment, whether or not the child goes on to see them.
        progress = (
            self.progress.with_stars(run.unit, run.result().stars)
            if run.finished
            else self.progress
        )
        return replace(
            self, run=run, earlier=self.run, given=answer, progress=progress, event=event
        )

    def _helped(self, run: Run, event: Event) -> Self:
        right = run.item.question.right_answer
        guided = right if run.help is Help.GUIDED and isinstance(right, Hands) else None
        return replace(self, run=run, moved_hands=guided or self.moved_hands, event=event)

    def _on_to(self, run: Run) -> Self:
        return replace(
            self, run=run, moved_hands=None, tried=(), earlier=None, given=None, event="open"
        )

    def _scene(self) -> Scene:
        return ending.scene(self) if self.shown.finished else view.scene(self)

    def _sheet(self) -> Stack:
        return sheet(
            self.say,
            self.say("button.settings"),
            language_options(self.say),
            stack("actions wide", action(self.say, "start-over", "restart", primary=True)),
        )

    @property
    def place_name(self) -> str:
        return f"lesson.{self.run.unit.slug}"

    def _place(self) -> object:
        run = self.run
        if run == Run(run.unit, run.seed):
            return None
        marks = [[mark.help, mark.mistake] for mark in (*run.marks, run.current)]
        return {"seed": str(run.seed), "marks": marks, "diagnosed": run.diagnosed}

    def _at_place(self, saved: Any) -> Self:
        seed = whole_number("seed", int(str(saved["seed"])), 0, MAX_SEED)
        if self.class_seed not in (None, seed):
            return self
        *marks, current = (Mark(Help(help), _mistake(name)) for help, name in saved["marks"])
        run = Run(self.run.unit, seed, tuple(marks), current, _mistake(saved["diagnosed"]))
        if len(marks) > len(run.items):
            raise ValueError("More marks than the lesson has items")
        return self._on_to(run) if run.finished else self._on_to(run)._helped(run, "open")


def _mistake(name: str | None) -> Mistake | None:
    return None if name is None else Mistake(name)
