"""The class board: where each child is now, who needs help, and a view to project."""

from collections import Counter

from clockwidget.activities.actions import OpenDialog
from clockwidget.activities.context import Context
from clockwidget.activities.lesson.position import Position
from clockwidget.activities.page import close_button, tool_bar
from clockwidget.activities.portraits import portrait
from clockwidget.drawing.scenes.controls import button
from clockwidget.drawing.scenes.model import (
    Board,
    Button,
    Icon,
    Node,
    Scene,
    Stack,
    Tick,
    Words,
    stack,
)
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.learner.any_code import read_any_code
from clockwidget.learner.classes import SchoolClass
from clockwidget.teacher.board.model import ClassBoard, Member, Whereabouts
from clockwidget.teacher.desk.actions import LookAtBoard, OpenClass, Project
from clockwidget.teacher.desk.class_summary import csv_buttons, missing_skills, shared_mistakes
from clockwidget.teacher.desk.forms import TabContent, destination_title
from clockwidget.teacher.desk.state import DeskState
from clockwidget.teacher.results.summary import (
    commonest_first,
    in_brief,
)

LOOK_AGAIN = Tick(1_500, LookAtBoard())
_LESSON_LASTS = 3_600  # Seconds for which a finished run gets its tick on the projector.
_NOWHERE = Whereabouts("", None)


def board_tab(state: DeskState, context: Context) -> TabContent:
    assert state.board
    board, wording = state.board.of_class(state.classes.open), context.wording
    here = [member for member in board.members if _where(member, board).is_here]
    stuck = [member.name_in(wording) for member in here if _where(member, board).is_stuck]
    summary = wording("board.summary", here=len(here), results=len(board.results))
    alarm = wording("board.stuck_now", names=", ".join(stuck)) if stuck else ""
    latest = {result.member: result.code for result in board.results}
    tiles = [_tile(member, latest.get(member), board, context) for member in board.members]
    has_guests = any(member.player is None for member in here)
    erase = button(wording, "board-erase", OpenDialog("erase"), "bin", enabled=bool(tiles))
    below = [
        _elsewhere(state.board, state.classes.open, wording),
        stack(
            "buttons",
            Words(f"{summary} {alarm or wording('board.no_one_stuck')}", "heading"),
            button(wording, "board-project", Project(on=True), "fullscreen"),
        ),
        stack("members", *tiles) if tiles else Words(wording("board.empty"), "note"),
        Words(wording("board.about_guests"), "note") if has_guests else None,
        *(_needs(board, state, context) if tiles else ()),
        stack("buttons", csv_buttons(wording) if board.results else None, erase),
        Words(wording("board.privacy"), "note"),
    ]
    return TabContent(
        (),
        (),
        sentences(wording("board.trouble") if board.trouble else "", summary, alarm),
        below,
        LOOK_AGAIN,
    )


def projected_board(state: DeskState, context: Context) -> Scene:
    """The class's view of who has come and finished. Any more would rank the children."""
    assert state.board
    board, wording = state.board.of_class(state.classes.open), context.wording
    recent = {result.member for result in board.results if result.seconds_ago < _LESSON_LASTS}
    finished = {member for member in recent if _where(member, board).has_finished}
    shown = [m for m in board.members if m in finished or _where(m, board).is_here]
    title = wording("board.our_class")
    status = wording("board.finished_count", count=len(finished))
    tiles = (
        stack(
            "member",
            _portrait(member),
            Words(member.name_in(wording), "label"),
            stack("done", Icon("check"), label=wording("board.finished"))
            if member in finished
            else None,
        )
        for member in shown
    )
    close = close_button(wording, Project(on=False))
    page = stack(
        "desk projector",
        tool_bar(context, title, trail=Words(status), first=close, speaks=False),
        Words(wording("board.trouble"), "problem") if board.trouble else None,
        stack("members many" if len(shown) > 21 else "members", *tiles),
    )
    return Scene(page, status, title=title, tick=LOOK_AGAIN)


def board_trouble(state: DeskState, wording: Catalogue) -> Stack | None:
    if not (state.board and state.board.trouble):
        return None
    cause = Words(state.board.trouble.words(wording.lang), "note")
    return stack("problem", Words(wording("board.trouble")), cause)


def _elsewhere(board: ClassBoard, opened: SchoolClass, wording: Catalogue) -> Stack | None:
    """A button for each other class that has children playing now."""
    playing = Counter(
        who.school_class for who, where in board.whereabouts.items() if who.player and where.is_here
    )
    buttons = [
        Button(
            f"elsewhere-{place}",
            wording("board.elsewhere", name=each.name_in(wording), count=count),
            OpenClass(each),
            icon="eye",
        )
        for place, (each, count) in enumerate(playing.items(), 1)
        if each != opened
    ]
    return stack("buttons", *buttons) if buttons else None


def _where(member: Member, board: ClassBoard) -> Whereabouts:
    return board.whereabouts.get(member, _NOWHERE)


def _portrait(member: Member) -> Node:
    player = member.player
    return Board.still(f"member-{member.number}", portrait(player)) if player else Icon("help")


def _tile(member: Member, code: str | None, board: ClassBoard, context: Context) -> Stack:
    wording, where = context.wording, _where(member, board)
    name, minutes = member.name_in(wording), where.seconds_ago // 60
    style, flag = ("member", "") if where.is_here else ("member away", "")
    if where.is_stuck:
        style, flag = "member stuck", wording("board.stuck")
    elif where.is_quiet:
        style, flag = "member quiet", wording("board.quiet", minutes=minutes)
    last = code and in_brief(read_any_code(code, context.course), wording)
    lines = (
        Words(name, "label"),
        Words(flag, "alarm") if flag else None,
        Words(_doing(where, context)),
        Words(last, "note") if last else None,
    )
    return stack(style, _portrait(member), stack("lines", *lines), label=name)


def _doing(where: Whereabouts, context: Context) -> str:
    wording, run = context.wording, where.run
    if not where.is_here or where.destination not in context.destinations:
        return wording("board.away")
    title = destination_title(where.destination, context)
    if not run:
        return title
    if run.finished:
        return wording("board.has_finished", title=title)
    lesson, at = context.course.get(where.destination), Position(run.stage, run.done + 1, run.total)
    stage = wording(f"lesson.part_{run.stage}") if run.stage else ""
    place = f"{title}: {f'{stage} {at.in_figures}'.strip()}"
    if lesson and run.skill is not None:
        return f"{place} ({lesson.skills[run.skill].title_in(wording)})"
    return place


def _needs(board: ClassBoard, state: DeskState, context: Context) -> tuple[Node | None, Node]:
    """The missing skills, and the mistakes, with any that have repeated in a lesson under way."""
    wording, summary = context.wording, state.reading(context).summaries[state.classes.open]
    labels = {pupil.who.player: pupil.label for pupil in summary.pupils if pupil.who.player}
    by_pupil = {pupil.label: pupil.mistakes for pupil in summary.pupils}
    for member, where in board.whereabouts.items():
        if where.is_here and where.run:
            name = labels[member.player] if member.player in labels else member.name_in(wording)
            by_pupil[name] = where.run.mistakes.union(by_pupil.get(name, ()))
    return missing_skills(summary), shared_mistakes(commonest_first(by_pupil), wording)
