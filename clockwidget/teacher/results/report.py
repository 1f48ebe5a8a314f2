"""The class summary as plain text, for `clockwidget results`."""

from collections.abc import Iterator

from clockwidget.language.catalogue import Catalogue
from clockwidget.learner.classes import NO_NAME
from clockwidget.teacher.results.class_list import ClassList
from clockwidget.teacher.results.groups import Grouping, groups
from clockwidget.teacher.results.reading import Reading
from clockwidget.teacher.results.sorting import class_title
from clockwidget.teacher.results.summary import ClassSummary

_LONGEST_BAR = 40


def report(reading: Reading, by: Grouping) -> str:
    wording, summaries = reading.wording, [s for s in reading.summaries.values() if s.pupils]
    sections: list[list[str]] = []
    for summary in summaries:
        if len(summaries) > 1 or summary.school_class != NO_NAME:
            sections.append([f"== {class_title(summary.school_class, wording)} =="])
        sections += _sections(summary, by)
    advice = [wording("results.retake_flag")] * bool(reading.questions)
    sections += [
        [line for each in reading.lists for line in _how_it_was_read(each, wording)],
        [*reading.lines_to_check, *advice, reading.totals(reading.pupils)],
    ]
    return "\n\n".join("\n".join(section) for section in sections if section)


def _sections(summary: ClassSummary, by: Grouping) -> list[list[str]]:
    wording, table = summary.wording, summary.table
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    bars = [
        f"{wording(f'mistake.{mistake}')}: {'█' * min(len(pupils), _LONGEST_BAR)} {len(pupils)}\n"
        f"  {', '.join(pupils)}\n  {wording(f'reteach.{mistake}')}"
        for mistake, pupils in summary.mistakes
    ]
    skills = [
        f"{lesson.title_in(wording)}, {skill.title_in(wording)}: {', '.join(pupils)}"
        for lesson, skill, pupils in summary.missing_skills
    ]
    tomorrow = [
        f"{group.title}: {', '.join(group.pupils)}\n  {group.advice}"
        for group in groups(summary, by)
    ]
    return [
        ["  ".join(map(str.ljust, row, widths)).rstrip() for row in table],
        skills and [wording("results.skills"), *skills],
        bars and [wording("results.chart"), *bars],
        tomorrow and [wording("groups.title"), *tomorrow],
    ]


def _how_it_was_read(listed: ClassList, wording: Catalogue) -> Iterator[str]:
    if listed.name:
        yield listed.name
    yield from listed.heading_lines(wording)
    if listed.columns.code:
        yield wording(
            "results.columns_taken",
            pupil=listed.title(listed.columns.pupil, wording),
            code=listed.title(listed.columns.code, wording),
        )
