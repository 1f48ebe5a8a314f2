"""The teacher's desk as a widget."""

from typing import Any

from clockwidget.activities.context import Preferences
from clockwidget.hosts.jupyter.stage import Stage
from clockwidget.hosts.sessions import shipped_screens, single_screen
from clockwidget.teacher.desk.state import DeskState
from clockwidget.teacher.desk.view import ACTIVITY


class TeacherDesk(Stage[DeskState]):
    """Class links, printables and class results, with no code.

    Args:
        lang: "en", "en-GB" or "es".
        **widget_options: `layout` and the rest, as for any ipywidget.

    Examples:
        >>> TeacherDesk(layout={"max_width": "900px"}).layout.max_width
        '900px'
    """

    def __init__(self, lang: str = "en", **widget_options: Any) -> None:
        session = single_screen(DeskState.opened(), Preferences.of(lang), shipped_screens(ACTIVITY))
        super().__init__(session, **widget_options)
