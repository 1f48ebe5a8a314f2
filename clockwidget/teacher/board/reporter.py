"""A pupil's page and the board. It reads its own player's records, and reports each step."""

import logging
import secrets
import zlib
from collections import defaultdict
from dataclasses import replace
from itertools import islice
from typing import Any

from clockwidget.activities.activity import Reached
from clockwidget.activities.door import Everyone, HandingOver
from clockwidget.core.errors import UserError
from clockwidget.learner import erasing
from clockwidget.learner.players import Player
from clockwidget.learner.records import CHOSEN_RECORD, MAX_RECORD, TAB, Changes, Records
from clockwidget.presenter.presenter import Step
from clockwidget.presenter.session import Session
from clockwidget.teacher.board.file import BoardFile, Kept, Report
from clockwidget.teacher.board.model import Whereabouts

MAX_RECORDS = 500  # That devices may bring for one player. The whole course makes about 200.

_BOARD_RECORD = "1.board"  # Which board this device's copy of a player came from.
_GUEST_RECORD = "device.1.guest"
_DEVICES_OWN = (TAB, CHOSEN_RECORD, _BOARD_RECORD, erasing.ERASURE_MARK, erasing.PUT_ASIDE_ON)

_log = logging.getLogger("clockwidget")


class Reporter:
    """While the file can't be used, the child plays on, and the reports wait."""

    def __init__(self, file: BoardFile) -> None:
        self._file = file
        self._name = zlib.crc32(bytes(file.path.resolve()))
        self._waiting: dict[Player | str, Report] = defaultdict(Report)
        self._playing: Player | str | None = None

    def __call__(self, session: Session[Any], step: Step[Any]) -> Session[Any]:
        known = self._playing if isinstance(self._playing, Player) else None
        before = self._caught_up(session, known) if known else session
        if _erasure(before) != _erasure(session) and before.state.reached is not Reached.END:
            return before.at_rest().after_erasure()  # The tap was meant for what has been erased.
        after = step(before)
        if (player := _named_player(after)) and player != known:
            # Only the step can tell who this is, and it must then start from what is theirs.
            before = self._for_a_newcomer(before, player)
            after = step(before)
        after = _with_guest_mark(after) if not (player or after.door) else after
        self._note(before, after)
        self._send()
        return after.with_context(on_the_board=bool(player), reported=not self._waiting)

    def _for_a_newcomer(self, session: Session[Any], player: Player) -> Session[Any]:
        """One who has played elsewhere since they left doesn't get the screen that they left."""
        caught_up = self._caught_up(session, player)
        has_news = caught_up.context.records != session.context.records
        if has_news and isinstance(session.door, HandingOver):
            return replace(caught_up, door=Everyone())
        return caught_up

    def _caught_up(self, session: Session[Any], player: Player) -> Session[Any]:
        """The board's record stands. One that it has never had is the device's to give."""
        try:
            kept = self._file.kept_for(player)
        except UserError:
            return session
        storage = session.context.storage
        records = self._still_good(storage[player], kept)
        if self._waiting[player].erasure != erasing.erasure(records):
            self._waiting[player] = Report(erasing.erasure(records))
        report = self._waiting[player]
        unseen = (r for r in _shared(records.texts).items() if r[0] not in kept.records)
        room = max(0, MAX_RECORDS - len(kept.records))
        report.records = dict(islice(unseen, room)) | report.records
        records = records.changed({**kept.records, **report.records})
        records = erasing.without_stale_tab_copies(records.written(_BOARD_RECORD, self._name))
        return session.with_context(storage=storage.with_share(player, records))

    def _still_good(self, records: Records, kept: Kept) -> Records:
        """Nothing is, if the teacher has erased it, or it is a child's in another class."""
        is_erased = kept.erasure not in (None, erasing.erasure(records))
        if not is_erased and records.read(_BOARD_RECORD, int, self._name) == self._name:
            return records
        mark = kept.erasure or f'"{secrets.token_hex(4)}"'
        chosen = records.texts.get(CHOSEN_RECORD)
        return Records().changed({erasing.ERASURE_MARK: mark, CHOSEN_RECORD: chosen})

    def _note(self, before: Session[Any], after: Session[Any]) -> None:
        context = after.context
        playing = None if after.door else _named_player(after) or _guest_mark(after)
        if self._playing and self._playing != playing:
            self._report(self._playing, after).whereabouts = Whereabouts("", None)
        self._playing = playing
        if not playing:
            return
        report = self._report(playing, after)
        report.whereabouts = Whereabouts(after.opened, after.state.standing)
        if isinstance(playing, Player):
            report.records |= _shared(context.records.changes_from(before.context.storage[playing]))
        if after.just_finished and (code := after.state.code(context)):
            report.codes.append(code)

    def _report(self, whose: Player | str, session: Session[Any]) -> Report:
        report = self._waiting[whose]
        if isinstance(whose, Player):
            report.erasure = erasing.erasure(session.context.storage[whose])
        return report

    def _send(self) -> None:
        try:
            for whose, report in list(self._waiting.items()):
                self._file.write(whose, report)
                del self._waiting[whose]
        except UserError as error:
            _log.warning("%s", error)


def _named_player(session: Session[Any]) -> Player | None:
    context = session.context
    return None if session.door else context.learner.player


def _erasure(session: Session[Any]) -> str | None:
    return erasing.erasure(session.context.records)


def _shared(changes: Changes) -> dict[str, str | None]:
    return {
        name: text
        for name, text in changes.items()
        if not name.startswith(_DEVICES_OWN) and len(name) + len(text or "") <= MAX_RECORD
    }


def _guest_mark(session: Session[Any]) -> str:
    return session.context.storage.others.read(_GUEST_RECORD, lambda n: f"{int(n):x}"[:16], "")


def _with_guest_mark(session: Session[Any]) -> Session[Any]:
    if _guest_mark(session):
        return session
    storage = session.context.storage
    others = storage.others.written(_GUEST_RECORD, secrets.randbits(48))
    return session.with_context(storage=replace(storage, others=others))
