"""A teacher's own quiz, test or lesson in a result code, which has only its kind and its tag."""

from functools import cache

from clockwidget.course.lesson import LessonSpec
from clockwidget.course.origin import Origin, OwnKind
from clockwidget.course.skill import Skill
from clockwidget.language.prose import AuthorsText
from clockwidget.questions.figures.numbers.model import Numeral


@cache
def stand_in(kind: OwnKind, tag: int, skills: int = 0, *, tag_letters: int = 0) -> LessonSpec:
    """What a code can tell of its lesson: no questions, and a title such as "Quiz 3F7K"."""
    origin = Origin(kind, tag, tag_letters or kind.tag_letters)
    return LessonSpec(
        slug=f"{kind}-{origin.letters}",
        origin=origin,
        title=origin.title,
        skills=tuple(map(_numbered_skill, range(1, skills + 1))),
    )


def _numbered_skill(number: int) -> Skill:
    title = AuthorsText.from_catalogues("own.skill", number=number)
    return Skill(name=str(number), title=title, emblem=Numeral(number), questions={})
