"""What is printed on the cards: the usual ranks, or a lesson's figures."""

from dataclasses import dataclass

from clockwidget.checks import one_of
from clockwidget.course.lesson import Course, LessonSpec
from clockwidget.engine.deal import Deal
from clockwidget.questions.kinds.card import PlaceCard

PLAYING_CARDS = "cards"


@dataclass(frozen=True)
class Faces:
    lesson: LessonSpec | None = None

    @staticmethod
    def names(course: Course) -> list[str]:
        return [PLAYING_CARDS, *(slug for slug, lesson in course.items() if lesson.game())]

    @classmethod
    def named(cls, name: object, course: Course) -> "Faces":
        return cls(course.get(one_of("faces", name, cls.names(course))))

    @property
    def name(self) -> str:
        return self.lesson.slug if self.lesson else PLAYING_CARDS

    @property
    def key_suffix(self) -> str:
        """A lesson's cards have stars for Kings, and their wording has keys that end in this."""
        return "_star" if self.lesson else ""

    @property
    def blank_dial(self) -> bool:
        game = self.lesson.game() if self.lesson else None
        return bool(game and game.kind.blank_dial)

    def question(self, deal: Deal, turn: int, pile: int) -> PlaceCard | None:
        """What the card that turns up after `turn` others asks. A playing card asks nothing."""
        game = self.lesson.game() if self.lesson else None
        return game.card(deal, turn, pile) if game else None
