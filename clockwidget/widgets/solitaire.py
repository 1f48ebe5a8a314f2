"""The game as a widget."""

from dataclasses import replace
from typing import Any

import traitlets

from clockwidget.activities.base import Audience
from clockwidget.activities.solitaire.state import Solitaire
from clockwidget.checks import one_of
from clockwidget.engine.deal import Deal
from clockwidget.engine.dice import fresh_seed
from clockwidget.engine.game import Game
from clockwidget.widgets.stage import Stage

_SETTINGS = ("rules", "mode", "faces", "back")


class ClockSolitaire(Stage[Solitaire]):
    """Clock Solitaire, to play or to watch.

    `deal` is a number, a label such as "W42-2", a `Deal`, or None for a fresh one. `suits` is
    1 to 4, and defaults to the deal's own or else 4. `rules` is "classic", "watch" or "keep-going".
    `mode` is "tap", "place" or "auto". `faces` is "cards" or a lesson's slug.
    """

    game = traitlets.Instance(Game)
    rules = traitlets.Unicode("classic")
    mode = traitlets.Unicode("tap")
    faces = traitlets.Unicode("cards")
    back = traitlets.Unicode("moon")

    def __init__(
        self,
        deal: Deal | int | str | None = None,
        suits: int | None = None,
        rules: str = "classic",
        mode: str = "tap",
        faces: str = "cards",
        lang: str = "en",
        *,
        back: str = "moon",
        sound: bool = True,
    ) -> None:
        table = Solitaire.opened(deal, suits, rules, mode, faces).chosen("back", back)
        super().__init__(replace(table, audience=Audience.of(lang, sound)))

    def step(self, swap_with: int | None = None) -> None:
        """Turn and place one card. It does nothing once the game is over."""
        self._change(lambda table: table.stepped(swap_with))

    def undo(self) -> None:
        """Take back the card in hand, or else the latest move."""
        self._change(Solitaire.undone)

    def restart(self) -> None:
        """Deal the same cards again."""
        self._change(lambda table: table.dealt(table.game.deal))

    def new_game(self, deal: Deal | int | str | None = None) -> None:
        """Start this deal, or a fresh one. A bare number keeps the size of the deck."""
        suits = None if isinstance(deal, Deal | str) else self.game.deal.suits
        dealt = Deal.of(fresh_seed() if deal is None else deal, suits)
        self._change(lambda table: table.dealt(dealt))

    def _mirrored(self, activity: Solitaire) -> dict[str, object]:
        return super()._mirrored(activity) | {n: getattr(activity, n) for n in ("game", *_SETTINGS)}

    def _set(self, activity: Solitaire, name: str, value: Any) -> Solitaire:
        if name == "game":
            same_deal = value.deal == activity.game.deal
            return replace(activity, rules=value.rules, tallied=activity.tallied and same_deal).at(
                value
            )
        return (
            activity.chosen(name, value)
            if name in _SETTINGS
            else super()._set(activity, name, value)
        )

    @traitlets.validate("game")
    def _valid_game(self, proposal: Any) -> Game:
        return self._activity.at(proposal.value).game

    @traitlets.validate(*_SETTINGS)
    def _valid_setting(self, proposal: Any) -> object:
        return one_of(proposal.trait.name, proposal.value, Solitaire.choices[proposal.trait.name])
