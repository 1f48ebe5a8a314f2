"""Figures that show a number from 1 to 12, and the King's crown."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from clockwidget.clock.numerals import ROMAN
from clockwidget.clock.time import Time, dial_hour
from clockwidget.engine.cards import KING
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.figures.figure import Figure, NumberFigure, Rivals
from clockwidget.questions.figures.spec import FigureSpec, Show, Sort
from clockwidget.questions.hints import Aid, Hint, counting_aid, time_facts
from clockwidget.questions.mistakes import Mistake

DotPattern = Literal["dice", "frames", "scatter"]

_LOOK_ALIKES = {6: 9, 9: 6, 2: 5, 5: 2}
_ROMAN_MIRRORS = {4: 6, 6: 4, 9: 11, 11: 9}
_ROMAN_VALUES = {"I": "1", "V": "5", "X": "10"}


@dataclass(frozen=True)
class Numeral(NumberFigure):
    """A number written as `7`."""

    def clue(self, wording: Catalogue) -> str:
        return ""

    def spoken(self, wording: Catalogue) -> str:
        return wording.number(self.value)

    def number_hint(self, wording: Catalogue) -> Hint:
        words = wording("method.number", word=wording.number(self.value), number=self.value)
        return Hint(words, Aid(working=(str(self.value),), ring=self.value))

    def misread_numbers(self) -> Iterator[tuple[Mistake, int]]:
        if self.value in _LOOK_ALIKES:
            yield Mistake.LOOK_ALIKES, _LOOK_ALIKES[self.value]
        if self.value == 12:
            yield Mistake.REVERSED_DIGITS, 21

    def rivals(self) -> Rivals:
        twin = _LOOK_ALIKES.get(self.value)
        wrong = Numeral(twin or self.value % 12 + 1)
        return Rivals(Numeral(self.value), wrong, "numerals", Mistake.LOOK_ALIKES if twin else None)

    def mistake_hint(self, mistake: Mistake, wording: Catalogue) -> Hint:
        if mistake is Mistake.REVERSED_DIGITS:
            return Hint(wording("hint.reversed_digits"), Aid(working=("10 + 2", "12"), ring=12))
        twin = _LOOK_ALIKES[self.value]
        words = wording("hint.look_alikes", number=self.value, twin=twin)
        # SVG would close up ordinary spaces, and the two would read as one number.
        return Hint(words, Aid(working=(f"{self.value}\u2003\u2003{twin}",), ring=self.value))


@dataclass(frozen=True)
class Heard(Numeral):
    """A number that is only spoken. With no voice, it is shown in another typeface."""

    is_heard = True


@dataclass(frozen=True)
class NumberWord(Numeral):
    """A number written as `seven`. Reading it is the skill, so no voice says it."""

    def clue(self, wording: Catalogue) -> str:
        return str(self.value)

    def spoken(self, wording: Catalogue) -> str:
        return ""

    def described(self, wording: Catalogue) -> str:
        return wording("figure.word", letters=" ".join(wording.number(self.value).upper()))

    def written(self, wording: Catalogue) -> str:
        return wording.number(self.value)

    def number_hint(self, wording: Catalogue) -> Hint:
        word = wording.number(self.value)
        aid = Aid(working=(word, str(self.value)), ring=self.value)
        return Hint(wording("method.word", word=word, number=self.value), aid)


@dataclass(frozen=True)
class Roman(NumberFigure):
    """A number written as `VII`."""

    @property
    def letters(self) -> str:
        return ROMAN[self.value - 1]

    def described(self, wording: Catalogue) -> str:
        return wording("figure.roman", letters=" ".join(self.letters))

    def written(self, wording: Catalogue) -> str:
        return self.letters

    def number_hint(self, wording: Catalogue) -> Hint:
        key = "method.roman_before" if self._subtracts else "method.roman"
        return Hint(wording(key, roman=self.letters), self._sum())

    def misread_numbers(self) -> Iterator[tuple[Mistake, int]]:
        if self.value in _ROMAN_MIRRORS:
            yield Mistake.ROMAN_ORDER, _ROMAN_MIRRORS[self.value]

    def mistake_hint(self, mistake: Mistake, wording: Catalogue) -> Hint:
        letter = self.letters.strip("I")
        words = wording(
            "hint.roman_before" if self._subtracts else "hint.roman_after",
            letter=letter,
            worth=_ROMAN_VALUES[letter],
            roman=self.letters,
            number=self.value,
        )
        return Hint(words, self._sum())

    @property
    def _subtracts(self) -> bool:
        return self.value in (4, 9)

    def _sum(self) -> Aid:
        parts = [_ROMAN_VALUES[letter] for letter in self.letters]
        total = " − ".join(reversed(parts)) if self._subtracts else " + ".join(parts)
        lines = dict.fromkeys((self.letters, total, str(self.value)))  # V and X need no sum.
        return Aid(working=tuple(lines), ring=self.value)


@dataclass(frozen=True)
class Dots(NumberFigure):
    """Dots to count. `seed` fixes where scattered ones fall."""

    is_counted = True

    pattern: DotPattern = "dice"
    seed: int = 0

    def varied(self, random: SeededRandom) -> "Dots":
        return replace(self, seed=random.below(1000)) if self.pattern == "scatter" else self

    def described(self, wording: Catalogue) -> str:
        return wording("figure.dots", dots=", ".join([wording("figure.dot")] * self.value))

    def number_prompt(self, wording: Catalogue) -> str:
        return wording("ask.count")

    def number_hint(self, wording: Catalogue) -> Hint:
        return Hint(wording("method.count"), Aid(on_the_card=True))

    def number_solution(self, wording: Catalogue) -> str:
        return wording("solved.dots", count=self.value)

    def misread_numbers(self) -> Iterator[tuple[Mistake, int]]:
        yield Mistake.MISCOUNT, self.value + 1
        yield Mistake.MISCOUNT, self.value - 1

    def mistake_hint(self, mistake: Mistake, wording: Catalogue) -> Hint:
        return Hint(wording("hint.miscount", number=self.value), Aid(on_the_card=True))


@dataclass(frozen=True)
class Crown(NumberFigure):
    """A lesson's King, which goes in the middle."""

    value: int = KING

    def spoken(self, wording: Catalogue) -> str:
        return wording("figure.crown")

    def number_prompt(self, wording: Catalogue) -> str:
        return wording("ask.crown")

    def number_hint(self, wording: Catalogue) -> Hint:
        return Hint(wording("method.crown"))

    def number_solution(self, wording: Catalogue) -> str:
        return wording("solved.crown")


@dataclass(frozen=True)
class MinuteMark(Figure):
    """`:35`, which stands for the numeral that the long hand points at."""

    minute: int

    @property
    def number(self) -> int:
        return dial_hour(self.minute // 5)

    def spoken(self, wording: Catalogue) -> str:
        return wording("unit.minutes", count=self.minute)

    def number_prompt(self, wording: Catalogue) -> str:
        return wording("ask.minute_mark")

    def number_hint(self, wording: Catalogue) -> Hint:
        time = Time(12, self.minute)
        return Hint(wording("method.fives", **time_facts(time, wording)), counting_aid(time))

    def number_solution(self, wording: Catalogue) -> str:
        return wording("solved.minute_mark", minutes=self.minute, number=self.number)


NUMBER_CARD = Sort.NUMBER | Sort.CARD_FACE | Sort.NUMBER_TO_TYPE | Sort.FOLLOWS_A_HAND
_KING_CARD = Sort.CARD_FACE | Sort.ONE_PILE

SHOWS = (
    Show("numeral", Numeral, FigureSpec, NUMBER_CARD, order="numbers"),
    Show("heard", Heard, FigureSpec, NUMBER_CARD | Sort.HAS_A_RIVAL),
    Show("number-word", NumberWord, FigureSpec, NUMBER_CARD, order="numbers"),
    Show("roman", Roman, FigureSpec, NUMBER_CARD, order="numbers"),
    Show("dice", Dots, FigureSpec, NUMBER_CARD, order="numbers"),
    Show("frames", partial(Dots, pattern="frames"), FigureSpec, NUMBER_CARD, order="numbers"),
    Show("scatter", partial(Dots, pattern="scatter"), FigureSpec, NUMBER_CARD),
    Show("minute-mark", lambda number: MinuteMark(number * 5 % 60), FigureSpec, NUMBER_CARD),
    # Lesson files of format 1 call the crown a star.
    *(Show(name, lambda number: Crown(), FigureSpec, _KING_CARD) for name in ("crown", "star")),
)
