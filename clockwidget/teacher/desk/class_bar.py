"""The bar at the top of the desk, which asks for a class's name or chooses among the classes."""

from clockwidget.activities.context import Context
from clockwidget.drawing.scenes.controls import button
from clockwidget.drawing.scenes.model import Field, Stack, Words, stack
from clockwidget.learner.classes import MAX_CLASS_NAME
from clockwidget.teacher.desk.actions import AskForName, KeepName, OpenClass, TypeName
from clockwidget.teacher.desk.state import DeskState


def class_bar(state: DeskState, context: Context) -> Stack:
    wording, classes, book = context.wording, state.classes, state.book(context)
    if classes.naming is not None:
        name = Field(
            "class-name",
            wording("desk.class-name"),
            lambda gesture: TypeName(gesture.text),
            value=classes.naming,
            limit=MAX_CLASS_NAME,
            submits="class-keep",
        )
        problem = classes.name_problem(book)
        about = problem.words(wording.lang) if problem else wording("desk.about_class-name")
        keep = button(wording, "class-keep", KeepName(), "check", primary=True)
        return stack("class-bar naming", name, keep, Words(about, "problem" if problem else "note"))
    known = {each.id: each for each in classes.known(book)}
    menu = Field(
        "open-class",
        wording("desk.open-class"),
        lambda gesture: OpenClass(known[gesture.text]),
        value=classes.open.id,
        kind="menu",
        options=tuple((key, each.name_in(wording)) for key, each in known.items()),
    )
    return stack("class-bar", menu, button(wording, "class-new", AskForName(), "plus"))
