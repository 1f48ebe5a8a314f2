"""A lesson question's pictures: its card, and the table or the dial that it is answered on."""

from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from clockwidget.clock.hands import Hands, turn_between
from clockwidget.engine.cards import KING
from clockwidget.engine.game import Game
from clockwidget.language.table import pile_label
from clockwidget.lessons import figures
from clockwidget.lessons.course import Support
from clockwidget.lessons.hints import Aid
from clockwidget.lessons.plan import Part
from clockwidget.lessons.questions import Number, Question, Task
from clockwidget.lessons.run import Help
from clockwidget.lessons.wording import figure_name
from clockwidget.scene import marks, moves
from clockwidget.scene.aids import aid_picture, counted_dots
from clockwidget.scene.cards import EMPTY_HAND
from clockwidget.scene.clock import Clock
from clockwidget.scene.dial import AFTERNOON_RING, MINUTE_RING, Face
from clockwidget.scene.figures import figure_card, placed_card
from clockwidget.scene.model import Board, Motion, Pose, Sprite, Target
from clockwidget.scene.moves import Move
from clockwidget.scene.shapes import Picture
from clockwidget.scene.table import DIAL_SCALE, SIZE, TABLE, Table, pointer_at

if TYPE_CHECKING:
    from clockwidget.activities.lesson.state import Learning

_WINDING = 1400


@dataclass(frozen=True)
class Pictures:
    card: Board | None
    dial: Board | None
    motions: tuple[Motion, ...]


def pictures(state: "Learning", aid: Aid | None) -> Pictures:
    item = state.shown.item
    question = item.question
    card = Sprite(f"card-{len(state.shown.marks)}", _card_face(state, question), layer=40)
    counting = Move()
    if aid and aid.counts_dots and isinstance(question.figure, figures.Dots):
        counting = Move(*counted_dots(question.figure)).after(500 if state.event == "open" else 0)
    dial: Board | None
    if item.game:
        dial, move = _table(state, item.game, card, aid)
    else:
        dial, motions = _dial(state, aid)
        opens = state.event == "open" and not _reads_the_dial(question)
        move = Move(motions=motions) + (moves.reveal(card) if opens else Move())
    move += counting
    animated = state.event in ("open", "right", "drop", "wrong", "hint")
    motions = move.motions if animated else ()
    if _reads_the_dial(question):
        return Pictures(None, dial, motions)
    placed = item.game and state.given
    drags = card.name if question.task is Task.PILE and not state.given else ""
    hand = moves.hand_board(
        *([Sprite("slot", EMPTY_HAND)] if item.game else []),
        *([] if placed else [card]),
        *move.sprites,
        target=None
        if placed
        else moves.card_target(figure_name(question.figure, state.say), drags=drags),
    )
    return Pictures(hand, dial, motions)


def _card_face(state: "Learning", question: Question) -> Picture:
    run = state.shown
    heard = state.audience.hears and not state.given and run.current.help < Help.HINT
    return figure_card(
        question.figure, state.say, heard=heard, shaded=Support.SECTOR in run.supports
    )


def _reads_the_dial(question: Question) -> bool:
    return isinstance(question.figure, figures.Analog) and bool(question.choices)


def _face(state: "Learning") -> Face:
    run = state.shown
    question, supports = run.item.question, run.supports
    figure = question.figure
    faded = Support.NUMERALS in run.unit.supports and Support.NUMERALS not in supports
    roman = _reads_the_dial(question) and getattr(figure, "roman", False)
    ring: tuple[str, ...] = ()
    # A pile tests only the hour, so minutes would be noise round it.
    if Support.MINUTE_RING in supports and (question.task is not Task.PILE or not question.time):
        ring = MINUTE_RING
    if Support.AFTERNOON_RING in supports and isinstance(figure, figures.Digital):
        ring = AFTERNOON_RING
    return Face("none" if faded else "roman" if roman else "arabic", ring)


def _table(state: "Learning", game: Game, card: Sprite, aid: Aid | None) -> tuple[Board, Move]:
    run, face = state.shown, _face(state)
    pile = run.item.question.figure.pile
    kind = type(next(item for item in run.items if item.game and item.scored).question.figure)
    placed = partial(placed_card, kind, numerals=face.numerals != "none")
    table = Table(game.step() if state.given else game, not state.given, face=face, placed=placed)
    sprites = list(table.sprites())
    move = Move()
    if state.earlier and state.event in ("right", "drop"):
        flown = _card_face(state, state.earlier.item.question)
        move = moves.flight(table, flown, dropped=state.event == "drop")
    if state.event == "open" and not game.turns:
        move = moves.deal(table)
    if game.source and not state.given and state.event in ("open", "right", "drop"):
        move += moves.flip(table, game.source, card).after(marks.ends_at(move.motions))
    if state.event == "wrong" and isinstance(missed := state.tried[-1], Number):
        move = moves.nudge(table, missed.value)
    if aid:
        if aid.hands or aid.banner:
            centre = table.pile(KING)
            sprites = [
                replace(s, pose=replace(s.pose, opacity=0)) if s in centre else s for s in sprites
            ]
        sprites.append(Sprite("aid", aid_picture(aid, face, DIAL_SCALE * face.inside), layer=35))
    pointed = run.help >= Help.DEMONSTRATION and not state.given
    if pointed:
        sprites += [table.glow(pile), table.pointer(pile)]
        move += Move(motions=(moves.point_from_hand(sprites[-1]),))
    targets = tuple(
        table.target(
            n,
            pile_label(table.game, n, table.hidden(n), state.say),
            current=pointed and n == pile,
            waits=True,
        )
        for n in range(1, KING + 1)
    )
    return Board(TABLE, SIZE, SIZE, tuple(sprites), targets, state.say("game.table")), move


def _dial(state: "Learning", aid: Aid | None) -> tuple[Board | None, tuple[Motion, ...]]:
    run = state.shown
    question = run.item.question
    clock = _clock(state, aid)
    if clock is None:
        return None, ()
    sprites = list(clock.sprites())
    motions: list[Motion] = []
    targets: tuple[Target, ...] = ()
    if Support.SECTOR in run.supports and question.time and question.task is not Task.PILE:
        sprites.append(clock.sector(question.time.dial_hour))
    if aid:
        handless = replace(aid, hour_hand=False, minute_hand=False)
        sprites.append(Sprite("aid", aid_picture(handless, clock.face, clock.scale), layer=15))
        if aid.hands and question.task is not Task.SET and not _reads_the_dial(question):
            minutes = getattr(question.figure, "minutes", aid.hands.minute or 60)
            motions += clock.winding(minutes / 2, minutes * 6, _WINDING)
    if question.task is Task.SET:
        if not state.given:
            targets = clock.hand_targets(state.say, question.step, geared=state.geared)
        signs = _hand_signs(state, clock)
    else:
        signs = _numeral_signs(state, clock) if question.task is Task.PILE else Move()
        if question.task is Task.PILE:
            pointed = run.help >= Help.DEMONSTRATION and not state.given
            targets = clock.numeral_targets(question.figure.pile if pointed else None)
    label = (
        figure_name(question.figure, state.say)
        if _reads_the_dial(question)
        else state.say("lesson.dial")
    )
    board = Board("clock", SIZE, SIZE, (*sprites, *signs.sprites), targets, label)
    return board, (*motions, *signs.motions)


def _clock(state: "Learning", aid: Aid | None) -> Clock | None:
    """The dial and the hands on it, or None where a dial would only distract."""
    question, face = state.shown.item.question, _face(state)
    figure = question.figure
    if question.task is Task.SET:
        return Clock(state.hands, face, minute_hand=question.minute_hand)
    if isinstance(figure, figures.Analog) and question.choices:
        return Clock(figure.hands, face, minute_hand=figure.minute_hand)
    if aid and aid.hands:
        return Clock(Hands.at(aid.hands), face, aid.hour_hand, aid.minute_hand)
    if isinstance(figure, figures.Elapsed) and question.task is not Task.PICK:
        return Clock(Hands.at(figure.time if state.given else figure.start), face)
    if state.given and question.time and question.task is Task.PILE:
        return Clock(
            Hands.at(question.time), face, minute_hand=getattr(figure, "minute_hand", True)
        )
    needed = question.task is Task.PILE or (question.task is not Task.PICK and (aid or face.ring))
    return Clock(Hands(0, 0), face, False, False) if needed else None


def _numeral_signs(state: "Learning", clock: Clock) -> Move:
    """A ring and a tick on the right numeral once it is answered, or a hand that points to it."""
    run = state.shown
    pile = run.item.question.figure.pile
    x, y = clock.numeral_place(pile)
    glow = Sprite(f"glow-{len(run.marks)}", marks.HALO, Pose(x, y), 16, beckons=not state.given)
    if state.given:
        tick = Sprite("tick", marks.TICK, Pose(x + 52, y - 52, 1.3), 30)
        return Move((glow, tick), (marks.pop(tick),))
    if run.help < Help.DEMONSTRATION:
        return Move()
    pointer = pointer_at(x + 26, y + 30)
    start = _WINDING if run.part is Part.SHOW and state.event == "open" else 0
    return Move(
        (glow, pointer), (moves.point_from_hand(pointer, start), moves.appear(glow, start + 900))
    )


def _hand_signs(state: "Learning", clock: Clock) -> Move:
    """Pale hands that go where the child's should, or a tick when the child's are right."""
    run = state.shown
    question = run.item.question
    right = question.right_answer
    if state.given and question.is_right(state.given):
        tick = Sprite("tick", marks.TICK, Pose(scale=1.6), 30)
        return Move((tick,), (marks.pop(tick),))
    if not isinstance(right, Hands) or not (state.given or run.help >= Help.DEMONSTRATION):
        return Move()
    hour_turn = turn_between(clock.hands.hour, right.hour)
    minute_turn = hour_turn * 12 if state.geared else turn_between(clock.hands.minute, right.minute)
    model = replace(clock, hands=right)
    ghosts = tuple(
        Sprite(f"pale-{hand.name}", hand.picture, replace(hand.pose, opacity=0.35), 18)
        for hand in model.sprites()
        if hand.name.endswith("hand")
    )
    turns = zip(ghosts, (hour_turn, minute_turn), strict=False)
    motions = tuple(
        marks.glide(ghost, replace(ghost.pose, angle=ghost.pose.angle - turn), 300, _WINDING)
        for ghost, turn in turns
    )
    if state.given or question.is_right(clock.hands):
        return Move(ghosts, motions)
    # The pointing hand shows the drag: it carries a hand that is still out of place.
    long = question.minute_hand and not question.minute_hand_is_at(
        clock.hands, round(right.minute / 6)
    )
    start, turn = (
        (clock.hands.minute, minute_turn) if long or state.geared else (clock.hands.hour, hour_turn)
    )
    path = [
        pointer_at(*clock.tip(start + turn * i / 12, long=long or state.geared)) for i in range(13)
    ]
    frames = tuple((300 + _WINDING * i // 12, step.pose) for i, step in enumerate(path))
    # It ends back on that hand, to show what to take hold of.
    frames += ((900 + _WINDING, path[-1].pose), (1200 + _WINDING, path[0].pose))
    return Move((*ghosts, path[0]), (*motions, Motion(path[0].name, frames, steady=True)))
