"""The teacher's desk as a widget."""

from dataclasses import replace

from clockwidget.activities.base import Audience
from clockwidget.activities.desk.state import Desk
from clockwidget.widgets.stage import Stage


class TeacherDesk(Stage[Desk]):
    """Class links, printables and class results, with no code."""

    def __init__(self, lang: str = "en") -> None:
        super().__init__(replace(Desk.opened(lang), audience=Audience.of(lang, sound=True)))
