"""Exercises laid out on pages, and then again with their answers."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace

from clockwidget.core.codes import ALPHABET
from clockwidget.drawing import theme
from clockwidget.drawing.direction import runs_right_to_left
from clockwidget.drawing.shapes import Align, Box, Group, Label, Path, Picture, Shape, line
from clockwidget.questions.views.view import Exercise
from clockwidget.teacher.printing.sheet import LARGE_PRINT, Sheet, paragraph

_TEXT_SIZE = 10.5
_PICTURE_HEIGHT = 590  # Of the tallest exercise, in a card's units.


def worksheet(
    sheet: Sheet, title: str, tasks: Sequence[Exercise]
) -> tuple[list[Picture], list[Picture]]:
    """The child's pages, and the key's."""
    columns = 2 if any(task.large for task in tasks) else 3
    rows = 4 if columns == 3 and len(tasks) > 9 else 3
    text_size: float = _TEXT_SIZE
    if sheet.large_print:
        columns, rows, text_size = 1, _large_print_rows(sheet, tasks), LARGE_PRINT
    width, height, per_page = sheet.room[0] / columns, sheet.room[1] / rows, columns * rows
    way = -1 if sheet.wording.is_right_to_left else 1
    edition = sheet.wording("print.edition", mark=edition_mark(tasks))
    stamp = Label(
        edition, -sheet.left, sheet.top - 12, size=max(11, text_size), fill=theme.INK, align="right"
    )

    def pages(*, solved: bool) -> list[Picture]:
        cells = [
            Group(
                cell(place + 1, task, width, height, solved=solved, text_size=text_size),
                way * (sheet.left + (place % columns + 0.5) * width),
                sheet.top + (place // columns % rows + 0.5) * height,
            )
            for place, task in enumerate(tasks)
        ]
        aside = sheet.wording("print.key" if solved else "print.name")
        return [
            sheet.page(title, aside, stamp, *cells[n : n + per_page])
            for n in range(0, len(cells), per_page)
        ]

    return pages(solved=False), pages(solved=True)


def edition_mark(tasks: Sequence[Exercise]) -> str:
    """Four characters that a worksheet shares with its own key, and almost surely with no other.

    They come from all that the exercises show and their answers, and not from the page's layout.
    """
    digest = hashlib.sha256(repr(list(tasks)).encode()).digest()
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in digest[:4])


def cell(
    number: int,
    task: Exercise,
    width: float,
    height: float,
    *,
    solved: bool,
    text_size: float = _TEXT_SIZE,
) -> tuple[Shape, ...]:
    grown = text_size / _TEXT_SIZE
    left, top = 12 - width / 2, 18 * grown - height / 2
    indent = (7 + 7 * len(str(number))) * grown
    room, from_the_right = width - 26 - indent, runs_right_to_left(task.instruction)
    instruction = paragraph(
        task.instruction, left + indent * (not from_the_right), top, text_size, room
    )
    align: Align = "right" if from_the_right else "left"
    # The picture has what is left between the instruction and the line for the answer.
    above = top + 1.2 * text_size * len(instruction) - 4
    below = height / 2 - (38 * grown if task.answer else 10)
    scale = min((below - above) / _PICTURE_HEIGHT, (width - 16) / (780 if task.large else 500))
    picture = Group(task.solved if solved else task.picture, 0, (above + below) / 2, scale=scale)
    shapes: list[Shape] = [
        Box(0, 0, width - 8, height - 8, radius=8, stroke=theme.SOFT_INK, stroke_width=0.8),
        Label(
            str(number),
            -left if from_the_right else left,
            top,
            size=12 * grown,
            fill=theme.INK,
            align=align,
        ),
        *instruction,
        _no_smaller_than(text_size, picture) if grown > 1 else picture,
    ]
    if task.answer:
        base = height / 2 - 14
        shapes.append(Path(line((-50 * grown, base), (50 * grown, base)), stroke=theme.INK))
        answer = Label(
            task.answer, 0, base - 11 * grown, size=17 * grown, fill=theme.HOUR, fit=130 * grown
        )
        shapes += [answer] * solved
    return tuple(shapes)


def _large_print_rows(sheet: Sheet, tasks: Sequence[Exercise]) -> int:
    """Two questions to a page if their pictures' words are then about large enough, else one."""
    scale = (sheet.room[1] / 2 - 120) / _PICTURE_HEIGHT
    pictures = [Group(task.picture, scale=scale) for task in tasks]
    return 1 + all(_no_smaller_than(0.9 * LARGE_PRINT, each) == each for each in pictures)


def _no_smaller_than(size: float, shape: Shape) -> Shape:
    """The shape, with any smaller text made this size."""
    if isinstance(shape, Group):
        inner = (_no_smaller_than(size / abs(shape.scale), each) for each in shape.shapes)
        return replace(shape, shapes=tuple(inner))
    return replace(shape, size=max(shape.size, size)) if isinstance(shape, Label) else shape
