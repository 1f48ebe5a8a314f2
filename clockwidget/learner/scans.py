"""What a Collect code has brought to this device. The site's collect page stores each scan."""

from functools import partial
from typing import Any, NamedTuple

from clockwidget.course.lesson import Course
from clockwidget.learner.classes import Child, SchoolClass
from clockwidget.learner.progress_code import ProgressCode
from clockwidget.learner.record_table import SCAN
from clockwidget.learner.records import Record, Records


class Scan(NamedTuple):
    child: Child
    progress: ProgressCode
    codes: list[str]  # The progress code, and then some results.
    record: Record


def scans(device: Records, course: Course) -> list[Scan]:
    def parsed(record: Record, saved: Any) -> Scan:
        school_class, codes = SchoolClass.named(saved["class"]), str(saved["codes"]).split(".")
        progress = ProgressCode.parse(codes[0], course)
        if not progress.player or progress.stamp.class_number != school_class.number:
            raise ValueError("The code is not of this class")
        return Scan(Child(school_class, progress.player), progress, codes, record)

    found = (device.read(each, partial(parsed, each), None) for each in device.members(SCAN))
    return sorted(filter(None, found), key=lambda scan: scan.child.number)
