"""What is printed on the cards: the usual ranks, or a lesson's figures."""

from dataclasses import dataclass

from clockwidget.checks import one_of
from clockwidget.course.lesson import PLAYING_CARDS, Course, LessonSpec
from clockwidget.engine.cards import Card
from clockwidget.engine.deal import Deal
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.kinds.card import PlaceCard


@dataclass(frozen=True)
class Faces:
    lesson: LessonSpec | None = None

    @classmethod
    def named(cls, name: object, course: Course) -> "Faces":
        return cls(course.get(one_of("faces", name, course.face_names)))

    @property
    def name(self) -> str:
        return self.lesson.slug if self.lesson else PLAYING_CARDS

    @property
    def key(self) -> str:
        return self.lesson.key if self.lesson else PLAYING_CARDS

    @property
    def are_own(self) -> bool:
        """Whether they are a teacher's own deck."""
        return bool(self.lesson and self.lesson.origin)

    def title_in(self, wording: Catalogue) -> str:
        return self.lesson.title_in(wording) if self.lesson else wording("settings.playing_cards")

    @property
    def key_suffix(self) -> str:
        """A lesson's cards have stars for Kings, and their wording has keys that end in this."""
        return "_star" if self.lesson else ""

    @property
    def blank_dial(self) -> bool:
        game = self.lesson.game() if self.lesson else None
        return bool(game and game.kind.blank_dial)

    def question(self, deal: Deal, turn: int, card: Card) -> PlaceCard | None:
        """What the card that turns up after `turn` others asks. A playing card asks nothing."""
        game = self.lesson.game() if self.lesson else None
        return game.card(deal, turn, card) if game else None
