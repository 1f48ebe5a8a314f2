"""The teacher's desk as a widget."""

from typing import Any

from clockwidget.hosts.jupyter.stage import Stage, session_of
from clockwidget.teacher.desk.state import DeskState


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
        super().__init__(session_of(DeskState.opened(), lang), **widget_options)
