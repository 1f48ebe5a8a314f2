"""The bar above a lesson: its title, and how far along the child is."""

from clockwidget.activities.context import Context
from clockwidget.activities.lesson.position import Position, position, stage_of
from clockwidget.activities.lesson.state import LessonState
from clockwidget.activities.page import tool_bar
from clockwidget.activities.pickers import who_button
from clockwidget.drawing.scenes.model import Icon, Stack, Words, stack

_ICONS = {"explore": "drag", "show": "eye", "play": "cards", "check": "check", "result": "flag"}


def header(state: LessonState, context: Context) -> Stack:
    run, wording = state.run, context.wording
    at = position(run) if state.attempt else Position("result")
    here, where = at.stage, f"{wording(f'lesson.part_{at.stage}')} {at.in_figures}".strip()
    stages = {
        "result",
        *map(stage_of, run.items),
        *(("show", "play", "check") if run.tutor else ()),
    }
    icons = (
        Icon(icon, "here" * (stage == here)) for stage, icon in _ICONS.items() if stage in stages
    )
    trail = stack("trail", *icons, Words(where, "caption"))
    return tool_bar(
        context, run.lesson.title_in(wording), "settings", trail=trail, who=who_button(context)
    )
