"""Figures that an author made: any words or picture, standing for a number."""

from dataclasses import dataclass

from clockwidget.core.pictures import OwnPicture
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import AuthorsText
from clockwidget.questions.figures.figure import Figure

MAX_LETTERS = 60  # Any more would be too small to read on a card.


@dataclass(frozen=True)
class OwnFace(Figure):
    value: int

    @property
    def number(self) -> int:
        return self.value

    def number_solution(self, wording: Catalogue) -> str:
        return wording("solved.number", word=wording.number(self.value))


@dataclass(frozen=True)
class OwnWords(OwnFace):
    text: AuthorsText

    def spoken(self, wording: Catalogue) -> str:
        return self.text.in_language(wording.lang)

    def written(self, wording: Catalogue) -> str:
        return self.spoken(wording)


@dataclass(frozen=True)
class OwnImage(OwnFace):
    picture: OwnPicture

    def described(self, wording: Catalogue) -> str:
        return self.picture.name
