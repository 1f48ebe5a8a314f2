"""The two rounds that need more than a clock: who is right, and from a start to an end."""

import math

from clockwidget.activities.clock.state import TeachingClockState
from clockwidget.art import marks, theme
from clockwidget.art.characters import saying
from clockwidget.art.dial import Face, hand_shapes, small_clock
from clockwidget.art.number_line import NumberLine, paper_panel
from clockwidget.art.shapes import Box, Group, Label, Picture, Shape
from clockwidget.clock.hands import Hands
from clockwidget.clock.time import DIAL, Time
from clockwidget.engine.seeded_random import SeededRandom
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.language.telling import hands_description, length_words
from clockwidget.questions.kinds.who_is_right import WhoIsRight
from clockwidget.questions.times import Analog
from clockwidget.ui.scene import Board, Layer, Pose, Sprite, Stack, Words, stack
from clockwidget.ui.table import SIZE

_CLOCKS_Y, _LINE_Y, _CLOCK_X = -235, 290, 245


def who_is_right(state: TeachingClockState, wording: Catalogue) -> tuple[Stack, str]:
    """What goes beside the clock, and the same in words."""
    question = WhoIsRight.about(Analog(state.time), SeededRandom("who", state.rounds.seed))
    revealed, labels = state.rounds.stage == "revealed", question.claim_words(wording)
    boards = []
    for place, claim in enumerate(question.claims):
        picture = saying(claim.character, claim.text)
        faded = revealed and claim.mistake
        sprites = [Sprite(f"claim-{place}", picture, Pose(opacity=0.35 if faded else 1))]
        if revealed and not faded:
            sprites.append(
                Sprite("right", marks.TICK, Pose(225, -62, scale=1.3), layer=Layer.MARKS)
            )
        boards.append(
            Board(
                f"claim-{place}", picture.width, picture.height, tuple(sprites), label=labels[place]
            )
        )
    headline = question.solution(wording) if revealed else question.prompt(wording)
    why = question.hint(None, wording).words if revealed else ""
    words = (
        Words(headline, "prompt long" if revealed else "prompt"),
        Words(why, "hint") if why else None,
    )
    said = sentences(headline, why) if revealed else sentences(*labels, headline)
    return stack("words", *words, stack("said", *boards)), said


def span(state: TeachingClockState, face: Face, wording: Catalogue) -> tuple[Board, Stack, str]:
    """Two clocks over a number line, what goes beside them, and the same in words."""
    start, end, revealed = state.start or state.time, state.time, state.rounds.stage == "revealed"
    minutes = (end - start) % DIAL
    clocks = [
        Sprite(name, _named_clock(time, face, wording(f"clock.{name}")), Pose(x, _CLOCKS_Y))
        for name, time, x in (("start", start, -_CLOCK_X), ("end", end, _CLOCK_X))
    ]
    shapes = (paper_panel(SIZE, 424), Group(_line_shapes(start, minutes, solved=revealed), y=24))
    line = Sprite("line", Picture(SIZE, 424, shapes), Pose(y=_LINE_Y - 4))
    described = sentences(
        *(
            f"{wording(f'clock.{name}')}: {hands_description(Hands.at(time), wording)}"
            for name, time in (("start", start), ("end", end))
        )
    )
    board = Board("span", SIZE, SIZE, (*clocks, line), label=described)
    if not revealed:
        return (
            board,
            stack("words", Words(wording("clock.how_long"), "prompt")),
            wording("clock.how_long"),
        )
    from_to = wording("clock.from_to", start=start.digits(state.hours), end=end.digits(state.hours))
    length = length_words(minutes, wording)
    return (
        board,
        stack("words", Words(from_to, "prompt"), Words(length, "told")),
        sentences(from_to, length),
    )


def _named_clock(time: Time, face: Face, name: str) -> Picture:
    clock = Group((small_clock(face, *hand_shapes(Hands.at(time))),), y=32, scale=2.1)
    plate = Box(0, -228, 200, 60, radius=30, fill=theme.PAPER, stroke=theme.EDGE, stroke_width=3)
    return Picture(480, 524, (clock, plate, Label(name, 0, -228, size=42, fill=theme.INK, fit=180)))


def _line_shapes(start: Time, minutes: int, *, solved: bool) -> tuple[Shape, ...]:
    """Until it is solved, the line doesn't say where either time is."""
    begins = start - (start.minute % 30 or 30 * (minutes > 120) or 10)
    begins -= begins.minute % 5
    length = math.ceil((start - begins + minutes + 5) / 30) * 30
    line = NumberLine(begins, length, single_minutes=bool(start.minute % 5 or minutes % 5))
    if not solved:
        return line.shapes()
    tags = (line.tag(time, time.digits()) for time in (start, start + minutes))
    return *line.shapes(), *tags, *line.jumps(start, _jumps(start, minutes))


def _jumps(start: Time, minutes: int) -> tuple[int, ...]:
    """To the next o'clock, then the whole hours, and then the rest."""
    first = min(minutes, -start.minute % 60)
    hours, rest = divmod(minutes - first, 60)
    return tuple(filter(None, (first, 60 * hours, rest)))
