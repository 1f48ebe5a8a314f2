"""The bar above a lesson: its title, and how far along the child is."""

from clockwidget.activities.context import Context
from clockwidget.activities.page import tool_bar
from clockwidget.activities.pickers import who_button
from clockwidget.course.run import Run
from clockwidget.course.sections import Part
from clockwidget.drawing.scenes.model import Icon, Stack, Words, stack

_ICONS = {Part.SHOW: "eye", Part.PLAY: "cards", Part.CHECK: "check", Part.RESULT: "star"}


def header(run: Run, context: Context) -> Stack:
    wording, parts = context.wording, [item.part for item in run.items]
    where = wording(f"lesson.part_{run.part}")
    if not run.finished:
        reached = parts[: len(run.outcomes) + 1].count(run.part)
        where += f" {reached}/{parts.count(run.part)}"
    in_this_run = dict.fromkeys([*parts, Part.RESULT])
    icons = (Icon(_ICONS[part], "here" if part is run.part else "") for part in in_this_run)
    trail = stack("trail", *icons, Words(where, "caption"))
    return tool_bar(
        context, run.lesson.title_in(wording), "settings", trail=trail, who=who_button(context)
    )
