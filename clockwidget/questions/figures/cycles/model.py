"""Figures for things that come round in order: months, days, and the numerals of the dial."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Self

from clockwidget.clock.time import dial_hour
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.questions.figures.figure import NumberFigure, Rivals
from clockwidget.questions.figures.numbers.model import NUMBER_CARD, Numeral
from clockwidget.questions.figures.spec import FigureSpec, Show, Sort, Subject
from clockwidget.questions.hints import Aid, Hint
from clockwidget.questions.mistakes import Mistake

_ALIKE_MONTHS = {3: 5, 5: 3, 6: 7, 7: 6}
_DAYS_IN_ANY_WEEK = 6  # Sunday is first in some calendars, and last in others.


@dataclass(frozen=True)
class Named(NumberFigure):
    """A month or a day, which is shown by its name."""

    @property
    @abstractmethod
    def cycle(self) -> str:
        """The list in the catalogues' `calendar` table that has its name."""

    def spoken(self, wording: Catalogue) -> str:
        return wording.listed(f"calendar.{self.cycle}")[self.value - 1]

    def written(self, wording: Catalogue) -> str:
        return self.spoken(wording)


@dataclass(frozen=True)
class Month(Named):
    cycle = "months"

    def number_prompt(self, wording: Catalogue) -> str:
        return wording("ask.month", name=self.spoken(wording))

    def number_solution(self, wording: Catalogue) -> str:
        return wording("solved.month", name=self.spoken(wording), number=self.value)

    def told(self, wording: Catalogue) -> str:
        return self.number_solution(wording)

    def number_hint(self, wording: Catalogue) -> Hint:
        names = ", ".join(wording.listed("calendar.months")[: self.value])
        tags = tuple(enumerate(wording.listed("calendar.short_months")[: self.value], 1))
        return Hint(wording("method.month", names=names), Aid(tags=tags, ring=self.value))

    def misread_numbers(self) -> Iterator[tuple[Mistake, int]]:
        if self.value in _ALIKE_MONTHS:
            yield Mistake.ALIKE_MONTHS, _ALIKE_MONTHS[self.value]

    def mistake_hint(self, mistake: Mistake, wording: Catalogue) -> Hint:
        first, second = (
            Month(n).spoken(wording) for n in sorted((self.value, _ALIKE_MONTHS[self.value]))
        )
        words = wording("hint.alike_months", first=first, second=second)
        return replace(self.number_hint(wording), words=words)


@dataclass(frozen=True)
class Weekday(Named):
    """A day of the week. Monday is 1."""

    cycle = "days"

    def clue(self, wording: Catalogue) -> str:
        return ""

    def number_solution(self, wording: Catalogue) -> str:
        return wording("solved.day", name=self.spoken(wording))


@dataclass(frozen=True)
class Neighbour(NumberFigure):
    """What comes just after, or just before, the figure that is `given`."""

    given: NumberFigure
    after: bool

    @classmethod
    def of(cls, answer: NumberFigure, *, after: bool) -> Self:
        return cls(answer.value, _moved(answer, -1 if after else 1), after)

    @property
    def answer(self) -> NumberFigure:
        return replace(self.given, value=self.value)

    def described(self, wording: Catalogue) -> str:
        return self.written(wording)

    def written(self, wording: Catalogue) -> str:
        return self._worded("figure.neighbour", wording)

    def number_prompt(self, wording: Catalogue) -> str:
        which = wording("ask.month_number") if isinstance(self.given, Month) else ""
        return sentences(self.question(wording), which)

    def posed(self, wording: Catalogue) -> str:
        return self.question(wording)

    def way_word(self, wording: Catalogue) -> str:
        return wording("figure.after" if self.after else "figure.before")

    def rivals(self) -> Rivals:
        wrong = _moved(self.given, -1 if self.after else 1)
        case = "after" if self.after else "before"
        return Rivals(self.answer, wrong, "neighbours", Mistake.BEFORE_FOR_AFTER, case)

    def question(self, wording: Catalogue) -> str:
        cycle = self.given.cycle if isinstance(self.given, Named) else "numerals"
        return self._worded(f"ask.neighbour.{cycle}", wording)

    def number_solution(self, wording: Catalogue) -> str:
        return self._worded("solved.neighbour", wording)

    def number_hint(self, wording: Catalogue) -> Hint:
        """Lists three in a row, with the given figure in the middle."""
        row = [_moved(self.given, step) for step in (-1, 0, 1)]
        words = self._worded(
            "method.neighbour", wording, row=", ".join(f.written(wording) for f in row)
        )
        if isinstance(self.given, Month):
            short = wording.listed("calendar.short_months")
            tags = tuple((month.value, short[month.value - 1]) for month in row)
            return Hint(words, Aid(tags=tags, ring=self.value))
        return Hint(words, Aid(numerals=tuple(each.value for each in row), ring=self.value))

    def misread_numbers(self) -> Iterator[tuple[Mistake, int]]:
        yield Mistake.BEFORE_FOR_AFTER, _moved(self.given, -1 if self.after else 1).value

    def mistake_hint(self, mistake: Mistake, wording: Catalogue) -> Hint:
        return replace(
            self.number_hint(wording), words=self._worded("hint.before_for_after", wording)
        )

    def _worded(self, key: str, wording: Catalogue, **more: str) -> str:
        way = "after" if self.after else "before"
        given, answer = self.given.written(wording), self.answer.written(wording)
        return wording(f"{key}.{way}", given=given, answer=answer, **more)


@dataclass(frozen=True)
class NearDay(Neighbour):
    """Tomorrow or yesterday, where the day that is `given` is today."""

    def question(self, wording: Catalogue) -> str:
        return self._worded("ask.near_day", wording)

    def written(self, wording: Catalogue) -> str:
        return self.question(wording)

    def way_word(self, wording: Catalogue) -> str:
        return wording("figure.tomorrow" if self.after else "figure.yesterday")

    def rivals(self) -> Rivals:
        return super().rivals()._replace(method="near_days")


@dataclass(frozen=True)
class EmptyPlace(NumberFigure):
    """A blank dial with one place marked, which stands for the numeral that belongs there."""

    def described(self, wording: Catalogue) -> str:
        return wording("figure.empty_place", place=wording.listed("piles.places")[self.value - 1])

    def number_prompt(self, wording: Catalogue) -> str:
        return wording("ask.empty_place")

    def number_hint(self, wording: Catalogue) -> Hint:
        return place_hint(self.value, None, wording)

    def misread_numbers(self) -> Iterator[tuple[Mistake, int]]:
        yield Mistake.ANTICLOCKWISE, dial_hour(12 - self.value)

    def mistake_hint(self, mistake: Mistake, wording: Catalogue) -> Hint:
        return place_hint(self.value, mistake, wording)

    def rivals(self) -> Rivals:
        """The numeral across the dial, from side to side or else from top to bottom."""
        if self.value % 6:
            wrong, mistake = Numeral(12 - self.value), Mistake.ANTICLOCKWISE
            return Rivals(Numeral(self.value), wrong, "places", mistake)
        return Rivals(Numeral(self.value), Numeral(18 - self.value), "places")


def place_hint(number: int, mistake: Mistake | None, wording: Catalogue) -> Hint:
    """Counts round a blank dial, from the top to a numeral's place."""
    counted = tuple(range(1, number % 12 + 1))
    method = "method.place" if counted else "method.place_12"
    words = wording(f"hint.{mistake}" if mistake else method, counting=", ".join(map(str, counted)))
    return Hint(words, Aid(numerals=(12, *counted), ring=number))


def _moved(figure: NumberFigure, steps: int) -> NumberFigure:
    period = 7 if isinstance(figure, Weekday) else 12
    return replace(figure, value=(figure.value - 1 + steps) % period + 1)


class WeekdaySpec(FigureSpec):
    def arguments(self, number: int, random: SeededRandom) -> tuple[int]:
        return ((number - 1) % 7 + 1,)

    def alike(self, number: int, count: int, random: SeededRandom) -> list[Subject]:
        """Days in a row, which leave out Sunday."""
        first = 1 + random.below(_DAYS_IN_ANY_WEEK - count + 1)
        return [Subject(self, day) for day in range(first, first + count)]


class EitherWaySpec(FigureSpec):
    def arguments(self, number: int, random: SeededRandom) -> tuple[int, bool]:
        return number, bool(random.below(2))


def _neighbour(figure: type[NumberFigure], *, after: bool) -> Callable[[int], Neighbour]:
    return lambda number: Neighbour.of(figure(number), after=after)


SHOWS = (
    Show("number-after", _neighbour(Numeral, after=True), FigureSpec, NUMBER_CARD),
    Show("number-before", _neighbour(Numeral, after=False), FigureSpec, NUMBER_CARD),
    Show(
        "after-or-before",
        lambda number, after: Neighbour.of(Numeral(number), after=after),
        EitherWaySpec,
        Sort.HAS_A_RIVAL | Sort.NUMBER_TO_TYPE,
    ),
    Show("empty-place", EmptyPlace, FigureSpec, Sort.HAS_A_RIVAL | Sort.NUMBER_TO_TYPE),
    Show(
        "yesterday-or-tomorrow",
        lambda number, after: NearDay.of(Weekday((number - 1) % 7 + 1), after=after),
        EitherWaySpec,
        Sort.HAS_A_RIVAL,
    ),
    Show("month", Month, FigureSpec, NUMBER_CARD, order="months"),
    Show("month-after", _neighbour(Month, after=True), FigureSpec, NUMBER_CARD),
    Show("month-before", _neighbour(Month, after=False), FigureSpec, NUMBER_CARD),
    Show("day", Weekday, WeekdaySpec, Sort.WEEKDAY, order="days"),
    Show("day-after", _neighbour(Weekday, after=True), WeekdaySpec, Sort.WEEKDAY),
    Show("day-before", _neighbour(Weekday, after=False), WeekdaySpec, Sort.WEEKDAY),
)
