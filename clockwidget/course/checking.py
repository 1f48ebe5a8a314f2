"""The check of one skill, which alone gives its star.

Every case must be answered rightly, so a child who lacks only a hard case doesn't pass. A miss is
forgiven if that case is then right twice, so a child who slips does. The third miss ends it.
"""

from dataclasses import dataclass, replace

from clockwidget.course.items import QuestionSpec

MOST_MISSES = 2
TO_MAKE_UP = 2  # The right answers that a missed case then needs.


@dataclass(frozen=True)
class SkillCheck:
    owed: tuple[QuestionSpec, ...]  # The cases that are still to be answered rightly, in order.
    asked: int = 0
    misses: int = 0
    has_failed: bool = False

    @property
    def has_passed(self) -> bool:
        return not (self.owed or self.has_failed)

    def after(self, case: QuestionSpec, *, rightly: bool, room: int) -> "SkillCheck":
        """`room` is the most questions that the sitting can still add."""
        others = list(self.owed)
        others.remove(case)
        check = replace(self, owed=tuple(others), asked=self.asked + 1)
        if rightly:
            return check
        if self.misses == MOST_MISSES or room < TO_MAKE_UP:
            return replace(check, owed=(), has_failed=True)
        return replace(check, owed=(*others, *[case] * TO_MAKE_UP), misses=self.misses + 1)
