"""Erasing one player's records. They are put aside for a week, so that it can be undone."""

import json

from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import LANGUAGES, catalogue
from clockwidget.learner.record_table import ERASURE_MARK, PUT_ASIDE
from clockwidget.learner.records import Records
from clockwidget.learner.saved_values import day_number

DAYS_TO_UNDO = 7


def is_the_erase_word(typed: str) -> bool:
    """Erasing takes a word, read and typed, so that no number of taps can do it."""
    words = (catalogue(lang)("codes.word").casefold() for lang in LANGUAGES)
    return typed.strip(" .").casefold() in words


def erasure_mark(records: Records) -> str | None:
    """The random text that the player's latest erasing left. Other tabs watch for a new one."""
    return records.text(ERASURE_MARK)


def new_erasure_mark(random: SeededRandom) -> str:
    return json.dumps(f"{random.below(2**32):08x}")


def erased(records: Records, today: int, random: SeededRandom) -> Records:
    """With all of a player's records put aside, and a new erasure mark.

    What an earlier erasing put aside stays there, so that one undo brings all of it back.
    """
    taken = unerased(records).without_tab_copies().without(ERASURE_MARK)
    aside = Records({PUT_ASIDE.of(name).stored_name: text for name, text in taken.texts.items()})
    marks = (ERASURE_MARK.stored_name, ERASURE_MARK.tab_copy.stored_name)
    return aside.written(PUT_ASIDE, today).changed(dict.fromkeys(marks, new_erasure_mark(random)))


def can_undo(records: Records) -> bool:
    return PUT_ASIDE in records


def unerased(records: Records) -> Records:
    """Restore the erased records, and keep any that were written since under other names."""
    aside = {each.key: records.text(each) for each in records.members(PUT_ASIDE)}
    return _with_nothing_aside(records).changed(aside)


def without_expired(records: Records, today: int) -> Records:
    """Without what was put aside, once it is too late to undo the erasing."""
    day = records.read(PUT_ASIDE, day_number, today)
    return _with_nothing_aside(records) if today > day + DAYS_TO_UNDO else records


def without_stale_tab_copies(records: Records) -> Records:
    """Without this tab's copies from before an erasing, which a reload would bring back."""
    mark = erasure_mark(records)
    if records.text(ERASURE_MARK.tab_copy) == mark:
        return records
    return records.without_tab_copies().changed({ERASURE_MARK.tab_copy.stored_name: mark})


def _with_nothing_aside(records: Records) -> Records:
    return records.without(PUT_ASIDE, *records.members(PUT_ASIDE))
