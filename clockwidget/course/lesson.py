"""A lesson as its file describes it, and a course of them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from itertools import pairwise

from clockwidget.core.checks import one_of
from clockwidget.core.pictures import OwnPicture
from clockwidget.course.origin import Origin, OwnKind
from clockwidget.course.sections import (
    GameSection,
    Item,
    Part,
    QuestionSection,
    QuestionSpec,
    Section,
)
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import AuthorsText
from clockwidget.questions.figures.figure import Figure
from clockwidget.questions.figures.numbers.model import Star
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.supports import Support

PLAYING_CARDS = "cards"


class Level(StrEnum):
    """How hard a lesson is. Result codes store a level by its place here."""

    SUPPORT = "support"
    CORE = "core"
    CHALLENGE = "challenge"


class Strand(StrEnum):
    """The paths of the menu, in teaching order."""

    NUMBERS = "numbers"
    CLOCK = "clock"
    TIME_PASSING = "time-passing"


def level_named(name: object) -> Level:
    return Level(one_of("level", name, map(str, Level)))


@dataclass(frozen=True, eq=False, kw_only=True)
class LessonSpec:
    """A lesson as its file describes it, at every level."""

    slug: str
    title: AuthorsText
    sections: Mapping[Level, tuple[Section, ...]]
    origin: Origin | None = None  # Only a teacher's own quiz, test or lesson has an origin.
    number: int = 0  # Codes store a course lesson's number, so it is never changed or reused.
    strand: Strand = Strand.CLOCK
    position: int = 0  # Within its strand. A lower one comes first.
    grade: str = ""
    common_core: str = ""
    england: str = ""
    can: AuthorsText | None = None  # What a child who has its stars can do, for their family.
    emblem: Figure = Star()  # Its picture in the menu.
    back: OwnPicture | None = None
    # A course lesson's code stores these by position, so a new one goes last.
    mistakes: tuple[Mistake, ...] = tuple(Mistake)
    supports: Mapping[Level, tuple[Support, ...]] = field(default_factory=dict)

    @property
    def key(self) -> str:
        """The lesson's name in stored records. A teacher's own gets a new one when it is edited."""
        return f"{self.origin.kind}-{self.origin.fingerprint:x}" if self.origin else self.slug

    @property
    def destination(self) -> str:
        return self.origin.kind.value if self.origin else self.slug

    @property
    def is_own(self) -> bool:
        return self.origin is not None

    @property
    def is_a_quiz(self) -> bool:
        return self.origin is not None and self.origin.kind is OwnKind.QUIZ

    @property
    def is_a_test(self) -> bool:
        return self.origin is not None and self.origin.kind is OwnKind.TEST

    @property
    def notebook(self) -> str:
        return f"{self.number:02}-{self.slug}.ipynb"

    def title_in(self, wording: Catalogue) -> str:
        return self.title.in_language(wording.lang)

    def game(self, level: Level = Level.CORE) -> GameSection | None:
        return next((s for s in self.sections[level] if isinstance(s, GameSection)), None)

    def checks(self, level: Level) -> tuple[QuestionSpec, ...]:
        last = self.sections[level][-1]
        return last.specs if isinstance(last, QuestionSection) and last.part is Part.CHECK else ()

    def __repr__(self) -> str:
        return f"<Lesson {self.slug}>"


@lru_cache(maxsize=8)
def planned_items(lesson: LessonSpec, level: Level, seed: int) -> tuple[Item, ...]:
    """A lesson's questions, in order. A whole class with this level and seed gets the same."""
    random = SeededRandom("lesson", lesson.slug, level, seed)
    return tuple(item for section in lesson.sections[level] for item in section.items(seed, random))


class Course(Mapping[str, LessonSpec]):
    """Lessons by slug, in teaching order."""

    def __init__(self, lessons: Iterable[LessonSpec]) -> None:
        self._lessons = {lesson.slug: lesson for lesson in lessons}

    def __getitem__(self, slug: str) -> LessonSpec:
        return self._lessons[slug]

    def __iter__(self) -> Iterator[str]:
        return iter(self._lessons)

    def __len__(self) -> int:
        return len(self._lessons)

    @property
    def face_names(self) -> list[str]:
        """The names that free play takes as `faces`: playing cards, or any lesson with a game."""
        return [PLAYING_CARDS, *(slug for slug, lesson in self.items() if lesson.game())]

    def named(self, slug: object) -> LessonSpec:
        """The lesson that a person means, or an error that lists them."""
        return self[one_of("lesson", slug, self)]

    def numbered(self, number: int) -> LessonSpec | None:
        return next((lesson for lesson in self.values() if lesson.number == number), None)

    def after(self, lesson: LessonSpec) -> LessonSpec | None:
        """None after the last lesson, or after one that isn't in this course."""
        return dict(pairwise(self.values())).get(lesson)

    def strand(self, strand: Strand) -> list[LessonSpec]:
        return [lesson for lesson in self.values() if lesson.strand is strand]

    def teaching(self, mistake: Mistake) -> LessonSpec | None:
        """The first lesson to deal with a mistake."""
        return next((lesson for lesson in self.values() if mistake in lesson.mistakes), None)
