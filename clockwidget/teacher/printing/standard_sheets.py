"""The standard worksheets and decks of the first twelve lessons.

Teachers keep the answer keys, so a sheet's number must give the same questions for ever, however
its lesson changes. That is why these are listed here, and not drawn from the lesson files.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle
from typing import Any

from clockwidget.clock.numerals import ROMAN
from clockwidget.clock.time import Time
from clockwidget.drawing import theme
from clockwidget.drawing.art.dial import NUMERAL_RADIUS
from clockwidget.drawing.shapes import Circle, Group, Label, polar
from clockwidget.engine.cards import KING
from clockwidget.engine.deal import Deal
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.telling import half_day_words, with_half_day
from clockwidget.questions.figures.day.model import Moment, TwentyFourHour
from clockwidget.questions.figures.durations.model import Later, Span
from clockwidget.questions.figures.figure import Figure, TimeFigure
from clockwidget.questions.figures.numbers.model import Dots, Star
from clockwidget.questions.figures.numbers.view import FRAME_SPREAD, dot_shapes, ten_frame
from clockwidget.questions.figures.spec import FigureSpec, Sort, names_of
from clockwidget.questions.figures.times.model import DialTimeSpec
from clockwidget.questions.views.figures import view_of
from clockwidget.questions.views.paper import drawn_hands, paper_dial
from clockwidget.questions.views.view import Exercise

Maker = Callable[[int, SeededRandom], Figure]  # A figure for a pile, from 1 to 12.
Task = Callable[[Any, Catalogue], Exercise]  # What the child is to do with that figure.

_FIVES = tuple(range(5, 60, 5))
_ODD = tuple(minute for minute in range(60) if minute % 5)
_DOING = {
    7: "breakfast", 9: "school", 10: "reading", 11: "painting", 12: "lunch", 13: "reading",
    14: "painting", 15: "home", 16: "playing", 17: "playing", 18: "dinner", 20: "bed",
}  # fmt: skip


@dataclass(frozen=True)
class Row:
    """One question. The random choices after it skip `unused` draws, which the numbering fixes."""

    task: Task
    make: Maker
    unused: int = 0


@dataclass(frozen=True)
class StandardSheet:
    slug: str
    rows: tuple[Row, ...]
    cards: tuple[Maker, ...]  # The deck moves through these in equal stretches.

    def exercises(self, seed: int, wording: Catalogue) -> Iterator[Exercise]:
        random, used = SeededRandom("worksheet", self.slug, seed), list[int]()
        for row in cycle(self.rows):
            used.append(min(random.shuffled(range(1, 13)), key=used.count))
            figure = row.make(used[-1], random)
            random.skip(row.unused)
            yield row.task(figure, wording)

    def card(self, deal: Deal, turn: int, pile: int) -> Figure:
        make = self.cards[turn * len(self.cards) // len(deal.cards)]
        return Star() if pile == KING else make(pile, SeededRandom("face", self.slug, deal, turn))


def written(figure: Figure, instruction: str, answer: str, wording: Catalogue) -> Exercise:
    return view_of(figure, wording).exercise(instruction, answer)


def _show(name: str, *minutes: int) -> Maker:
    return (
        FigureSpec(name) if name in names_of(Sort.NUMBER) else DialTimeSpec(name, minutes or (0,))
    ).make


def _afternoon(pile: int, random: SeededRandom) -> Figure:
    return TwentyFourHour(Time(pile % 12 + 12, random.pick((0, 0, 30))))


def _moment(*, says_half_day: bool) -> Maker:
    def make(pile: int, random: SeededRandom) -> Figure:
        hour = pile if pile in _DOING else pile + 12
        return Moment(Time(hour, random.pick((0, 30))), _DOING[hour], says_half_day)

    return make


def _elapsed(kind: Callable[[Time, int], Figure], *, crossing: bool) -> Maker:
    def make(pile: int, random: SeededRandom) -> Figure:
        if crossing:
            end = random.pick((5, 10, 15, 20, 25))
            return kind(Time(pile, end), end + random.pick((5, 10, 15, 20)))
        return kind(Time(pile, random.pick((30, 40, 45, 50))), random.pick((10, 15, 20, 30)))

    return make


def _circle(figure: Figure, wording: Catalogue) -> Exercise:
    given = Label(str(figure.number), 0, -212, size=84, fill=theme.INK)
    ring = Circle(*polar(NUMERAL_RADIUS, figure.number * 30), 16, stroke=theme.HOUR, stroke_width=3)
    return Exercise(wording("print.circle"), (given, paper_dial()), (given, paper_dial(ring)))


def _draw_dots(figure: Figure, wording: Catalogue) -> Exercise:
    count = Label(str(figure.number), 0, -190, size=110, fill=theme.INK)
    empty = Group((*ten_frame(-FRAME_SPREAD), *ten_frame(FRAME_SPREAD)), y=70, scale=1.2)
    filled = Group(dot_shapes(Dots(figure.number, "frames")), y=70, scale=1.2)
    return Exercise(wording("print.dots"), (count, empty), (count, filled))


def _write(instruction: str, answer: Callable[[Any, Catalogue], str]) -> Task:
    return lambda figure, wording: written(
        figure, wording(instruction), answer(figure, wording), wording
    )


def _number(figure: Figure, wording: Catalogue) -> str:
    return str(figure.number)


def _time(figure: TimeFigure, wording: Catalogue) -> Exercise:
    instruction = figure.time_prompt(wording) if isinstance(figure, Later) else wording("ask.read")
    return written(figure, instruction, figure.time.digits(), wording)


def _end_hour(figure: Later, wording: Catalogue) -> Exercise:
    return written(figure, figure.number_prompt(wording), str(figure.number), wording)


_NUMBER = _write("print.write", _number)
_COUNT = _write("ask.count", _number)
_HOUR = _write("print.hour", _number)
_MARK = _write("ask.minute_mark", _number)
_WORD = _write("print.word", lambda figure, wording: wording.number(figure.number))
_ROMAN = _write("print.roman", lambda figure, wording: ROMAN[figure.number - 1])
_TWELVE_HOUR = _write(
    "print.twelve_hour", lambda figure, wording: with_half_day(figure.time, wording)
)
_HALF_DAY = _write("ask.half_day", lambda figure, wording: half_day_words(figure.time, wording))
_MINUTES = _write(
    "ask.duration", lambda figure, wording: wording("unit.minutes", count=figure.minutes)
)


def _whole_and_half_hours(slug: str, minute: int, *cards: str) -> StandardSheet:
    clock, digits = _show("clock", minute), _show("digits", minute)
    rows = (
        Row(_time, clock, 6),
        Row(drawn_hands, _show("words", minute)),
        Row(drawn_hands, digits, 6),
        Row(_HOUR, clock),
        Row(drawn_hands, digits),
        Row(_time, clock, 6),
        Row(drawn_hands, digits),
        Row(_time, clock, 6),
    )
    return StandardSheet(slug, rows, tuple(_show(name, minute) for name in cards))


_SHEETS = (
    StandardSheet(
        "numerals",
        rows=(
            Row(_circle, _show("numeral")),
            Row(_NUMBER, _show("heard"), 6),
            Row(_circle, _show("heard")),
            Row(_NUMBER, _show("heard"), 6),
            Row(_circle, _show("heard")),
            Row(_NUMBER, _show("heard"), 6),
            Row(_NUMBER, _show("heard"), 6),
        ),
        cards=(_show("numeral"), _show("heard")),
    ),
    StandardSheet(
        "counting",
        rows=(
            Row(_COUNT, _show("dice")),
            Row(_draw_dots, _show("numeral"), 6),
            Row(_COUNT, _show("frames"), 6),
            Row(_draw_dots, _show("numeral"), 6),
            Row(_COUNT, _show("scatter")),
        ),
        cards=(_show("dice"), _show("frames"), _show("scatter")),
    ),
    StandardSheet(
        "number-words",
        rows=(
            Row(_NUMBER, _show("number-word")),
            Row(_WORD, _show("numeral"), 6),
            Row(_NUMBER, _show("number-word"), 6),
            Row(_WORD, _show("numeral"), 6),
            Row(_NUMBER, _show("number-word")),
            Row(_NUMBER, _show("number-word"), 6),
            Row(_NUMBER, _show("number-word"), 6),
        ),
        cards=(_show("number-word"),),
    ),
    StandardSheet(
        "hour-hand",
        rows=(
            Row(_HOUR, _show("short-hand", 10, 15)),
            Row(drawn_hands, _show("short-hand-words", 45), 6),
            Row(_HOUR, _show("short-hand", 30, 50), 6),
            Row(drawn_hands, _show("short-hand-words", 15, 30, 45)),
            Row(_HOUR, _show("short-hand", 45, 50)),
            Row(drawn_hands, _show("short-hand-words", 15)),
            Row(_HOUR, _show("short-hand", 45, 50), 6),
            Row(drawn_hands, _show("short-hand-words", 45)),
        ),
        cards=(_show("short-hand", 0, 10, 15), _show("short-hand", 30, 45, 50)),
    ),
    _whole_and_half_hours("oclock", 0, "clock", "digits", "words"),
    _whole_and_half_hours("half-past", 30, "clock", "digits", "words", "clock"),
    StandardSheet(
        "fives",
        rows=(
            Row(_MARK, _show("minute-mark")),
            Row(_time, _show("clock", 0, *_FIVES), 6),
            Row(drawn_hands, _show("digits", *_FIVES)),
            Row(drawn_hands, _show("digits", *_FIVES), 6),
            Row(_time, _show("clock", 0, *_FIVES), 6),
            Row(_time, _show("clock", 0, *_FIVES), 6),
            Row(drawn_hands, _show("digits", *_FIVES)),
            Row(_time, _show("clock", 0, *_FIVES), 6),
        ),
        cards=(_show("minute-mark"),),
    ),
    StandardSheet(
        "quarters",
        rows=(
            Row(_time, _show("clock", 15, 45), 6),
            Row(drawn_hands, _show("words", 15)),
            Row(drawn_hands, _show("words", 45), 6),
            Row(_HOUR, _show("words", 45)),
            Row(drawn_hands, _show("words", 45)),
            Row(_time, _show("clock", 15, 45), 6),
            Row(drawn_hands, _show("words", 15, 45)),
            Row(_time, _show("words", 45), 6),
        ),
        cards=(_show("clock", 15, 45), _show("words", 15, 45), _show("words", 45)),
    ),
    StandardSheet(
        "minutes",
        rows=(
            Row(_time, _show("clock", *_FIVES), 6),
            Row(drawn_hands, _show("digits", *_FIVES), 6),
            Row(_HOUR, _show("clock", *_ODD)),
            Row(_time, _show("clock", *_ODD), 6),
            Row(drawn_hands, _show("digits", *_ODD)),
            Row(_time, _show("clock", *_FIVES), 6),
            Row(drawn_hands, _show("digits", *_FIVES)),
            Row(_time, _show("clock", *_ODD), 6),
        ),
        cards=(_show("clock", *_FIVES), _show("clock", *_ODD)),
    ),
    StandardSheet(
        "am-pm",
        rows=(
            Row(_HALF_DAY, _moment(says_half_day=False), 1),
            Row(_TWELVE_HOUR, _afternoon),
            Row(_TWELVE_HOUR, _afternoon, 6),
            Row(drawn_hands, _afternoon, 6),
            Row(drawn_hands, _afternoon),
            Row(_HALF_DAY, _moment(says_half_day=False), 1),
            Row(drawn_hands, _moment(says_half_day=True)),
            Row(_HALF_DAY, _moment(says_half_day=False), 1),
            Row(_TWELVE_HOUR, _afternoon, 6),
        ),
        cards=(_moment(says_half_day=True), _afternoon),
    ),
    StandardSheet(
        "elapsed",
        rows=(
            Row(_end_hour, _elapsed(Later, crossing=True)),
            Row(_time, _elapsed(Later, crossing=True), 6),
            Row(_MINUTES, _elapsed(Span, crossing=True), 6),
            Row(drawn_hands, _elapsed(Later, crossing=False), 6),
            Row(drawn_hands, _elapsed(Later, crossing=True)),
            Row(_MINUTES, _elapsed(Span, crossing=False), 6),
            Row(_time, _elapsed(Later, crossing=True), 6),
            Row(_MINUTES, _elapsed(Span, crossing=True), 6),
        ),
        cards=tuple(_elapsed(Later, crossing=crossing) for crossing in (False, True, True)),
    ),
    StandardSheet(
        "roman",
        rows=(
            Row(_NUMBER, _show("roman")),
            Row(_ROMAN, _show("numeral"), 6),
            Row(_NUMBER, _show("roman"), 6),
            Row(_time, _show("roman-clock", 0, 30), 6),
            Row(_time, _show("roman-clock", 15, 45), 6),
            Row(_NUMBER, _show("roman"), 6),
            Row(_time, _show("roman-clock", 0), 6),
            Row(_time, _show("roman-clock", 15, 30), 6),
        ),
        cards=(_show("roman"), _show("roman"), _show("roman-clock", 0, 30)),
    ),
)
STANDARD_SHEETS = {sheet.slug: sheet for sheet in _SHEETS}
