"""What a result code says of a teacher's own quiz, test or lesson, which the reader hasn't got."""

from functools import cache

from clockwidget.course.lesson import LessonSpec, Level
from clockwidget.course.origin import TAGS, Origin, OwnKind
from clockwidget.language.prose import AuthorsText


def own_number(origin: Origin) -> int:
    return origin.tag * 4 + list(OwnKind).index(origin.kind)


@cache
def stand_in(number: int) -> LessonSpec | None:
    """A lesson with no questions, and a title such as "Quiz 3F"."""
    tag, kind = divmod(number, 4)
    if kind >= len(OwnKind) or tag >= TAGS:
        return None
    origin = Origin(list(OwnKind)[kind], tag)
    return LessonSpec(
        slug=f"{origin.kind}-{origin.letters}",
        origin=origin,
        title=AuthorsText.from_catalogues(f"own.tagged_{origin.kind}", tag=origin.letters),
        sections=dict.fromkeys(Level, ()),
    )
