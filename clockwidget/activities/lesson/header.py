"""The bar above a lesson: its title, and how far along the child is."""

from typing import TYPE_CHECKING

from clockwidget.activities.page import tool_bar
from clockwidget.lessons.plan import Part
from clockwidget.scene.model import Icon, Stack, Words, stack

if TYPE_CHECKING:
    from clockwidget.activities.lesson.state import Learning

_ICONS = {Part.SHOW: "eye", Part.PLAY: "cards", Part.CHECK: "check", Part.RESULT: "star"}


def header(state: "Learning") -> Stack:
    say, run = state.say, state.shown
    parts = [item.part for item in run.items]
    where = say(f"lesson.part_{run.part}")
    if not run.finished:
        where += f" {parts[: len(run.marks) + 1].count(run.part)}/{parts.count(run.part)}"
    icons = (Icon(icon, "here" if part is run.part else "") for part, icon in _ICONS.items())
    titles = stack(
        "titles",
        Words(say(f"lesson.{run.unit.slug}.title"), "title"),
        stack("trail", *icons, Words(where, "caption")),
    )
    return tool_bar(state.audience, titles, "settings")
