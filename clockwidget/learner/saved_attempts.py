"""Attempts and their outcomes as records hold them."""

from dataclasses import fields, is_dataclass, replace
from typing import Any

from clockwidget.core.checks import flag, whole_number
from clockwidget.questions.attempt import Attempt, Help, Outcome
from clockwidget.questions.mistakes import Mistake


def outcome_as_json(outcome: Outcome) -> list[object]:
    return [outcome.help, outcome.mistake, outcome.missed]


def parsed_outcome(saved: Any) -> Outcome:
    help_needed, mistake, missed = saved
    named = None if mistake is None else Mistake(mistake)
    return Outcome(Help(help_needed), named, flag("missed", missed))


def attempt_as_json(attempt: Attempt) -> dict[str, object]:
    answers = (attempt.earlier_answer, attempt.draft, attempt.given)
    return {
        "outcome": outcome_as_json(attempt.outcome),
        "step": attempt.step_number,
        "help": attempt.help_needed,
        "diagnosed": attempt.diagnosed,
        "crossed_out": sorted(attempt.crossed_out),
        "answers": list(map(_answer_as_json, answers)),
    }


def parsed_attempt(fresh: Attempt, saved: Any) -> Attempt:
    steps = fresh.question.steps
    # A card that was saved at its second step may now ask that step alone.
    step_number = min(whole_number("step", saved["step"], 0, 1), len(steps) - 1)
    step, (earlier, draft, given) = steps[step_number], saved["answers"]
    # A hint can speak only of a mistake that this question could show.
    possible = (mistake for mistake, _ in step.predictions())
    attempt = replace(
        fresh,
        outcome=parsed_outcome(saved["outcome"]),
        step_number=step_number,
        diagnosed=next((mistake for mistake in possible if mistake == saved["diagnosed"]), None),
        crossed_out=frozenset(whole_number("choice", n, 0, 9) for n in saved["crossed_out"]),
        earlier_answer=None if earlier is None else steps[0].answer_from(earlier),
        draft=None,  # A fresh attempt may have a head start, which is for its first step.
        given=None if given is None else step.answer_from(given),
    ).with_help(Help(saved["help"]))
    return attempt if draft is None else attempt.with_draft(step.answer_from(draft))


def _answer_as_json(answer: object) -> object:
    """Each kind of question reads its own back, in `answer_from`."""
    if is_dataclass(answer):
        return [getattr(answer, each.name) for each in fields(answer) if each.compare]
    return sorted(answer) if isinstance(answer, frozenset) else answer
