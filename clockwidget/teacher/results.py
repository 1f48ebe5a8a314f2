"""A class's results: who did what, and what to teach again."""

import csv
import io
from dataclasses import dataclass
from operator import attrgetter

from clockwidget.course.lesson import Course, Level
from clockwidget.course.result import Result
from clockwidget.language.catalogue import Catalogue
from clockwidget.learner.progress import MAX_STARS
from clockwidget.questions.mistakes import Mistake
from clockwidget.teacher.class_list import Entry, Problem, read_class_list
from clockwidget.teacher.spreadsheets import safe_cell

Rows = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class ClassResults:
    entries: tuple[Entry, ...] = ()
    problems: tuple[Problem, ...] = ()

    @classmethod
    def read(cls, text: str, course: Course) -> "ClassResults":
        entries, problems = read_class_list(text, course)
        return cls(tuple(entries), tuple(problems))

    def by_pupil(self, wording: Catalogue) -> dict[str, dict[str, Result]]:
        """Each pupil's result in each lesson. A code with no name goes by its line.

        A second code under the same name may be another Sam, so it gets a row of its own.
        """
        spellings: dict[str, str] = {}
        pupils: dict[str, dict[str, Result]] = {}
        for entry in self.entries:
            line, slug = wording("results.line", line=entry.line), entry.result.lesson.slug
            pupil = spellings.setdefault((entry.name or line).casefold(), entry.name or line)
            while pupils.setdefault(pupil, {}).setdefault(slug, entry.result) != entry.result:
                pupil = f"{pupil} ({line})"
        return pupils

    def table(self, wording: Catalogue) -> Rows:
        pupils = self.by_pupil(wording)
        lessons = sorted({entry.result.lesson for entry in self.entries}, key=attrgetter("number"))
        slugs = [lesson.slug for lesson in lessons]
        head = (wording("results.pupil"), *(lesson.title_in(wording) for lesson in lessons))
        body = (
            (pupil, *(_score(results[slug], wording) if slug in results else "" for slug in slugs))
            for pupil, results in pupils.items()
        )
        return (head, *body)

    def mistakes(self, wording: Catalogue) -> list[tuple[Mistake, list[str]]]:
        """Each possible mistake and the pupils who repeated it, the commonest first."""
        found: dict[Mistake, list[str]] = {mistake: [] for mistake in Mistake}
        for pupil, results in self.by_pupil(wording).items():
            for mistake in {mistake for result in results.values() for mistake in result.mistakes}:
                found[mistake].append(pupil)
        repeated = [(mistake, pupils) for mistake, pupils in found.items() if pupils]
        return sorted(repeated, key=lambda pair: -len(pair[1]))

    def problem_lines(self, wording: Catalogue) -> list[str]:
        return [
            wording(
                f"results.{_fault(problem)}",
                where=wording("results.line", line=problem.line)
                + (problem.name and f" ({problem.name})"),
                code=problem.text,
            )
            for problem in self.problems
        ]

    def report(self, wording: Catalogue) -> str:
        """All of it as plain text."""
        table = self.table(wording) if self.entries else ()
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        rows = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in table]
        advice = [
            f"{wording(f'mistake.{mistake}')}: {'█' * min(len(pupils), 40)} {len(pupils)}\n"
            f"  {', '.join(pupils)}\n  {wording(f'reteach.{mistake}')}"
            for mistake, pupils in self.mistakes(wording)
        ]
        summary = wording("results.summary", codes=len(self.entries), problems=len(self.problems))
        sections = (
            rows,
            advice and [wording("results.chart"), *advice],
            [*self.problem_lines(wording), summary],
        )
        return "\n\n".join("\n".join(section) for section in sections if section)

    def csv(self, wording: Catalogue) -> bytes:
        """Every result, one to a row. The byte-order mark lets Excel read the accents."""
        file = io.StringIO()
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(wording.listed("results.columns"))
        for entry in self.entries:
            result = entry.result
            mistakes = "; ".join(wording(f"mistake.{m}") for m in Mistake if m in result.mistakes)
            counts = (result.stars, result.right, result.asked, result.helped)
            check = result.check or ("", "")
            writer.writerow(
                [
                    safe_cell(entry.name),
                    result.lesson.slug,
                    *counts,
                    mistakes,
                    result.code,
                    *check,
                    result.level.value,
                ]
            )
        return file.getvalue().encode("utf-8-sig")


def _fault(problem: Problem) -> str:
    if problem.is_progress_code:
        return "progress"
    return "mistyped" if problem.text else "no_code"


def _score(result: Result, wording: Catalogue) -> str:
    stars = "★" * result.stars + "☆" * (MAX_STARS - result.stars)
    parts = [f"{stars} {result.right}/{result.asked}"]
    if result.check:
        parts.append(wording("results.check", **result.check._asdict()))
    if result.helped:
        parts.append(wording("results.helped", count=result.helped))
    if result.level is not Level.CORE:
        parts.append(wording(f"level.{result.level}"))
    return ", ".join(parts)
