"""A quiz on a teacher's own list of times."""

from collections.abc import Iterable
from itertools import cycle

from clockwidget.core.checks import one_of
from clockwidget.core.errors import UserError
from clockwidget.course.items import QuestionSpec, Role
from clockwidget.course.lesson import LessonSpec
from clockwidget.course.level import Level
from clockwidget.course.origin import Origin, OwnKind
from clockwidget.course.sections import QuestionSection
from clockwidget.language.prose import AuthorsText
from clockwidget.language.time_lists import ListedTime
from clockwidget.questions.figures.times.model import Analog, Digital, PastTo, TimeInWords
from clockwidget.questions.kinds.read.model import ReadTime
from clockwidget.questions.kinds.set_hands.model import SetHands

ASKS = ("read", "set", "mixed")

_FIGURES = {"digits": Digital, "words": TimeInWords, "past-to": PastTo}


def quiz_lesson(listed: Iterable[ListedTime], ask: str) -> LessonSpec:
    """Each time once, in order, with hints. A mixed quiz takes turns to read and to set."""
    times, ask = [each.on_the_dial() for each in listed], one_of("ask", ask, ASKS)
    if not times:
        raise UserError("quiz.empty")
    asks = cycle(("read", "set") if ask == "mixed" else (ask,))
    section = QuestionSection(Role.PRACTICE, tuple(map(_spec, times, asks)))
    return LessonSpec(
        slug=OwnKind.QUIZ.value,
        origin=Origin.of(OwnKind.QUIZ, ask, *((each.time.minutes, each.form) for each in times)),
        title=AuthorsText.from_catalogues("own.quiz"),
        emblem=Analog(times[0].time),
        sections=dict.fromkeys(Level, (section,)),
    )


def _spec(listed: ListedTime, ask: str) -> QuestionSpec:
    given = _FIGURES[listed.form](listed.time)
    question = ReadTime(Analog(listed.time)) if ask == "read" else SetHands(given)
    return QuestionSpec(
        lambda hour, random: question, ask, "clock" if ask == "read" else listed.form
    )
