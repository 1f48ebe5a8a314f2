"""The projector's routine: Next puts up a question, and Reveal shows its answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from clockwidget.clock.setup import ROUNDS, TIME_KINDS
from clockwidget.clock.time import DIAL, Time
from clockwidget.core.checks import flag, one_of, short_text, whole_number
from clockwidget.engine.seeded_random import MAX_SEED, SeededRandom
from clockwidget.language.time_lists import MAX_TEXT, ListedTime, read_times, with_hours_of_the_day
from clockwidget.learner.saved_values import saved_seed

Stage = Literal["free", "asked", "revealed"]
_STAGES: tuple[Stage, ...] = ("free", "asked", "revealed")
_LONGEST_SPAN = {"oclock": 240, "half-past": 180, "quarters": 120, "fives": 90, "minutes": 60}


@dataclass(frozen=True, kw_only=True)
class Rounds:
    ask: str = "read"  # What Next asks.
    ask_on_show: str = "read"
    kind: str = "fives"
    typed_times: str = ""  # The teacher's own list. It is kept while random times are chosen.
    uses_list: bool = False
    stage: Stage = "free"
    count: int = 0  # How many rounds have been asked.
    seed: int = 0  # Of the latest round.

    @cached_property
    def times(self) -> tuple[ListedTime, ...]:
        return with_hours_of_the_day(read_times(self.typed_times)[0]) if self.uses_list else ()

    def asking(self, ask: str) -> "Rounds":
        return replace(self.left_if_revealed(), ask=ask, count=0)

    def left_if_revealed(self) -> "Rounds":
        """Back at the plain clock, unless that would show the answer to the question on show."""
        return self if self.stage == "asked" else replace(self, stage="free")

    def at(self, stage: Stage) -> "Rounds":
        return replace(
            self, stage=stage, ask_on_show=self.ask if self.stage == "free" else self.ask_on_show
        )

    def at_random(self, kind: str) -> "Rounds":
        return replace(self, kind=kind, uses_list=False)

    def listing(self, typed: str) -> "Rounds":
        return replace(self, typed_times=typed[:MAX_TEXT], uses_list=bool(typed), count=0)

    def with_times(self, times: Sequence[ListedTime]) -> "Rounds":
        return self.listing(", ".join(map(str, with_hours_of_the_day(times))))

    @property
    def has_a_start_with_no_end(self) -> bool:
        return self.ask == "span" and len(self.times) % 2 == 1

    def advanced(self, seed: int) -> "Rounds":
        return replace(self, stage="asked", ask_on_show=self.ask, count=self.count + 1, seed=seed)

    def posed(self, last: Time) -> tuple[Time | None, Time]:
        """The start, if the round is about a span, and the time. A list gives spans in pairs."""
        size = 2 if self.ask == "span" else 1
        groups = [self.times[first : first + size] for first in range(0, len(self.times), size)]
        listed = groups[(self.count - 1) % len(groups)] if groups else ()
        if len(listed) == 2:
            return _span(*listed)
        random, minutes = SeededRandom("round", self.seed), TIME_KINDS[self.kind]
        half_day = range(12, 24) if last.pm else range(12)
        times = (Time(hour, minute) for hour in half_day for minute in minutes)
        time = listed[0].time if listed else random.pick([each for each in times if each != last])
        if self.ask != "span":
            return None, time
        lengths = [n for n in range(10, _LONGEST_SPAN[self.kind] + 1) if n % 60 in minutes]
        return time, time + random.pick(lengths)

    def as_json(self) -> dict[str, object]:
        return {
            "ask": self.ask,
            "kind": self.kind,
            "times": self.typed_times,
            "uses_list": self.uses_list,
            "stage": self.stage,
            "count": self.count,
            "seed": str(self.seed),
        } | (
            {}
            if self.stage == "free" or self.ask_on_show == self.ask
            else {"asked": self.ask_on_show}
        )

    @classmethod
    def restored(cls, saved: Any) -> "Rounds":
        return cls(
            ask=one_of("ask", saved["ask"], ROUNDS),
            ask_on_show=one_of("asked", saved.get("asked", saved["ask"]), ROUNDS),
            kind=one_of("kind", saved["kind"], TIME_KINDS),
            typed_times=short_text("times", saved["times"], MAX_TEXT),
            uses_list=flag("uses_list", saved["uses_list"]),
            stage=one_of("stage", saved["stage"], _STAGES),
            count=whole_number("count", saved["count"], 0, MAX_SEED),
            seed=saved_seed(saved),
        )


def _span(start: ListedTime, end: ListedTime) -> tuple[Time, Time]:
    """A time with no a.m. or p.m. is the nearest that fits."""
    if start.of_the_day and end.of_the_day:
        return start.time, end.time
    length = (end.time - start.time) % DIAL or DIAL
    return (end.time - length, end.time) if end.of_the_day else (start.time, start.time + length)
