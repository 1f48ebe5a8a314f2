"""Every screen. A new one is one more line in `_ACTIVITIES`."""

from typing import Any

from clockwidget.activities.activity import Activity, State
from clockwidget.activities.clock import view as clock
from clockwidget.activities.context import Context, Destination
from clockwidget.activities.last_card import view as last_card
from clockwidget.activities.lesson import view as lesson
from clockwidget.activities.menu import view as menu
from clockwidget.activities.partners import view as partners
from clockwidget.activities.placement import view as placement
from clockwidget.activities.review import view as review
from clockwidget.activities.solitaire import view as solitaire
from clockwidget.activities.will_i_win import view as will_i_win
from clockwidget.activities.xray import view as xray
from clockwidget.course.lesson import Course
from clockwidget.drawing.scenes.model import Scene

# The menu and the desk list destinations in this order.
_ACTIVITIES: tuple[Activity[Any], ...] = (
    menu.ACTIVITY,
    placement.ACTIVITY,
    review.ACTIVITY,
    solitaire.ACTIVITY,
    partners.ACTIVITY,
    clock.ACTIVITY,
    lesson.ACTIVITY,
    will_i_win.ACTIVITY,
    last_card.ACTIVITY,
    xray.ACTIVITY,
)
_BY_STATE = {activity.state: activity for activity in _ACTIVITIES}


def destinations(course: Course) -> dict[str, Destination]:
    found: dict[str, Destination] = {}
    for activity in _ACTIVITIES:
        added = activity.destinations(course)
        if clashes := found.keys() & added.keys():
            raise ValueError(f"A lesson and a screen are both named {min(clashes)!r}")
        found |= added
    return found


def opened(destination: str, context: Context) -> State[Any]:
    for activity in _ACTIVITIES:
        if activity.opened and destination in activity.destinations(context.course):
            state: State[Any] = activity.opened(destination, context)
            return state
    raise LookupError(f"No activity opens {destination!r}")


def scene(state: State[Any], context: Context) -> Scene:
    return (_BY_STATE.get(type(state)) or _desk()).scene(state, context)


def _desk() -> Activity[Any]:
    """No link or menu opens it, so a child never waits for it to load."""
    from clockwidget.teacher.desk import view

    return view.ACTIVITY
