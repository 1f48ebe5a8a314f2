"""A lesson as its file describes it, and a course of them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from itertools import pairwise

from clockwidget.core.checks import one_of
from clockwidget.core.pictures import OwnPicture
from clockwidget.course.games import Cards
from clockwidget.course.items import Item, QuestionSpec, Role
from clockwidget.course.level import Level
from clockwidget.course.origin import Origin, OwnKind
from clockwidget.course.sections import GameSection, QuestionSection, Section
from clockwidget.course.skill import Skill
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import AuthorsText
from clockwidget.questions.figures.figure import Figure
from clockwidget.questions.figures.numbers.model import Crown
from clockwidget.questions.mistakes import Mistake
from clockwidget.questions.supports import Support

PLAYING_CARDS = "cards"
LESSON_NUMBERS = 48  # Codes have room for those below this.


class Strand(StrEnum):
    """The paths of the menu, in teaching order."""

    NUMBERS = "numbers"
    CLOCK = "clock"
    TIME_PASSING = "time-passing"


@dataclass(frozen=True, eq=False, kw_only=True)
class LessonSpec:
    """A lesson as its file describes it, at every level.

    It has either `skills`, and answers the child, or the `sections` of a fixed script.
    """

    slug: str
    title: AuthorsText
    skills: tuple[Skill, ...] = ()
    sections: Mapping[Level, tuple[Section, ...]] = field(default_factory=dict)
    origin: Origin | None = None  # Only a teacher's own quiz, test or lesson has an origin.
    number: int = 0  # Codes store a course lesson's number, so it is never changed or reused.
    strand: Strand = Strand.CLOCK
    position: int = 0  # Within its strand. A lower one comes first.
    grade: str = ""
    common_core: str = ""
    england: str = ""
    can: AuthorsText | None = None  # What a child with all its stars can do, for their family.
    emblem: Figure = Crown()  # Its picture in the menu.
    # A child who is new to it begins with its first skill, on this many piles alone.
    first_piles: int = 0
    back: OwnPicture | None = None
    # Those that it deals with. A T code stores them by position, so a new one goes last.
    mistakes: tuple[Mistake, ...] = ()
    supports: Mapping[Level, tuple[Support, ...]] = field(default_factory=dict)

    @property
    def key(self) -> str:
        """The lesson's name in stored records. A teacher's own gets a new one when it is edited."""
        return f"{self.origin.kind}-{self.origin.fingerprint:x}" if self.origin else self.slug

    @property
    def destination(self) -> str:
        return self.origin.kind.value if self.origin else self.slug

    @property
    def subject(self) -> str:
        """What its result codes call it, such as `roman` or `quiz-3F7K`."""
        return f"{self.origin.kind}-{self.origin.letters}" if self.origin else self.slug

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
        return self.title.in_language(wording)

    def game(self, level: Level = Level.CORE) -> Cards | None:
        if not self.skills:
            games = (each for each in self.sections.get(level, ()) if isinstance(each, GameSection))
            return next(games, None)
        specs = tuple(spec for skill in self.skills for spec in skill.questions[level].cards)
        return Cards(specs, blank_dial=specs[0].ask == "place") if specs else None

    def checks(self, level: Level) -> tuple[QuestionSpec, ...]:
        if self.skills:
            return tuple(spec for skill in self.skills for spec in skill.questions[level].check)
        last = self.sections[level][-1]
        return last.specs if isinstance(last, QuestionSection) and last.role is Role.CHECK else ()

    def script(self, level: Level, seed: int) -> tuple[Item, ...]:
        """A fixed script's questions, in order. A class with this level and seed gets the same."""
        return _script(self, level, seed)

    def __repr__(self) -> str:
        return f"<Lesson {self.slug}>"


@lru_cache(maxsize=8)
def _script(lesson: LessonSpec, level: Level, seed: int) -> tuple[Item, ...]:
    random = SeededRandom("lesson", lesson.slug, level, seed)
    return tuple(item for section in lesson.sections[level] for item in section.items(seed, random))


class Course(Mapping[str, LessonSpec]):
    """Lessons by slug, in teaching order."""

    # A course is equal only to itself, so that what is read against one can be cached.
    __eq__, __hash__ = object.__eq__, object.__hash__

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

    def with_number(self, number: int) -> LessonSpec:
        """The lesson that a code means. It raises KeyError if there is none."""
        return {lesson.number: lesson for lesson in self.values()}[number]

    def under(self, skill: Skill) -> list[tuple[LessonSpec, int]]:
        """The skills that this one stands on, each as its lesson and its place there."""
        return [
            (self[slug], place)
            for slug, _, name in (each.partition(".") for each in skill.stands_on)
            if slug in self
            for place, each in enumerate(self[slug].skills)
            if each.name == name
        ]

    def after(self, lesson: LessonSpec) -> LessonSpec | None:
        """None after the last lesson, or after one that isn't in this course."""
        return dict(pairwise(self.values())).get(lesson)

    def strand(self, strand: Strand) -> list[LessonSpec]:
        return [lesson for lesson in self.values() if lesson.strand is strand]

    def teaching(self, mistake: Mistake) -> LessonSpec | None:
        """The first lesson to deal with a mistake."""
        return next((lesson for lesson in self.values() if mistake in lesson.mistakes), None)
