"""The bar above a lesson: its title, and how far along the child is."""

from clockwidget.activities.context import Context
from clockwidget.activities.lesson.state import LessonState
from clockwidget.activities.page import tool_bar
from clockwidget.activities.pickers import who_button
from clockwidget.course.items import Item, Part, Role
from clockwidget.course.run import Run
from clockwidget.drawing.scenes.model import Icon, Stack, Words, stack

_ICONS = {"explore": "drag", "show": "eye", "play": "cards", "check": "check", "result": "flag"}


def header(state: LessonState, context: Context) -> Stack:
    run, wording = state.run, context.wording
    here = _stage(run.item) if state.attempt else "result"
    where = wording(f"lesson.part_{here}") + (_count(run) if state.attempt else "")
    stages = {"result", *map(_stage, run.items), *(("show", "play", "check") if run.tutor else ())}
    icons = (
        Icon(icon, "here" * (stage == here)) for stage, icon in _ICONS.items() if stage in stages
    )
    trail = stack("trail", *icons, Words(where, "caption"))
    return tool_bar(
        context, run.lesson.title_in(wording), "settings", trail=trail, who=who_button(context)
    )


def _stage(item: Item) -> str:
    return "explore" if item.is_explored else Part.PLAY if item.game else item.part


def _count(run: Run) -> str:
    """Such as ` 5/13`. With skills, only the game has a length that is known ahead."""
    item = run.item
    if run.tutor is None:
        stages = [_stage(each) for each in run.items]
        reached = stages[: len(run.outcomes) + 1].count(_stage(item))
        return f" {reached}/{stages.count(_stage(item))}"
    if item.game:
        return f" {len(item.game.turns) + 1}/{len(item.game.deal.cards)}"
    return f" {sum(each.role is Role.CHECK for each in run.items)}" * (item.role is Role.CHECK)
