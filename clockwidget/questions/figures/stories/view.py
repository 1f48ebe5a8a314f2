"""A story or a timetable as a picture, which a child who can't read can follow."""

from clockwidget.clock.time import Time
from clockwidget.drawing import theme
from clockwidget.drawing.art.digital import digital
from clockwidget.drawing.art.outlined import GRASS, WHITE, patch, stroke
from clockwidget.drawing.art.things import thing
from clockwidget.drawing.shapes import Box, Group, Label, Shape, line
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.figures.stories.model import Story

WIDTH, HEIGHT = 960, 520
_ROW = HEIGHT / 4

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


def story_shapes(story: Story, wording: Catalogue, *, solved: bool = False) -> tuple[Shape, ...]:
    """In an area of WIDTH by HEIGHT."""
    if story.timetable:
        return _timetable(story, wording, solved=solved)
    return thing(story.doing, -260, 0, 400), Group(story_facts(story, wording, solved=solved), 240)


def story_facts(story: Story, wording: Catalogue, *, solved: bool = False) -> tuple[Shape, ...]:
    """The start, the length and the end, one under another."""
    return (
        Group(_START, -170, -165, scale=1.15),
        Group(_time(story, story.start, solved=solved), 60, -165),
        thing("minutes", -170, 0, 112),
        Group(_length(story, wording, solved=solved), 60),
        Group(_FINISH, -170, 165, scale=1.15),
        Group(_time(story, story.end, solved=solved), 60, 165),
    )


def _timetable(story: Story, wording: Catalogue, *, solved: bool) -> tuple[Shape, ...]:
    shapes: list[Shape] = []
    for row, (doing, time) in enumerate(story.timetable):
        y = (row - 1.5) * _ROW
        shapes += [
            Group(_time(story, time, solved=solved), -366, y, scale=0.68),
            thing(doing, -186, y, 112),
            Label(
                wording(f"doing.{doing}"), -116, y, size=42, fill=theme.INK, fit=250, align="left"
            ),
        ]
    rules = "".join(line((-476, row * _ROW), (140, row * _ROW)) for row in (-1, 0, 1))
    return (
        *shapes,
        stroke(rules, theme.EDGE, 3),
        Box(322, 0, 310, 500, radius=26, fill=theme.MINUTE_PALE),
        thing(story.doing, 322, -128, 200),
        thing("minutes", 322, 48, 96),
        Group(_length(story, wording, solved=solved), 322, 170, scale=0.88),
    )


def _time(story: Story, time: Time, *, solved: bool) -> tuple[Shape, ...]:
    return digital(time.digits(), 0) if solved or story.shows(time) else _asked("?:??")


def _length(story: Story, wording: Catalogue, *, solved: bool) -> tuple[Shape, ...]:
    amount, unit = str(story.minutes), wording("unit_name.minutes", count=story.minutes)
    known = solved or story.unknown != "length"
    return (
        *(() if known else _asked("")),
        Label(amount if known else "?", -76, 0, size=100, fill=theme.MINUTE, fit=124),
        Label(unit, 64, 16, size=42, fill=theme.MINUTE, fit=150),
    )


def _asked(text: str) -> tuple[Shape, ...]:
    box = Box(0, 0, 312, 140, radius=22, fill=theme.GLOW, stroke=theme.GOLD_DARK, stroke_width=6)
    return (box, Label(text, 0, 0, size=100, fill=theme.INK)) if text else (box,)
