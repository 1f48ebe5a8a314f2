"""The activities that a session is given, looked up by destination or by state."""

from collections.abc import Iterable
from typing import Any

from clockwidget.activities.activity import Activity, State
from clockwidget.activities.context import Context, Destination
from clockwidget.course.lesson import Course
from clockwidget.drawing.scenes.model import Scene


class Screens:
    def __init__(self, activities: Iterable[Activity[Any]], course: Course) -> None:
        self.course = course
        self.destinations: dict[str, Destination] = {}
        self._by_destination: dict[str, Activity[Any]] = {}
        self._by_state = {activity.state: activity for activity in activities}
        for activity in self._by_state.values():
            for name, destination in activity.destinations(course).items():
                if name in self.destinations:
                    raise ValueError(f"A lesson and a screen are both named {name!r}")
                self.destinations[name], self._by_destination[name] = destination, activity

    def fresh_state(self, destination: str, context: Context) -> Any:
        opened = self._by_destination[destination].opened
        assert opened
        return opened(destination, context)

    def scene(self, state: State[Any], context: Context) -> Scene:
        return self._by_state[type(state)].scene(state, context)
