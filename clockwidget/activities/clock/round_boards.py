"""The two rounds that need more than a clock: who is right, and from a start to an end."""

from typing import NamedTuple

from clockwidget.activities.clock.state import TeachingClockState
from clockwidget.clock.hands import Hands
from clockwidget.clock.setup import ClockStyle
from clockwidget.clock.time import DAY, DIAL, Time
from clockwidget.drawing import theme
from clockwidget.drawing.art import marks
from clockwidget.drawing.art.characters import saying
from clockwidget.drawing.art.dial import Face, clock_showing
from clockwidget.drawing.art.number_line import NumberLine, on_paper
from clockwidget.drawing.scenes.model import Board, Layer, Pose, Sprite, Stack, Words, stack
from clockwidget.drawing.scenes.table import SIZE
from clockwidget.drawing.shapes import Box, Group, Label, Picture, Shape
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.language.telling import (
    half_day_words,
    hands_description,
    length_words,
    with_half_day,
)
from clockwidget.questions.figures.times.model import Analog
from clockwidget.questions.kinds.who_is_right.model import Claim, WhoIsRight

_CLOCKS_Y, _LINE_Y, _CLOCK_X = -235, 290, 245


class RoundView(NamedTuple):
    main: Board
    beside: Stack
    status: str


def who_is_right(state: TeachingClockState, dial: Board, wording: Catalogue) -> RoundView:
    question = WhoIsRight.about(Analog(state.time), SeededRandom("who", state.rounds.seed))
    labels, revealed = question.claim_words(wording), state.rounds.stage == "revealed"
    claims = stack(
        "said",
        *(
            _claim(*each, state.style, revealed=revealed)
            for each in zip(question.claims, labels, strict=True)
        ),
    )
    if not revealed:
        asked = question.prompt(wording)
        return RoundView(
            dial, stack("words", Words(asked, "prompt"), claims), sentences(*labels, asked)
        )
    answer, why = question.solution(wording), question.hint(None, wording).words
    beside = stack("words", Words(answer, "prompt long"), Words(why, "hint"), claims)
    return RoundView(dial, beside, sentences(answer, why))


def span(state: TeachingClockState, face: Face, wording: Catalogue) -> RoundView:
    """Two clocks over a number line. Wound back past its start, the end becomes the start."""
    minutes, revealed = abs(state.elapsed) % DAY, state.rounds.stage == "revealed"
    end = state.time + max(0, -state.elapsed)
    ends = {"start": end - minutes, "end": end}
    # Hands alone can't show that twelve hours or more have gone by.
    halves = {
        name: f" {half_day_words(time, wording)}" * (minutes >= DIAL) for name, time in ends.items()
    }
    names = {name: wording(f"clock.{name}") + halves[name] for name in ends}
    clocks = (
        Sprite(name, _named_clock(time, face, names[name]), Pose(x, _CLOCKS_Y))
        for (name, time), x in zip(ends.items(), (-_CLOCK_X, _CLOCK_X), strict=True)
    )
    shapes = _line_shapes(ends["start"], minutes, state.hours, solved=revealed)
    line = Sprite("line", on_paper(SIZE, 424, Group(shapes, y=24)), Pose(y=_LINE_Y - 4))
    described = (
        f"{names[name]}: {hands_description(Hands.at(time), wording)}"
        for name, time in ends.items()
    )
    board = Board("span", SIZE, SIZE, (*clocks, line), label=sentences(*described))
    if not revealed:
        asked = wording("clock.how_long")
        return RoundView(board, stack("words", Words(asked, "prompt")), asked)

    def written(time: Time) -> str:
        needs_its_half = state.hours == 12 and minutes >= DIAL
        return with_half_day(time, wording) if needs_its_half else time.digits(state.hours)

    from_to = wording("clock.from_to", start=written(ends["start"]), end=written(end))
    length, jumps = length_words(minutes, wording), _jumps(ends["start"], minutes)
    working = Words(" + ".join(length_words(jump, wording) for jump in jumps), "hint")
    beside = stack(
        "words",
        Words(from_to, "prompt"),
        working if len(jumps) > 1 else None,
        Words(length, "told"),
    )
    return RoundView(board, beside, sentences(from_to, length))


def _claim(claim: Claim, label: str, style: ClockStyle, *, revealed: bool) -> Board:
    picture, name = saying(claim.character, claim.text, style), f"claim-{claim.character}"
    sprites = [Sprite(name, picture, Pose(opacity=0.35 if revealed and claim.mistake else 1))]
    if revealed and not claim.mistake:
        sprites.append(Sprite("right", marks.TICK, Pose(225, -62, scale=1.3), layer=Layer.MARKS))
    return Board(name, picture.width, picture.height, tuple(sprites), label=label)


def _named_clock(time: Time, face: Face, name: str) -> Picture:
    clock = Group((clock_showing(time, face),), y=32, scale=2.1)
    plate = Box(0, -228, 260, 60, radius=30, fill=theme.PAPER, stroke=theme.EDGE, stroke_width=3)
    return Picture(480, 524, (clock, plate, Label(name, 0, -228, size=42, fill=theme.INK, fit=240)))


def _line_shapes(start: Time, minutes: int, hours: int, *, solved: bool) -> tuple[Shape, ...]:
    """The number line, which marks neither time until the round is solved."""
    line = NumberLine.around(start, minutes, hours)
    if not solved:
        return line.shapes()
    tags = line.tag_pair(start, start + minutes)
    return *line.shapes(), *tags, *line.jumps(start, _jumps(start, minutes))


def _jumps(start: Time, minutes: int) -> tuple[int, ...]:
    """The minutes to the next o'clock, then the whole hours, and then the rest."""
    first = min(minutes, -start.minute % 60)
    hours, rest = divmod(minutes - first, 60)
    return tuple(filter(None, (first, 60 * hours, rest)))
