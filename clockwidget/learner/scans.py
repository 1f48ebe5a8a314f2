"""What a Collect code has brought to this device. The site's collect page stores each scan."""

from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple

from clockwidget.course.lesson import Course
from clockwidget.learner.any_code import ParsedCode, parsed_or_none
from clockwidget.learner.classes import Child, SchoolClass
from clockwidget.learner.progress_code import ProgressCode
from clockwidget.learner.record_table import SCAN
from clockwidget.learner.records import Record, Records

GIVEN_BACK_SIGN = "*"  # Before a code that turned out not to be this child's.


class Scan(NamedTuple):
    child: Child
    progress: ProgressCode
    codes: list[str]  # The progress code, and then some results.
    given_back: list[ParsedCode]
    record: Record

    def takes_back(self, code: ParsedCode) -> bool:
        """Whether a code of this child's shows work that they have since given back."""
        if not isinstance(code, ProgressCode):
            return code in self.given_back
        return code.progress.adds_to(self.progress.progress) and any(
            not (code.progress.adds_to(wrong.progress) or code.stamp.is_after(wrong.stamp))
            for wrong in self.given_back
            if isinstance(wrong, ProgressCode)
        )


def scans(device: Records, course: Course) -> list[Scan]:
    def parsed(record: Record, saved: Any) -> Scan:
        school_class, listed = SchoolClass.named(saved["class"]), str(saved["codes"]).split(".")
        progress = ProgressCode.parse(listed[0], course)
        if not progress.player or progress.stamp.class_number != school_class.number:
            raise ValueError("The code is not of this class")
        codes = [code for code in listed if not code.startswith(GIVEN_BACK_SIGN)]
        wrong = (parsed_or_none(code[1:], course) for code in listed if code not in codes)
        child = Child(school_class, progress.player)
        return Scan(child, progress, codes, list(filter(None, wrong)), record)

    found = (device.read(each, partial(parsed, each), None) for each in device.members(SCAN))
    return sorted(filter(None, found), key=lambda scan: scan.child.number)


def is_taken_back(code: ParsedCode, child: Child, found: Iterable[Scan]) -> bool:
    return any(scan.takes_back(code) for scan in found if scan.child == child)
