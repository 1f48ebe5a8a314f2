"""A class's results: who did what, and what to teach again."""

import csv
import io
from dataclasses import dataclass

from clockwidget.language.catalogue import Catalogue
from clockwidget.lessons.course import COURSE
from clockwidget.lessons.diagnosis import Mistake
from clockwidget.lessons.progress import Progress
from clockwidget.lessons.result import Result
from clockwidget.teacher.class_list import Entry, Problem, read_class_list
from clockwidget.teacher.spreadsheets import safe_cell

Rows = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class ClassResults:
    entries: tuple[Entry, ...] = ()
    problems: tuple[Problem, ...] = ()

    @classmethod
    def read(cls, text: str) -> "ClassResults":
        entries, problems = read_class_list(text)
        return cls(tuple(entries), tuple(problems))

    def by_pupil(self, say: Catalogue) -> dict[str, dict[str, Result]]:
        """Each pupil's result in each lesson. A code with no name goes by its line.

        A second code under the same name may be another Sam, so it gets a row of its own.
        """
        spellings: dict[str, str] = {}
        pupils: dict[str, dict[str, Result]] = {}
        for entry in self.entries:
            line, slug = say("results.line", line=entry.line), entry.result.unit.slug
            pupil = spellings.setdefault((entry.name or line).casefold(), entry.name or line)
            while pupils.setdefault(pupil, {}).setdefault(slug, entry.result) != entry.result:
                pupil = f"{pupil} ({line})"
        return pupils

    def table(self, say: Catalogue) -> Rows:
        pupils = self.by_pupil(say)
        slugs = [slug for slug in COURSE if any(slug in results for results in pupils.values())]
        head = (say("results.pupil"), *(say(f"lesson.{slug}.title") for slug in slugs))
        body = (
            (pupil, *(_score(results[slug], say) if slug in results else "" for slug in slugs))
            for pupil, results in pupils.items()
        )
        return (head, *body)

    def mistakes(self, say: Catalogue) -> list[tuple[Mistake, list[str]]]:
        """Each possible mistake and the pupils who repeated it, the commonest first."""
        pupils = self.by_pupil(say)
        found = [
            (
                mistake,
                [
                    name
                    for name, done in pupils.items()
                    if any(mistake in r.mistakes for r in done.values())
                ],
            )
            for mistake in Mistake
        ]
        return sorted((pair for pair in found if pair[1]), key=lambda pair: -len(pair[1]))

    def problem_lines(self, say: Catalogue) -> list[str]:
        return [
            say(
                f"results.{_fault(problem)}",
                where=say("results.line", line=problem.line)
                + (problem.name and f" ({problem.name})"),
                code=problem.text,
            )
            for problem in self.problems
        ]

    def report(self, say: Catalogue) -> str:
        """All of it as plain text."""
        table = self.table(say) if self.entries else ()
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        rows = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in table]
        advice = [
            f"{say(f'mistake.{mistake}')}: {'█' * min(len(pupils), 40)} {len(pupils)}\n"
            f"  {', '.join(pupils)}\n  {say(f'reteach.{mistake}')}"
            for mistake, pupils in self.mistakes(say)
        ]
        summary = say("results.summary", codes=len(self.entries), problems=len(self.problems))
        sections = (
            rows,
            advice and [say("results.chart"), *advice],
            [*self.problem_lines(say), summary],
        )
        return "\n\n".join("\n".join(section) for section in sections if section)

    def csv(self, say: Catalogue) -> bytes:
        """Every result, one to a row. The byte-order mark lets Excel read the accents."""
        file = io.StringIO()
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(say.listed("results.columns"))
        for entry in self.entries:
            result = entry.result
            mistakes = "; ".join(say(f"mistake.{m}") for m in Mistake if m in result.mistakes)
            counts = (result.stars, result.right, result.asked, result.helped)
            writer.writerow(
                [safe_cell(entry.name), result.unit.slug, *counts, mistakes, result.code]
            )
        return file.getvalue().encode("utf-8-sig")


def _fault(problem: Problem) -> str:
    try:
        Progress.parse(problem.text)
    except ValueError:
        return "mistyped" if problem.text else "no_code"
    return "progress"


def _score(result: Result, say: Catalogue) -> str:
    stars = "★" * result.stars + "☆" * (3 - result.stars)
    helped = f", {say('results.helped', count=result.helped)}" if result.helped else ""
    return f"{stars} {result.right}/{result.asked}{helped}"
