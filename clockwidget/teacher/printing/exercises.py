"""What goes on a lesson's worksheet and on its cut-out cards."""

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
from clockwidget.teacher.printing.standard_sheets import STANDARD_SHEETS

EXERCISES = 9
LARGE_EXERCISES = 6  # A sheet with any large ones has two columns.
_LOOSE_CARDS = 16


def exercises(
    lesson: LessonSpec, level: Level | None, seed: int, wording: Catalogue
) -> list[Exercise]:
    """With no level, a lesson that has a standard sheet gives that.

    A teacher's own has each of its questions once, as on the screen, unless it is only a game.
    """
    if lesson.is_own:
        scored = [item for item in planned_items(lesson, level or Level.CORE, seed) if item.scored]
        asked = [item for item in scored if not item.game] or scored
        tasks = [exercise(item.question, wording) for item in asked]
        return list(dict.fromkeys(tasks)) if asked[0].game else tasks
    if level is None and lesson.slug in STANDARD_SHEETS:
        return list(islice(STANDARD_SHEETS[lesson.slug].exercises(seed, wording), EXERCISES))
    drawn = (exercise(item.question, wording) for item in _items(lesson, level or Level.CORE, seed))
    # A lesson with very few questions of its own has to repeat some.
    different = list(dict.fromkeys(islice(drawn, 3 * EXERCISES)))
    large = any(task.large for task in different[:EXERCISES])
    return list(islice(cycle(different), LARGE_EXERCISES if large else EXERCISES))


def card_faces(lesson: LessonSpec, level: Level | None, seed: int) -> list[Figure]:
    """Two suits, so that the game at the table has all of the lesson's kinds of card.

    A teacher's own deck has as many as it takes to show each face.

    A lesson with no game has the cards of its questions instead, to sort and to talk about.
    """
    game = lesson.game(level or Level.CORE)
    deal = Deal.numbered(seed, game.suits if isinstance(game, OwnDeck) else 2)
    turns = list(enumerate(deal.cards))
    if level is None and lesson.key in STANDARD_SHEETS:
        return [STANDARD_SHEETS[lesson.key].card(deal, turn, card.rank) for turn, card in turns]
    if game:
        return [game.card(deal, turn, card).figure for turn, card in turns]
    items = islice(_items(lesson, level or Level.CORE, seed), 3 * _LOOSE_CARDS)
    # Those with the most cards come first, so that pairs and sets are whole.
    sets = sorted((item.question.figures for item in items), key=len, reverse=True)
    return list(dict.fromkeys(figure for figures in sets for figure in figures))[:_LOOSE_CARDS]


def _items(lesson: LessonSpec, level: Level, seed: int) -> Iterator[Item]:
    """The check's kinds of question first. They are never those that this seed gives on screen."""
    for run in count():
        paper_seed = SeededRandom("paper", seed, run).below(MAX_SEED)
        scored = [item for item in planned_items(lesson, level, paper_seed) if item.scored]
        in_order = sorted(scored, key=lambda item: (item.part is not Part.CHECK, bool(item.game)))
        checks = [item for item in in_order if item.part is Part.CHECK]
        # One of each sort leads, so that a short sheet leaves none out.
        leaders = {item.question.sort: item for item in checks}.values()
        yield from (*leaders, *(item for item in in_order if item not in leaders))
