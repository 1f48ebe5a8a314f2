"""The results as a CSV file, and how to read that back. docs/formats.md has the columns."""

import csv
import io
from collections import Counter
from collections.abc import Iterator, Sequence

from clockwidget.course.lesson import Course, LessonSpec
from clockwidget.course.result import Result
from clockwidget.language.catalogue import LANGUAGES, Catalogue, catalogue
from clockwidget.learner import progress_code
from clockwidget.learner.progress import Progress
from clockwidget.learner.progress_code import ProgressCode
from clockwidget.questions.mistakes import Mistake
from clockwidget.teacher.results.columns import Columns
from clockwidget.teacher.results.pupils import Pupil
from clockwidget.teacher.results.spreadsheets import Row, safe_cell

_FIELDS: tuple[str, ...] = (
    "name", "lesson", "stars", "right", "asked", "helped", "mistakes", "code",
    "check_right", "check_asked", "level", "player", "placed_at", "try", "shown", "not_yet",
)  # fmt: skip
_NAME, _LESSON, _CODE, _PLAYER, _TRY = map(
    _FIELDS.index, ("name", "lesson", "code", "player", "try")
)

COLUMNS = Columns(pupil=(_NAME,), code=(_CODE,), player=_PLAYER)

_Fields = dict[str, object]


def as_csv(pupils: Sequence[Pupil], course: Course, wording: Catalogue, *, excel: bool) -> bytes:
    """The pupils' results as a CSV file.

    With `excel` it is UTF-16 with tabs, which Excel splits into columns in every region. Whether it
    splits at commas or at semicolons depends on the region.
    """
    rows = [row for pupil in pupils for row in _rows(pupil, course, wording)]
    if any("shown" in row for row in rows):
        fields = _FIELDS
    elif any(row.get("try", 1) != 1 for row in rows):
        fields = _FIELDS[: _TRY + 1]
    else:
        fields = _FIELDS[: _TRY if any("player" in row for row in rows) else _PLAYER]
    file = io.StringIO()
    writer = csv.DictWriter(
        file,
        fields,
        extrasaction="ignore",
        delimiter="\t" if excel else ",",
        quoting=csv.QUOTE_NONNUMERIC,
    )
    writer.writerow(dict(zip(_FIELDS, wording.listed("results.columns"), strict=True)))
    writer.writerows(rows)
    return file.getvalue().encode("utf-16" if excel else "utf-8-sig")


def is_export_heading(cells: list[str]) -> bool:
    headings = (catalogue(lang).listed("results.columns") for lang in LANGUAGES)
    return any(cells[: _CODE + 1] == heading[: _CODE + 1] for heading in headings)


def restored_rows(body: list[Row]) -> Iterator[Row]:
    """The rows of a saved CSV, with one for each code, and with `safe_cell` undone on the names.

    A progress code was saved as a row for each lesson, and only the first of those is kept.
    """
    last_owner, its_lessons = None, set[str]()
    for number, cells in body:
        if len(cells) > _CODE and cells[_CODE].startswith(tuple(progress_code.LENGTHS)):
            owner = cells[_NAME], cells[_CODE]
            goes_on = owner == last_owner and cells[_LESSON] not in its_lessons
            last_owner, its_lessons = owner, {cells[_LESSON], *(its_lessons if goes_on else ())}
            if goes_on:
                continue
        name = cells[_NAME]
        yield number, [name[1:] if safe_cell(name[1:]) == name else name, *cells[1:]]


def is_a_retake(cells: list[str]) -> bool:
    return len(cells) > _TRY and cells[_TRY] not in ("", "1")


def _rows(pupil: Pupil, course: Course, wording: Catalogue) -> Iterator[_Fields]:
    tries: Counter[str] = Counter()
    for parsed in pupil.codes:
        subject = parsed.lesson.slug if isinstance(parsed, Result) else ""
        tries[subject] += 1
        shared: _Fields = {
            "name": safe_cell(pupil.label),
            "mistakes": "; ".join(wording(f"mistake.{m}") for m in Mistake if m in parsed.mistakes),
            "try": tries[subject],
        }
        if isinstance(parsed, Result):
            yield (
                shared
                | _result_fields(parsed)
                | _skill_fields(Progress.of(parsed), parsed.lesson, wording)
            )
        else:
            yield from (shared | row for row in _progress_rows(parsed, course, wording))


def _result_fields(result: Result) -> _Fields:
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


def _progress_rows(carried: ProgressCode, course: Course, wording: Catalogue) -> list[_Fields]:
    """A progress code's rows: one for each finished lesson, or else one with no lesson."""
    whole: _Fields = {
        "code": carried.older_text or carried.code(course),
        "player": carried.player.name_in(wording) if carried.player else "",
        "placed_at": carried.placed_at.slug if carried.placed_at else "",
    }
    progress = carried.progress
    rows = [
        whole | {"lesson": slug, "stars": stars} | _skill_fields(progress, lesson, wording)
        for slug, lesson in course.items()
        if (stars := progress.stars(lesson)) is not None
    ]
    return rows or [whole]


def _skill_fields(progress: Progress, lesson: LessonSpec, wording: Catalogue) -> _Fields:
    """The skills that are shown, and those that aren't yet. Stars with no names give neither."""
    shown = [lesson.skills[place] for place in sorted(progress.skills(lesson))]
    lists = {"shown": shown, "not_yet": progress.missing(lesson)}
    titles = {name: "; ".join(each.title_in(wording) for each in lists[name]) for name in lists}
    return dict(titles) if any(lists.values()) else {}
