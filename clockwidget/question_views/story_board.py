"""A story's picture over its number line, on the screen and on paper."""

from itertools import accumulate

from clockwidget.art import theme
from clockwidget.art.number_line import NumberLine
from clockwidget.art.shapes import Box, Circle, Group, Picture, Shape
from clockwidget.art.stories import story_shapes
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.question_views.view import Exercise, Showing
from clockwidget.questions.durations import jumps_by_the_hour
from clockwidget.questions.kinds.jumps import REACH, Jumps
from clockwidget.questions.stories import StoryFigure, StoryLength
from clockwidget.ui.motions import Move, fade_in
from clockwidget.ui.scene import Board, Layer, Pose, Sprite
from clockwidget.ui.table import SIZE

STORY = "story"
_SPAN = REACH + 10  # Minutes.
_STORY_Y, _LINE_Y = -220, 300
_JUMP_BEAT = 900  # Milliseconds.


def story_board(
    figure: StoryFigure, showing: Showing, childs: Jumps | None = None
) -> tuple[Board, Move]:
    """`childs` are the child's own jumps. Where there are none, help shows those of the method."""
    wording, done = showing.wording, showing.attempt.done
    shown = showing.hint or done
    jumps = childs if childs is not None else _method(figure) if shown else ()
    told = Picture(SIZE, 560, (_panel(556), *story_shapes(figure.story, wording, solved=done)))
    sprites, move = [Sprite("story", told, Pose(y=_STORY_Y))], Move()
    # A timetable's line would say which row to read.
    if childs is not None or shown or not figure.story.timetable:
        line = _line_for(figure, jumps)
        under = Group((*line.shapes(), *_tags(figure, line, jumps, solved=done)), y=24)
        sprites.append(
            Sprite("line", Picture(SIZE, 424, (_panel(420), under)), Pose(y=_LINE_Y - 12))
        )
        arcs = line.jumps(figure.start, jumps)
        for place, together in enumerate([[arc] for arc in arcs] if childs is None else [arcs]):
            picture = Picture(SIZE, 420, tuple(together))
            sprite = Sprite(f"jump-{place}", picture, Pose(y=_LINE_Y + 12), layer=Layer.MARKS)
            appearing = (fade_in(sprite, 400 + place * _JUMP_BEAT, 500),) if childs is None else ()
            move += Move((sprite,), appearing)
    label = figure.described(wording) or wording("figure.number_line")
    return Board(STORY, SIZE, SIZE, (*sprites, *move.sprites), label=label), move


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
    landings = [*accumulate(jumps, initial=0)]
    landings += [figure.minutes] if isinstance(figure, StoryLength) else []
    origin = figure.start.minute
    lowest, highest = origin + min(landings), origin + max(landings)
    if lowest == highest:
        begins = origin // 5 * 5 - _SPAN // 2
    elif highest - origin >= origin - lowest:
        begins = lowest // 5 * 5 - 5
    else:
        begins = -(-highest // 5) * 5 + 5 - _SPAN
    to_the_minute = bool(origin % 5 or figure.minutes % 5)
    return NumberLine(figure.start + (begins - origin), _SPAN, single_minutes=to_the_minute)


def _tags(figure: StoryFigure, line: NumberLine, jumps: Jumps, *, solved: bool) -> list[Shape]:
    """The given times, and where the jumps have landed if there is room to tag it."""
    start, gone = figure.start, sum(jumps)
    tags = [line.tag(start, start.digits())]
    if isinstance(figure, StoryLength):
        tags.append(line.tag(figure.end, figure.end.digits()))
    elif abs(gone) >= 10:
        tags.append(line.tag(start + gone, (start + gone).digits() if solved else "?", asked=True))
    landed = Circle(line.x(start + gone), 0, 16, fill=theme.RED, stroke=theme.INK, stroke_width=4)
    return [*tags, landed] if jumps else tags


def _panel(height: float) -> Shape:
    return Box(
        0, 0, SIZE - 4, height, radius=30, fill=theme.PAPER, stroke=theme.EDGE, stroke_width=3
    )
