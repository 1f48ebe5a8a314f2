"""Which link options the desk asks for, and what their fields hold."""

from clockwidget.course.lesson import Course
from clockwidget.links.option import EVERY_ACTIVITY, EVERY_LESSON, Option
from clockwidget.links.options import OPTIONS

LEFT_OUT = "any"  # In the menu of an option that has no default.

DESK_OPTIONS = sorted((each for each in OPTIONS.values() if each.at_desk), key=lambda o: o.desk_row)


def options_for(destination: str, course: Course) -> list[Option]:
    """The options that mean something in a link to this destination, in the form's order."""
    names = {EVERY_ACTIVITY, EVERY_LESSON if destination in course else destination}
    return [o for o in DESK_OPTIONS if names & {*o.at_desk} and not names & {*o.not_at_desk}]


def text_when_left_out(option: Option) -> str:
    if option.default is not None:
        return option.write(option.default)
    return LEFT_OUT if option.values else ""


def first_text(option: Option) -> str:
    """What an option's field holds on a new desk."""
    if option.desk_default is None:
        return text_when_left_out(option)
    return option.write(option.desk_default)
