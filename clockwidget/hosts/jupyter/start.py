"""The start page as a widget."""

from typing import Any

from clockwidget.activities.preferences import Preferences
from clockwidget.hosts.jupyter.stage import Stage, with_arguments
from clockwidget.hosts.sessions import shipped_screens, start_page


class StartPage(Stage[Any]):
    """A picture menu of the game, the clock and the lessons. Under Voilà it obeys link options.

    Args:
        lang: A language, such as "es", "fr", "de", "ar" or "zh". None is English, unless the
            player has switched.
        sound: True or False. None is on, unless the player has switched it off.
        **widget_options: `layout` and the rest, as for any ipywidget.

    Examples:
        >>> StartPage("es").lang
        'es'
    """

    _resumes_in_a_new_kernel = True

    def __init__(
        self, lang: str | None = None, *, sound: bool | None = None, **widget_options: Any
    ) -> None:
        session = with_arguments(start_page(Preferences(), shipped_screens()), lang, sound)
        super().__init__(session, **widget_options)
