"""The course that ships with the package."""

from functools import cache
from pathlib import Path

from clockwidget.course.lesson import Course
from clockwidget.course.loader import load_course

LESSONS = Path(__file__).with_name("lessons")


@cache
def shipped_course() -> Course:
    return load_course(LESSONS, is_tested=True)
