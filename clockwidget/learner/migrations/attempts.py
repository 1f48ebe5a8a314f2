"""Upgrades of the outcomes and attempts that several records hold."""

from typing import Any

from clockwidget.questions.attempt import Help


def with_missed(outcome: Any) -> list[object]:
    """An outcome of two fields didn't say whether a hint was asked for, or came after a miss."""
    help_needed, mistake = outcome
    return [help_needed, mistake, mistake is not None or help_needed == Help.TRY_AGAIN]


def with_no_draft(attempt: Any) -> dict[str, object]:
    return {**attempt, "outcome": with_missed(attempt["outcome"]), "answers": [None] * 3}


def for_another_question(attempt: Any) -> dict[str, object]:
    """An attempt whose question may have changed. Only its help is kept."""
    return with_no_draft(attempt) | {"step": 0, "diagnosed": None, "crossed_out": []}
