"""The start page as a widget."""

from clockwidget.activities.base import Audience
from clockwidget.activities.start.state import Start
from clockwidget.widgets.stage import Stage


class StartPage(Stage[Start]):
    """A picture menu of the game, the clock and the lessons. Under Voilà it obeys link options."""

    def __init__(self, lang: str = "en", *, sound: bool = True) -> None:
        super().__init__(Start(audience=Audience.of(lang, sound)))
