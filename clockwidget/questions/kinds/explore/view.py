"""Turning a hand, while marks appear on the dial and a card follows."""

from dataclasses import replace

from clockwidget.clock.hands import Hands
from clockwidget.drawing.art.dial import Face
from clockwidget.drawing.scenes import moves
from clockwidget.drawing.scenes.clock import BOTH_HANDS, CLOCK, Clock, Hand
from clockwidget.drawing.scenes.controls import hand_buttons
from clockwidget.drawing.scenes.model import Board, Layer, Sprite
from clockwidget.drawing.scenes.motions import Move, pop
from clockwidget.drawing.scenes.table import SIZE
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences
from clockwidget.questions.kinds.explore.model import Explore, Turned
from clockwidget.questions.views.actions import Draft, Repeat
from clockwidget.questions.views.aids import dial_aid, dragging_finger
from clockwidget.questions.views.figure_view import CardLook
from clockwidget.questions.views.figures import view_of
from clockwidget.questions.views.paper import paper_dial
from clockwidget.questions.views.view import Exercise, Panel, QuestionView, Showing

_HANDS = {"both": BOTH_HANDS, "short": (Hand.HOUR,), "long": (Hand.MINUTE,)}
_WINDING, _MARK_BEAT = 300, 130  # Milliseconds.


class ExploreView(QuestionView[Explore]):
    model = Explore

    def screen(self, question: Explore, showing: Showing) -> Panel:
        wording, turned = showing.wording, showing.attempt.draft or Turned()
        face = Face("none" if question.marks == "numerals" else "arabic")
        clock = Clock(Hands.at(question.start + turned.minutes), face, shown=_HANDS[question.hands])
        hand = Hand.HOUR if question.turns_the_short_hand else Hand.MINUTE
        step, geared = question.step, question.step == 60 or question.hands == "both"

        def by_button(_: Hand, degrees: float) -> Draft:
            one_step = step / 2 if hand is Hand.HOUR else step * 6
            return Draft(question.turned(turned, one_step if degrees > 0 else -one_step))

        def by_dragging(_: Hand, degrees: float) -> Draft:
            return Draft(question.turned(turned, degrees), dropped=True)

        movable = replace(clock, shown=(hand,))
        marks, earlier_marks = (
            dial_aid(question.marks_after(minutes, wording), face, clock.scale, "none").sprites
            for minutes in (turned.minutes, turned.before)
        )
        finger = Move()
        if not turned.minutes:
            degrees = question.length / 2 if hand is Hand.HOUR else question.length * 6
            finger = dragging_finger(clock, hand, min(degrees, 180))

        figure = question.figure_after(turned.minutes)
        picture = view_of(figure, wording).card(CardLook(solved=True))
        told = figure.told(wording)
        has_just_seen = turned.before < question.length <= turned.minutes
        said = sentences(told, question.solution(wording) if has_just_seen else "")
        return Panel(
            main=Board(
                CLOCK,
                SIZE,
                SIZE,
                (*clock.sprites(), *marks, *finger.sprites),
                movable.hand_targets(wording, by_dragging, step=step, geared=geared),
                wording("lesson.dial"),
            ),
            aside=moves.hand_board(
                Sprite("card-in-hand", picture, layer=Layer.IN_HAND),
                target=moves.card_target(told, Repeat(), width=picture.width - 16),
            ),
            below=hand_buttons(wording, (hand,), by_button, step=step, geared=geared),
            motions=finger.motions,
            edit_motions=_after_a_turn(clock, turned, marks, earlier_marks, showing).motions,
            focus=hand.sprite,
            draft_words=said,
            draft_speech=said,
        )

    def paper(self, question: Explore, wording: Catalogue) -> Exercise:
        return Exercise(question.prompt(wording), (paper_dial(),), (paper_dial(),))


def _after_a_turn(
    clock: Clock,
    turned: Turned,
    marks: tuple[Sprite, ...],
    earlier_marks: tuple[Sprite, ...],
    showing: Showing,
) -> Move:
    """The hands wind, unless they were dragged there, and each new mark pops up in its turn."""
    minutes = 0 if showing.dropped else turned.minutes - turned.before
    seen = {sprite.name for sprite in earlier_marks}
    new = (mark for mark in marks if mark.name not in seen and mark.layer != Layer.SHADING)
    popping = (pop(mark, turn * _MARK_BEAT) for turn, mark in enumerate(new))
    return Move(motions=(*clock.winding(minutes / 2, minutes * 6, _WINDING), *popping))
