"""A teacher's own quiz, test or lesson in a result code, which has only its kind and its tag."""

from functools import cache

from clockwidget.course.lesson import LessonSpec, Level
from clockwidget.course.origin import TAGS, Origin, OwnKind

_KINDS = 4  # A code has two bits for the kind.


def own_number(origin: Origin) -> int:
    return origin.tag * _KINDS + list(OwnKind).index(origin.kind)


@cache
def stand_in(number: int) -> LessonSpec | None:
    """What a code can tell of its lesson: no questions, and a title such as "Quiz 3F"."""
    tag, kind = divmod(number, _KINDS)
    if kind >= len(OwnKind) or tag >= TAGS:
        return None
    origin = Origin(list(OwnKind)[kind], tag)
    return LessonSpec(
        slug=f"{origin.kind}-{origin.letters}",
        origin=origin,
        title=origin.title,
        sections=dict.fromkeys(Level, ()),
    )
