"""Carrying out a teacher's erasure on a device, which may hear of it long afterwards."""

from dataclasses import replace

from clockwidget.activities.context import Context
from clockwidget.course.result import Result
from clockwidget.learner import moves
from clockwidget.learner.any_code import parsed_or_none
from clockwidget.learner.classes import Child
from clockwidget.learner.erasing import erasure_mark, with_new_erasure_mark
from clockwidget.learner.finishes import finishes, with_codes_corrected, with_finishes
from clockwidget.learner.learner import Learner
from clockwidget.learner.record_table import ANIMAL_CHOSEN, BOARD_ERASURES
from clockwidget.learner.records import Records
from clockwidget.learner.storage import Storage
from clockwidget.teacher.board.model import Erasure

_MARKS_KEPT = 10


def obeying(erasure: Erasure | None, child: Child, context: Context) -> Storage:
    """The device's storage, less all that the child had done when the teacher erased them."""
    storage, learner = context.storage, context.learner_of(child)
    obeyed: list[str] = learner.records.read(BOARD_ERASURES, list, [])
    if erasure is None or erasure.mark in obeyed:
        return storage
    records = learner.records
    if erasure.mark != erasure_mark(records):  # An older release obeyed one by taking its mark.
        for move in reversed(moves.moves_in(records).values()):
            if move.moment > erasure.moment:  # Its work goes back, and can be claimed again.
                storage = moves.undone(storage, learner, move)
                learner = replace(learner, records=storage[child])
        chosen = {ANIMAL_CHOSEN.stored_name: records.text(ANIMAL_CHOSEN)}
        records = _earned_since(erasure.moment, learner).changed(chosen)
        records = with_new_erasure_mark(records, context.random("erasure"))
    marks = [erasure.mark, *obeyed][:_MARKS_KEPT]
    return storage.with_records(child, records.written(BOARD_ERASURES, marks))


def _earned_since(moment: int, learner: Learner) -> Records:
    course, since = learner.course, [f for f in finishes(learner.records) if f.moment > moment]
    kept = with_finishes(Records(), since)
    for finish in since:
        if isinstance(result := parsed_or_none(finish.code, course), Result):
            kept = Learner(course, kept).with_result(result, finish.left_out)
    return with_codes_corrected(kept, Learner(course, kept).progress, course)[0]
