"""Upgrades of a child's place in a lesson.

Versions 1 and 2 have a mark for each item of a fixed script. A seed still deals the same cards, so
a run goes on from the same card, and all of its marks still count in the score.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from clockwidget.course.level import Level
from clockwidget.engine.cards import KING
from clockwidget.engine.deal import Deal
from clockwidget.engine.game import Game
from clockwidget.learner.migrations.attempts import for_another_question, with_missed, with_no_draft
from clockwidget.learner.records import Upgrade
from clockwidget.learner.saved_values import saved_seed

_MAX_RETURNS = 3  # Missed items that came back, unscored, before the check.


class _Script(NamedTuple):
    """A lesson of version 2: its examples, its game, its practice, and then returns and a check."""

    examples: int
    suits: int
    practice: int
    scored_every_card: bool = True  # If not, a card scored only while four hours were unfilled.


_SCRIPTS = {
    "numerals": _Script(4, 2, 1, scored_every_card=False),
    "counting": _Script(4, 2, 0, scored_every_card=False),
    "number-words": _Script(4, 2, 1, scored_every_card=False),
    "build-a-clock": _Script(4, 1, 5, scored_every_card=False),
    "numbers-to-60": _Script(4, 0, 12),
    "hour-hand": _Script(4, 1, 3, scored_every_card=False),
    "oclock": _Script(4, 1, 2),
    "half-past": _Script(5, 1, 4),
    "fives": _Script(4, 1, 2),
    "quarters": _Script(5, 1, 4),
    "past-to": _Script(5, 1, 2),
    "minutes": _Script(4, 1, 2),
    "roman": _Script(5, 1, 5, scored_every_card=False),
    "my-day": _Script(5, 1, 4, scored_every_card=False),
    "am-pm": _Script(5, 1, 3),
    "24-hours": _Script(4, 1, 3),
    "time-units": _Script(4, 0, 12),
    "elapsed": _Script(5, 1, 3),
    "time-stories": _Script(4, 0, 8),
    "months": _Script(4, 1, 6, scored_every_card=False),
}

# Version 1 had three examples, cards with a few questions between them, returns and five checks.
_FIRST_EXAMPLES, _FIRST_CHECKS = 3, 5
_QUESTIONS_BETWEEN_CARDS = {"numerals": 2, "counting": 0, "number-words": 2, "am-pm": 4}
_USUAL_QUESTIONS_BETWEEN_CARDS = 3


def _core_level_only(key: str) -> str | None:
    """Version 1 had no levels, and its lessons were what is now the core."""
    slug, _, level = key.rpartition(".")
    return slug if level == Level.CORE else None


def _from_1(saved: Any, slug: str) -> object:
    script, (*marks, in_hand) = _SCRIPTS[slug], saved["marks"]
    play: list[int | None] = [*_ranks(saved, script)]
    cards, questions = len(play), _QUESTIONS_BETWEEN_CARDS.get(slug, _USUAL_QUESTIONS_BETWEEN_CARDS)
    for question in range(questions, 0, -1):
        play.insert(question * cards // (questions + 1), None)
    played = list(zip(play, marks[_FIRST_EXAMPLES:], strict=False))
    missed = sum(bool(mark[0]) and rank != KING for rank, mark in played)
    checks = marks[_FIRST_EXAMPLES + len(play) + min(missed, _MAX_RETURNS) :]
    if len(checks) >= _FIRST_CHECKS:
        raise ValueError("A finished run has no place to reopen")
    has_begun = len(marks) >= _FIRST_EXAMPLES
    holds_a_card = has_begun and len(played) < len(play) and play[len(played)] is not None
    outcome = in_hand if holds_a_card else [0, None]
    return {
        "seed": saved["seed"],
        "outcomes": [[0, None]] * script.examples * has_begun + [m for rank, m in played if rank],
        "carried": [*(mark for rank, mark in played if rank is None), *checks],
        "attempt": {"outcome": outcome, "help": outcome[0]},
    }


def _from_2(saved: Any, key: str) -> object:
    upgraded = {"seed": saved["seed"], "try": 0, "had": [], "outcomes": []}
    script, attempt = _SCRIPTS.get(key.rpartition(".")[0]), saved.get("attempt")
    if attempt is None:  # It is finished, and its code is in the player's results.
        return upgraded | {"code": None}
    if script is None:  # A teacher's own material still has the same script.
        outcomes = list(map(with_missed, saved["outcomes"]))
        return upgraded | {"outcomes": outcomes, "attempt": with_no_draft(attempt)}
    fresh = for_another_question({"outcome": [0, None], "help": 0})
    if len(saved["outcomes"]) < script.examples:
        return upgraded | {"attempt": fresh}
    marks, ranks = saved["outcomes"][script.examples :], _ranks(saved, script)
    cards, later = marks[: len(ranks)], marks[len(ranks) :]
    scored = [*_scored_cards(cards, saved, script), *later[: script.practice]]
    returns = min(sum(bool(mark[0]) for mark in scored), _MAX_RETURNS)
    scored += [*later[script.practice + returns :], *saved["carried"]]
    return upgraded | {
        "earlier": [list(map(with_missed, scored)), script.suits, len(cards)],
        "attempt": for_another_question(attempt) if len(cards) < len(ranks) else fresh,
    }


def _game(saved: Any, script: _Script) -> Game:
    return Game(Deal.numbered(saved_seed(saved), script.suits), "keep-going")


def _ranks(saved: Any, script: _Script) -> list[int]:
    """The cards in the order that they turn up."""
    return [turn.target for turn in _game(saved, script).finish().turns] if script.suits else []


def _scored_cards(marks: Sequence[Any], saved: Any, script: _Script) -> list[Any]:
    if not marks:
        return []
    game, scored = _game(saved, script), []
    for mark in marks:
        is_left_over = len(game.finished_hours) >= 9 and not script.scored_every_card
        game = game.step()
        if game.turns[-1].target != KING and not is_left_over:
            scored.append(mark)
    return scored


FROM_1 = Upgrade(_from_1, old_key=_core_level_only)
FROM_2 = Upgrade(_from_2)
