"""A unit plan on paper: its overview, and each day's groups, link, sheets and exit tickets."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from clockwidget.activities.portraits import portrait
from clockwidget.core.checks import one_of
from clockwidget.course.lesson import Course
from clockwidget.drawing import theme
from clockwidget.drawing.art.icons import icon_shape
from clockwidget.drawing.art.qr import qr_picture
from clockwidget.drawing.painters.pdf import pdf
from clockwidget.drawing.shapes import Group, Label, Path, Picture, Shape, line
from clockwidget.language.catalogue import Catalogue, in_region
from clockwidget.language.prose import sentences
from clockwidget.learner.players import Player
from clockwidget.links.options import LinkOptions
from clockwidget.teacher.printing.cut_outs import card_deck, mat
from clockwidget.teacher.printing.exercises import exercises, exit_ticket
from clockwidget.teacher.printing.paper import PAPERS
from clockwidget.teacher.printing.sheet import Sheet, paragraph
from clockwidget.teacher.printing.units import Day
from clockwidget.teacher.printing.worksheets import cell, worksheet

_SHEETS_A_DAY = 2  # One leaf, on both sides.
_TICKETS_ON_A_PAGE = 3
_ROWS_ON_A_PAGE = 24
_QR_SIDE, _FACE = 130, 44


@dataclass(frozen=True)
class PrintedPlan:
    course: Course
    grade: str
    days: Sequence[Day]
    options: LinkOptions  # Those that every day's link shares.
    link_to: Callable[[LinkOptions], str]
    paper: str = "a4"
    week_starts: int = 0
    large_print: bool = False  # For the worksheets.

    @property
    def wording(self) -> Catalogue:
        return in_region(self.options.lang or "en", self.week_starts)

    def overview(self) -> bytes:
        """The whole unit at a glance, and then each day's page."""
        return self._pdf([*self._tables(), *map(self._day_page, self.days)])

    def paper_for(self, day: Day) -> bytes:
        """A day's page, and all that its children need. Cards come on a lesson's first day."""
        lesson = self.course[day.stretch.slug]
        title, sheet = lesson.title_in(self.wording), self._sheet(day)
        sheets = [
            worksheet(
                each, title, exercises(lesson, each.level, each.seed, self.wording, alone=True)
            )
            for each in (
                replace(sheet, seed=sheet.seed + n, large_print=self.large_print)
                for n in range(_SHEETS_A_DAY)
                if day.paper
            )
        ]
        pages = [self._day_page(day), *(page for blank, _ in sheets for page in blank)]
        pages.append(self._tickets(day, solved=False))
        if day.is_the_first:
            pages += card_deck(sheet, title, lesson) + (
                [mat(sheet, lesson)] if lesson.game() else []
            )
        pages += [page for _, key in sheets for page in key]
        return self._pdf([*pages, self._tickets(day, solved=True)])

    def _pdf(self, pages: list[Picture]) -> bytes:
        return pdf(pages, self._title, self.wording.lang)

    @property
    def _title(self) -> str:
        wording = self.wording.for_teachers
        return wording("plan.title", grade=wording(f"desk.grade_{self.grade}"))

    def _sheet(self, day: Day) -> Sheet:
        """Each day has sheet numbers of its own, so no child gets the same sheet twice."""
        width, height = PAPERS[one_of("paper", self.paper, PAPERS)]
        seed = _SHEETS_A_DAY * (day.number - 1) + 1
        return Sheet(width, height, self.wording, seed, day.stretch.level, names_level=True)

    def _teachers_sheet(self, day: Day) -> Sheet:
        return replace(self._sheet(day), wording=self.wording.for_teachers)

    def _tables(self) -> Iterator[Picture]:
        sheet = self._teachers_sheet(self.days[0])
        wording = sheet.wording
        turns = Counter(child for day in self.days for child in day.tablets)
        first = self.days[0]
        counts = [turns[child] for child in (*first.tablets, *first.cards, *first.paper)]
        about = sentences(
            wording("plan.routine"), wording("plan.turns", turns=_span(min(counts), max(counts)))
        )
        head = [
            wording("print.day"),
            *(wording(f"plan.{name}") for name in ("lesson", "tablets", "cards", "paper")),
        ]
        for start in range(0, len(self.days), _ROWS_ON_A_PAGE):
            intro = paragraph(about, sheet.left, sheet.top, 11, sheet.room[0])
            rows = [head, *map(self._row, self.days[start : start + _ROWS_ON_A_PAGE])]
            top = sheet.top + 14 * len(intro) + 14
            table = (_table_row(row, sheet, top + 23 * n, bold=not n) for n, row in enumerate(rows))
            yield sheet.page(self._title, "", *intro, *table, numbered=False)

    def _row(self, day: Day) -> list[str]:
        groups = map(_in_runs, (day.tablets, day.cards, day.paper))
        return [
            str(day.number),
            self.course[day.stretch.slug].title_in(self.wording.for_teachers),
            *groups,
        ]

    def _day_page(self, day: Day) -> Picture:
        sheet, lesson = self._teachers_sheet(day), self.course[day.stretch.slug]
        wording = sheet.wording
        link = self.link_to(replace(self.options, lesson=lesson.slug, level=day.stretch.level))
        code, left, width = qr_picture(link), sheet.left, sheet.room[0]
        together = f"{wording('plan.together')} {wording(f'plan.projector.{lesson.slug}')}"
        shapes = [
            *paragraph(together, left, sheet.top + 4, 12, width - _QR_SIDE - 16),
            *paragraph(link, left, sheet.top + 84, 7, width - _QR_SIDE - 16),
            code.at(-left - _QR_SIDE / 2, sheet.top + _QR_SIDE / 2 - 8, _QR_SIDE / code.width),
        ]
        cards = "plan.at_cards" if lesson.game() else "plan.at_loose_cards"
        y, across = sheet.top + _QR_SIDE + 14, int(width // (_FACE + 8))
        for icon, key, children in (
            ("tablet", "plan.at_tablets", day.tablets),
            ("cards", cards, day.cards),
            ("print", "plan.at_paper", day.paper),
        ):
            if not children:
                continue
            shapes.append(icon_shape(icon, left + 13, y + 4, size=26, colour=theme.INK))
            task = paragraph(wording(key), left + 34, y, 12, width - 34)
            shapes += task
            y += 14 * (len(task) - 1)
            for place, child in enumerate(children):
                at = (
                    left + (place % across + 0.5) * (_FACE + 8),
                    y + 48 + place // across * (_FACE + 20),
                )
                shapes += _child(child, *at)
            y += 46 + math.ceil(len(children) / across) * (_FACE + 20)
        spare = wording("plan.spare") if day.spare_tablets else ""
        shapes += paragraph(sentences(spare, wording("plan.at_the_end")), left, y, 12, width)
        aside = f"{wording('print.day')} {day.number} · {wording(f'level.{day.stretch.level}')}"
        return sheet.page(lesson.title_in(wording), aside, *shapes, numbered=False)

    def _tickets(self, day: Day, *, solved: bool) -> Picture:
        """Strips to cut apart, each with one question for each skill. The key names the skills."""
        wording, sheet, lesson = self.wording, self._sheet(day), self.course[day.stretch.slug]
        tasks = exit_ticket(lesson, day.stretch.level, day.number, wording)
        width, pitch = sheet.room[0] / len(tasks), sheet.room[1] / _TICKETS_ON_A_PAGE
        shapes: list[Shape] = []
        for strip in range(1 if solved else _TICKETS_ON_A_PAGE):
            top = sheet.top + strip * pitch
            if not solved:
                shapes += paragraph(
                    wording("print.name"), sheet.left + 4, top + 14, 11, sheet.room[0]
                )
                shapes.append(
                    Path(
                        line((sheet.left, top + pitch - 4), (-sheet.left, top + pitch - 4)),
                        stroke=theme.SOFT_INK,
                        stroke_width=0.5,
                    )
                )
            for place, (task, skill) in enumerate(zip(tasks, lesson.skills, strict=True)):
                x = sheet.left + (place + 0.5) * width
                shapes.append(
                    Group(
                        cell(place + 1, task, width, pitch - 32, solved=solved),
                        x,
                        top + pitch / 2 + 8,
                    )
                )
                if solved:
                    shapes.append(
                        Label(
                            skill.title_in(wording),
                            x,
                            top + 14,
                            size=11,
                            fill=theme.INK,
                            fit=width - 10,
                        )
                    )
        title = f"{wording('print.ticket')} · {wording('print.day')} {day.number}"
        return sheet.page(
            title, wording("print.key" if solved else "print.cut"), *shapes, numbered=False
        )


def _child(number: int, x: float, y: float) -> tuple[Shape, Shape]:
    face = portrait(Player(number))
    return face.at(x, y, _FACE / face.width), Label(
        str(number), x, y + _FACE / 2 + 8, size=11, fill=theme.INK
    )


def _table_row(cells: list[str], sheet: Sheet, y: float, *, bold: bool) -> Shape:
    lefts = [sheet.left + sheet.room[0] * share for share in (0, 0.07, 0.33, 0.5, 0.75, 1)]
    labels = (
        Label(text, left, y, size=10, fill=theme.INK, fit=right - left - 6, align="left", bold=bold)
        for text, (left, right) in zip(cells, pairwise(lefts), strict=True)
    )
    return Group((*labels, Path(line((lefts[0], y + 11), (lefts[-1], y + 11)), stroke=theme.EDGE)))


def _in_runs(numbers: Sequence[int]) -> str:
    """Such as `1–6, 9`."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0]))
    return ", ".join(_span(run[0], run[-1]) for run in runs)


def _span(least: int, most: int) -> str:
    return f"{least}–{most}" if most > least else str(least)
