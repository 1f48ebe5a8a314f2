"""A run's scored questions with their answers, for a teacher to look over."""

from dataclasses import dataclass

from clockwidget.course.lesson import LessonSpec, Level, planned_items
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences


@dataclass(frozen=True)
class ListedQuestion:
    part: str
    prompt: str
    answer: str  # All that the child must give for the point.
    choices: list[str] | None  # None where the child builds the answer, or has the whole dial.

    def as_text(self, number: int, wording: Catalogue) -> str:
        lines = [f"{number}. [{wording(f'lesson.part_{self.part}')}] {self.prompt}"]
        if self.choices:
            lines.append(wording("listing.choices", choices=" | ".join(self.choices)))
        lines.append(wording("listing.answer", answer=self.answer))
        return "\n    ".join(lines)


def listed_questions(
    lesson: LessonSpec, level: Level, seed: int, wording: Catalogue
) -> list[ListedQuestion]:
    return [
        ListedQuestion(
            item.part.value,
            sentences(
                item.question.narration(wording),
                item.question.described(wording),
                *(step.prompt(wording) for step in item.question.steps),
            ),
            item.question.steps[-1].answer_text(wording),
            item.question.choice_texts(wording),
        )
        for item in planned_items(lesson, level, seed)
        if item.scored
    ]
