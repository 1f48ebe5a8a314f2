"""One of a lesson's skills. Each is a star, and has all of its own questions."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum

from clockwidget.course.items import QuestionSpec
from clockwidget.course.level import Level
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import AuthorsText
from clockwidget.questions.figures.figure import Figure

MAX_SKILLS = 3


class Star(IntEnum):
    """How a skill ended. Result codes store these numbers."""

    NOT_YET = 0
    EARNED = 1
    SET_ASIDE = 2  # Teaching it again didn't help, so it wasn't checked.


@dataclass(frozen=True)
class SkillQuestions:
    """A skill's questions at one level. Each spec of the `check` is a case that must be right."""

    examples: tuple[QuestionSpec, ...]
    cards: tuple[QuestionSpec, ...]
    practice: tuple[QuestionSpec, ...]
    check: tuple[QuestionSpec, ...]
    between: tuple[QuestionSpec, ...]  # Easy ones, to part two cases with the same minutes.


@dataclass(frozen=True, eq=False, kw_only=True)
class Skill:
    """Records and codes store a skill by its place in its lesson, so that never changes."""

    name: str
    title: AuthorsText
    emblem: Figure
    questions: Mapping[Level, SkillQuestions]
    stands_on: tuple[str, ...] = ()  # Earlier skills, as `lesson.skill`. The main one is first.
    at_home: AuthorsText | None = None  # A game for the family, which practises it.

    def title_in(self, wording: Catalogue) -> str:
        return self.title.in_language(wording)
