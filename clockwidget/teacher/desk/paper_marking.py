"""One lesson's skills for every child, where a teacher marks what they have seen on paper."""

from dataclasses import replace
from operator import itemgetter

from clockwidget.activities.context import Context
from clockwidget.activities.portraits import portrait
from clockwidget.course.lesson import LessonSpec
from clockwidget.course.result import Result
from clockwidget.drawing.scenes.model import Board, Button, Icon, Node, Stack, Words, stack
from clockwidget.language.catalogue import Catalogue
from clockwidget.learner.classes import Child
from clockwidget.learner.progress import Progress
from clockwidget.teacher.desk.actions import MarkSkill
from clockwidget.teacher.desk.forms import Form
from clockwidget.teacher.desk.state import DeskState
from clockwidget.teacher.results.paper_marks import PaperMark
from clockwidget.teacher.results.pupils import Pupil
from clockwidget.teacher.results.summary import ClassSummary


def paper_marking(summary: ClassSummary, state: DeskState, context: Context) -> list[Node | None]:
    wording, course, form = context.wording, context.course, Form(state, context)
    lesson = course.get(state["marking"]) or _latest_lesson(summary)
    pupils = {pupil.who.player: pupil for pupil in summary.pupils}
    players = summary.players(state.book(context).sizes.get(summary.school_class, 0))
    absent = [
        player.name_in(wording)
        for player in players
        if player not in pupils or pupils[player].played.stars(lesson) is None
    ]
    skills = (
        Words(f"{number}. {skill.title_in(wording)}", "label")
        for number, skill in enumerate(lesson.skills, 1)
    )
    cards = (
        _card(Child(summary.school_class, player), pupils.get(player), lesson, wording)
        for player in players
    )
    lessons = replace(form.destinations("marking", course), value=lesson.slug)
    return [
        stack("marking", lessons, stack("column", *skills)),
        Words(wording("book.about_marking" if players else "book.needs_size"), "note"),
        stack("members", *cards),
        Words(wording("book.not_played_it", names=", ".join(absent))) if absent else None,
    ]


def _latest_lesson(summary: ClassSummary) -> LessonSpec:
    played = (
        (entry.day(summary.today) or 0, entry.parsed.lesson)
        for pupil in summary.pupils
        for entry in pupil.entries[-1:]
        if isinstance(entry.parsed, Result) and not entry.parsed.lesson.is_own
    )
    return max(played, key=itemgetter(0), default=(0, next(iter(summary.course.values()))))[1]


def _card(child: Child, pupil: Pupil | None, lesson: LessonSpec, wording: Catalogue) -> Stack:
    name = child.name_in(wording)
    played, shown = (pupil.played, pupil.progress) if pupil else (Progress(), Progress())

    def star(place: int) -> Button:
        is_played, is_shown = place in played.skills(lesson), place in shown.skills(lesson)
        return Button(
            f"mark-{child.number}-{place + 1}",
            f"{name}: {lesson.skills[place].title_in(wording)}",
            MarkSkill(child, PaperMark(lesson, place), is_shown=not is_shown),
            style="mark",
            content=(
                Icon("check" if is_shown and not is_played else "star", "earned" * is_played),
            ),
            pressed=is_shown,
            enabled=not is_played,
        )

    return stack(
        "member marked" + " away" * (played.stars(lesson) is None),
        Board.still(f"member-{child.number}", portrait(child.player)),
        Words(pupil.label if pupil else name, "label"),
        stack("marks", *map(star, range(len(lesson.skills)))),
        label=name,
    )
