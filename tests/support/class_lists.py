"""Class lists, and the summary that they make."""

import io
import zipfile
from dataclasses import replace

from openpyxl import Workbook

from clockwidget.course.result import Result, Score
from clockwidget.course.result_codes import with_code
from clockwidget.course.skill import Star
from clockwidget.course.stamp import Stamp
from clockwidget.language.catalogue import catalogue
from clockwidget.learner.classes import NO_NAME
from clockwidget.teacher.results.class_list import ClassList
from clockwidget.teacher.results.entries import name_key
from clockwidget.teacher.results.export import as_csv
from clockwidget.teacher.results.files import lists_in
from clockwidget.teacher.results.reading import Answers, Reading
from tests.support.tabs import COURSE

TODAY = 20_600


def code(slug, right, slips=0, **stamp):
    """Out of 20, with the first few of the lesson's mistakes. Stars come at 12, 15 and 18."""
    lesson, check = COURSE[slug], Score(right // 3 + 2, 8)
    by_skill = tuple(Star(right >= needed) for needed in (12, 15, 18))
    result = Result(
        lesson=lesson,
        right=right,
        asked=20,
        helped=2,
        check=check,
        by_skill=by_skill,
        stamp=Stamp(**{"day": TODAY} | stamp),
    )
    return with_code(result, lesson.mistakes[:slips]).code


def reading(*files, lang="en", retakes=(), school_class=NO_NAME):
    contents = (each.encode() if isinstance(each, str) else each for each in files)
    texts = (named for content in contents for named in lists_in("", content).items())
    lists = [
        replace(ClassList.read(text, COURSE, name), school_class=school_class)
        for name, text in texts
    ]
    answers = Answers(one_child=frozenset(map(name_key, retakes)))
    return Reading.of(lists, COURSE, catalogue(lang), TODAY, answers=answers)


class OneClass:
    """A reading that has a single class, with that class's summary."""

    def __init__(self, whole):
        self.whole = whole

    def __getattr__(self, name):
        if hasattr(self.whole, name):
            return getattr(self.whole, name)
        return getattr(self.summary, name)

    @property
    def summary(self):
        (only,) = self.whole.summaries.values()
        return only

    def csv(self, excel=False):
        return as_csv([*self.whole.summaries.values()], self.whole.wording, excel=excel)


def read(*files, **options):
    return OneClass(reading(*files, **options))


def pairs(summary):
    return [(pupil.label, parsed.code) for pupil in summary.pupils for parsed in pupil.results]


def zipped(**members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name.replace("_", "."), content)
    return file.getvalue()


def workbook(*rows):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()
