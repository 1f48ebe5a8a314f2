"""Joins a pupil's page to the board. It reads its own child's records, and reports each step."""

import logging
from dataclasses import replace
from operator import attrgetter
from typing import Any

from clockwidget.activities.activity import Reached
from clockwidget.activities.context import Context
from clockwidget.activities.who.state import HandOver, IsThisYours, PickAnimal
from clockwidget.core.errors import UserError
from clockwidget.learner import moves
from clockwidget.learner.classes import GUEST, NO_NAME, Child
from clockwidget.learner.erasing import erasure_mark
from clockwidget.learner.record_table import GUEST_NUMBER, is_work
from clockwidget.learner.records import TAB
from clockwidget.learner.storage import Storage
from clockwidget.presenter.presenter import Step
from clockwidget.presenter.session import Session
from clockwidget.teacher.board.erasures import obeying
from clockwidget.teacher.board.exchange import (
    Exchange,
    exchange,
    for_this_board,
    guests_exchange,
    is_another_boards,
)
from clockwidget.teacher.board.file import BoardFile
from clockwidget.teacher.board.model import ChildsCopy, Whereabouts

_log = logging.getLogger("clockwidget")


class Reporter:
    """A presenter's sync. While the file can't be used, the device keeps all that is done."""

    def __init__(self, file: BoardFile) -> None:
        self._file = file
        self._playing: Child | None = None
        self._reported_as: Child | None = None  # Who the board has at this page.
        self._behind: set[Child] = set()  # Those whose latest exchange failed.
        self._has_delivered = False  # Whether it has looked for the other children's news.

    def __call__(self, session: Session[Any], step: Step[Any]) -> Session[Any]:
        before = self._exchanged(session, self._playing) if self._playing else session
        if _was_erased(session, before) and before.state.reached is not Reached.END:
            return before.at_rest().after_erasure()  # The tap was meant for what has been erased.
        after = step(before)
        child = after.context.child
        if child.player and child != self._playing and _is_known(after):
            # The step revealed a new child, so it is taken again on that child's records.
            before = self._before_taking_over(before, child)
            after = step(before)
        self._playing = child if _is_known(after) else None
        self._behind |= _changed_children(before, after) - {GUEST}
        reported = self._with_all_reported(after)
        if _was_erased(after, reported) and reported.state.reached is not Reached.END:
            reported = reported.after_erasure()
        return reported.with_context(on_the_board=bool(child.player), reported=not self._behind)

    def _before_taking_over(self, session: Session[Any], child: Child) -> Session[Any]:
        """Load a new child's records. If they changed, the last screen can't be gone back to."""
        updated = self._exchanged(session, child)
        if child.school_class != NO_NAME:  # They may have stars from before their class had a name.
            updated = self._exchanged(updated, Child(NO_NAME, child.player))
        prompt = session.prompt
        if isinstance(prompt, HandOver) and _work(updated) != _work(session):
            return replace(updated, prompt=PickAnimal(prompt.school_class))
        return updated

    def _with_all_reported(self, session: Session[Any]) -> Session[Any]:
        at_a_screen = None if session.prompt else self._playing
        try:
            if self._reported_as not in (None, at_a_screen):
                self._file.page_closed()
            self._reported_as = at_a_screen
            if not self._has_delivered:
                self._behind |= self._classmates_with_news(session.context)
                self._has_delivered = True
        except UserError as error:
            _log.warning("%s", error)
        for child in sorted(self._behind - {at_a_screen}, key=attrgetter("number")):
            session = self._exchanged(session, child)
        if at_a_screen:
            whereabouts = Whereabouts(session.opened, session.state.run_status)
            session = self._exchanged(session, at_a_screen, whereabouts)
        return session

    def _classmates_with_news(self, context: Context) -> set[Child]:
        """Those who played here while the board was away, and may not come back to this device."""
        storage, found = context.storage, set()
        for child in storage.children_in(context.link.class_to_ask or context.child.school_class):
            copy = self._file.copy_of(child)
            is_ours = not is_another_boards(storage, child, copy.board_id)
            if is_ours and not _planned(child, copy, context)[1].report.is_empty:
                found.add(child)
        return found

    def _exchanged(
        self, session: Session[Any], child: Child, whereabouts: Whereabouts | None = None
    ) -> Session[Any]:
        """The session once a child's records and the board's are in step, as far as can be."""
        self._behind.add(child)
        context = session.context
        try:
            copy = self._file.copy_of(child)
        except UserError as error:
            _log.warning("%s", error)
            return session
        storage, made = _planned(child, copy, context)
        report, records = replace(made.report, whereabouts=whereabouts), made.if_it_arrives
        if whereabouts and session.just_finished and (code := session.state.code(context)):
            report = replace(report, codes=[*report.codes, code])
        try:
            if not report.is_empty:
                self._file.write(child if child.player else _guest_number(storage), report)
            self._behind.remove(child)
        except UserError as error:
            _log.warning("%s", error)
            records = made.if_it_fails
        if not (copy.records or storage[child].texts):  # There is nobody here to keep a note on.
            return session.with_context(storage=storage)
        return session.with_context(storage=storage.with_records(child, records))


def _planned(child: Child, copy: ChildsCopy, context: Context) -> tuple[Storage, Exchange]:
    """The storage, made ready to meet the board's copy of a child, and the exchange with it."""
    if not child.player:
        return _with_guest_number(context), guests_exchange(
            context.learner_of(child), copy.board_id
        )
    storage = for_this_board(context.storage, child, copy.board_id, context.random("erasure"))
    storage = obeying(copy.erasure, child, replace(context, storage=storage))
    return storage, exchange(replace(context, storage=storage).learner_of(child), copy)


def _is_known(session: Session[Any]) -> bool:
    """Whether the session's child is really the one at the page."""
    return session.prompt is None or isinstance(session.prompt, IsThisYours)


def _changed_children(before: Session[Any], after: Session[Any]) -> set[Child]:
    """Those to whom or from whom a step has moved work."""
    was, now = before.context.storage, after.context.storage
    changes = {
        child: [n for n in now.whole(child).changes_from(was.whole(child)) if not n.startswith(TAB)]
        for child in now.by_child
        if now[child] is not was[child] and not child.school_class.belongs_to_a_board
    }
    is_a_move = any(moves.is_about_a_move(name) for names in changes.values() for name in names)
    return {child for child, names in changes.items() if names and is_a_move}


def _was_erased(before: Session[Any], after: Session[Any]) -> bool:
    return erasure_mark(after.context.records) != erasure_mark(before.context.records)


def _work(session: Session[Any]) -> tuple[object, ...]:
    records = session.context.records
    return erasure_mark(records), {n: text for n, text in records.texts.items() if is_work(n)}


def _guest_number(storage: Storage) -> str:
    return storage.device.read(GUEST_NUMBER, lambda n: f"{int(n):x}"[:16], "")


def _with_guest_number(context: Context) -> Storage:
    storage = context.storage
    if _guest_number(storage):
        return storage
    device = storage.device.written(GUEST_NUMBER, context.random("guest").below(2**48))
    return storage.with_device_records(device)
