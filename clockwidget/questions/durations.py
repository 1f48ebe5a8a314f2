"""Figures that show time going by."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from clockwidget.clock.time import Time, dial_hour
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.telling import digits_phrase, hour_phrase
from clockwidget.questions.figure import Digits, Figure, TimeFigure
from clockwidget.questions.hints import Aid, Hint, Sweep
from clockwidget.questions.mistakes import Mistake


@dataclass(frozen=True)
class Later(TimeFigure):
    """`20 minutes after 2:50`. Its `time` is the end, which the child works out."""

    minutes: int

    @property
    def start(self) -> Time:
        return self.time - self.minutes

    def spoken(self, wording: Catalogue) -> str:
        return wording("figure.later", **_facts(self.start, self.minutes, wording))

    def number_prompt(self, wording: Catalogue) -> str:
        return wording("ask.later_hour", minutes=self.minutes)

    def time_prompt(self, wording: Catalogue) -> str:
        return wording("ask.later", minutes=self.minutes)

    def minutes_prompt(self, wording: Catalogue) -> str:
        return self.time_prompt(wording)

    def number_hint(self, wording: Catalogue) -> Hint:
        hint = self.minutes_hint(wording)
        aid = replace(_jumps(self.start, self.minutes), hour=self.number, ring=self.number)
        return Hint(hint.words, aid)

    def number_solution(self, wording: Catalogue) -> str:
        return self.told("solved.later", wording)

    def minutes_hint(self, wording: Catalogue) -> Hint:
        key = "method.jumps" if self.start.minute + self.minutes > 60 else "method.count_on"
        return _hint(key, self.start, self.minutes, wording)

    def misreadings(self) -> Iterator[tuple[Mistake, Digits]]:
        hours, minute = divmod(self.start.minute + self.minutes, 100)
        if self.start.minute + self.minutes > 60:
            yield Mistake.HUNDRED_MINUTE_HOUR, Digits(dial_hour(self.start.hour + hours), minute)

    def mistake_hint(self, mistake: Mistake, wording: Catalogue) -> Hint:
        return _hint("hint.hundred_minute_hour", self.start, self.minutes, wording)


@dataclass(frozen=True)
class Span(Figure):
    """`9:40 to 10:25`, which stands for the minutes between."""

    end: Time
    minutes: int

    @property
    def start(self) -> Time:
        return self.end - self.minutes

    @property
    def number(self) -> int:
        return self.minutes

    def spoken(self, wording: Catalogue) -> str:
        return wording("figure.span", **_facts(self.start, self.minutes, wording))

    def number_prompt(self, wording: Catalogue) -> str:
        return wording("ask.duration")

    def number_hint(self, wording: Catalogue) -> Hint:
        key = "method.span_jumps" if self.start.minute + self.minutes > 60 else "method.span"
        return _hint(key, self.start, self.minutes, wording)

    def number_solution(self, wording: Catalogue) -> str:
        return wording("solved.duration", count=self.minutes)

    def misread_numbers(self) -> Iterator[tuple[Mistake, int]]:
        if self.start.minute + self.minutes > 60:
            yield Mistake.HUNDRED_MINUTE_HOUR, self.minutes + 40

    def mistake_hint(self, mistake: Mistake, wording: Catalogue) -> Hint:
        return _hint("hint.hundred_minute_hour", self.start, self.minutes, wording)


def _hint(key: str, start: Time, minutes: int, wording: Catalogue) -> Hint:
    return Hint(wording(key, **_facts(start, minutes, wording)), _jumps(start, minutes))


def _jumps(start: Time, minutes: int) -> Aid:
    """One jump to the next o'clock, and another for the rest."""
    first = min(60 - start.minute, minutes)
    jumps = (
        Sweep(start.minute, first, f"+{first}"),
        Sweep(0, minutes - first, f"+{minutes - first}"),
    )
    return Aid(time=start + minutes, wound=minutes, sweeps=jumps[: 1 if first == minutes else 2])


def _facts(start: Time, minutes: int, wording: Catalogue) -> dict[str, object]:
    first = min(60 - start.minute, minutes)
    return {
        "start": digits_phrase(start, wording),
        "end": digits_phrase(start + minutes, wording),
        "minutes": minutes,
        "first": first,
        "oclock": hour_phrase(start.hour + 1, wording),
        "rest": minutes - first,
    }
