"""The desk's dialog that erases one result, one child or a whole class."""

from clockwidget.activities.context import Context
from clockwidget.activities.page import dialog
from clockwidget.drawing.scenes.controls import button
from clockwidget.drawing.scenes.model import Stack, Words
from clockwidget.learner.classes import Child
from clockwidget.learner.erasing import is_the_erase_word
from clockwidget.teacher.board.model import Member
from clockwidget.teacher.book.book import OWN, evidence_in
from clockwidget.teacher.desk.actions import EraseResults
from clockwidget.teacher.desk.forms import Form
from clockwidget.teacher.desk.state import DeskState
from clockwidget.teacher.results.dates import iso_date
from clockwidget.teacher.results.summary import in_brief


def erasing_dialog(state: DeskState, context: Context) -> Stack:
    wording, form, school_class = context.wording, Form(state, context), state.classes.open
    book, course = state.book(context), context.course
    in_the_book = (Member(child.number, school_class) for child in book.children(school_class))
    on_the_board = state.board.of_class(school_class).members if state.board else ()
    members = {str(m.number): m for m in sorted({*in_the_book, *on_the_board})}
    names = {number: member.name_in(wording) for number, member in members.items()}
    choices = {"": wording("board.choose"), **names, "all": wording("board.everyone")}
    member, results = members.get(state["whom"]), {}
    if member and member.player:  # A board's results are its own, and would come back.
        for entry in reversed(book.entries(Child(school_class, member.player), OWN)):
            if parsed := evidence_in(entry, course):
                day = parsed.stamp.day_before(entry.day) or entry.day
                results[entry.code] = f"{iso_date(day) if day else ''} {in_brief(parsed, wording)}"
    code = state["which"] if state["which"] in results else ""
    is_sure = state["whom"] and state["whom"] in choices and is_the_erase_word(state["word"])
    about = "board.about_erasing" if state.board and not code else "book.about_erasing"
    return dialog(
        wording,
        wording("board.erase", name=school_class.name_in(wording)),
        Words(wording(about), "problem"),
        form.menu("whom", choices),
        form.menu("which", {"": wording("book.all_results"), **results}) if results else None,
        form.text("word"),
        button(
            wording,
            "fresh-yes",
            EraseResults(member or school_class, code),
            "bin",
            enabled=bool(is_sure),
        ),
    )
