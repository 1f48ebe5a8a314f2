"""Choose the picture that means the same as the card."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.errors import UserError
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.questions.cycles import Named, Neighbour
from clockwidget.questions.figure import Digits, Figure, TimeFigure
from clockwidget.questions.figure_sets import neighbouring_times
from clockwidget.questions.figure_specs import DAYS, DIAL_TIMES, MONTHS, NUMBERS, FigureSpec
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.hints import Hint
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import FigureQuestion, Kinds, QuestionGenerator

CHOICES = 4
_FAMILIES = ((*NUMBERS, *MONTHS), DAYS, DIAL_TIMES)


@dataclass(frozen=True)
class Choose(FigureQuestion[Figure, int]):
    """The choices are drawn first, and then one is made the answer.

    So nothing about the choices themselves can tell which is right.
    """

    kind = "choose"
    shows = tuple(name for family in _FAMILIES for name in family)

    choices: tuple[Figure, ...] = ()

    @classmethod
    def generator(cls, table: FileTable, kinds: Kinds) -> QuestionGenerator:
        shown = FigureSpec.read(table, "show", cls.shows)
        for key in filter(table.has, ("hour", "number")):
            raise UserError("file.choose_number", key=table.name(key))
        of_times, highest = shown.name in DIAL_TIMES, 7 if shown.name in DAYS else 12
        offer = table.choice("offer", next(each for each in _FAMILIES if shown.name in each))
        among = () if of_times else tuple(dict.fromkeys(table.numbers("among", 1, highest)))
        if 0 < len(among) < CHOICES:
            raise UserError("file.too_few_choices", key=table.name("among"), least=CHOICES)

        def generate(hour: int, random: SeededRandom) -> Choose:
            if of_times:
                values = neighbouring_times(hour, shown.minutes, random)
            else:
                values = [(number, 0) for number in random.shuffled(among or range(1, highest + 1))]
            values = random.shuffled(values[:CHOICES])
            choices = tuple(FigureSpec(offer, (m,)).make(number, random) for number, m in values)
            number, minute = random.pick(values)
            return cls(replace(shown, minutes=(minute,)).make(number, random), choices)

        return generate

    @property
    def right_answer(self) -> int:
        return [_value(choice) for choice in self.choices].index(_value(self.figure))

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
            return self.figure.number_prompt(wording)
        return wording("ask.choose")

    def spoken(self, wording: Catalogue) -> str:
        """Names are read out, since a child may know their days and not how to read them."""
        names = (choice.spoken(wording) for choice in self.choices if isinstance(choice, Named))
        return sentences(self.figure.spoken(wording), ", ".join(names))

    def hint(self, mistake: Mistake | None, wording: Catalogue) -> Hint:
        if isinstance(self.figure, Neighbour):
            return Hint(self.figure.number_hint(wording).words)
        return Hint(wording("method.choose"))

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
