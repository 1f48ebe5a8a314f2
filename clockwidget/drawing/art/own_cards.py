"""A teacher's own words and pictures, fitted to a card."""

import textwrap

from clockwidget.core.pictures import OwnPicture
from clockwidget.drawing import theme
from clockwidget.drawing.art.cards import FIT, HEIGHT
from clockwidget.drawing.shapes import Label, Photo, Shape

_ROOM = HEIGHT - 56
_LETTER_WIDTH, _LINE_HEIGHT = 0.56, 1.15  # Of the font size.
_SIZES = (200, 160, 130, 110, 96, 80, 68, 58, 50, 44, 38)


def photo_shapes(picture: OwnPicture) -> tuple[Shape, ...]:
    scale = min(FIT / picture.width, _ROOM / picture.height)
    return (Photo(round(picture.width * scale, 1), round(picture.height * scale, 1), picture.jpeg),)


def fitted_words(text: str) -> tuple[Shape, ...]:
    """As large as they can be. A short sum stays on one line, and a word is never broken."""
    for size in _SIZES:
        letters = int(FIT / (size * _LETTER_WIDTH))
        lines = textwrap.wrap(text, max(letters, 8), break_long_words=False, break_on_hyphens=False)
        if max(map(len, lines)) <= letters and len(lines) * size * _LINE_HEIGHT <= _ROOM:
            break
    top = -(len(lines) - 1) / 2 * size * _LINE_HEIGHT
    return tuple(
        Label(line, 0, round(top + row * size * _LINE_HEIGHT), size=size, fill=theme.INK, fit=FIT)
        for row, line in enumerate(lines)
    )
