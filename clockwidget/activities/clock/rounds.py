"""The projector's routine: Next puts up a question, and Reveal shows its answer."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from clockwidget.clock.setup import ROUNDS, TIME_KINDS
from clockwidget.clock.time import DAY, DIAL, Time
from clockwidget.core.checks import flag, one_of, short_text, whole_number
from clockwidget.engine.seeded_random import MAX_SEED, SeededRandom
from clockwidget.language.time_lists import MAX_TEXT, ListedTime, read_times
from clockwidget.learner.saved_values import saved_seed

Stage = Literal["free", "asked", "revealed"]
_STAGES: tuple[Stage, ...] = ("free", "asked", "revealed")
_LONGEST_SPAN = {"oclock": 240, "half-past": 180, "quarters": 120, "fives": 90, "minutes": 60}


@dataclass(frozen=True, kw_only=True)
class Rounds:
    ask: str = "read"
    kind: str = "fives"
    typed_times: str = ""  # The teacher's own list. It is kept while random times are chosen.
    uses_list: bool = False
    stage: Stage = "free"
    count: int = 0  # How many rounds have been asked.
    seed: int = 0  # Of the latest round.

    @cached_property
    def times(self) -> tuple[ListedTime, ...]:
        return read_times(self.typed_times)[0] if self.uses_list else ()

    def asking(self, ask: str) -> "Rounds":
        return replace(self, ask=ask, stage="free", count=0)

    def at_random(self, kind: str) -> "Rounds":
        return replace(self, kind=kind, uses_list=False)

    def listing(self, typed: str) -> "Rounds":
        return replace(self, typed_times=typed[:MAX_TEXT], uses_list=bool(typed), count=0)

    def advanced(self, seed: int) -> "Rounds":
        return replace(self, stage="asked", count=self.count + 1, seed=seed)

    def posed(self, last: Time) -> tuple[Time | None, Time]:
        """The start, if the round is about a span, and the time. A list gives spans in pairs."""
        is_span, listed = self.ask == "span", [each.time for each in self.times]
        if listed and not is_span:
            return None, listed[(self.count - 1) % len(listed)]
        if len(listed) > 1:
            first = 2 * ((self.count - 1) % (len(listed) // 2))
            start, end = self.times[first : first + 2]
            period = DAY if start.of_the_day and end.of_the_day else DIAL
            return start.time, start.time + (end.time - start.time) % period
        random, minutes = SeededRandom("round", self.seed), TIME_KINDS[self.kind]
        hours = range(12, 24) if last.pm else range(12)
        times = (Time(hour, minute) for hour in hours for minute in minutes)
        time = listed[0] if listed else random.pick([each for each in times if each != last])
        if not is_span:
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
        }

    @classmethod
    def restored(cls, saved: Any) -> "Rounds":
        return cls(
            ask=one_of("ask", saved["ask"], ROUNDS),
            kind=one_of("kind", saved["kind"], TIME_KINDS),
            typed_times=short_text("times", saved["times"], MAX_TEXT),
            uses_list=flag("uses_list", saved["uses_list"]),
            stage=one_of("stage", saved["stage"], _STAGES),
            count=whole_number("count", saved["count"], 0, MAX_SEED),
            seed=saved_seed(saved),
        )
