"""Figures that an author made: any words or picture, standing for a number."""

from dataclasses import dataclass
from typing import Self

from clockwidget.core.errors import UserError
from clockwidget.core.pictures import OwnPicture
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import AuthorsText
from clockwidget.questions.figures.figure import NumberFigure
from clockwidget.questions.figures.spec import FigureSpec, Show, Sort
from clockwidget.questions.file_table import FileTable

MAX_LETTERS = 60  # Any more would be too small to read on a card.


@dataclass(frozen=True)
class OwnWords(NumberFigure):
    text: AuthorsText

    def spoken(self, wording: Catalogue) -> str:
        return self.text.in_language(wording)

    def written(self, wording: Catalogue) -> str:
        return self.spoken(wording)


@dataclass(frozen=True)
class OwnImage(NumberFigure):
    picture: OwnPicture

    def described(self, wording: Catalogue) -> str:
        return self.picture.name


@dataclass(frozen=True)
class TextSpec(FigureSpec):
    """An author's own words or sum, whose answer is the question's one `number`."""

    text: AuthorsText

    @classmethod
    def read(cls, name: str, table: FileTable) -> Self:
        text = table.authors_text("text", MAX_LETTERS)
        if text is None or len(table.numbers("number", 1, 12)) != 1:
            raise UserError("file.own_text", key=table.name("text"))
        return cls(name, text)

    def arguments(self, number: int, random: SeededRandom) -> tuple[int, AuthorsText]:
        return number, self.text


# An `OwnImage` has no name here, since only a lesson's `deck` can have one.
SHOWS = (Show("text", OwnWords, TextSpec, Sort.CARD_FACE | Sort.ONE_PILE | Sort.NUMBER_TO_TYPE),)
