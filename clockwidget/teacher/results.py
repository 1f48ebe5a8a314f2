"""A class's results: who did what, and what to teach again."""

import csv
import io
from dataclasses import dataclass, field
from operator import attrgetter

from clockwidget.course.lesson import Course, LessonSpec, Level
from clockwidget.course.result import Result
from clockwidget.language.catalogue import Catalogue
from clockwidget.learner.passport import Passport
from clockwidget.learner.progress import MAX_STARS
from clockwidget.questions.mistakes import Mistake
from clockwidget.teacher.class_list import Entry, Problem, read_class_list
from clockwidget.teacher.finding_codes import Coded
from clockwidget.teacher.spreadsheets import safe_cell

Rows = tuple[tuple[str, ...], ...]

# The last two are there only if the list has a progress code.
_CSV_FIELDS = (
    "name", "lesson", "stars", "right", "asked", "helped", "mistakes", "code",
    "check_right", "check_asked", "level", "player", "placed_at",
)  # fmt: skip


@dataclass
class Pupil:
    """What one row of the table knows: result codes by lesson, and a progress code."""

    results: dict[str, Result] = field(default_factory=dict)
    passport: Passport | None = None

    @property
    def mistakes(self) -> set[Mistake]:
        on_record = self.passport.mistakes if self.passport else ()
        return {*on_record, *(m for result in self.results.values() for m in result.mistakes)}

    def conflicts_with(self, coded: Coded) -> bool:
        known = self.results.get(coded.lesson.slug) if isinstance(coded, Result) else self.passport
        return known not in (None, coded)

    def add(self, coded: Coded) -> None:
        if isinstance(coded, Result):
            self.results[coded.lesson.slug] = coded
        else:
            self.passport = coded

    def score(self, lesson: LessonSpec, wording: Catalogue) -> str:
        if result := self.results.get(lesson.slug):
            return _score(result, wording)
        stars = self.passport.progress.stars(lesson) if self.passport else None
        return "" if stars is None else _stars(stars)

    def placed_at(self, wording: Catalogue) -> str:
        lesson = self.passport and self.passport.placed_at
        return lesson.title_in(wording) if lesson else ""


@dataclass(frozen=True)
class ClassResults:
    course: Course
    entries: tuple[Entry, ...] = ()
    problems: tuple[Problem, ...] = ()

    @classmethod
    def read(cls, text: str, course: Course) -> "ClassResults":
        entries, problems = read_class_list(text, course)
        return cls(course, tuple(entries), tuple(problems))

    def by_pupil(self, wording: Catalogue) -> dict[str, Pupil]:
        """A code with no name goes by the player on its line, or else by the line.

        A second code under the same name may be another Sam, so it gets a row of its own.
        """
        spellings: dict[str, str] = {}
        pupils: dict[str, Pupil] = {}
        players = {e.line: name for e in self.entries if (name := _player(e.coded, wording))}
        for entry in self.entries:
            line = wording("results.line", line=entry.line)
            name = entry.name or _player(entry.coded, wording) or players.get(entry.line, line)
            name = spellings.setdefault(name.casefold(), name)
            while pupils.setdefault(name, Pupil()).conflicts_with(entry.coded):
                name = f"{name} ({line})"
            pupils[name].add(entry.coded)
        return pupils

    def table(self, wording: Catalogue) -> Rows:
        """A column that would be empty is left out."""
        pupils = self.by_pupil(wording)
        results = (result for pupil in pupils.values() for result in pupil.results.values())
        own = dict.fromkeys(result.lesson for result in results if result.lesson.is_own)
        lessons = [*sorted(self.course.values(), key=attrgetter("number")), *own]
        columns = (
            (wording("results.pupil"), *pupils),
            (wording("results.placed_at"), *(each.placed_at(wording) for each in pupils.values())),
            *(
                (
                    lesson.title_in(wording),
                    *(each.score(lesson, wording) for each in pupils.values()),
                )
                for lesson in lessons
            ),
        )
        return tuple(zip(*(column for column in columns if any(column[1:])), strict=True))

    def mistakes(self, wording: Catalogue) -> list[tuple[Mistake, list[str]]]:
        """Each possible mistake and the pupils who repeated it, the commonest first."""
        found: dict[Mistake, list[str]] = {mistake: [] for mistake in Mistake}
        for name, pupil in self.by_pupil(wording).items():
            for mistake in pupil.mistakes:
                found[mistake].append(name)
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
        head = wording.listed("results.columns")
        if any(isinstance(entry.coded, Passport) for entry in self.entries):
            head += [wording("results.player"), wording("results.placed_at")]
        file = io.StringIO()
        writer = csv.DictWriter(file, _CSV_FIELDS[: len(head)], quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(dict(zip(_CSV_FIELDS, head, strict=False)))
        for entry in self.entries:
            coded = entry.coded
            mistakes = "; ".join(wording(f"mistake.{m}") for m in Mistake if m in coded.mistakes)
            shared = {"name": safe_cell(entry.name), "mistakes": mistakes}
            if isinstance(coded, Result):
                writer.writerow(shared | _result_fields(coded))
            else:
                writer.writerows(shared | row for row in self._passport_rows(coded, wording))
        return file.getvalue().encode("utf-8-sig")

    def _passport_rows(self, passport: Passport, wording: Catalogue) -> list[dict[str, object]]:
        """One for each finished lesson, or else one with no lesson."""
        whole: dict[str, object] = {
            "code": passport.code(self.course),
            "player": _player(passport, wording),
            "placed_at": passport.placed_at.slug if passport.placed_at else "",
        }
        stars = {slug: passport.progress.stars(lesson) for slug, lesson in self.course.items()}
        rows = [whole | {"lesson": slug, "stars": n} for slug, n in stars.items() if n is not None]
        return rows or [whole]


def _result_fields(result: Result) -> dict[str, object]:
    check_right, check_asked = result.check or ("", "")
    return {
        "lesson": result.lesson.slug,
        "stars": result.stars,
        "right": result.right,
        "asked": result.asked,
        "helped": result.helped,
        "code": result.code,
        "check_right": check_right,
        "check_asked": check_asked,
        "level": result.level.value,
    }


def _player(coded: Coded, wording: Catalogue) -> str:
    return coded.player.name_in(wording) if isinstance(coded, Passport) and coded.player else ""


def _stars(count: int) -> str:
    return "★" * count + "☆" * (MAX_STARS - count)


def _fault(problem: Problem) -> str:
    if problem.is_old_progress_code:
        return "progress"
    return "mistyped" if problem.text else "no_code"


def _score(result: Result, wording: Catalogue) -> str:
    parts = [f"{_stars(result.stars)} {result.right}/{result.asked}"]
    if check := result.separate_check:
        parts.append(wording("results.check", **check._asdict()))
    if result.helped:
        parts.append(wording("results.helped", count=result.helped))
    if result.level is not Level.CORE:
        parts.append(wording(f"level.{result.level}"))
    return ", ".join(parts)
