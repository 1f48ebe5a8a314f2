"""A sitting at the table: the game, the card in hand, the settings and the tally."""

import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, assert_never

from clockwidget.activities.activity import Arrival, State
from clockwidget.activities.context import Context
from clockwidget.activities.solitaire import actions
from clockwidget.activities.solitaire.actions import Setting, SolitaireAction
from clockwidget.activities.solitaire.faces import Faces
from clockwidget.art.backs import BACKS
from clockwidget.checks import flag, one_of, whole_number
from clockwidget.course.lesson import Course
from clockwidget.engine.cards import Card
from clockwidget.engine.deal import Deal
from clockwidget.engine.game import MODES, RULES, Game
from clockwidget.engine.seeded_random import fresh_seed
from clockwidget.learner.records import Records
from clockwidget.question_views.actions import (
    AskForHint,
    Draft,
    Give,
    QuestionAction,
    QuestionEvent,
    Repeat,
    step_attempt,
)
from clockwidget.questions.attempt import Attempt

SPEEDS = (1, 2, 4)
SETTINGS: dict[Setting, Iterable[str | int]] = {
    "mode": MODES,
    "back": BACKS,
    "speed": SPEEDS,
    "rules": RULES,
}
_ANY_DEAL = "any"
_SLOTS = 32  # Games opened in different ways share this many records, so storage stays small.

TableEvent = Literal["", "deal", "resume", "pick", "turn", "place", "drop", "miss", "undo", "hint"]


@dataclass(frozen=True, kw_only=True)
class SolitaireState(State[SolitaireAction]):
    game: Game
    rules: str = "classic"  # For new games. A lost game may go on under keep-going.
    mode: Literal["tap", "place", "auto"] = "tap"
    faces: Faces = Faces()
    back: str = "moon"
    speed: int = 1
    playing: bool = False
    holding: bool = False  # The next card is face up in the hand.
    swap: int | None = None  # Watch's chosen pile, while its card is in the hand.
    tapped: int | None = None  # The pile that was just tapped by mistake.
    misses: int = 0  # Wrong piles for this card.
    attempt: Attempt | None = None  # At a lesson card's second step, once its pile is right.
    abandoned: Game | None = None  # The game that a new deal cut short, which Undo brings back.
    wins: int = 0
    games: int = 0
    tallied: bool = False  # So that undoing and finishing again doesn't count twice.
    opened_as: str = ""  # The arguments that it began with. Only the same ones resume it.
    event: TableEvent = "deal"
    question_event: QuestionEvent = ""

    @classmethod
    def opened(
        cls,
        deal: Deal | int | str | None = None,
        *,
        suits: int | None = None,
        rules: str = "classic",
        mode: str = "tap",
        faces: Faces = Faces(),
    ) -> Self:
        dealt = Deal.of(fresh_seed() if deal is None else deal, suits)
        table = cls(game=Game(dealt), faces=faces).chosen("rules", rules).chosen("mode", mode)
        named = _ANY_DEAL if deal is None else dealt.label or zlib.crc32(str(dealt).encode())
        opened_as = f"{named}/{dealt.suits}/{table.rules}/{table.mode}/{faces.name}"
        return replace(table.dealt(dealt), opened_as=opened_as)

    @property
    def choosing_swap(self) -> bool:
        return self.holding and self.swap is None and bool(self.game.swaps)

    @property
    def held(self) -> Card | None:
        if not self.holding:
            return None
        return self.game.face_down(self.swap)[0] if self.swap else self.game.next_card

    def step(self, action: SolitaireAction, context: Context) -> Self:
        deal = self.game.deal
        match action:
            case actions.TapPile(pile, dropped):
                return self._tapped(pile, dropped=dropped)
            case actions.Step():
                return self.stepped() if self.holding else self._turned()
            case actions.PointTheWay():
                return replace(self, event="hint")
            case actions.Autoplay(on):
                return replace(self, playing=on)
            case actions.Undo():
                return self.undone()
            case actions.Restart():
                return self.dealt(deal)
            case actions.NewDeal(winnable):
                make = Deal.winning if winnable else Deal.numbered
                return self.dealt(make(fresh_seed(), deal.suits))
            case actions.KeepGoing():
                return self.at(self.game.keep_going(), "resume")
            case actions.SetSuits(suits):
                number = deal.label.partition("-")[0] or fresh_seed()
                return self if suits == deal.suits else self.dealt(Deal.of(number, suits))
            case actions.SetFaces(name):
                return self.with_faces(Faces.named(name, context.course))
            case actions.Choose(setting, value):
                return self.chosen(setting, value)
            case Draft() | Give() | AskForHint() | Repeat():
                return self._attempted(action)
            case _:
                assert_never(action)

    def at_rest(self) -> Self:
        return replace(self, event="", question_event="")

    def at(self, game: Game, event: TableEvent = "") -> Self:
        """The table with this game on it, and nothing in the hand."""
        game.deal.for_a_clock()
        table = replace(
            self, game=game, holding=False, swap=None, misses=0, attempt=None, event=event
        )
        if not game.over:
            return table
        if self.tallied:
            return replace(table, playing=False)
        return replace(
            table, playing=False, tallied=True, games=self.games + 1, wins=self.wins + game.won
        )

    def dealt(self, deal: Deal) -> Self:
        unfinished = self.game if self.game.turns else self.abandoned
        abandoned = None if self.game.over else unfinished
        table = replace(self, tallied=False, playing=False, abandoned=abandoned)
        return table.at(Game(deal, self.rules), "deal")

    def stepped(self, swap_with: int | None = None, *, dropped: bool = False) -> Self:
        if self.game.over:
            return self
        in_hand = self.holding and not self.choosing_swap
        event: TableEvent = "drop" if dropped else "place" if in_hand else "turn"
        return self.at(self.game.step(self.swap if swap_with is None else swap_with), event)

    def undone(self) -> Self:
        if self.abandoned and not (self.holding or self.game.turns):
            table = replace(self, rules=self.abandoned.rules, abandoned=None)
            return table.at(self.abandoned, "undo")
        earlier = self.game if self.holding else self.game.previous or self.game
        return replace(self.at(earlier, "undo"), playing=False)

    def chosen(self, setting: Setting, value: object) -> Self:
        """With a setting changed. New rules start the same deal again."""
        change: dict[str, Any] = {setting: one_of(setting, value, SETTINGS[setting])}
        table = replace(self, **change)
        if table.rules != self.rules:
            return table.dealt(self.game.deal)
        return replace(table, playing=False, attempt=None) if table.mode != self.mode else table

    def with_faces(self, faces: Faces) -> Self:
        return replace(self, faces=faces, attempt=None)

    def _turned(self) -> Self:
        """Turn the next card. It stays in the hand if the player has a choice to make."""
        if self.game.over:
            return self
        if self.mode == "place" or self.game.swaps:
            return replace(self, holding=True, event="pick")
        return self.stepped()

    def _tapped(self, pile: int, *, dropped: bool) -> Self:
        if self.game.over:
            return self
        if self.choosing_swap:
            if pile in self.game.swaps:
                chosen = replace(self, swap=pile, event="pick")
                return chosen if self.mode == "place" else self.stepped(pile)
        elif self.held:
            if pile == self.held.rank:
                return self._found_its_pile(pile, dropped=dropped)
        elif pile == self.game.source:
            return self._turned()
        if self.held and self.misses:
            return replace(self, event="hint")
        return replace(self, tapped=pile, misses=self.misses + self.holding, event="miss")

    def _found_its_pile(self, pile: int, *, dropped: bool) -> Self:
        question = self.faces.question(self.game.deal, len(self.game.turns), pile)
        if question and question.then:
            return replace(self, attempt=Attempt(question).answered(pile), question_event="open")
        return self.stepped(dropped=dropped)

    def _attempted(self, action: QuestionAction) -> Self:
        assert self.attempt
        attempt, event = step_attempt(self.attempt, action)
        return (
            self.stepped() if attempt.done else replace(self, attempt=attempt, question_event=event)
        )

    def snapshot(self) -> Mapping[str, object]:
        game = self.game
        place: dict[str, object] = {
            "mode": self.mode,
            "back": self.back,
            "speed": self.speed,
            "rules": self.rules,
            "faces": self.faces.name,
            "opened_as": self.opened_as,
            "deal": game.deal.label or str(game.deal),
            "turns": len(game.turns),
            "swap": self.swap or game.swapped_with,
            "kept_going": game.rules != self.rules,
            "holding": self.holding,
            "tally": [self.wins, self.games, self.tallied],
        }
        return {self._record: place}

    def restore(self, records: Records, arrival: Arrival, context: Context) -> Self:
        """Where the saved game gives way to a new one, its tally stays and Undo brings it back."""
        old = self._stored(records, context.course)
        if old is None:
            return self
        another_deal = not self.opened_as.startswith(_ANY_DEAL) and old.game.deal != self.game.deal
        resumes = arrival is Arrival.OPEN and not (old.game.over or another_deal)
        if resumes or arrival is Arrival.RELOAD:
            return old
        return replace(
            self,
            wins=self.wins + old.wins,
            games=self.games + old.games,
            back=self.back if arrival is Arrival.RERUN else old.back,
            abandoned=old.dealt(self.game.deal).abandoned,
        )

    def saved(self, before: Self, context: Context) -> Records:
        stored = self._stored(context.records, context.course)
        another_tabs = stored is not None and stored.game not in (before.game, before.abandoned)
        if stored and another_tabs and stored._played_so_far > self._played_so_far:
            return context.records
        return super().saved(before, context)

    def after_erasure(self) -> Self:
        return replace(self.dealt(self.game.deal), abandoned=None, wins=0, games=0)

    @property
    def _record(self) -> str:
        return f"1.game.{zlib.crc32(self.opened_as.encode()) % _SLOTS}"

    @property
    def _played_so_far(self) -> tuple[int, int]:
        return self.games, 0 if self.game.over else len(self.game.turns)

    def _stored(self, records: Records, course: Course) -> Self | None:
        return records.read(self._record, lambda place: self._restored(place, course), None)

    def _restored(self, place: Any, course: Course) -> Self | None:
        if place["opened_as"] != self.opened_as:
            return None
        table = self.with_faces(Faces.named(place["faces"], course))
        for setting in SETTINGS:
            table = table.chosen(setting, place[setting])
        game = _replayed(Game(Deal.of(place["deal"]), table.rules), place)
        holding = flag("holding", place["holding"]) and not game.over
        swapping = holding and game.swaps and place["swap"]
        wins, games, tallied = place["tally"]
        games = whole_number("games", games, 0, 10**9)
        return replace(
            table.at(game, "resume" if game.turns or holding else "deal"),
            abandoned=None,
            holding=holding,
            swap=one_of("swap", place["swap"], game.swaps) if swapping else None,
            wins=whole_number("wins", wins, 0, games),
            games=games,
            tallied=flag("tallied", tallied),
        )


def _replayed(game: Game, place: Any) -> Game:
    kept_going = flag("kept_going", place["kept_going"])
    for _ in range(whole_number("turns", place["turns"], 0, len(game.deal.cards))):
        game = game.keep_going() if game.over and kept_going else game
        game = game.step(place["swap"] if game.swaps else None)
    return game.keep_going() if kept_going else game
