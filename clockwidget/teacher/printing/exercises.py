"""Chooses what goes on a lesson's worksheet and on its cut-out cards."""

from collections.abc import Iterator
from itertools import count, cycle, islice

from clockwidget.course.decks import OwnDeck
from clockwidget.course.lesson import LessonSpec, Level, planned_items
from clockwidget.course.sections import Item, Part
from clockwidget.engine.deal import Deal
from clockwidget.engine.seeded_random import MAX_SEED, SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.figures.figure import Figure
from clockwidget.questions.views.kinds import exercise
from clockwidget.questions.views.view import Exercise

EXERCISES = 9
LARGE_EXERCISES = 6  # A sheet with any large ones has two columns.
_FEATURED = 3
_SEARCHED = 400  # More items in which to find featured exercises, as a run may have only one.
_LOOSE_CARDS = 16


def exercises(lesson: LessonSpec, level: Level, seed: int, wording: Catalogue) -> list[Exercise]:
    """The exercises on a lesson's worksheet."""
    if lesson.is_own:
        return _own_exercises(lesson, level, seed, wording)
    drawn = (
        (exercise(item.question, wording), item.question.figures[:1])
        for item in _paper_items(lesson, level, seed)
    )
    pool = dict(islice(drawn, 3 * EXERCISES))
    large = any(task.large for task in islice(pool, LARGE_EXERCISES))
    places = LARGE_EXERCISES if large else EXERCISES
    has_featured = any(task.featured for task in pool)
    for task, shown in islice(drawn, _SEARCHED if has_featured else 0):
        if sum(each.featured for each in pool) >= _FEATURED:
            break
        pool[task] = shown
    pool = {task: shown for task, shown in pool.items() if large or not task.large}
    chosen = _ending_with_featured(pool, places) if has_featured else pool
    # A lesson with very few questions of its own has to repeat some.
    return list(islice(cycle(chosen), places))


def _own_exercises(
    lesson: LessonSpec, level: Level, seed: int, wording: Catalogue
) -> list[Exercise]:
    """Each of a teacher's questions once, as on the screen, or else the cards of their game."""
    scored = [item for item in planned_items(lesson, level, seed) if item.scored]
    if questions := [item.question for item in scored if not item.game]:
        return [exercise(question, wording) for question in questions]
    return list(dict.fromkeys(exercise(item.question, wording) for item in scored))


def _ending_with_featured(pool: dict[Exercise, tuple[Figure, ...]], places: int) -> list[Exercise]:
    """One exercise for each style of figure, then others, and last the featured ones.

    Each is about a different number, or the word to write in one could be copied from the next.
    """
    by_number: dict[object, Exercise] = {}

    def add(task: Exercise) -> None:
        by_number.setdefault(tuple(figure.number for figure in pool[task]), task)

    for task in pool:
        if task.featured and len(by_number) < _FEATURED:
            add(task)
    others = [task for task in pool if not task.featured]
    for task in others:
        if _style(pool[task]) not in (_style(pool[each]) for each in by_number.values()):
            add(task)
    for task in others:
        add(task)
    return sorted(islice(by_number.values(), places), key=lambda task: task.featured)


def _style(figures: tuple[Figure, ...]) -> list[object]:
    """Their classes and their named settings, such as a pattern of dots or a dial's numerals."""
    settings = (value for figure in figures for value in vars(figure).values())
    return [*map(type, figures), *(value for value in settings if isinstance(value, str))]


def card_faces(lesson: LessonSpec, level: Level, seed: int) -> list[Figure]:
    """The faces of a lesson's cut-out deck.

    A game has two suits, so that it has all of the lesson's kinds of card. A teacher's own deck has
    as many as it takes to show each face. A lesson with no game has the cards of its questions
    instead, to sort and to talk about.
    """
    game = lesson.game(level)
    deal = Deal.numbered(seed, game.suits if isinstance(game, OwnDeck) else 2)
    if game:
        return [game.card(deal, turn, card).figure for turn, card in enumerate(deal.cards)]
    items = islice(_paper_items(lesson, level, seed), 3 * _LOOSE_CARDS)
    # Those with the most cards come first, so that pairs and sets are whole.
    sets = sorted((item.question.figures for item in items), key=len, reverse=True)
    return list(dict.fromkeys(figure for figures in sets for figure in figures))[:_LOOSE_CARDS]


def _paper_items(lesson: LessonSpec, level: Level, seed: int) -> Iterator[Item]:
    """Scored items without end, each run's check first. The runs aren't this seed's on screen."""
    for run in count():
        paper_seed = SeededRandom("paper", seed, run).below(MAX_SEED)
        scored = [item for item in planned_items(lesson, level, paper_seed) if item.scored]
        in_order = sorted(scored, key=lambda item: (item.part is not Part.CHECK, bool(item.game)))
        checks = [item for item in in_order if item.part is Part.CHECK]
        # One of each sort leads, so that a short sheet leaves none out.
        leaders = {item.question.sort: item for item in checks}.values()
        yield from (*leaders, *(item for item in in_order if item not in leaders))
