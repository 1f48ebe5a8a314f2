"""Attempts and their outcomes as records hold them. A half-built answer isn't kept."""

from dataclasses import replace
from typing import Any

from clockwidget.core.checks import whole_number
from clockwidget.questions.attempt import Attempt, Help, Outcome
from clockwidget.questions.mistakes import Mistake


def outcome_as_json(outcome: Outcome) -> list[object]:
    return [outcome.help, outcome.mistake]


def parsed_outcome(saved: Any) -> Outcome:
    help_needed, mistake = saved
    return Outcome(Help(help_needed), None if mistake is None else Mistake(mistake))


def attempt_as_json(attempt: Attempt) -> dict[str, object]:
    return {
        "outcome": outcome_as_json(attempt.outcome),
        "step": attempt.step_number,
        "help": attempt.help_needed,
        "diagnosed": attempt.diagnosed,
        "crossed_out": sorted(attempt.crossed_out),
    }


def parsed_attempt(fresh: Attempt, saved: Any) -> Attempt:
    attempt = replace(
        fresh,
        outcome=parsed_outcome(saved["outcome"]),
        step_number=whole_number("step", saved["step"], 0, len(fresh.question.steps) - 1),
        crossed_out=frozenset(
            whole_number("choice", place, 0, 9) for place in saved["crossed_out"]
        ),
    )
    # A hint can speak only of a mistake that this question could show.
    possible = (mistake for mistake, _ in attempt.step.predictions())
    diagnosed = next((mistake for mistake in possible if mistake == saved["diagnosed"]), None)
    return replace(attempt, diagnosed=diagnosed).with_help(Help(saved["help"]))
