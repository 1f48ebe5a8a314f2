"""All that one child takes to another device, or to the teacher, as one progress code.

docs/formats.md has the layout.
"""

import zlib
from dataclasses import dataclass, field

from clockwidget.core.codes import mistyped, read_code, write_code
from clockwidget.course.lesson import Course, LessonSpec
from clockwidget.learner.players import PLAYERS, Player
from clockwidget.learner.progress import LESSON_STATES, Progress
from clockwidget.questions.mistakes import Mistake

LETTER = "K"
LENGTHS = range(8, 26)  # Without the hyphens. With them, the longest is 31.
MAX_LESSONS = 24

_STARS_ONLY = "P"
_CHECKS = 1 << 10
_GROUP = 4


@dataclass(frozen=True, kw_only=True)
class ProgressCode:
    """What a progress code carries. A P code has only `progress`."""

    progress: Progress = field(default_factory=Progress)
    player: Player | None = None  # None for a child who was never asked.
    placed_at: LessonSpec | None = None
    mistakes: frozenset[Mistake] = frozenset()

    @property
    def is_empty(self) -> bool:
        return not (self.progress.earned or self.placed_at or self.mistakes)

    def code(self, course: Course) -> str:
        """The code's text. The fields that are most often empty come last, to keep it short."""
        body = sum(1 << bit for bit, mistake in enumerate(Mistake) if mistake in self.mistakes)
        body = body * LESSON_STATES**MAX_LESSONS + self.progress.packed(course)
        body = body * (MAX_LESSONS + 1) + (self.placed_at.number if self.placed_at else 0)
        body = body * (len(PLAYERS) + 1) + (self.player.number if self.player else 0)
        return write_code(LETTER, body * _CHECKS + _check(body), LENGTHS[0] - 2, group=_GROUP)

    @classmethod
    def parse(cls, text: str, course: Course) -> "ProgressCode":
        lengths = {LETTER: LENGTHS, _STARS_ONLY: range(8, 35)}
        letter, payload = read_code(text, "progress_code", lengths)
        if letter == _STARS_ONLY:
            parsed = cls(progress=Progress.unpacked(payload, course))
            is_sound = parsed.progress.packed(course) == payload
        else:
            parsed = cls._unpacked(payload // _CHECKS, course)
            # Writing it again tests the check, and that the course has all that the code names.
            is_sound = read_code(parsed.code(course), "progress_code", lengths)[1] == payload
        if not is_sound:
            raise mistyped(text, "progress_code")
        return parsed

    @classmethod
    def _unpacked(cls, body: int, course: Course) -> "ProgressCode":
        body, player = divmod(body, len(PLAYERS) + 1)
        body, placed_at = divmod(body, MAX_LESSONS + 1)
        bits, stars = divmod(body, LESSON_STATES**MAX_LESSONS)
        return cls(
            progress=Progress.unpacked(stars, course),
            player=Player(player) if player else None,
            placed_at=course.numbered(placed_at),
            mistakes=frozenset(m for bit, m in enumerate(Mistake) if bits >> bit & 1),
        )


def _check(body: int) -> int:
    """Ten more bits of check, for slips that the last character misses, such as a lost group."""
    return zlib.crc32(str(body).encode()) % _CHECKS
