"""Figures for things that come round in order: months, days, and the numerals of the dial."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.questions.figures.figure import NumberFigure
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
    def of(cls, answer: NumberFigure, *, after: bool) -> "Neighbour":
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


def _neighbour(figure: type[NumberFigure], *, after: bool) -> Callable[[int], Neighbour]:
    return lambda number: Neighbour.of(figure(number), after=after)


SHOWS = (
    Show("number-after", _neighbour(Numeral, after=True), FigureSpec, NUMBER_CARD),
    Show("number-before", _neighbour(Numeral, after=False), FigureSpec, NUMBER_CARD),
    Show("month", Month, FigureSpec, NUMBER_CARD, order="months"),
    Show("month-after", _neighbour(Month, after=True), FigureSpec, NUMBER_CARD),
    Show("month-before", _neighbour(Month, after=False), FigureSpec, NUMBER_CARD),
    Show("day", Weekday, WeekdaySpec, Sort.WEEKDAY, order="days"),
    Show("day-after", _neighbour(Weekday, after=True), WeekdaySpec, Sort.WEEKDAY),
    Show("day-before", _neighbour(Weekday, after=False), WeekdaySpec, Sort.WEEKDAY),
)
