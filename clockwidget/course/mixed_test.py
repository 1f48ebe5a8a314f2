"""A test over several lessons, drawn from their checks."""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import Any

from clockwidget.core.checks import short_text
from clockwidget.core.errors import UserError
from clockwidget.course.items import QuestionSpec, Role
from clockwidget.course.lesson import Course, LessonSpec
from clockwidget.course.level import Level
from clockwidget.course.origin import Origin, OwnKind
from clockwidget.course.sections import QuestionSection
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import catalogue
from clockwidget.language.prose import AuthorsText
from clockwidget.questions.kinds.either.model import Either
from clockwidget.questions.question import Question

USUAL_LESSONS = "oclock,half-past,fives,quarters"
FORMS = ("A", "B")

_QUESTIONS = 12  # In a test. They are shared among its lessons.
_FEWEST_EACH = 2
_TRIES = 20


def named_lessons(names: str, course: Course) -> tuple[LessonSpec, ...]:
    """The lessons in a list such as `half-past,quarters`, in teaching order."""
    listed = short_text("lessons", names, 400).split(",")
    chosen = {course.named(name) for name in listed if name.strip()}
    return tuple(lesson for lesson in course.values() if lesson in chosen)


def mixed_test(lessons: Sequence[LessonSpec]) -> LessonSpec:
    if not lessons:
        raise UserError("test.empty")
    each = max(_FEWEST_EACH, _QUESTIONS // len(lessons))

    def section(level: Level) -> QuestionSection:
        specs = (spec for lesson in lessons for spec in _sample(lesson, level, each))
        return QuestionSection(Role.CHECK, tuple(specs))

    return LessonSpec(
        slug=OwnKind.TEST.value,
        origin=Origin.of(OwnKind.TEST, *(lesson.slug for lesson in lessons)),
        title=AuthorsText.from_catalogues("own.test"),
        emblem=lessons[-1].emblem,
        sections={level: (section(level),) for level in Level},
    )


def parallel_forms(test: LessonSpec, level: Level, seed: int) -> list[list[Question[Any]]]:
    """Forms A and B of a test. Each place has the same sort of question, with another answer."""
    random, specs = SeededRandom("forms", level, seed), test.checks(level)
    forms: list[list[Question[Any]]] = [[] for _ in FORMS]
    for spec in random.shuffled(specs):
        answers: list[object] = []
        for form in forms:
            tries = [spec.generate(random.pick(spec.numbers), random) for _ in range(_TRIES)]
            best = min(tries, key=lambda each: (_answer(each) in answers, each in form))
            form.append(best)
            answers.append(_answer(best))
    return forms


def _answer(question: Question[Any]) -> object:
    return question.steps[-1].answer_text(catalogue("en"))


def _sample(lesson: LessonSpec, level: Level, count: int) -> list[QuestionSpec]:
    """Choose `count` questions from a lesson's check, taking each skill in turn."""
    by_skill = [cycle(_fit_for_a_test(skill.questions[level].check)) for skill in lesson.skills]
    return [next(cases) for cases in islice(cycle(by_skill), count)]


def _fit_for_a_test(cases: Sequence[QuestionSpec]) -> list[QuestionSpec]:
    """A test has no examples, and is also printed, in forms whose answers must differ."""
    plain = [case for case in cases if case.ask != Either.kind]
    varied = [case for case in plain if len(case.numbers) > 1 and case.show != "clock-minutes"]
    return sorted(varied or plain or cases, key=lambda case: not case.for_placement)
