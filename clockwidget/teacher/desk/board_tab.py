"""The class board: where each child is now, who needs help, and a view to project."""

from clockwidget.activities.actions import OpenDialog
from clockwidget.activities.context import Context
from clockwidget.activities.page import close_button, dialog, tool_bar
from clockwidget.activities.portraits import portrait
from clockwidget.course.result import Result
from clockwidget.drawing.scenes.controls import button
from clockwidget.drawing.scenes.model import Board, Icon, Node, Scene, Stack, Tick, Words, stack
from clockwidget.language.catalogue import Catalogue
from clockwidget.learner.erasing import is_the_erase_word
from clockwidget.teacher.board.model import ClassBoard, Member, Whereabouts
from clockwidget.teacher.desk.actions import EraseFromBoard, LookAtBoard, Project
from clockwidget.teacher.desk.class_summary import csv_buttons, missing_skills, shared_mistakes
from clockwidget.teacher.desk.forms import Form, TabContent, destination_title, problem
from clockwidget.teacher.desk.state import DeskState
from clockwidget.teacher.results.finding_codes import ParsedCode, read_any_code
from clockwidget.teacher.results.from_the_board import board_as_list
from clockwidget.teacher.results.summary import (
    ClassSummary,
    commonest_first,
    not_yet_in_text,
    stars_in_text,
)

LOOK_AGAIN = Tick(1_500, LookAtBoard())
_LESSON_LASTS = 3_600  # Seconds for which a finished run gets its tick on the projector.
_NOWHERE = Whereabouts("", None)


def board_tab(state: DeskState, context: Context) -> TabContent:
    board, wording = state.board, context.wording
    assert board
    here = [member for member in board.members if _where(member, board).is_here]
    stuck = [member.name_in(wording) for member in here if _where(member, board).is_stuck]
    summary = wording("board.summary", here=len(here), results=len(board.results))
    alarm = wording("board.stuck_now", names=", ".join(stuck)) if stuck else ""
    latest = {result.member: result.code for result in board.results}
    tiles = [_tile(member, latest.get(member), board, context) for member in board.members]
    has_guests = any(member.player is None for member in here)
    erase = button(wording, "board-erase", OpenDialog("erase"), "bin", enabled=bool(tiles))
    below = [
        problem(board.trouble, wording) if board.trouble else None,
        stack(
            "buttons",
            Words(f"{summary} {alarm or wording('board.no_one_stuck')}", "heading"),
            button(wording, "board-project", Project(on=True), "fullscreen"),
        ),
        stack("members", *tiles) if tiles else Words(wording("board.empty"), "note"),
        Words(wording("board.about_guests"), "note") if has_guests else None,
        *(_needs(board, context) if tiles else ()),
        stack("buttons", csv_buttons(wording) if board.results else None, erase),
        Words(wording("board.privacy"), "note"),
    ]
    return TabContent((), (), f"{summary} {alarm}".strip(), below, LOOK_AGAIN)


def projected_board(state: DeskState, context: Context) -> Scene:
    """The class's view of who has come and finished. Any more would rank the children."""
    board, wording = state.board, context.wording
    assert board
    finished = {result.member for result in board.results if result.seconds_ago < _LESSON_LASTS}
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
        stack("members many" if len(shown) > 21 else "members", *tiles),
    )
    return Scene(page, status, title=title, tick=LOOK_AGAIN)


def erasing_dialog(state: DeskState, context: Context) -> Stack:
    board, wording, form = state.board, context.wording, Form(state, context)
    assert board
    members = {str(member.number): member for member in board.members}
    names = {number: member.name_in(wording) for number, member in members.items()}
    choices = {"": wording("board.choose"), **names, "all": wording("board.everyone")}
    is_sure = state["whom"] and state["whom"] in choices and is_the_erase_word(state["word"])
    erase = EraseFromBoard(members.get(state["whom"]))
    return dialog(
        wording,
        wording("board.erase"),
        Words(wording("board.about_erasing"), "problem"),
        form.menu("whom", choices),
        form.text("word"),
        button(wording, "fresh-yes", erase, "bin", enabled=bool(is_sure)),
    )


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
    last = code and _in_brief(read_any_code(code, context.course), wording)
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
    lesson = context.course.get(where.destination)
    if lesson and run.skill is not None:
        return wording("board.skill", title=title, skill=lesson.skills[run.skill].title_in(wording))
    key = "board.place_of" if run.total else "board.place"
    return wording(key, title=title, number=run.done + 1, total=run.total)


def _in_brief(parsed: ParsedCode, wording: Catalogue) -> str:
    if isinstance(parsed, Result):
        earned = f"{stars_in_text(parsed)} {parsed.lesson.title_in(wording)}"
        return f"{earned}, {not_yet_in_text(parsed.missing, wording)}" if parsed.missing else earned
    title = parsed.placed_at.title_in(wording) if parsed.placed_at else ""
    return f"{wording('results.placed_at')}: {title}"


def _needs(board: ClassBoard, context: Context) -> tuple[Node | None, Node]:
    """The missing skills, and the mistakes, with any that have repeated in a lesson under way."""
    course, wording = context.course, context.wording
    summary = ClassSummary.of([board_as_list(board, course, wording)], course, wording)
    by_pupil = {pupil.label: pupil.mistakes for pupil in summary.pupils}
    for member, where in board.whereabouts.items():
        if where.is_here and where.run:
            name = member.name_in(wording)
            by_pupil[name] = where.run.mistakes.union(by_pupil.get(name, ()))
    return missing_skills(summary), shared_mistakes(commonest_first(by_pupil), wording)
