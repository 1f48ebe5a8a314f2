"""Choose the picture that means the same as the card."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from clockwidget.core.checks import whole_number
from clockwidget.core.errors import UserError
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.questions.figures.cycles.model import Named, Neighbour, Weekday
from clockwidget.questions.figures.figure import Digits, Figure, TimeFigure
from clockwidget.questions.figures.numbers.model import Numeral
from clockwidget.questions.figures.spec import (
    Sort,
    Subject,
    all_shows,
    names_of,
    read_offer,
    read_show,
)
from clockwidget.questions.figures.times.model import Digital, DigitsInWords, TimeInWords
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.hints import Hint
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import FigureQuestion, QuestionGenerator

CHOICES = 4
_PLAIN = (Numeral, Digital, DigitsInWords, Weekday)
_GROUPS = [names_of(sort) for sort in (Sort.NUMBER, Sort.WEEKDAY, Sort.DIAL_TIME)]


@dataclass(frozen=True)
class Choose(FigureQuestion[Figure, int]):
    """A card and four choices.

    The choices are drawn first, and then one is made the answer, so nothing about the choices
    themselves can tell which is right.
    """

    kind = "choose"
    shows = tuple(name for group in _GROUPS for name in group)
    takes_a_time = False

    choices: tuple[Figure, ...] = ()

    @classmethod
    def generator(cls, table: FileTable) -> QuestionGenerator:
        shown = read_show(table, cls.shows)
        for key in filter(table.has, ("hour", "number")):
            raise UserError("file.choose_number", key=table.name(key))
        offer = read_offer(table, shown, _GROUPS)
        sorts = all_shows()[shown.name].sorts
        numbers = range(1, 8 if Sort.WEEKDAY in sorts else 13)
        of_times = Sort.DIAL_TIME in sorts
        among = () if of_times else tuple(dict.fromkeys(table.numbers("among", 1, numbers[-1])))
        if 0 < len(among) < CHOICES:
            raise UserError("file.too_few_choices", key=table.name("among"), least=CHOICES)

        def generate(hour: int, random: SeededRandom) -> Choose:
            if of_times:
                subjects = shown.alike(hour, CHOICES, random)
            else:
                subjects = [Subject(shown, n) for n in random.shuffled(among or numbers)[:CHOICES]]
            choices = tuple(subject.shown_as(offer, random) for subject in subjects)
            return cls(random.pick(subjects).shown_as(shown.name, random), choices)

        return generate

    @property
    def right_answer(self) -> int:
        return [_value(choice) for choice in self.choices].index(_value(self.figure))

    @property
    def is_confirmed(self) -> bool:
        """Whether a tap only marks a choice, until Check. A child touches dots to count them."""
        return self.choices[0].is_counted

    @property
    def controls(self) -> tuple[object, ...]:
        return self.kind, self.is_confirmed

    def answer_from(self, saved: Any) -> int:
        return whole_number("choice", saved, 0, CHOICES - 1)

    def predictions(self) -> Iterator[tuple[Mistake, int]]:
        """A child may misread the card as a choice, or a choice as the card."""
        for index, choice in enumerate(self.choices):
            for misread, taken_for in ((self.figure, choice), (choice, self.figure)):
                for mistake, value in _misreadings(misread):
                    if value == _value(taken_for):
                        yield mistake, index

    def ruled_out(self, answer: int | None) -> set[int]:
        if answer is not None:
            return {answer}
        return {(self.right_answer + offset) % CHOICES for offset in (1, 2)}

    def prompt(self, wording: Catalogue) -> str:
        if isinstance(self.figure, Neighbour):
            return self.figure.question(wording)
        return wording("ask.choose")

    def spoken(self, wording: Catalogue) -> str:
        """Words are read out, since a child may know them and not how to read them."""
        worded = (choice for choice in self.choices if isinstance(choice, Named | TimeInWords))
        names = (choice.spoken(wording) for choice in worded)
        return sentences(self.figure.spoken(wording), ", ".join(names))

    def hint(self, mistake: Mistake | None, wording: Catalogue) -> Hint:
        """The hint of whichever figure the child must make sense of: the card, or its partner."""
        pair = (self.figure, self.choices[self.right_answer])
        for figure in pair:
            if mistake and mistake in dict(_misreadings(figure)):
                return figure.mistake_hint(mistake, wording)
        # Digits need no explaining, and words need more than a dial does.
        figure = max(
            pair, key=lambda each: (isinstance(each, TimeInWords), type(each) not in _PLAIN)
        )
        if not isinstance(figure, TimeFigure):
            return figure.number_hint(wording)
        hour, minutes = figure.number_hint(wording), figure.minutes_hint(wording)
        return Hint(sentences(hour.words, minutes.words), minutes.aid)

    def solution(self, wording: Catalogue) -> str:
        if isinstance(self.figure, TimeFigure):
            return self.figure.time_solution(wording)
        return self.figure.number_solution(wording)

    def answer_text(self, wording: Catalogue) -> str:
        return self.choice_texts(wording)[self.right_answer]

    def choice_texts(self, wording: Catalogue) -> list[str]:
        return [choice.written(wording) for choice in self.choices]


def _value(figure: Figure) -> Digits | int:
    return Digits.of(figure.time) if isinstance(figure, TimeFigure) else figure.number


def _misreadings(figure: Figure) -> Iterator[tuple[Mistake, Digits | int]]:
    return figure.misreadings() if isinstance(figure, TimeFigure) else figure.misread_numbers()
