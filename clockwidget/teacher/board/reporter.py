"""Joins a pupil's page to the board. It reads its own player's records, and reports each step."""

import logging
import zlib
from collections import defaultdict
from dataclasses import replace
from itertools import islice
from typing import Any

from clockwidget.activities.activity import Reached
from clockwidget.activities.player_prompt import HandOver, PickAnimal
from clockwidget.core.errors import UserError
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.learner import erasing
from clockwidget.learner.players import Player
from clockwidget.learner.record_table import (
    ANIMAL_CHOSEN,
    BOARD_OF_ORIGIN,
    ERASURE_MARK,
    GUEST,
    follows_the_player,
)
from clockwidget.learner.records import MAX_RECORD, Changes, Records
from clockwidget.presenter.presenter import Step
from clockwidget.presenter.session import Session
from clockwidget.teacher.board.file import BoardFile, PlayersCopy, Report
from clockwidget.teacher.board.model import Whereabouts

MAX_RECORDS = 500  # The most that devices may add for one player. The course makes about 200.


_log = logging.getLogger("clockwidget")


class Reporter:
    """A presenter's sync. While the file can't be used, the child plays on and reports wait."""

    def __init__(self, file: BoardFile) -> None:
        self._file = file
        self._name = zlib.crc32(bytes(file.path.resolve()))
        self._waiting: dict[Player | str, Report] = defaultdict(Report)
        self._playing: Player | str | None = None

    def __call__(self, session: Session[Any], step: Step[Any]) -> Session[Any]:
        known = self._playing if isinstance(self._playing, Player) else None
        before = self._with_boards_copy(session, known) if known else session
        if _erasure(before) != _erasure(session) and before.state.reached is not Reached.END:
            return before.at_rest().after_erasure()  # The tap was meant for what has been erased.
        after = step(before)
        if (player := _named_player(after)) and player != known:
            # The step revealed a new player, so it is taken again on that player's records.
            before = self._before_taking_over(before, player)
            after = step(before)
        after = _with_guest_number(after) if not (player or after.prompt) else after
        self._note(before, after)
        self._send()
        return after.with_context(on_the_board=bool(player), reported=not self._waiting)

    def _before_taking_over(self, session: Session[Any], player: Player) -> Session[Any]:
        """Load a new player's records. If they changed, the last screen can't be gone back to."""
        updated = self._with_boards_copy(session, player)
        has_news = updated.context.records != session.context.records
        if has_news and isinstance(session.prompt, HandOver):
            return replace(updated, prompt=PickAnimal())
        return updated

    def _with_boards_copy(self, session: Session[Any], player: Player) -> Session[Any]:
        """With the board's copy of a player, which wins. The device adds what the board lacks."""
        try:
            copy = self._file.copy_of(player)
        except UserError:
            return session
        storage = session.context.storage
        records = self._unless_outdated(storage[player], copy, session.context.random("erasure"))
        if self._waiting[player].erasure != erasing.erasure_mark(records):
            self._waiting[player] = Report(erasing.erasure_mark(records))
        report = self._waiting[player]
        unseen = (r for r in _for_the_board(records.texts).items() if r[0] not in copy.records)
        room = max(0, MAX_RECORDS - len(copy.records))
        report.records = dict(islice(unseen, room)) | report.records
        records = records.changed({**copy.records, **report.records})
        records = erasing.without_stale_tab_copies(records.written(BOARD_OF_ORIGIN, self._name))
        return session.with_context(storage=storage.with_records(player, records))

    def _unless_outdated(
        self, records: Records, copy: PlayersCopy, random: SeededRandom
    ) -> Records:
        """A device's records, or none if they were erased or are another board's."""
        is_erased = copy.erasure not in (None, erasing.erasure_mark(records))
        if not is_erased and records.read(BOARD_OF_ORIGIN, int, self._name) == self._name:
            return records
        mark, chosen = copy.erasure or erasing.new_erasure_mark(random), records.text(ANIMAL_CHOSEN)
        return Records().changed(
            {ERASURE_MARK.stored_name: mark, ANIMAL_CHOSEN.stored_name: chosen}
        )

    def _note(self, before: Session[Any], after: Session[Any]) -> None:
        context = after.context
        playing = None if after.prompt else _named_player(after) or _guest_number(after)
        if self._playing and self._playing != playing:
            self._report(self._playing, after).whereabouts = Whereabouts("", None)
        self._playing = playing
        if not playing:
            return
        report = self._report(playing, after)
        report.whereabouts = Whereabouts(after.opened, after.state.run_status)
        if isinstance(playing, Player):
            report.records |= _for_the_board(
                context.records.changes_from(before.context.storage[playing])
            )
        if after.just_finished and (code := after.state.code(context)):
            report.codes.append(code)

    def _report(self, whose: Player | str, session: Session[Any]) -> Report:
        report = self._waiting[whose]
        if isinstance(whose, Player):
            report.erasure = erasing.erasure_mark(session.context.storage[whose])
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
    return None if session.prompt else context.learner.player


def _erasure(session: Session[Any]) -> str | None:
    return erasing.erasure_mark(session.context.records)


def _for_the_board(changes: Changes) -> dict[str, str | None]:
    return {
        name: text
        for name, text in changes.items()
        if follows_the_player(name) and len(name) + len(text or "") <= MAX_RECORD
    }


def _guest_number(session: Session[Any]) -> str:
    return session.context.storage.device.read(GUEST, lambda n: f"{int(n):x}"[:16], "")


def _with_guest_number(session: Session[Any]) -> Session[Any]:
    if _guest_number(session):
        return session
    storage = session.context.storage
    device = storage.device.written(GUEST, session.context.random("guest").below(2**48))
    return session.with_context(storage=storage.with_device_records(device))
