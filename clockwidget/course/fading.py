"""When a question has the toy clock and the supports, and when an ordinary clock."""

from clockwidget.clock.setup import ORDINARY, ClockStyle
from clockwidget.course.items import Part, Role
from clockwidget.course.level import Level
from clockwidget.course.run import Run
from clockwidget.questions.attempt import Outcome
from clockwidget.questions.supports import Support

_STREAK_TO_FADE = {Level.SUPPORT: 7, Level.CORE: 4, Level.CHALLENGE: 0}  # First tries in a row.


def supports(run: Run, so_far: Outcome) -> frozenset[Support]:
    return frozenset(run.lesson.supports.get(run.level, ()) if _is_supported(run, so_far) else ())


def clock_style(run: Run, so_far: Outcome) -> ClockStyle:
    if _is_supported(run, so_far):
        return "toy"
    return ordinary_clock(run.start.seed, len(run.outcomes))


def ordinary_clock(seed: int, question_number: int) -> ClockStyle:
    """The ordinary clocks take turns, so that a child meets them all."""
    return ORDINARY[(seed + question_number) % len(ORDINARY)]


def _is_supported(run: Run, so_far: Outcome) -> bool:
    """Supports go after a streak and return with a miss.

    Practice after the game begins without them, unless it has been eased, and no check has them.
    """
    item = run.item
    if item.part is not Part.PLAY or not so_far.first_try:
        return item.part is not Part.CHECK
    if item.role is Role.EASIER:
        return True
    is_after_the_game = run.tutor and run.tutor.game and not item.game
    if is_after_the_game and run.level is not Level.SUPPORT:
        return False
    streak = 0
    for earlier, outcome in run.done:
        if earlier.scored:
            streak = streak + 1 if outcome.first_try else 0
    return streak < _STREAK_TO_FADE[run.level]
