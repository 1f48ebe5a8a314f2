"""An author's own words or picture, fitted to a card."""

import textwrap

from clockwidget.drawing import theme
from clockwidget.drawing.art.cards import FIT, FIT_DOWN, photo_shapes
from clockwidget.drawing.shapes import Label, Shape
from clockwidget.questions.figures.own_faces.model import OwnImage, OwnWords
from clockwidget.questions.views.figure_view import FigureView

_LETTER_WIDTH, _LINE_HEIGHT = 0.56, 1.15  # Of the font size.
_SIZES = (200, 160, 130, 110, 96, 80, 68, 58, 50, 44, 38)


class OwnWordsView(FigureView[OwnWords]):
    models = (OwnWords,)

    def shapes(self) -> tuple[Shape, ...]:
        return _fitted_words(self.figure.written(self.wording))


class OwnImageView(FigureView[OwnImage]):
    models = (OwnImage,)

    def shapes(self) -> tuple[Shape, ...]:
        return photo_shapes(self.figure.picture)


def _fitted_words(text: str) -> tuple[Shape, ...]:
    """The text as large as fits. A short sum stays on one line, and no word is broken."""
    for size in _SIZES:
        letters = int(FIT / (size * _LETTER_WIDTH))
        lines = textwrap.wrap(text, max(letters, 8), break_long_words=False, break_on_hyphens=False)
        if max(map(len, lines)) <= letters and len(lines) * size * _LINE_HEIGHT <= FIT_DOWN:
            break
    top = -(len(lines) - 1) / 2 * size * _LINE_HEIGHT
    return tuple(
        Label(line, 0, round(top + row * size * _LINE_HEIGHT), size=size, fill=theme.INK, fit=FIT)
        for row, line in enumerate(lines)
    )
