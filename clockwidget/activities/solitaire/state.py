"""A sitting at the table: the game, the card in hand, the settings and the tally."""

import zlib
from dataclasses import dataclass, replace
from typing import Any, Self

from clockwidget.activities.base import Activity, Event, Visit
from clockwidget.activities.solitaire import sheets, view
from clockwidget.checks import flag, one_of, whole_number
from clockwidget.engine.cards import Card
from clockwidget.engine.deal import Deal
from clockwidget.engine.dice import fresh_seed
from clockwidget.engine.game import MODES, RULES, Game
from clockwidget.lessons.course import COURSE
from clockwidget.scene.backs import BACKS
from clockwidget.scene.model import Gesture, Scene, Stack

FACES = ("cards", *COURSE)
SPEEDS = (1, 2, 4)
_CHOICES = {"mode": MODES, "faces": FACES, "back": BACKS, "speed": SPEEDS, "rules": RULES}
_ANY_DEAL = "any"
_SLOTS = 32  # Games opened in different ways share this many records, so storage stays small.


@dataclass(frozen=True, kw_only=True)
class Solitaire(Activity):
    game: Game
    rules: str = "classic"  # For new games. A lost game may go on under keep-going.
    mode: str = "tap"
    faces: str = "cards"
    back: str = "moon"
    speed: int = 1
    playing: bool = False
    holding: bool = False  # The next card is face up in the hand.
    swap: int | None = None  # Watch's chosen pile, while its card is in the hand.
    tapped: int | None = None  # The pile that was just tapped by mistake.
    misses: int = 0  # Wrong piles for this card.
    abandoned: Game | None = None  # The game that a new deal cut short, which Undo brings back.
    wins: int = 0
    games: int = 0
    tallied: bool = False  # So that undoing and finishing again doesn't count twice.
    opened_as: str = ""  # The arguments that it began with. Only the same ones resume it.

    choices = _CHOICES

    @classmethod
    def opened(
        cls,
        deal: Deal | int | str | None = None,
        suits: int | None = None,
        rules: str = "classic",
        mode: str = "tap",
        faces: str = "cards",
    ) -> Self:
        dealt = Deal.of(fresh_seed() if deal is None else deal, suits)
        table = (
            cls(game=Game(dealt)).chosen("rules", rules).chosen("mode", mode).chosen("faces", faces)
        )
        named = _ANY_DEAL if deal is None else dealt.label or zlib.crc32(str(dealt).encode())
        opened_as = f"{named}/{dealt.suits}/{table.rules}/{table.mode}/{table.faces}"
        return replace(table.dealt(dealt), opened_as=opened_as)

    @property
    def choosing_swap(self) -> bool:
        return self.holding and self.swap is None and bool(self.game.swaps)

    @property
    def held(self) -> Card | None:
        if not self.holding:
            return None
        return self.game.face_down(self.swap)[0] if self.swap else self.game.next_card

    def at(self, game: Game, event: Event = "") -> Self:
        """The table with this game on it, and nothing in the hand."""
        game.deal.for_a_clock()
        table = replace(self, game=game, holding=False, swap=None, misses=0, event=event)
        if not game.over:
            return table
        if self.tallied:
            return replace(table, playing=False)
        return replace(
            table, playing=False, tallied=True, games=self.games + 1, wins=self.wins + game.won
        )

    def dealt(self, deal: Deal) -> Self:
        game = self.game
        unfinished = (game if game.turns else self.abandoned) if not game.over else None
        table = replace(self, tallied=False, playing=False, abandoned=unfinished)
        return table.at(Game(deal, self.rules), "deal")

    def stepped(self, swap_with: int | None = None, *, dropped: bool = False) -> Self:
        if self.game.over:
            return self
        in_hand = self.holding and not self.choosing_swap
        event: Event = "drop" if dropped else "place" if in_hand else "turn"
        return self.at(self.game.step(self.swap if swap_with is None else swap_with), event)

    def undone(self) -> Self:
        if self.abandoned and not (self.holding or self.game.turns):
            return replace(self, rules=self.abandoned.rules, abandoned=None).at(
                self.abandoned, "undo"
            )
        earlier = self.game if self.holding else self.game.previous or self.game
        return replace(self.at(earlier, "undo"), playing=False)

    def chosen(self, setting: str, value: object) -> Self:
        """With a setting changed. New rules start the same deal again."""
        change: dict[str, Any] = {setting: one_of(setting, value, _CHOICES[setting])}
        table = replace(self, **change)
        if table.rules != self.rules:
            return table.dealt(self.game.deal)
        return replace(table, playing=False) if table.mode != self.mode else table

    def _act(self, gesture: Gesture) -> Self:
        deal = self.game.deal
        match gesture.target.split("-", 1):
            case ["pile", pile]:
                return self._tap(int(pile), dropped=gesture.dropped)
            case ["card"]:
                return replace(self, event="hint") if self.holding else self._turn()
            case ["step" | "tick"]:
                return self.stepped() if self.holding else self._turn()
            case ["play"]:
                return replace(self, playing=True)
            case ["pause"]:
                return replace(self, playing=False)
            case ["speed"]:
                return self.chosen("speed", SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)])
            case ["hint"]:
                return replace(self, event="hint")
            case ["undo"]:
                return self.undone()
            case ["restart"]:
                return self.dealt(deal)
            case ["new"]:
                return self.dealt(Deal.numbered(fresh_seed(), deal.suits))
            case ["winnable"]:
                return self.dealt(Deal.winning(fresh_seed(), deal.suits))
            case ["keep", "going"]:
                return self.at(self.game.keep_going(), "resume")
            case ["suits", suits] if int(suits) != deal.suits:
                same_number = deal.label.partition("-")[0]
                return self.dealt(Deal.of(same_number or fresh_seed(), int(suits)))
            case ["faces"]:
                return self.chosen("faces", gesture.text)
            case [setting, value] if setting in _CHOICES:
                return self.chosen(setting, value)
        return self

    def _turn(self) -> Self:
        """Turn the next card. It stays in the hand if the player has a choice to make."""
        if self.game.over:
            return self
        if self.mode == "place" or self.game.swaps:
            return replace(self, holding=True, event="pick")
        return self.stepped()

    def _tap(self, pile: int, *, dropped: bool) -> Self:
        if self.game.over:
            return self
        if self.choosing_swap:
            if pile in self.game.swaps:
                chosen = replace(self, swap=pile, event="pick")
                return chosen if self.mode == "place" else self.stepped(pile)
        elif self.held:
            if pile == self.held.rank:
                return self.stepped(dropped=dropped)
        elif pile == self.game.source:
            return self._turn()
        if self.held and self.misses:
            return replace(self, event="hint")
        return replace(self, tapped=pile, misses=self.misses + self.holding, event="miss")

    def continued(self) -> Self:
        """A finished game gives way to a new one, and any other deal to the one asked for."""
        old = self.resumed()
        asked = not self.opened_as.startswith(_ANY_DEAL)
        if not (old.game.over or (asked and old.game.deal != self.game.deal)):
            return old
        abandoned = old.dealt(self.game.deal).abandoned
        return replace(self, wins=old.wins, games=old.games, back=old.back, abandoned=abandoned)

    def visited(self, visit: Visit) -> Self:
        # Running a cell again should deal afresh, so only a kernel's first such game resumes.
        resumed = super().visited(visit)
        return (
            resumed
            if visit.first_in_kernel
            else replace(self, saved=resumed.saved, progress=resumed.progress)
        )

    def _scene(self) -> Scene:
        return view.scene(self)

    def _sheet(self) -> Stack:
        return sheets.help_sheet(self) if self.sheet == "help" else sheets.settings_sheet(self)

    @property
    def place_name(self) -> str:
        return f"game.{zlib.crc32(self.opened_as.encode()) % _SLOTS}"

    def _place(self) -> object:
        game = self.game
        return {setting: getattr(self, setting) for setting in _CHOICES} | {
            "opened_as": self.opened_as,
            "deal": game.deal.label or str(game.deal),
            "turns": len(game.turns),
            "swap": self.swap or game.swapped_with,
            "kept_going": game.rules != self.rules,
            "holding": self.holding,
            "tally": [self.wins, self.games, self.tallied],
        }

    def _at_place(self, saved: Any) -> Self:
        if saved["opened_as"] != self.opened_as:
            return self
        table = self
        for setting in _CHOICES:
            table = table.chosen(setting, saved[setting])
        game = Game(Deal.of(saved["deal"]), table.rules)
        kept_going, holding = (
            flag("kept_going", saved["kept_going"]),
            flag("holding", saved["holding"]),
        )
        for _ in range(whole_number("turns", saved["turns"], 0, len(game.deal.cards))):
            game = game.keep_going() if game.over and kept_going else game
            game = game.step(saved["swap"] if game.swaps else None)
        game = game.keep_going() if kept_going else game
        swap = one_of("swap", saved["swap"], game.swaps) if game.swaps and saved["swap"] else None
        wins, games, tallied = saved["tally"]
        games = whole_number("games", games, 0, 10**9)
        return replace(
            table.at(game, "resume" if game.turns or holding else "deal"),
            holding=holding and not game.over,
            swap=swap if holding else None,
            wins=whole_number("wins", wins, 0, games),
            games=games,
            tallied=flag("tallied", tallied),
        )
