"""The sections of a lesson with no skills, which is a fixed script, and their items."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from clockwidget.course.games import Cards
from clockwidget.course.items import Item, QuestionSpec, Role
from clockwidget.engine.cards import KING, Card
from clockwidget.engine.deal import Deal
from clockwidget.engine.game import Game
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.questions.attempt import Outcome
from clockwidget.questions.kinds.card.model import PlaceCard

MAX_QUESTIONS, MAX_CHECKS = 100, 15  # Result codes have room for no more.
MAX_RETURNS = 3  # Missed items that come back before the check.
# With no more hours than this left to fill, a pile can be found without reading the card.
_FEW_PILES = 3


@dataclass(frozen=True)
class QuestionSection:
    """Examples, practice or the check, by its `role`."""

    role: Role
    specs: tuple[QuestionSpec, ...]

    def items(self, seed: int, random: SeededRandom) -> list[Item]:
        used: Counter[int] = Counter()
        items: dict[int, Item] = {}
        # Specs with the least choice of number go first, so that the rest can avoid theirs.
        for index, spec in sorted(enumerate(self.specs), key=lambda pair: len(pair[1].numbers)):
            number = min(random.shuffled(spec.numbers), key=used.__getitem__)
            used[number] += 1
            question = spec.new_question(number, random, [item.question for item in items.values()])
            items[index] = Item(self.role, question, spec, number)
        in_order = [items[index] for index in sorted(items)]
        # A check's order must not tell a child who has seen it before what comes next.
        return random.shuffled(in_order) if self.role is Role.CHECK else in_order


@dataclass(frozen=True)
class GameSection(Cards):
    """Clock Solitaire, kept going to the last card. It moves through `specs` in equal stretches."""

    def spec_for(self, deal: Deal, turn: int, card: Card) -> QuestionSpec:
        return self.specs[turn * len(self.specs) // len(deal.cards)]

    def items(self, seed: int, random: SeededRandom) -> list[Item]:
        game, items = Game(Deal.numbered(seed, self.suits), "keep-going"), []
        while turned := game.next_card:
            turn = len(game.turns)
            spec = self.crown if turned.rank == KING else self.spec_for(game.deal, turn, turned)
            card = replace(self.card(game.deal, turn, turned), game=game)
            left_over = 12 - len(game.finished_hours) <= _FEW_PILES and not card.then
            counts = turned.rank != KING and not left_over
            items.append(Item(Role.PRACTICE, card.in_a_game(), spec, game=game, counts=counts))
            game = game.step()
        return items


Section = QuestionSection | GameSection


def with_returns(planned: Sequence[Item], outcomes: Sequence[Outcome]) -> list[Item]:
    """A script's items, with the first few that needed help asked again before the check."""
    before_check = [item for item in planned if item.role is not Role.CHECK]
    pairs = zip(before_check, outcomes, strict=False)
    missed = [item for item, outcome in pairs if item.scored and not outcome.first_try]
    return [*before_check, *map(_returned, missed[:MAX_RETURNS]), *planned[len(before_check) :]]


def _returned(item: Item) -> Item:
    question = item.question
    if isinstance(question, PlaceCard):
        question = replace(question, game=None)
    return replace(item, role=Role.RETURNED, question=question, game=None)
