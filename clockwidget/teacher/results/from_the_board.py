"""The class board's results as a class list, so that they are summarised as typed codes are."""

from clockwidget.course.lesson import Course
from clockwidget.language.catalogue import Catalogue
from clockwidget.teacher.board.model import ClassBoard
from clockwidget.teacher.results.class_list import ClassList
from clockwidget.teacher.results.entries import Entry, Identity, Line
from clockwidget.teacher.results.finding_codes import read_any_code


def board_as_list(board: ClassBoard, course: Course, wording: Catalogue) -> ClassList:
    name, entries = wording("desk.tab_board"), []
    for number, (member, code, _) in enumerate(board.results, 1):
        who = (
            Identity(player=member.player)
            if member.player
            else Identity(name=member.name_in(wording))
        )
        entries.append(Entry(Line(name, number), who, read_any_code(code, course), is_retake=True))
    return ClassList(name=name, entries=tuple(entries))
