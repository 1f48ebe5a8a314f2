"""The sections that a lesson is made of, and the items that each one gives for a seed."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from clockwidget.engine.cards import KING, Card
from clockwidget.engine.deal import Deal
from clockwidget.engine.game import Game
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.prose import AuthorsText
from clockwidget.questions.figures.numbers.model import Star
from clockwidget.questions.kinds.card.model import PlaceCard
from clockwidget.questions.question import Question, QuestionGenerator

# With no more hours than this left to fill, a pile can be found without reading the card.
_FEW_PILES = 3
_TRIES_FOR_A_NEW_ONE = 5  # A file may leave no choice but to repeat a question.


class Part(StrEnum):
    SHOW = "show"
    PLAY = "play"
    CHECK = "check"
    RESULT = "result"


@dataclass(frozen=True)
class Item:
    """One question in its place in a lesson. `words` are the author's, for an example."""

    part: Part
    question: Question[Any]
    scored: bool
    words: AuthorsText | None = None
    returned: bool = False  # It was missed, and has come back.

    @property
    def game(self) -> Game | None:
        """For a card of the game, the position in which it turns up."""
        return self.question.game if isinstance(self.question, PlaceCard) else None

    def coming_back(self) -> "Item":
        question = self.question
        if isinstance(question, PlaceCard):
            question = replace(question, game=None)
        return Item(self.part, question, scored=False, returned=True)


@dataclass(frozen=True)
class QuestionSpec:
    """A question as a lesson file describes it, with the `numbers` that it may be about.

    One that is `for_placement` can't be answered with earlier skills alone, or easily guessed.
    """

    generate: QuestionGenerator
    numbers: tuple[int, ...] = tuple(range(1, 13))
    words: AuthorsText | None = None
    for_placement: bool = False


@dataclass(frozen=True)
class QuestionSection:
    """Examples, practice or the check, by its `part`."""

    part: Part
    specs: tuple[QuestionSpec, ...]

    def items(self, seed: int, random: SeededRandom) -> list[Item]:
        used: Counter[int] = Counter()
        items: dict[int, Item] = {}
        # Specs with the least choice of number go first, so that the rest can avoid theirs.
        for index, spec in sorted(enumerate(self.specs), key=lambda pair: len(pair[1].numbers)):
            number = min(random.shuffled(spec.numbers), key=used.__getitem__)
            used[number] += 1
            asked = [item.question for item in items.values()]
            for _ in range(_TRIES_FOR_A_NEW_ONE):
                question = spec.generate(number, random)
                if question not in asked:
                    break
            items[index] = Item(self.part, question, self.part is not Part.SHOW, spec.words)
        in_order = [items[index] for index in sorted(items)]
        # A check's order must not tell a child who has seen it before what comes next.
        return random.shuffled(in_order) if self.part is Part.CHECK else in_order


@dataclass(frozen=True)
class GameSection:
    """Clock Solitaire, kept going to the last card. It moves through `cards` in equal stretches."""

    cards: tuple[QuestionGenerator, ...]
    suits: int = 1
    kind: type[PlaceCard] = PlaceCard

    part = Part.PLAY

    def card(self, deal: Deal, turn: int, card: Card) -> PlaceCard:
        """What this card asks, when it turns up after `turn` others."""
        if card.rank == KING:
            return self.kind(Star())
        generate = self.cards[turn * len(self.cards) // len(deal.cards)]
        question = generate(card.rank, SeededRandom("card", deal, turn))
        assert isinstance(question, PlaceCard)
        return question

    def items(self, seed: int, random: SeededRandom) -> list[Item]:
        game, items = Game(Deal.numbered(seed, self.suits), "keep-going"), []
        while turned := game.next_card:
            card = replace(self.card(game.deal, len(game.turns), turned), game=game)
            left_over = 12 - len(game.finished_hours) <= _FEW_PILES and not card.then
            items.append(Item(Part.PLAY, card, scored=turned.rank != KING and not left_over))
            game = game.step()
        return items


Section = QuestionSection | GameSection
