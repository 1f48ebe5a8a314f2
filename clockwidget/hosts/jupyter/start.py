"""The start page as a widget."""

from typing import Any

from clockwidget.activities.preferences import Preferences
from clockwidget.hosts.jupyter.stage import Stage
from clockwidget.hosts.sessions import shipped_screens, start_page


class StartPage(Stage[Any]):
    """A picture menu of the game, the clock and the lessons. Under Voilà it obeys link options.

    Args:
        lang: "en", "en-GB" or "es".
        sound: True or False.
        **widget_options: `layout` and the rest, as for any ipywidget.

    Examples:
        >>> StartPage("es").lang
        'es'
    """

    _resumes_in_a_new_kernel = True

    def __init__(self, lang: str = "en", *, sound: bool = True, **widget_options: Any) -> None:
        session = start_page(Preferences.of(lang, sound), shipped_screens())
        super().__init__(session, **widget_options)
