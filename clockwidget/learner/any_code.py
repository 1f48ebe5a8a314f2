"""Reading a code that may be a result or a child's progress."""

from functools import lru_cache

from clockwidget.core.codes import MAX_TEXT, bare_code
from clockwidget.course.lesson import Course
from clockwidget.course.result import Result
from clockwidget.course.result_codes import CODE_LENGTHS, read_result
from clockwidget.learner.progress_code import ProgressCode

ParsedCode = Result | ProgressCode


def read_any_code(text: str, course: Course) -> ParsedCode:
    is_a_result = bare_code(text[:MAX_TEXT])[:1] in CODE_LENGTHS
    return read_result(text, course) if is_a_result else ProgressCode.parse(text, course)


@lru_cache(maxsize=50_000)  # The desk reads a class's whole book at each step.
def parsed_or_none(text: str, course: Course) -> ParsedCode | None:
    try:
        return read_any_code(text, course)
    except ValueError:
        return None
