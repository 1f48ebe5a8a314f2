"""One pupil's way through a lesson: where they are, how much help they get, how they did."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property

from clockwidget.lessons.course import Support, Unit
from clockwidget.lessons.diagnosis import Mistake, evidence_of, likeliest
from clockwidget.lessons.plan import REPEATS, Item, Part, plan
from clockwidget.lessons.questions import Answer
from clockwidget.lessons.result import Result

MAX_RETURNS = 3  # Missed items that come back before the check.
STREAK_TO_FADE = 4  # First tries in a row that fade one more support.


class Help(IntEnum):
    NONE = 0
    TRY_AGAIN = 1
    HINT = 2
    DEMONSTRATION = 3
    GUIDED = 4  # Hands are put in place, so that a clumsy finger is never stuck.


@dataclass(frozen=True)
class Mark:
    """How one item went: the most help that it needed, and the first mistake that it showed."""

    help: Help = Help.NONE
    mistake: Mistake | None = None

    @property
    def first_try(self) -> bool:
        return self.help is Help.NONE


@dataclass(frozen=True)
class Run:
    """`marks` has one entry per finished item, and `current` is the item in hand so far."""

    unit: Unit
    seed: int
    marks: tuple[Mark, ...] = ()
    current: Mark = Mark()
    diagnosed: Mistake | None = None  # For the latest wrong answer, which the hint addresses.

    @cached_property
    def items(self) -> tuple[Item, ...]:
        planned = plan(self.unit, self.seed)
        start = planned.examples + planned.play
        missed = [
            Item(Part.PLAY, item.question, scored=False)
            for item, mark in zip(start, self.marks, strict=False)
            if item.scored and not mark.first_try
        ]
        return (*start, *missed[:MAX_RETURNS], *planned.checks)

    @property
    def finished(self) -> bool:
        return len(self.marks) >= len(self.items)

    @property
    def item(self) -> Item:
        return self.items[len(self.marks)]

    @property
    def part(self) -> Part:
        return Part.RESULT if self.finished else self.item.part

    @property
    def help(self) -> Help:
        """The help on show. An example is a demonstration from the start."""
        if self.part is Part.SHOW:
            return Help.GUIDED if self.current.help else Help.DEMONSTRATION
        return self.current.help

    @property
    def supports(self) -> frozenset[Support]:
        if self.part is Part.CHECK:
            return frozenset(self.unit.supports) & {Support.NUMERALS}
        streak = 0
        for item, mark in zip(self.items, self.marks, strict=False):
            if item.scored:
                streak = streak + 1 if mark.first_try else 0
        faded = streak // STREAK_TO_FADE if self.current.first_try else 0
        return frozenset(self.unit.supports[faded:])

    def answer(self, answer: Answer) -> "Run":
        """Move on if it is right, and otherwise give more help. A check allows one try."""
        question = self.item.question
        if question.is_right(answer):
            return self.advance()
        diagnosed = likeliest(question, answer, self.unit.mistakes)
        mistake = self.current.mistake or evidence_of(question, answer, self.unit.mistakes)
        help = Help(min(self.current.help + 1, Help.GUIDED))
        run = replace(self, current=Mark(help, mistake), diagnosed=diagnosed)
        return run.advance() if self.part is Part.CHECK else run

    def ask_for_help(self) -> "Run":
        help = Help(min(max(self.current.help + 1, Help.HINT), Help.GUIDED))
        return replace(self, current=replace(self.current, help=help))

    def advance(self) -> "Run":
        return Run(self.unit, self.seed, (*self.marks, self.current))

    def result(self) -> Result:
        done = [
            pair for pair in zip(self.items, self.marks, strict=False) if pair[0].part != Part.SHOW
        ]
        scored = [mark for item, mark in done if item.scored]
        shown = Counter(mark.mistake for _, mark in done)
        return Result(
            self.unit,
            right=sum(mark.first_try for mark in scored),
            asked=len(scored),
            helped=sum(mark.help >= Help.HINT for mark in scored),
            mistakes=frozenset(m for m in self.unit.mistakes if shown[m] >= REPEATS),
        )
