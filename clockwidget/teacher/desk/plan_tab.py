"""The desk's unit plan, for a class with fewer tablets than children."""

from clockwidget.activities.context import Context
from clockwidget.core.errors import UserError
from clockwidget.drawing.scenes.controls import button, options
from clockwidget.drawing.scenes.model import Button, Words, stack
from clockwidget.learner.players import PLAYERS
from clockwidget.teacher.desk.actions import PrintPlan
from clockwidget.teacher.desk.forms import Form, TabContent, problem
from clockwidget.teacher.desk.sharing import only_here, place_fields
from clockwidget.teacher.desk.state import DeskState
from clockwidget.teacher.printing.units import MOST_TABLETS, UNITS


def plan_tab(state: DeskState, context: Context) -> TabContent:
    wording, form = context.wording, Form(state, context)
    fields = [
        form.worded_menu("grade", UNITS),
        form.menu("children", {str(n): str(n) for n in range(1, len(PLAYERS) + 1)}),
        form.menu("tablets", {str(n): str(n) for n in range(MOST_TABLETS + 1)}),
        form.worded_menu("pace", ("usual", "everyone")),
        *place_fields(form, in_full=False),
        form.languages(),
        form.papers(),
        form.print_sizes(),
    ]
    if state.entries.missing:
        wanted = wording(f"desk.need_{state.entries.missing[0]}")
        return TabContent(fields, [Words(wanted, "problem")], wanted)
    try:
        link = state.entries.link_to(state.group_options(context))
    except UserError as error:
        return TabContent(fields, [problem(error, wording)], error.words(wording.lang))
    days = state.entries.planned_days
    about = wording("plan.about", count=len(days))
    buttons = (
        Button(
            f"plan-day-{day.number}",
            f"{day.number}. {context.course[day.stretch.slug].title_in(wording)}",
            PrintPlan(day.number),
            icon="download",
            style="option",
        )
        for day in days
    )
    outcome = [
        Words(wording("desk.only_here"), "problem") if only_here(link) else None,
        stack(
            "download",
            button(wording, "print-plan", PrintPlan(), "download", primary=True),
            Words(about, "note"),
        ),
        options(wording("plan.each_day"), *buttons),
    ]
    return TabContent(fields, outcome, about)
