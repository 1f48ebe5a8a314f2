"""The pictures that several kinds of question share: the card, and the clock beside it."""

from dataclasses import dataclass, replace

from clockwidget.clock.hands import Hands
from clockwidget.clock.time import Time
from clockwidget.drawing import theme
from clockwidget.drawing.art.icons import icon_shape
from clockwidget.drawing.art.marks import TICK
from clockwidget.drawing.scenes import moves
from clockwidget.drawing.scenes.clock import BOTH_HANDS, CLOCK, Clock, Hand
from clockwidget.drawing.scenes.model import Board, Layer, Pose, Sprite
from clockwidget.drawing.scenes.motions import Move, popping
from clockwidget.drawing.scenes.table import SIZE
from clockwidget.drawing.shapes import Circle, Picture, polar
from clockwidget.questions.figures.drawing import figure_card
from clockwidget.questions.figures.durations.model import Later, Span
from clockwidget.questions.figures.figure import Figure
from clockwidget.questions.figures.numbers.model import Dots
from clockwidget.questions.figures.stories.model import StoryLength, StoryTime
from clockwidget.questions.figures.times.model import Analog
from clockwidget.questions.figures.units.model import Conversion
from clockwidget.questions.supports import Support
from clockwidget.questions.views.actions import Repeat
from clockwidget.questions.views.aids import counted_blocks, counted_dots, counted_wholes, dial_aid
from clockwidget.questions.views.story_board import story_board, unworked_story_board
from clockwidget.questions.views.view import Showing

_FLAG = Picture(
    100,
    100,
    (
        Circle(0, 0, 46, fill=theme.GLOW, stroke=theme.GOLD_DARK, stroke_width=5),
        icon_shape("flag", 2, 0, size=62, colour=theme.GOLD_DARK, stroke_width=2.8),
    ),
)


@dataclass(frozen=True)
class FigureBoards:
    """A figure made as large as it can be, and its aid in motion."""

    main: Board
    aside: Board | None
    move: Move


def card_sprite(figure: Figure, showing: Showing) -> Sprite:
    """A card that was only heard is shown once there is help, or an answer."""
    unaided = not (showing.hint or showing.attempt.done)
    picture = figure_card(
        figure,
        showing.wording,
        hears=showing.hears and unaided,
        shaded=Support.SECTOR in showing.supports,
        numerals=showing.numerals,
    )
    return Sprite("card-in-hand", picture, layer=Layer.IN_HAND)


def card_aid(figure: Figure, showing: Showing) -> Move:
    aid = showing.aid
    if aid and aid.counts_blocks:
        return counted_blocks(figure.number)
    return counted_dots(figure) if aid and aid.counts_dots and isinstance(figure, Dots) else Move()


def card_board(figure: Figure, showing: Showing) -> tuple[Board, Move]:
    """The card by itself. A tap on it says the question again."""
    card, move = card_sprite(figure, showing), card_aid(figure, showing)
    if showing.event == "open" and not showing.attempt.step_number:
        move += moves.reveal(card)
    label = figure.described(showing.wording)
    target = moves.card_target(label, Repeat(), width=card.picture.width - 16)
    return moves.hand_board(card, *move.sprites, target=target), move


def figure_boards(figure: Figure, showing: Showing) -> FigureBoards:
    """A clock fills the main board. So does a card, until an aid needs a dial there."""
    aid = showing.aid
    if isinstance(figure, Analog):
        return _clock_to_read(figure, showing)
    if isinstance(figure, StoryTime | StoryLength):
        jumps = showing.attempt.earlier_answer
        if jumps and not aid:  # A hint speaks of its own jumps, and shows those instead.
            return FigureBoards(story_board(figure, showing, jumps), None, Move())
        story, move = unworked_story_board(figure, showing)
        return FigureBoards(story, None, move)
    card, move = card_board(figure, showing)
    if isinstance(figure, Conversion) and showing.hint:
        wholes = counted_wholes(figure.given, showing.wording)
        board = Board(
            "wholes", 820, 160 * (figure.given.amount + 1), wholes.sprites, label=showing.hint.words
        )
        return FigureBoards(board, card, move + wholes)
    start = figure.start if isinstance(figure, Later | Span) else None
    if not start and (not aid or aid.counts_dots or aid.counts_blocks):
        return FigureBoards(card, None, move)
    clock = Clock(Hands.at(start or Time(12)), showing.face(), shown=() if aid else BOTH_HANDS)
    on_the_dial = dial_aid(aid, clock.face, clock.scale, "solid") if aid else Move()
    flags = (start_flag(figure, clock),) if isinstance(figure, Later | Span) else ()
    sprites = (*clock.sprites(), *flags, *on_the_dial.sprites)
    dial = Board(CLOCK, SIZE, SIZE, sprites, label=showing.wording("lesson.dial"))
    return FigureBoards(dial, card, move + on_the_dial)


def start_flag(figure: Later | Span, clock: Clock) -> Sprite:
    """Marks where the counting hand began, as the flag on the card does."""
    angle = figure.start.minute_angle if figure.minutes % 60 else figure.start.hour_angle
    place = Pose(*polar(99 * clock.scale, angle))
    return Sprite("start-flag", _FLAG, place, layer=Layer.MARKS - 1)


def tick(showing: Showing, pose: Pose) -> Move:
    """A tick for a right answer, and nothing otherwise."""
    if not showing.attempt.done or showing.attempt.ended_wrong:
        return Move()
    return popping(Sprite("tick", TICK, pose, layer=Layer.OVER_CARDS))


def _clock_to_read(figure: Analog, showing: Showing) -> FigureBoards:
    hands = BOTH_HANDS if figure.long_hand else (Hand.HOUR,)
    aid = showing.aid
    # A hint names numerals, so a dial that leaves some out gets them back.
    restored = aid and figure.numerals in ("quarters", "none")
    face = showing.face("arabic" if restored else figure.numerals_or(showing.numerals))
    clock = Clock(Hands.at(figure.time), face, shown=hands)
    sprites, move = list(clock.sprites()), Move()
    if aid:
        # The aid's hands take the clock's place. A long hand that it leaves out stays, but pale.
        move = dial_aid(aid, clock.face, clock.scale, "solid")
        left_out = [s for s in sprites if s.name == Hand.MINUTE.sprite and not aid.long_hand]
        paled = (replace(s, pose=replace(s.pose, opacity=0.3)) for s in left_out)
        sprites = [sprites[0], *paled, *move.sprites]
    elif Support.SECTOR in showing.supports:
        sprites.append(clock.sector(figure.number))
    board = Board(CLOCK, SIZE, SIZE, tuple(sprites), label=figure.described(showing.wording))
    return FigureBoards(board, None, move)
