"""Worksheets, answer keys, cut-out decks and the clock mat, as pages of a PDF."""

from dataclasses import dataclass

from clockwidget.checks import one_of, whole_number
from clockwidget.engine.cards import deck
from clockwidget.engine.deal import Deal
from clockwidget.engine.dice import MAX_SEED
from clockwidget.language.catalogue import Catalogue, catalogue, language
from clockwidget.lessons import figures
from clockwidget.lessons.course import COURSE, Unit
from clockwidget.lessons.plan import card_figure
from clockwidget.paint.pdf import pdf, wrapped
from clockwidget.scene import cards, theme
from clockwidget.scene.dial import MINUTE_RING, Face, small_clock
from clockwidget.scene.figures import figure_shapes
from clockwidget.scene.icons import icon_shape
from clockwidget.scene.marks import gold_star
from clockwidget.scene.shapes import Box, Group, Label, Path, Picture, Shape, line
from clockwidget.teacher.exercises import Exercise, exercises

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
PARTS = ("all", "worksheet", "deck", "mat")
SUBJECTS = (*COURSE, "play", "mat")

_MARGIN = 36
_HEAD = 50
_DECK_GRID = 4


@dataclass(frozen=True)
class _Sheet:
    width: float
    height: float
    say: Catalogue
    seed: int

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
        foot = self.say("print.foot", seed=self.seed)
        heading = (
            Label(title, self.left, y, 22, theme.INK, 280, "left"),
            Label(aside, -self.left, y + 3, 12, theme.INK, 230, "right", bold=False),
            Label(foot, 0, self.height / 2 - _MARGIN + 10, 8, theme.SOFT_INK, bold=False),
        )
        return Picture(self.width, self.height, heading + shapes)


def printable(
    subject: str, part: str = "all", seed: int = 1, lang: str = "en", paper: str = "a4"
) -> bytes:
    """A PDF for a lesson, for `play` with ordinary cards, or of the `mat` alone."""
    subject, part = one_of("lesson", subject, SUBJECTS), one_of("part", part, PARTS)
    say = catalogue(language(lang))
    sheet = _Sheet(
        *PAPERS[one_of("paper", paper, PAPERS)], say, whole_number("seed", seed, 0, MAX_SEED)
    )
    unit = COURSE.get(subject)
    title = say(f"lesson.{subject}.title") if unit else say("game.title")
    pages = []
    if unit and part in ("all", "worksheet"):
        pages += _worksheet(sheet, title, exercises(unit, seed, say))
    if subject != "mat" and part in ("all", "deck"):
        pages += _deck(sheet, title, unit)
    if part in ("all", "mat"):
        pages.append(_mat(sheet, unit))
    if not pages:
        raise ValueError(f"{subject!r} has no {part}. Choose a lesson, such as 'half-past'")
    return pdf(pages, title, say.lang)


def _worksheet(sheet: _Sheet, title: str, tasks: list[Exercise]) -> list[Picture]:
    width, height = (length / 3 for length in sheet.room)
    return [
        sheet.page(
            title,
            sheet.say("print.key" if solved else "print.name"),
            *(
                Group(
                    _cell(place + 1, task, width, height, solved=solved),
                    sheet.left + (place % 3 + 0.5) * width,
                    sheet.top + (place // 3 + 0.5) * height,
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
    shapes: list[Shape] = [
        Box(0, 0, width - 8, height - 8, 8, None, theme.SOFT_INK, 0.8),
        Label(str(number), left, top, 12, theme.INK, align="left"),
        *_paragraph(task.instruction, left + 14, top, 10.5, width - 40),
        Group(task.solved if solved else task.picture, 0, -4 if task.answer else 10, height / 740),
    ]
    if task.answer:
        base = height / 2 - 14
        shapes.append(Path(line((-50, base), (50, base)), stroke=theme.INK))
        shapes += [Label(task.answer, 0, base - 11, 17, theme.HOUR, 130)] if solved else []
    return tuple(shapes)


def _deck(sheet: _Sheet, title: str, unit: Unit | None) -> list[Picture]:
    if unit:
        # Two suits, so that the game at the table has all of the lesson's kinds of card.
        deal = Deal.numbered(sheet.seed, 2)
        shown = (card_figure(unit, deal, turn, card.rank) for turn, card in enumerate(deal.cards))
        faces = [(*figure_shapes(figure, sheet.say), *_this_way_up(figure)) for figure in shown]
    else:
        faces = [cards.face_shapes(card) for card in deck(4)]
    scale = min(sheet.room[0] / cards.WIDTH, sheet.room[1] / cards.HEIGHT) / _DECK_GRID
    outline = Box(0, 0, cards.WIDTH, cards.HEIGHT, 0, None, theme.SOFT_INK, 2)
    cut = [
        Group(
            (*face, outline),
            (place % _DECK_GRID - (_DECK_GRID - 1) / 2) * cards.WIDTH * scale,
            sheet.top + (place // _DECK_GRID % _DECK_GRID + 0.5) * cards.HEIGHT * scale,
            scale,
        )
        for place, face in enumerate(faces)
    ]
    per_page = _DECK_GRID**2
    return [
        sheet.page(title, sheet.say("print.cut"), *cut[i : i + per_page])
        for i in range(0, len(cut), per_page)
    ]


def _this_way_up(figure: figures.Figure) -> list[Shape]:
    """A loose 6 is a 9, and IX is XI, unless a line shows the bottom."""
    loose = isinstance(figure, figures.Numeral | figures.Heard | figures.Roman)
    return [Path(line((-70, 150), (70, 150)), stroke=theme.INK, width=10)] if loose else []


def _mat(sheet: _Sheet, unit: Unit | None) -> Picture:
    say, width = sheet.say, sheet.room[0]
    face = Face(ring=MINUTE_RING if unit and isinstance(unit.emblem, figures.MinuteMark) else ())
    middle = sheet.top + width / 2 - 10
    emblem = gold_star(34).at(0, 0) if unit else icon_shape("crown", 0, 0, 70, theme.INK, 1.5)
    shapes: list[Shape] = [
        Group((small_clock(face),), 0, middle, width / 218),
        Group((Box(0, 0, 128, 176, 10, None, theme.SOFT_INK, 1.5), emblem), 0, middle),
    ]
    y = middle + width / 2 + 16
    for number, rule in enumerate(say.listed("print.rules_lesson" if unit else "print.rules"), 1):
        text = _paragraph(rule, sheet.left + 18, y, 12.5, width - 18)
        shapes += [Label(f"{number}.", sheet.left, y, 12.5, theme.INK, align="left"), *text]
        y += 15 * len(text) + 3
    return sheet.page(say("game.title"), "", *shapes)


def _paragraph(text: str, x: float, y: float, size: float, width: float) -> list[Shape]:
    return [
        Label(row, x, y + place * size * 1.2, size, theme.INK, align="left", bold=False)
        for place, row in enumerate(wrapped(text, size, width))
    ]
