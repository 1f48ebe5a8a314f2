"""Upgrades of the desk's form."""

from typing import Any

from clockwidget.learner.records import Upgrade


def _with_a_level_for_the_sheet(saved: Any, key: str) -> object:
    """Version 1 could choose a "standard" sheet, which had no level."""
    if saved["entries"]["sheet-level"] != "standard":
        return saved
    return {**saved, "entries": {**saved["entries"], "sheet-level": "core"}}


FROM_1 = Upgrade(_with_a_level_for_the_sheet)
