"""The game as a widget."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import traitlets

from clockwidget.activities.solitaire.actions import SETTINGS
from clockwidget.activities.solitaire.faces import Faces
from clockwidget.activities.solitaire.state import SolitaireState
from clockwidget.core.checks import one_of
from clockwidget.core.errors import errors_in
from clockwidget.core.pictures import OwnPicture, names_a_picture
from clockwidget.course.shipped import shipped_course
from clockwidget.engine.deal import Deal
from clockwidget.engine.game import Game
from clockwidget.hosts.jupyter.stage import Stage, language_of, session_of
from clockwidget.hosts.sessions import system_random


class ClockSolitaire(Stage[SolitaireState]):
    """Clock Solitaire, to play or to watch.

    The traits `game`, `rules`, `mode`, `faces` and `back` can be read, set and observed.

    Args:
        deal: A number, a label such as "W42-2", or a `Deal`. None gives a fresh one.
        suits: From 1 to 4. None takes the deal's own, or else 4.
        rules: "classic", "watch" or "keep-going".
        mode: "tap" (cards fly home by themselves), "place" (the player finds each card's pile)
            or "auto".
        faces: "cards", or the slug of a lesson, such as "half-past". For a deck of your own,
            a dict from each face to its pile, as in {"3 + 4": 7, "dog.png": 3}, or a TOML file.
        lang: A language, such as "es", "fr", "de", "ar" or "zh". None is English, unless the
            player has switched.
        back: "moon", "sun", "owl" or "fish", or one that lessons earn: "rocket", "rainbow",
            "flower", "boat", "balloon", "tree", "castle", "dragon" or "tower". Or a picture
            file of your own.
        sound: True or False. None is on, unless the player has switched it off.
        **widget_options: `layout` and the rest, as for any ipywidget.

    Examples:
        >>> table = ClockSolitaire(42, mode="place")
        >>> table.step()
        >>> table.game
        <Game classic: 1 of 52 turned, pile 5 next>
    """

    game = traitlets.Instance(Game, help="The position on the table.")
    rules = traitlets.Unicode("classic", help='"classic", "watch" or "keep-going".')
    mode = traitlets.Unicode("tap", help='"tap", "place" or "auto".')
    faces = traitlets.Unicode("cards", help='"cards", or the slug of a lesson.')
    back = traitlets.Unicode("moon", help='A card back, such as "moon", "sun", "owl" or "fish".')

    _resumes_in_a_new_kernel = True

    def __init__(
        self,
        deal: Deal | int | str | None = None,
        suits: int | None = None,
        rules: str = "classic",
        mode: str = "tap",
        faces: str | Path | Mapping[Any, int] = "cards",
        lang: str | None = None,
        *,
        back: str | Path = "moon",
        sound: bool | None = None,
        **widget_options: Any,
    ) -> None:
        with errors_in(language_of(lang)):
            chosen = Faces.of(faces, shipped_course())
            table = SolitaireState.opened(
                system_random().short_seed() if deal is None else deal,
                is_set=deal is not None,
                suits=chosen.suits if suits is None and not isinstance(deal, Deal | str) else suits,
                rules=rules,
                mode=mode,
                faces=chosen,
                back="moon" if names_a_picture(back) else str(back),
            )
            own_back = (
                OwnPicture.read(Path(back).expanduser()) if names_a_picture(back) else chosen.back
            )
            super().__init__(
                session_of(replace(table, own_back=own_back), lang, sound), **widget_options
            )

    def save_cards(self, path: str | Path, *, paper: str = "a4") -> None:
        """Save the deck as a PDF to cut out, on "a4" or "letter" paper."""
        from clockwidget.teacher.printing.printables import printable

        lesson, back = self._state.faces.lesson, self._state.own_back
        with errors_in(self.lang):
            subject = lesson or "play"
            content = printable(
                shipped_course(), subject, part="deck", lang=self.lang, paper=paper, back=back
            )
        Path(path).expanduser().write_bytes(content)

    def step(self, swap_with: int | None = None) -> None:
        """Turn and place one card. It does nothing once the game is over."""
        self._change(lambda table: table.stepped(swap_with))

    def undo(self) -> None:
        """Take back the card in hand, or else the latest move."""
        self._change(SolitaireState.undone)

    def restart(self) -> None:
        """Deal the same cards again."""
        self._change(lambda table: table.dealt(table.game.deal))

    def new_game(self, deal: Deal | int | str | None = None) -> None:
        """Start this deal, or a fresh one. A bare number keeps the size of the deck."""
        suits = None if isinstance(deal, Deal | str) else self.game.deal.suits
        dealt = Deal.of(system_random().short_seed() if deal is None else deal, suits)
        self._change(lambda table: table.dealt(dealt))

    def _mirrored(self, state: SolitaireState) -> dict[str, object]:
        return {
            "game": state.game,
            "rules": state.rules,
            "mode": state.mode,
            "faces": state.faces.name,
            "back": state.back,
        }

    def _set(self, state: SolitaireState, name: str, value: Any) -> SolitaireState:
        if name == "game":
            counted = state.counted_as_win if value.deal == state.game.deal else None
            return replace(state, rules=value.rules, counted_as_win=counted).at(value)
        if name == "faces":
            return state.with_faces(Faces.named(value, shipped_course()))
        if name == "back":
            state = replace(state, own_back=None)
        return state.chosen(one_of("setting", name, SETTINGS), value)

    @traitlets.validate("game")
    def _valid_game(self, proposal: Any) -> Game:
        return self._state.at(proposal.value).game

    @traitlets.validate("faces")
    def _valid_faces(self, proposal: Any) -> str:
        if proposal.value == self._state.faces.name:  # A teacher's deck isn't in the course.
            return self._state.faces.name
        return Faces.named(proposal.value, shipped_course()).name

    @traitlets.validate("rules", "mode", "back")
    def _valid_setting(self, proposal: Any) -> object:
        return one_of(proposal.trait.name, proposal.value, SETTINGS[proposal.trait.name])
