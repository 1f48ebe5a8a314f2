"""Two characters read a clock, and one of them makes a known mistake."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import NamedTuple, Self

from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.questions.figures.figure import Digits, Figure
from clockwidget.questions.figures.spec import Sort, names_of, read_show
from clockwidget.questions.figures.times.model import Analog
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.hints import Hint
from clockwidget.questions.kinds.pick import Pick
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.question import QuestionGenerator

CHARACTERS = ("owl", "fox")
_MISREADINGS = (
    Mistake.NEXT_HOUR,
    Mistake.WRAP_AT_12,
    Mistake.SWAPPED_HANDS,
    Mistake.TWELVE_AS_MINUTES,
    Mistake.NUMERAL_AS_MINUTES,
    Mistake.FIVES_OFF_BY_ONE,
)


class Claim(NamedTuple):
    character: str
    digits: Digits
    mistake: Mistake | None

    @property
    def text(self) -> str:
        return f"{self.digits.hour}:{self.digits.minute:02}"


@dataclass(frozen=True)
class WhoIsRight(Pick):
    kind = "who-is-right"

    clock: Analog
    claims: tuple[Claim, ...]

    @classmethod
    def generator(cls, table: FileTable) -> QuestionGenerator:
        clocks = read_show(table, names_of(Sort.CLOCK))
        wanted = table.choices("mistake", [*map(str, _MISREADINGS)])

        def generate(hour: int, random: SeededRandom) -> WhoIsRight:
            clock = clocks.make(hour, random)
            assert isinstance(clock, Analog)
            return cls.about(clock, random, wanted)

        return generate

    @classmethod
    def about(cls, clock: Analog, random: SeededRandom, wanted: Collection[str] = ()) -> Self:
        """Ask about this clock. One character makes a `wanted` mistake, if the time allows."""
        right = Digits.of(clock.time)
        wrong: dict[Mistake, Digits] = {}
        for each, digits in clock.misreadings():
            if digits != right and digits.minute < 60:
                wrong.setdefault(each, digits)  # The first is the commonest.
        mistake = random.pick([m for m in wrong if m in wanted] or list(wrong))
        readings = random.shuffled([(right, None), (wrong[mistake], mistake)])
        claims = (Claim(who, *said) for who, said in zip(CHARACTERS, readings, strict=True))
        return cls(clock, tuple(claims))

    @property
    def figures(self) -> tuple[Figure, ...]:
        return (self.clock,)

    @property
    def right_answer(self) -> int:
        return [claim.mistake for claim in self.claims].index(None)

    def predictions(self) -> Iterator[tuple[Mistake, int]]:
        return ((claim.mistake, place) for place, claim in enumerate(self.claims) if claim.mistake)

    def prompt(self, wording: Catalogue) -> str:
        return wording("ask.who_is_right")

    def choice_texts(self, wording: Catalogue) -> list[str]:
        return [claim.text for claim in self.claims]

    def claim_words(self, wording: Catalogue) -> list[str]:
        return [
            wording("figure.claim", name=wording(f"character.{claim.character}"), digits=claim.text)
            for claim in self.claims
        ]

    def spoken(self, wording: Catalogue) -> str:
        return sentences(*self.claim_words(wording))

    def described(self, wording: Catalogue) -> str:
        return sentences(self.clock.described(wording), self.spoken(wording))

    def hint(self, mistake: Mistake | None, wording: Catalogue) -> Hint:
        """Explains the character's mistake, whatever the child did."""
        made, _ = next(self.predictions())
        return self.clock.mistake_hint(made, wording)

    def solution(self, wording: Catalogue) -> str:
        name = wording(f"character.{self.claims[self.right_answer].character}")
        return sentences(
            wording("solved.who_is_right", name=name), self.clock.time_solution(wording)
        )
