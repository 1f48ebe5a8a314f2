"""Which mistakes a child has made often enough to be told of."""

from collections import Counter
from collections.abc import Iterable, Sequence

from clockwidget.course.items import Item, Part
from clockwidget.questions.attempt import Outcome
from clockwidget.questions.mistakes import Mistake

_REPEATS = 2
_PERCENT_OF_CHANCES = 25


def is_repeated(shown: int, chances: int) -> bool:
    """Whether a mistake has repeated, in a good share of the questions that could show it.

    Anyone who slips will sometimes give the same answer by chance.
    """
    return shown >= _REPEATS and shown * 100 >= _PERCENT_OF_CHANCES * chances


def repeated_mistakes(
    done: Iterable[tuple[Item, Outcome]], earlier_marks: Sequence[Outcome]
) -> list[Mistake]:
    """A run's repeated mistakes, the most often seen first."""
    shown = Counter(mark.mistake for mark in earlier_marks if mark.mistake)
    chances = shown.copy()
    answered = [(item, outcome) for item, outcome in done if item.part is not Part.SHOW]
    shown.update(outcome.mistake for _, outcome in answered if outcome.mistake)
    if max(shown.values(), default=0) < _REPEATS:
        return []
    # A mistake in reading a clock isn't excused by all the clocks that were set rightly.
    seen_in = {(outcome.mistake, item.skill) for item, outcome in answered}
    for item, outcome in answered:
        # With a hint on show, a right answer says nothing of the mistake.
        if outcome.first_try or outcome.missed:
            chances.update(m for m in item.question.chances() if (m, item.skill) in seen_in)
    return [each for each, times in shown.most_common() if is_repeated(times, chances[each])]
