"""From a lesson and a seed to its cards and questions, the same for a whole class."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

from clockwidget.clock.hands import HOUR_NOTCH, Hands, gap
from clockwidget.engine.cards import KING
from clockwidget.engine.deal import Deal
from clockwidget.engine.dice import Dice
from clockwidget.engine.game import Game
from clockwidget.lessons.course import Ask, Unit
from clockwidget.lessons.diagnosis import Mistake, as_answer, evidence_of, wrong_answers
from clockwidget.lessons.figures import Analog, Figure, Star
from clockwidget.lessons.questions import (
    Answer,
    Choice,
    Digits,
    Duration,
    HalfDay,
    Number,
    Question,
    Task,
)

CHOICES = 4
REPEATS = 2  # A mistake is reported only when it repeats, so each gets at least this many chances.
_DRAWS = 200


class Part(StrEnum):
    SHOW = "show"
    PLAY = "play"
    CHECK = "check"
    RESULT = "result"


@dataclass(frozen=True)
class Item:
    """One thing for the child to answer. A card of the game has `game`, as it stood before."""

    part: Part
    question: Question
    game: Game | None = None
    scored: bool = True


@dataclass(frozen=True)
class Plan:
    examples: tuple[Item, ...]
    play: tuple[Item, ...]
    checks: tuple[Item, ...]


def card_figure(unit: Unit, deal: Deal, turn: int, pile: int) -> Figure:
    """The face of the card for `pile` that turns up after `turn` others."""
    if pile == KING:
        return Star()
    maker = unit.cards[turn * len(unit.cards) // len(deal.cards)]
    return maker(pile, Dice("face", unit.slug, deal, turn))


@lru_cache(maxsize=8)
def plan(unit: Unit, seed: int) -> Plan:
    cards = _cards(unit, Game(Deal.numbered(seed, unit.suits), "keep-going"))
    setter = Setter(unit, Dice("questions", unit.slug, seed))
    for card in cards:
        setter.count_chances(card.question)
    asks = [Item(Part.PLAY, setter.question(ask)) for ask in unit.asks]
    play = list(cards)
    for place, ask in reversed(list(enumerate(asks, 1))):
        play.insert(place * len(cards) // (len(asks) + 1), ask)
    return Plan(
        tuple(Item(Part.SHOW, example, scored=False) for example in unit.examples),
        tuple(play),
        tuple(Item(Part.CHECK, setter.question(ask)) for ask in unit.checks),
    )


class Setter:
    """Draws questions that differ from one another and give every listed mistake its chances."""

    def __init__(self, unit: Unit, dice: Dice) -> None:
        self._mistakes = unit.mistakes
        self._dice = dice
        self._chances: Counter[Mistake] = Counter()
        self._piles: list[int] = []

    def count_chances(self, question: Question) -> None:
        self._chances.update(self._revealed_by(question))

    def question(self, ask: Ask) -> Question:
        wanted = [mistake for mistake in self._mistakes if self._chances[mistake] < REPEATS]
        piles = sorted(self._dice.shuffled(range(1, 13)), key=self._piles.count)
        draws = (piles[draw % 12] for draw in range(_DRAWS if wanted else 1))
        drafts = dict.fromkeys(self._draft(ask, pile) for pile in draws)
        draft = max(
            drafts, key=lambda draft: len(self._revealed_by(draft, open_ended=True) & {*wanted})
        )
        question = self._with_choices(ask, draft, wanted)
        self._piles.append(question.figure.pile)
        self.count_chances(question)
        return question

    def _draft(self, ask: Ask, pile: int) -> Question:
        """A question with only its right choice, which is enough to tell what its pictures are."""
        question = Question(ask.task, ask.figure(pile, self._dice), step=ask.step)
        if ask.task in (Task.PILE, Task.SET):
            return question
        return replace(question, choices=(self._choice(ask, question, question.right_answer),))

    def _revealed_by(self, question: Question, *, open_ended: bool = False) -> set[Mistake]:
        offered = None if open_ended else [choice.answer for choice in question.choices]
        return {
            mistake
            for mistake in self._mistakes
            for answer in wrong_answers(question, mistake)
            if (not offered or answer in offered)
            and evidence_of(question, answer, self._mistakes) is mistake
        }

    def _with_choices(self, ask: Ask, question: Question, wanted: list[Mistake]) -> Question:
        if not question.choices:
            return question
        mistakes = sorted(self._dice.shuffled(self._mistakes), key=lambda m: m not in wanted)
        by_mistake = [wrong_answers(question, mistake) for mistake in (*mistakes, *Mistake)]
        listed = by_mistake[: len(mistakes)]
        candidates = [
            *(answers[0] for answers in listed if answers),
            *(a for answers in by_mistake for a in answers if _on_a_stop(a, question)),
            *self._dice.shuffled(_near_misses(question)),
        ]
        answers = [question.right_answer]
        for answer in candidates:
            drawable = not (ask.pictures and isinstance(answer, Number) and answer.value > 12)
            if drawable and not any(_look_the_same(answer, other) for other in answers):
                answers.append(answer)
        chosen = self._dice.shuffled(answers[:CHOICES])
        return replace(question, choices=tuple(self._choice(ask, question, a) for a in chosen))

    def _choice(self, ask: Ask, question: Question, answer: Answer) -> Choice:
        if isinstance(answer, Hands):
            return Choice(answer, Analog(answer.reading(), question.minute_hand, pointing=answer))
        if ask.pictures and isinstance(answer, Number):
            return Choice(answer, ask.pictures(answer.value, self._dice))
        return Choice(answer)


def _cards(unit: Unit, game: Game) -> list[Item]:
    cards = []
    while card := game.next_card:
        figure = card_figure(unit, game.deal, len(game.turns), card.rank)
        cards.append(Item(Part.PLAY, Question(Task.PILE, figure), game, card.rank != KING))
        game = game.step()
    return cards


def _near_misses(question: Question) -> list[Answer]:
    """Plausible wrong answers, for when the known mistakes give too few."""
    right, time = question.right_answer, question.time
    if isinstance(right, HalfDay):
        return [HalfDay(not right.pm)]
    if isinstance(right, Duration):
        return [Duration(right.minutes + slip) for slip in (-5, 5, 10, 15)]
    if time is None:
        nearest = sorted(range(1, 13), key=lambda number: abs(number - question.figure.pile))
        return [Number(number) for number in nearest[1:5]]
    near = (as_answer(question, Digits.of(time + hours * 60)) for hours in (-2, -1, 1, 2))
    return [answer for answer in near if answer]


def _on_a_stop(answer: Answer, question: Question) -> bool:
    """A spare wrong choice shouldn't bring in single minutes before the lesson does."""
    return not isinstance(answer, Digits) or answer.minute % question.step == 0


def _look_the_same(one: Answer, other: Answer) -> bool:
    if isinstance(one, Hands) and isinstance(other, Hands):
        return gap(one.hour, other.hour) < HOUR_NOTCH and gap(one.minute, other.minute) < 20
    return one == other
