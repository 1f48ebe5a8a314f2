"""A test over several lessons, drawn from their checks."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from clockwidget.core.checks import short_text
from clockwidget.core.errors import UserError
from clockwidget.course.lesson import Course, LessonSpec, Level
from clockwidget.course.origin import Origin, OwnKind
from clockwidget.course.sections import Part, QuestionSection, QuestionSpec
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import catalogue
from clockwidget.language.prose import AuthorsText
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
        specs = (spec for lesson in lessons for spec in _sample(lesson.checks(level), each))
        return QuestionSection(Part.CHECK, tuple(specs))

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


def _sample(specs: Sequence[QuestionSpec], count: int) -> list[QuestionSpec]:
    """Choose `count` questions from a check, taking each sort in turn.

    Those that need the lesson's own skill, and can differ from form to form, come first.
    """
    sorts: dict[object, list[QuestionSpec]] = {}
    for spec in sorted(specs, key=lambda spec: (not spec.for_placement, len(spec.numbers) == 1)):
        sorts.setdefault(spec.generate(spec.numbers[0], SeededRandom()).sort, []).append(spec)
    in_turn = [spec for round_ in zip_longest(*sorts.values()) for spec in round_ if spec]
    return sorted(in_turn, key=lambda spec: len(spec.numbers) == 1)[:count]
