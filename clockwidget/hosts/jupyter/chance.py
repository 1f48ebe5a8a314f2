"""The chance lab's widgets."""

from typing import Any

import traitlets

from clockwidget.activities.last_card.state import LastCardState
from clockwidget.activities.will_i_win.state import WillIWinState
from clockwidget.activities.xray.state import XRayState, fair_puzzle
from clockwidget.core.checks import whole_number
from clockwidget.core.errors import errors_in
from clockwidget.engine.deal import Deal
from clockwidget.engine.game import Game
from clockwidget.engine.seeded_random import MAX_SEED
from clockwidget.hosts.jupyter.stage import Stage, language_of, session_of
from clockwidget.hosts.sessions import system_random


class WillIWin(Stage[WillIWinState]):
    """Guess how often the game is won, then play up to 10,000 games with a tap.

    Args:
        lang: A language, such as "es", "fr", "de", "ar" or "zh". None is English, unless the
            player has switched.
        seed: A whole number of up to 20 digits, which gives everyone the same games. None gives
            fresh ones.
        sound: True or False. None is on, unless the player has switched it off.
        **widget_options: `layout` and the rest, as for any ipywidget.

    Examples:
        >>> WillIWin(seed=7, sound=False).sound
        False
    """

    def __init__(
        self,
        lang: str | None = None,
        seed: int | None = None,
        *,
        sound: bool | None = None,
        **widget_options: Any,
    ) -> None:
        with errors_in(language_of(lang)):
            seed = None if seed is None else whole_number("seed", seed, 0, MAX_SEED)
            super().__init__(session_of(WillIWinState(seed=seed), lang, sound), **widget_options)


class LastCard(Stage[LastCardState]):
    """Step through the argument that the last card turned is always a King.

    Args:
        lang: A language, such as "es", "fr", "de", "ar" or "zh". None is English, unless the
            player has switched.
        **widget_options: `layout` and the rest, as for any ipywidget.

    Examples:
        >>> LastCard("en-GB").lang
        'en-GB'
    """

    def __init__(self, lang: str | None = None, **widget_options: Any) -> None:
        super().__init__(session_of(LastCardState(), lang), **widget_options)


class XRay(Stage[XRayState]):
    """An arrow from each pile to where its bottom card belongs. Predict, then watch it played.

    Args:
        deal: A number, a label such as "W42-2", or a `Deal`. None gives a fresh one, which wins
            half of the time.
        lang: A language, such as "es", "fr", "de", "ar" or "zh". None is English, unless the
            player has switched.
        **widget_options: `layout` and the rest, as for any ipywidget.

    Examples:
        >>> XRay("W42").game.finish().won
        True
    """

    game = traitlets.Instance(Game, read_only=True, help="The position on the table.")

    def __init__(
        self, deal: Deal | int | str | None = None, lang: str | None = None, **widget_options: Any
    ) -> None:
        with errors_in(language_of(lang)):
            dealt = fair_puzzle(4, system_random()) if deal is None else Deal.of(deal).for_a_clock()
            super().__init__(session_of(XRayState(game=Game(dealt)), lang), **widget_options)

    def _mirrored(self, state: XRayState) -> dict[str, object]:
        return {"game": state.game}
