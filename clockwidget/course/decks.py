"""A deck of an author's own: words, sums or pictures, each with its pile."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from clockwidget.core.checks import quoted, short_text
from clockwidget.core.errors import UserError
from clockwidget.core.pictures import OwnPicture, names_a_picture
from clockwidget.course.items import Item, QuestionSpec
from clockwidget.course.sections import GameSection
from clockwidget.engine.cards import KING, SUITS, Card
from clockwidget.engine.deal import Deal
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.prose import AuthorsText
from clockwidget.questions.figures.figure import Figure
from clockwidget.questions.figures.numbers.model import Crown, Numeral
from clockwidget.questions.figures.own_faces.model import MAX_LETTERS, OwnImage, OwnWords
from clockwidget.questions.file_table import FileTable
from clockwidget.questions.kinds.card.model import PlaceCard

PictureReader = Callable[[str], OwnPicture]


@dataclass(frozen=True, kw_only=True)
class OwnDeck(GameSection):
    """A game with a teacher's faces. It has as many suits as its fullest pile has faces.

    A pile with fewer faces repeats them.
    """

    faces: Mapping[int, tuple[Figure, ...]]

    @classmethod
    def read(cls, table: FileTable, read_picture: PictureReader) -> "OwnDeck":
        faces: dict[int, tuple[Figure, ...]] = {}
        for face in table.all_keys():
            pile = table.number(face, 1, KING - 1, default=0)
            faces[pile] = (*faces.get(pile, ()), _figure(face, pile, table, read_picture))
            if len(faces[pile]) > len(SUITS):
                raise UserError("deck.full_pile", key=table.name(face), pile=pile, limit=len(SUITS))
        if not faces:
            raise UserError("file.missing_tables", key=table.path)
        return cls((), max(map(len, faces.values())), faces=faces)

    def spec_for(self, deal: Deal, turn: int, card: Card) -> QuestionSpec:
        face = self.card(deal, turn, card)
        show = {OwnWords: "text", OwnImage: "picture"}.get(type(face.figure), "numeral")
        return QuestionSpec(lambda number, random: face, face.kind, show)

    def card(self, deal: Deal, turn: int, card: Card) -> PlaceCard:
        """This card's face. A pile with no face of its own has its numeral."""
        faces = self.faces.get(card.rank) or (Crown() if card.rank == KING else Numeral(card.rank),)
        suits = sorted({each.suit for each in deal.cards})
        return PlaceCard(faces[suits.index(card.suit) % len(faces)])

    def items(self, seed: int, random: SeededRandom) -> list[Item]:
        """The game's cards. Every one of the teacher's faces is scored, and nothing else is."""
        own = {face for faces in self.faces.values() for face in faces}
        items = super().items(seed, random)
        return [replace(item, counts=item.question.figures[0] in own) for item in items]


def _figure(face: str, pile: int, table: FileTable, read_picture: PictureReader) -> Figure:
    if names_a_picture(face):
        return OwnImage(pile, table.at_key(face, read_picture, face.strip()))
    if not short_text(table.name(face), face, MAX_LETTERS).strip():
        raise UserError("deck.blank_face", value=quoted(face))
    return OwnWords(pile, AuthorsText.of(face))
