"""A run's questions with their answers, for a teacher to look over."""

from dataclasses import dataclass

from clockwidget.course.items import Item
from clockwidget.course.lesson import LessonSpec
from clockwidget.course.level import Level
from clockwidget.course.run import Start, always_right
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences


@dataclass(frozen=True)
class ListedQuestion:
    part: str
    skill: str | None
    ask: str
    show: str | None
    prompt: str
    answer: str  # All that the child must give for the point.
    choices: list[str] | None  # None where the child builds the answer, or has the whole dial.

    @classmethod
    def of(cls, item: Item, lesson: LessonSpec, wording: Catalogue) -> "ListedQuestion":
        question = item.question
        prompts = (step.prompt(wording) for step in question.steps)
        return cls(
            part=item.part.value,
            skill=None if item.skill is None else lesson.skills[item.skill].name,
            ask=question.kind,
            show=item.spec.show,
            prompt=sentences(question.narration(wording), question.described(wording), *prompts),
            answer=question.steps[-1].answer_text(wording),
            choices=question.choice_texts(wording),
        )

    def as_text(self, number: int, wording: Catalogue) -> str:
        place = ", ".join(filter(None, (wording(f"lesson.part_{self.part}"), self.skill)))
        lines = [f"{number}. [{place}] {self.prompt}"]
        if self.choices:
            lines.append(wording("listing.choices", choices=" | ".join(self.choices)))
        lines.append(wording("listing.answer", answer=self.answer))
        return "\n    ".join(lines)


def listed_questions(
    lesson: LessonSpec, level: Level, seed: int, wording: Catalogue
) -> list[ListedQuestion]:
    """The scored questions of a child who is always right."""
    items = always_right(Start(lesson=lesson, level=level, seed=seed)).items
    return [ListedQuestion.of(item, lesson, wording) for item in items if item.scored]
