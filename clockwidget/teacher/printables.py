"""Worksheets, answer keys, cut-out decks and the clock mat, as pages of a PDF."""

from dataclasses import dataclass

from clockwidget.art import cards, theme
from clockwidget.art.dial import Face, small_clock
from clockwidget.art.figures import figure_shapes
from clockwidget.art.icons import icon_shape
from clockwidget.art.marks import gold_star
from clockwidget.art.shapes import Box, Group, Label, Path, Picture, Shape, line
from clockwidget.checks import one_of, quoted, whole_number
from clockwidget.course.lesson import Course, LessonSpec, Level
from clockwidget.engine.cards import deck
from clockwidget.engine.seeded_random import MAX_SEED
from clockwidget.errors import UserError
from clockwidget.language.catalogue import Catalogue, catalogue, language
from clockwidget.paint.pdf import pdf, wrapped
from clockwidget.question_views.view import Exercise
from clockwidget.questions.figure import Figure
from clockwidget.questions.numbers import MinuteMark, NumberWord, Numeral, Roman
from clockwidget.teacher.exercises import card_faces, exercises
from clockwidget.teacher.paper import PAPERS, PARTS

_MARGIN = 36
_HEAD = 50
_ROWS = 3
_DECK_GRID = 4


@dataclass(frozen=True)
class _Sheet:
    width: float
    height: float
    wording: Catalogue
    seed: int
    level: Level | None

    @property
    def left(self) -> float:
        return _MARGIN - self.width / 2

    @property
    def top(self) -> float:
        """Of the space under the heading."""
        return _MARGIN + _HEAD - self.height / 2

    @property
    def room(self) -> tuple[float, float]:
        return self.width - 2 * _MARGIN, self.height - 2 * _MARGIN - _HEAD

    def page(self, title: str, aside: str, *shapes: Shape) -> Picture:
        y = self.top - _HEAD + 14
        foot = self.wording("print.foot", seed=self.seed)
        if self.level:
            foot += f" ({self.wording(f'level.{self.level}')})"
        heading = (
            Label(title, self.left, y, size=22, fill=theme.INK, fit=280, align="left"),
            Label(
                aside,
                -self.left,
                y + 3,
                size=12,
                fill=theme.INK,
                fit=230,
                align="right",
                bold=False,
            ),
            Label(foot, 0, self.height / 2 - _MARGIN + 10, size=8, fill=theme.SOFT_INK, bold=False),
        )
        return Picture(self.width, self.height, heading + shapes)


def printable(
    course: Course,
    subject: str,
    *,
    part: str = "all",
    seed: int = 1,
    lang: str = "en",
    paper: str = "a4",
    level: Level | None = None,
) -> bytes:
    """A PDF for a lesson, for `play` with ordinary cards, or of the `mat` alone."""
    subject, part = one_of("lesson", subject, (*course, "play", "mat")), one_of("part", part, PARTS)
    wording, lesson = catalogue(language(lang)), course.get(subject)
    width, height = PAPERS[one_of("paper", paper, PAPERS)]
    sheet = _Sheet(width, height, wording, whole_number("seed", seed, 0, MAX_SEED), level)
    title = lesson.title_in(wording) if lesson else wording("game.title")
    pages = []
    if lesson and part in ("all", "worksheet"):
        pages += _worksheet(sheet, title, exercises(lesson, level, seed, wording))
    if subject != "mat" and part in ("all", "deck"):
        pages += _deck(sheet, title, lesson)
    if part == "mat" or (part == "all" and (lesson is None or lesson.game())):
        pages.append(_mat(sheet, lesson))
    if not pages:
        raise UserError("print.nothing", subject=quoted(subject), part=part)
    return pdf(pages, title, wording.lang)


def _worksheet(sheet: _Sheet, title: str, tasks: list[Exercise]) -> list[Picture]:
    columns = len(tasks) // _ROWS
    width, height = sheet.room[0] / columns, sheet.room[1] / _ROWS
    return [
        sheet.page(
            title,
            sheet.wording("print.key" if solved else "print.name"),
            *(
                Group(
                    _cell(place + 1, task, width, height, solved=solved),
                    sheet.left + (place % columns + 0.5) * width,
                    sheet.top + (place // columns + 0.5) * height,
                )
                for place, task in enumerate(tasks)
            ),
        )
        for solved in (False, True)
    ]


def _cell(
    number: int, task: Exercise, width: float, height: float, *, solved: bool
) -> tuple[Shape, ...]:
    left, top = 12 - width / 2, 18 - height / 2
    instruction = _paragraph(task.instruction, left + 14, top, 10.5, width - 40)
    taken = 13 * max(0, len(instruction) - 2)  # From the picture, by a long instruction.
    shapes: list[Shape] = [
        Box(0, 0, width - 8, height - 8, radius=8, stroke=theme.SOFT_INK, stroke_width=0.8),
        Label(str(number), left, top, size=12, fill=theme.INK, align="left"),
        *instruction,
        Group(
            task.solved if solved else task.picture,
            0,
            (-4 if task.answer else 10) + taken / 2,
            scale=(height - 1.5 * taken) / 740,
        ),
    ]
    if task.answer:
        base = height / 2 - 14
        shapes.append(Path(line((-50, base), (50, base)), stroke=theme.INK))
        shapes += (
            [Label(task.answer, 0, base - 11, size=17, fill=theme.HOUR, fit=130)] if solved else []
        )
    return tuple(shapes)


def _deck(sheet: _Sheet, title: str, lesson: LessonSpec | None) -> list[Picture]:
    if lesson:
        figures = card_faces(lesson, sheet.level, sheet.seed)
        faces = [
            (*figure_shapes(figure, sheet.wording), *_this_way_up(figure)) for figure in figures
        ]
    else:
        faces = [cards.face_shapes(card) for card in deck(4)]
    scale = min(sheet.room[0] / cards.WIDTH, sheet.room[1] / cards.HEIGHT) / _DECK_GRID
    outline = Box(0, 0, cards.WIDTH, cards.HEIGHT, radius=0, stroke=theme.SOFT_INK, stroke_width=2)
    cut = [
        Group(
            (*face, outline),
            (place % _DECK_GRID - (_DECK_GRID - 1) / 2) * cards.WIDTH * scale,
            sheet.top + (place // _DECK_GRID % _DECK_GRID + 0.5) * cards.HEIGHT * scale,
            scale=scale,
        )
        for place, face in enumerate(faces)
    ]
    per_page = _DECK_GRID**2
    return [
        sheet.page(title, sheet.wording("print.cut"), *cut[i : i + per_page])
        for i in range(0, len(cut), per_page)
    ]


def _this_way_up(figure: Figure) -> list[Shape]:
    """A loose 6 is a 9, and IX is XI, unless a line shows the bottom."""
    loose = isinstance(figure, Numeral | Roman) and not isinstance(figure, NumberWord)
    return [Path(line((-70, 150), (70, 150)), stroke=theme.INK, stroke_width=10)] if loose else []


def _mat(sheet: _Sheet, lesson: LessonSpec | None) -> Picture:
    wording, width = sheet.wording, sheet.room[0]
    game = lesson.game() if lesson else None
    blank = game is not None and game.kind.blank_dial
    rules = wording.listed("print.rules_lesson" if lesson else "print.rules")
    if blank:
        rules[0] = wording("print.deal_by_dots")
    face = Face(
        "none" if blank else "arabic",
        minute_ring=lesson is not None and isinstance(lesson.emblem, MinuteMark),
    )
    middle = sheet.top + width / 2 - 10
    emblem = (
        gold_star(34).at(0, 0)
        if lesson
        else icon_shape("crown", 0, 0, size=70, colour=theme.INK, stroke_width=1.5)
    )
    shapes: list[Shape] = [
        Group((small_clock(face),), 0, middle, scale=width / 218),
        Group(
            (Box(0, 0, 128, 176, radius=10, stroke=theme.SOFT_INK, stroke_width=1.5), emblem),
            0,
            middle,
        ),
    ]
    y = middle + width / 2 + 16
    for number, rule in enumerate(rules, 1):
        text = _paragraph(rule, sheet.left + 18, y, 12.5, width - 18)
        shapes += [
            Label(f"{number}.", sheet.left, y, size=12.5, fill=theme.INK, align="left"),
            *text,
        ]
        y += 15 * len(text) + 3
    return sheet.page(wording("game.title"), "", *shapes)


def _paragraph(text: str, x: float, y: float, size: float, width: float) -> list[Shape]:
    return [
        Label(row, x, y + place * size * 1.2, size=size, fill=theme.INK, align="left", bold=False)
        for place, row in enumerate(wrapped(text, size, width))
    ]
