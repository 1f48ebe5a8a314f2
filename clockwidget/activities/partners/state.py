"""Two children who take turns on one deal. The game is kept with the one who opened it."""

from dataclasses import dataclass, replace
from typing import Any, Self

from clockwidget.activities.activity import Arrival, Snapshot, State
from clockwidget.activities.context import Context
from clockwidget.activities.solitaire.actions import SolitaireAction
from clockwidget.activities.solitaire.faces import Faces
from clockwidget.activities.solitaire.record import PARTNERS
from clockwidget.activities.solitaire.state import SolitaireState
from clockwidget.activities.solitaire.tally import Tally
from clockwidget.drawing.scenes.actions import Action
from clockwidget.learner.access import Access
from clockwidget.learner.classes import Child
from clockwidget.learner.players import Player
from clockwidget.learner.record_table import PARTNER
from clockwidget.learner.records import Records
from clockwidget.learner.storage import Storage

_SUITS = 2  # Thirteen cards each is about five minutes.


@dataclass(frozen=True)
class PlayWith(Action):
    partner: Player


@dataclass(frozen=True)
class PlayWithFaces(Action):
    faces: Faces


@dataclass(frozen=True)
class ChooseAgain(Action):
    closes_dialog = True


PartnersAction = PlayWith | PlayWithFaces | ChooseAgain | SolitaireAction


@dataclass(frozen=True, kw_only=True)
class PartnersState(State[PartnersAction]):
    """The child chooses a partner, then the cards' faces unless the link has, and they play."""

    partner: Player | None = None
    table: SolitaireState | None = None
    just_asked: bool = True
    has_moved: bool = False

    def whose_turn(self, player: Player | None) -> Child:
        assert self.partner and self.table
        return Child(player=(player, self.partner)[len(self.table.game.turns) % 2])

    def step(self, action: PartnersAction, context: Context) -> Self:
        match action:
            case PlayWith(partner):
                state, faces = replace(self, partner=partner, just_asked=True), context.link.faces
                return (
                    state._seated(Faces.named(faces, context.course), context) if faces else state
                )
            case PlayWithFaces(faces):
                return self._seated(faces, context)
            case ChooseAgain():
                return type(self)()
        assert self.table
        return replace(self, table=self.table.step(action, context), has_moved=True)

    def is_an_answer(self, action: Action) -> bool:
        return bool(self.table and self.table.is_an_answer(action))

    def access(self, context: Context) -> Access:
        """They share the screen, so it has the needs of both. The home language is by turns."""
        own = context.learner.access
        if not (self.partner and self.table):
            return own
        partners = context.learner_of(replace(context.child, player=self.partner)).access
        is_partners_turn = self.whose_turn(context.player).player == self.partner
        return replace(partners if is_partners_turn else own, needs=own.needs | partners.needs)

    def at_rest(self) -> Self:
        return replace(self, table=self.table and self.table.at_rest(), just_asked=False)

    def snapshot(self) -> Snapshot:
        seats = {"partner": self.partner and self.partner.number, "playing": bool(self.table)}
        return {PARTNER: seats, **(self.table.snapshot() if self.table else {})}

    def restore(self, records: Records, arrival: Arrival, context: Context) -> Self:
        """Only a reload keeps the partner, who may be someone else next time."""
        if arrival is not Arrival.RELOAD:
            return self
        partner, playing = _saved_seats(records)
        table = _table(context).restore(records, arrival, context) if playing else None
        return replace(self, partner=partner, table=table)

    def save(self, before: Self, context: Context) -> Storage:
        """An earlier pair's game stays until this pair have made a move."""
        if not (self.table and before.table):
            return context.storage
        if before.has_moved:
            return self.table.save(before.table, context)
        return context.storage_with(context.records.with_all(self.snapshot()))

    def after_erasure(self, context: Context) -> Self:
        return type(self)()

    def _seated(self, faces: Faces, context: Context) -> Self:
        """At the table. The same pair keep their wins and, with the same faces, their game."""
        fresh = _table(context).with_faces(faces)
        saved = fresh.restore(context.records, Arrival.OPEN, context)
        same_pair = _saved_seats(context.records)[0] == self.partner
        if same_pair and saved.faces == faces:
            return replace(self, table=saved)
        return replace(self, table=replace(fresh, tally=saved.tally if same_pair else Tally()))


def _table(context: Context) -> SolitaireState:
    """The pair's game. Under Watch rules, the last King gives them one choice to share."""
    table = SolitaireState.opened(
        context.run_seed,
        is_set=context.link.seed is not None,
        suits=_SUITS,
        rules="watch",
        mode="place",
        back=context.back,
    )
    return replace(table, opened_as=f"{table.opened_as.partition('/')[0]}/{PARTNERS}")


def _saved_seats(records: Records) -> tuple[Player | None, bool]:
    """The partner, and whether the two had begun to play."""

    def parsed(saved: Any) -> tuple[Player, bool]:
        return Player.numbered(saved["partner"]), saved["playing"] is True

    return records.read(PARTNER, parsed, None) or (None, False)
