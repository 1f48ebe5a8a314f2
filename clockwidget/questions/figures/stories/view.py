"""A story or a timetable as a picture over its number line, which a non-reader can follow."""

import math
from dataclasses import dataclass

from clockwidget.clock.setup import ClockStyle
from clockwidget.clock.time import Time
from clockwidget.drawing import theme
from clockwidget.drawing.art.cards import blank_card
from clockwidget.drawing.art.digital import digital, time_colours
from clockwidget.drawing.art.number_line import NumberLine, on_paper
from clockwidget.drawing.art.outlined import GRASS, WHITE, patch, stroke
from clockwidget.drawing.art.things import thing
from clockwidget.drawing.scenes.model import Board, Layer, Pose, Sprite
from clockwidget.drawing.scenes.motions import Move, fade_in
from clockwidget.drawing.scenes.table import SIZE
from clockwidget.drawing.shapes import Box, Circle, Group, Label, Picture, Shape, line
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.language.telling import short_length
from clockwidget.questions.figures.durations.model import jumps_by_the_hour
from clockwidget.questions.figures.stories.model import (
    Jumps,
    Story,
    StoryFigure,
    StoryLength,
    StoryTime,
    extent,
)
from clockwidget.questions.views.figure_view import CardLook, FigureBoards, FigureView
from clockwidget.questions.views.view import Exercise, Showing

_STORY_Y, _LINE_Y = -220, 312
_JUMP_BEAT = 900  # Milliseconds.
_ROW = 130  # The height of a timetable's row.

_POLE = stroke("M-30 44L-30 -44", width=7)
_START = (patch("M-30 -42L40 -18L-30 6Z", GRASS), _POLE)
_FINISH = (
    patch("M-30 -42L42 -42L42 6L-30 6Z", WHITE),
    *(
        Box(-21 + 18 * x, -34 + 16 * y, 18, 16, fill=theme.INK)
        for x in range(4)
        for y in range(3)
        if (x + y) % 2
    ),
    _POLE,
)


class StoryView(FigureView[StoryFigure]):
    models = (StoryTime, StoryLength)

    def shapes(self) -> tuple[Shape, ...]:
        return self._small(solved=False)

    def card(self, look: CardLook) -> Picture:
        return blank_card(*self._small(solved=look.solved))

    def _small(self, *, solved: bool) -> tuple[Shape, ...]:
        story = self.figure.story
        facts = _Drawing(story, self.wording, self.style, solved).facts()
        return thing(story.doing, 0, -148, 160), Group(facts, y=84, scale=0.6)

    def emblem(self) -> tuple[Shape, ...]:
        story = self.figure.story
        flag = {"start": _START, "end": _FINISH}.get(story.unknown)
        return (Group(flag, scale=1.4) if flag else thing(story.doing, 0, 0, 144),)

    def boards(self, showing: Showing) -> FigureBoards:
        jumps = showing.attempt.earlier_answer
        if jumps and not showing.aid:  # A hint speaks of its own jumps, and shows those instead.
            return FigureBoards(story_board(self.figure, showing, jumps), None, Move())
        board, move = unworked_story_board(self.figure, showing, _method_jumps(self.figure))
        return FigureBoards(board, None, move)

    def exercise(self, instruction: str, answer: str) -> Exercise:
        """The story is its own instruction. Its line runs as far each way, to give no hint."""
        figure, wording = self.figure, self.wording
        story, start = figure.story, figure.start
        instruction = sentences(story.narration(wording), story.question(wording))
        if story.timetable:
            table = (Group(_Drawing(story, wording, self.style).shapes(), scale=0.76),)
            return Exercise(instruction, table, table, answer, large=True)
        line = NumberLine(start - start.minute % 5 - story.reach, 2 * story.reach + 5)
        blank = (*line.shapes(), *_tags(figure, line, (), solved=False))
        jumps = line.jumps(start, _method_jumps(figure))
        picture = thing(story.doing, 0, -170, 170)
        unsolved, solved = (
            (picture, Group(shapes, y=84, scale=0.82)) for shapes in (blank, (*blank, *jumps))
        )
        return Exercise(instruction, unsolved, solved, answer, large=True)


def story_board(figure: StoryFigure, showing: Showing, jumps: Jumps) -> Board:
    """The story over a number line that has the child's own jumps."""
    line = _line_for(figure, jumps)
    arcs = _arcs("jumps", *line.jumps(figure.start, jumps))
    return _board(figure, showing, _line_sprite(figure, showing, jumps), arcs)


def unworked_story_board(figure: StoryFigure, showing: Showing, jumps: Jumps) -> tuple[Board, Move]:
    """The story over an empty line. With help or an answer, these jumps appear in turn."""
    if not (showing.hint or showing.attempt.done):
        # A timetable's line would say which row to read.
        lines = () if figure.story.timetable else (_line_sprite(figure, showing, ()),)
        return _board(figure, showing, *lines), Move()
    move = Move()
    for place, arc in enumerate(_line_for(figure, jumps).jumps(figure.start, jumps)):
        sprite = _arcs(f"jump-{place}", arc)
        move += Move((sprite,), (fade_in(sprite, 400 + place * _JUMP_BEAT, 500),))
    return _board(figure, showing, _line_sprite(figure, showing, jumps), *move.sprites), move


def _method_jumps(figure: StoryFigure) -> Jumps:
    return jumps_by_the_hour(figure.start, figure.minutes)


def _line_for(figure: StoryFigure, jumps: Jumps) -> NumberLine:
    """A line centred on the given time, until a jump shows which way the child is going."""
    origin, span = figure.start.minute, figure.story.reach + 10
    lowest, highest = (origin + minutes for minutes in extent(figure, jumps))
    if lowest == highest:
        begins = origin // 5 * 5 - span // 2
    elif highest - origin >= origin - lowest:
        begins = lowest // 5 * 5 - 5
    else:
        begins = math.ceil(highest / 5) * 5 + 5 - span
    return NumberLine(
        figure.start + (begins - origin), span, single_minutes=figure.story.to_the_minute
    )


def _tags(figure: StoryFigure, line: NumberLine, jumps: Jumps, *, solved: bool) -> list[Shape]:
    """Tags for the given times, and for where the jumps have landed if there is room."""
    start, gone = figure.start, sum(jumps)
    tags = [line.tag(start, start.digits())]
    if isinstance(figure, StoryLength):
        tags = line.tag_pair(start, figure.end)
    elif abs(gone) >= figure.story.reach / 6:
        tags.append(line.tag(start + gone, (start + gone).digits() if solved else "?", asked=True))
    landed = Circle(line.x(start + gone), 0, 16, fill=theme.RED, stroke=theme.INK, stroke_width=4)
    return [*tags, landed] if jumps else tags


def _board(figure: StoryFigure, showing: Showing, *under: Sprite) -> Board:
    wording = showing.wording
    shapes = _Drawing(
        figure.story, wording, showing.clock_style, showing.attempt.done, bool(showing.hint)
    ).shapes()
    told = Sprite("story", on_paper(SIZE, 560, *shapes), Pose(y=_STORY_Y))
    label = figure.described(wording) or wording("figure.number_line")
    return Board("story", SIZE, SIZE, (told, *under), label=label)


def _line_sprite(figure: StoryFigure, showing: Showing, jumps: Jumps) -> Sprite:
    line = _line_for(figure, jumps)
    tags = _tags(figure, line, jumps, solved=showing.attempt.done)
    drawn = on_paper(SIZE, 424, Group((*line.shapes(), *tags), y=24))
    return Sprite("line", drawn, Pose(y=_LINE_Y - 24))


def _arcs(name: str, *arcs: Shape) -> Sprite:
    return Sprite(name, Picture(SIZE, 420, arcs), Pose(y=_LINE_Y), layer=Layer.MARKS)


@dataclass(frozen=True)
class _Drawing:
    """A story's picture and its facts."""

    story: Story
    wording: Catalogue
    style: ClockStyle
    solved: bool = False
    marks_rows: bool = False  # Whether a timetable shows which rows to read.

    def shapes(self) -> tuple[Shape, ...]:
        """All of it, in an area of 960 by 520."""
        if self.story.timetable:
            return self._timetable()
        return thing(self.story.doing, -260, 0, 400), Group(self.facts(), 240)

    def facts(self) -> tuple[Shape, ...]:
        """The start, the length and the end, one under another."""
        return (
            Group(_START, -170, -165, scale=1.15),
            Group(self._time(self.story.start), 60, -165),
            thing("minutes", -170, 0, 112),
            Group(self._length(), 60),
            Group(_FINISH, -170, 165, scale=1.15),
            Group(self._time(self.story.end), 60, 165),
        )

    def _timetable(self) -> tuple[Shape, ...]:
        story = self.story
        shapes: list[Shape] = []
        for row, (doing, time) in enumerate(story.timetable):
            y, name = (row - 1.5) * _ROW, self.wording(f"doing.{doing}")
            if self.marks_rows and time in (story.start, story.end):
                shapes.append(Box(-168, y, 640, _ROW - 8, radius=18, fill=theme.GLOW))
            shapes += [
                Group(self._time(time), -366, y, scale=0.68),
                thing(doing, -186, y, 112),
                Label(name, -116, y, size=46, fill=theme.INK, fit=250, align="left"),
            ]
        rules = "".join(line((-476, row * _ROW), (140, row * _ROW)) for row in (-1, 0, 1))
        asked: tuple[Shape, ...] = (thing(story.doing, 322, -128, 200),)
        if story.skips_a_row:
            arrow = stroke("M304 -128L340 -128M328 -142L342 -128L328 -114", width=7)
            asked = (
                thing(story.doing, 238, -128, 120),
                arrow,
                thing(story.last_row, 406, -128, 120),
            )
        return (
            *shapes,
            stroke(rules, theme.EDGE, 3),
            Box(322, 0, 310, 500, radius=26, fill=theme.MINUTE_PALE),
            *asked,
            thing("minutes", 322, 48, 96),
            Group(self._length(), 322, 170, scale=0.88),
        )

    def _time(self, time: Time) -> tuple[Shape, ...]:
        known = self.solved or self.story.shows(time)
        return digital(time.digits(), 0, self.style) if known else _asked("?:??")

    def _length(self) -> tuple[Shape, ...]:
        minutes, (_, colour) = self.story.minutes, time_colours(self.style)
        known = self.solved or self.story.unknown != "length"
        if self.story.reach > 60 and known:
            return (
                Label(short_length(minutes, self.wording), 0, 0, size=72, fill=colour, fit=300),
            )
        if self.story.reach > 60:
            return _asked("?")
        unit = self.wording("unit_name.minutes", count=minutes)
        way = -1 if self.wording.is_right_to_left else 1
        return (
            *(() if known else _asked("")),
            Label(str(minutes) if known else "?", -84 * way, 0, size=96, fill=colour, fit=112),
            Label(unit, 66 * way, 16, size=49, fill=colour, fit=156),
        )


def _asked(text: str) -> tuple[Shape, ...]:
    box = Box(0, 0, 312, 140, radius=22, fill=theme.GLOW, stroke=theme.GOLD_DARK, stroke_width=6)
    return (box, Label(text, 0, 0, size=100, fill=theme.INK)) if text else (box,)
