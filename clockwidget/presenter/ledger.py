"""What the browser's storage holds, and the writes that may not have reached it."""

from clockwidget.learner.records import Changes, Records
from clockwidget.learner.storage import erasure_mark_name


class Ledger:
    """Tracks writes. Each travels with a scene, and a gesture on that scene confirms it."""

    def __init__(self, stored: Changes) -> None:
        self.stored = Records().changed(stored)
        # For each unconfirmed write, all the texts that it was meant to replace.
        self._replaced: dict[str, set[str | None]] = {}

    def writes(self, records: Records) -> Changes:
        """The changes that bring the browser up to these records. They are now taken as sent."""
        changes = records.changes_from(self.stored)
        for name in changes:
            self._replaced.setdefault(name, set()).add(self.stored.texts.get(name))
        self.stored = records
        return changes

    def confirm(self) -> None:
        """Take every write that was sent as stored."""
        self._replaced = {}

    def merged_with_report(self, report: Changes, records: Records, *, whole: bool) -> Records:
        """A session's `records`, brought up to date with the browser's report of what it holds.

        A write that was never sent, or was lost, stands unless another tab has changed its record,
        or erased its player.
        """
        known = self.stored
        self.writes(records)
        self.stored = (Records() if whole else known).changed(report)
        owed = {
            name: records.texts.get(name)
            for name, replaced in self._replaced.items()
            if self.stored.texts.get(name) in replaced
        }

        def erased_elsewhere(name: str) -> bool:
            mark = erasure_mark_name(name)
            changed = mark and self.stored.texts.get(mark) != records.texts.get(mark)
            return bool(changed) and mark not in owed

        self._replaced = {
            n: texts for n, texts in self._replaced.items() if not erased_elsewhere(n)
        }
        return self.stored.changed({name: owed[name] for name in owed if name in self._replaced})
