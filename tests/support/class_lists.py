"""Class lists, and the summary that they make."""

from clockwidget.course.result import Result, Score
from clockwidget.course.result_codes import with_code
from clockwidget.course.skill import Star
from clockwidget.language.catalogue import catalogue
from clockwidget.teacher.results.class_list import ClassList
from clockwidget.teacher.results.files import lists_in
from clockwidget.teacher.results.summary import ClassSummary
from tests.support.tabs import COURSE


def code(slug, right, slips=0):
    """Out of 20, with the first few of the lesson's mistakes. Stars come at 12, 15 and 18."""
    lesson, check = COURSE[slug], Score(right // 3 + 2, 8)
    by_skill = tuple(Star(right >= needed) for needed in (12, 15, 18))
    result = Result(lesson=lesson, right=right, asked=20, helped=2, check=check, by_skill=by_skill)
    return with_code(result, lesson.mistakes[:slips]).code


def read(*files, lang="en"):
    contents = (each.encode() if isinstance(each, str) else each for each in files)
    texts = (text for content in contents for text in lists_in("list", content).values())
    return ClassSummary.of([ClassList.read(t, COURSE) for t in texts], COURSE, catalogue(lang))


def pairs(summary):
    return [(pupil.label, parsed.code) for pupil in summary.pupils for parsed in pupil.results]
