"""A story's picture over its number line, on the screen and on paper."""

import math

from clockwidget.drawing import theme
from clockwidget.drawing.art.number_line import NumberLine, on_paper
from clockwidget.drawing.scenes.model import Board, Layer, Pose, Sprite
from clockwidget.drawing.scenes.motions import Move, fade_in
from clockwidget.drawing.scenes.table import SIZE
from clockwidget.drawing.shapes import Circle, Group, Picture, Shape
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.questions.figures.durations.model import jumps_by_the_hour
from clockwidget.questions.figures.stories.model import StoryFigure, StoryLength
from clockwidget.questions.figures.stories.view import story_shapes
from clockwidget.questions.kinds.jumps.model import REACH, Jumps, extent
from clockwidget.questions.views.view import Exercise, Showing

_SPAN = REACH + 10  # Minutes.
_STORY_Y, _LINE_Y = -220, 312
_JUMP_BEAT = 900  # Milliseconds.


def story_board(figure: StoryFigure, showing: Showing, jumps: Jumps) -> Board:
    """With the child's own jumps."""
    line = _line_for(figure, jumps)
    arcs = _arcs("jumps", *line.jumps(figure.start, jumps))
    return _board(figure, showing, _line_sprite(figure, showing, jumps), arcs)


def unworked_story_board(figure: StoryFigure, showing: Showing) -> tuple[Board, Move]:
    """With no jumps until there is help or an answer, and then with the method's, one by one."""
    if not (showing.hint or showing.attempt.done):
        # A timetable's line would say which row to read.
        lines = () if figure.story.timetable else (_line_sprite(figure, showing, ()),)
        return _board(figure, showing, *lines), Move()
    jumps, move = _method(figure), Move()
    for place, arc in enumerate(_line_for(figure, jumps).jumps(figure.start, jumps)):
        sprite = _arcs(f"jump-{place}", arc)
        move += Move((sprite,), (fade_in(sprite, 400 + place * _JUMP_BEAT, 500),))
    return _board(figure, showing, _line_sprite(figure, showing, jumps), *move.sprites), move


def story_on_paper(figure: StoryFigure, answer: str, wording: Catalogue) -> Exercise:
    """The line runs an hour each way, so that it doesn't say which way to go."""
    story, start = figure.story, figure.start
    instruction = sentences(story.told(wording), story.question(wording))
    if story.timetable:
        table = (Group(story_shapes(story, wording), scale=0.76),)
        return Exercise(instruction, table, table, answer, large=True)
    line = NumberLine(start - start.minute % 5 - 60, 125)
    blank = (*line.shapes(), *_tags(figure, line, (), solved=False))
    jumps = line.jumps(start, _method(figure))
    picture = Group(story_shapes(story, wording), y=-150, scale=0.3)
    unsolved, solved = (
        (picture, Group(shapes, y=84, scale=0.82)) for shapes in (blank, (*blank, *jumps))
    )
    return Exercise(instruction, unsolved, solved, answer, large=True)


def _method(figure: StoryFigure) -> Jumps:
    return jumps_by_the_hour(figure.start, figure.minutes)


def _line_for(figure: StoryFigure, jumps: Jumps) -> NumberLine:
    """It has the given time in its middle, until a jump shows which way the child is going."""
    origin = figure.start.minute
    lowest, highest = (origin + minutes for minutes in extent(figure, jumps))
    if lowest == highest:
        begins = origin // 5 * 5 - _SPAN // 2
    elif highest - origin >= origin - lowest:
        begins = lowest // 5 * 5 - 5
    else:
        begins = math.ceil(highest / 5) * 5 + 5 - _SPAN
    return NumberLine(
        figure.start + (begins - origin), _SPAN, single_minutes=figure.story.to_the_minute
    )


def _tags(figure: StoryFigure, line: NumberLine, jumps: Jumps, *, solved: bool) -> list[Shape]:
    """The given times, and where the jumps have landed if there is room to tag it."""
    start, gone = figure.start, sum(jumps)
    tags = [line.tag(start, start.digits())]
    if isinstance(figure, StoryLength):
        tags = line.tag_pair(start, figure.end)
    elif abs(gone) >= 10:
        tags.append(line.tag(start + gone, (start + gone).digits() if solved else "?", asked=True))
    landed = Circle(line.x(start + gone), 0, 16, fill=theme.RED, stroke=theme.INK, stroke_width=4)
    return [*tags, landed] if jumps else tags


def _board(figure: StoryFigure, showing: Showing, *under: Sprite) -> Board:
    wording = showing.wording
    shapes = story_shapes(figure.story, wording, solved=showing.attempt.done)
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
