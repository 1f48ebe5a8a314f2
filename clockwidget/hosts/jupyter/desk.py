"""The teacher's desk as a widget."""

from typing import Any

from clockwidget.activities.preferences import Preferences
from clockwidget.hosts import environment
from clockwidget.hosts.board_variables import WATCHES, board_named_by
from clockwidget.hosts.jupyter.stage import Stage, with_arguments
from clockwidget.hosts.sessions import shipped_screens, single_screen
from clockwidget.presenter.presenter import Sync
from clockwidget.teacher.board.watcher import Watcher
from clockwidget.teacher.desk.entries import Surroundings
from clockwidget.teacher.desk.state import DeskState
from clockwidget.teacher.desk.view import ACTIVITY


class TeacherDesk(Stage[DeskState]):
    """Class links, printables and class results, with no code.

    Args:
        lang: A language, such as "es", "fr", "de", "ar" or "zh". None is English, unless the
            player has switched.
        **widget_options: `layout` and the rest, as for any ipywidget.

    Examples:
        >>> TeacherDesk(layout={"max_width": "900px"}).layout.max_width
        '900px'
    """

    def __init__(self, lang: str | None = None, **widget_options: Any) -> None:
        desk = DeskState.opened(surroundings())
        session = single_screen(desk, Preferences(), shipped_screens(ACTIVITY))
        super().__init__(with_arguments(session, lang), **widget_options)

    def _board_sync(self) -> Sync[DeskState] | None:
        file = board_named_by(WATCHES)
        return Watcher(file) if file else None


def surroundings() -> Surroundings:
    return Surroundings(
        repository=environment.nearby_repository(),
        on_binder=environment.is_on_binder(),
        binder_address=environment.binder_address(),
        served_at=tuple(environment.served_addresses()),
    )
