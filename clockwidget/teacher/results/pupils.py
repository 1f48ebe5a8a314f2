"""What one pupil's codes show."""

from dataclasses import dataclass
from functools import cached_property

from clockwidget.course.lesson import LessonSpec
from clockwidget.course.result import Result
from clockwidget.learner.progress import Progress
from clockwidget.learner.progress_code import ProgressCode
from clockwidget.questions.mistakes import Mistake
from clockwidget.teacher.results.entries import Entry, Identity, Line
from clockwidget.teacher.results.paper_marks import PaperMark


@dataclass(eq=False)
class Pupil:
    who: Identity
    entries: list[Entry]  # Oldest first.
    line: Line  # The first line that names this pupil.
    label: str = ""  # A name that no other pupil has, such as "Sam (2)".

    @cached_property
    def results(self) -> list[Result]:
        return [each.parsed for each in self.entries if isinstance(each.parsed, Result)]

    @property
    def placed_at(self) -> LessonSpec | None:
        codes = (each.parsed for each in reversed(self.entries))
        return next(
            (c.placed_at for c in codes if isinstance(c, ProgressCode) and c.placed_at), None
        )

    @cached_property
    def mistakes(self) -> frozenset[Mistake]:
        """The mistakes that this pupil still makes. For each lesson, the latest code decides."""
        by_lesson: dict[str, frozenset[Mistake]] = {}
        on_record: frozenset[Mistake] = frozenset()
        for parsed in (each.parsed for each in self.entries):
            if isinstance(parsed, Result):
                by_lesson[parsed.lesson.slug] = parsed.mistakes
                on_record -= set(() if parsed.lesson.is_own else parsed.lesson.mistakes)
            elif isinstance(parsed, ProgressCode):
                on_record = parsed.mistakes
                by_lesson |= {slug: frozenset() for slug in parsed.progress.stars_by_slug}
        return on_record.union(*by_lesson.values())

    def tries(self, lesson: LessonSpec) -> list[Result]:
        return [result for result in self.results if result.lesson is lesson]

    @cached_property
    def played(self) -> Progress:
        """All that the pupil's codes have earned between them."""
        codes = (each.parsed for each in self.entries if not isinstance(each.parsed, PaperMark))
        return Progress.merged(
            Progress.of(c) if isinstance(c, Result) else c.progress for c in codes
        )

    @cached_property
    def progress(self) -> Progress:
        """What they have played, and what the teacher has marked from paper."""
        marks = (e.parsed.progress for e in self.entries if isinstance(e.parsed, PaperMark))
        return Progress.merged([self.played, *marks])
