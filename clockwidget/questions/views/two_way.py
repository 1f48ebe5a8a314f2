"""What the views have in common whose cards each stand over two buttons."""

from dataclasses import replace
from typing import Any, Generic, TypeVar

from clockwidget.clock.setup import LARGE_FACED
from clockwidget.drawing.scenes.model import Board, Button, Node, Stack, Words, stack
from clockwidget.drawing.scenes.motions import Move
from clockwidget.language.prose import sentences
from clockwidget.questions.kinds.two_way import Picks, TwoWay
from clockwidget.questions.supports import Support
from clockwidget.questions.views.actions import Draft
from clockwidget.questions.views.buttons import badged, choice_button
from clockwidget.questions.views.figure_view import CardLook
from clockwidget.questions.views.figures import view_of
from clockwidget.questions.views.view import Panel, QuestionView, Showing

Q = TypeVar("Q", bound=TwoWay[Any])


class TwoWayView(QuestionView[Q], Generic[Q]):
    def under_the_cards(self, question: Q, showing: Showing) -> tuple[Node | None, Move]:
        return None, Move()

    def screen(self, question: Q, showing: Showing) -> Panel:
        attempt, wording, count = showing.attempt, showing.wording, len(question.cards)
        draft: Picks = attempt.given or attempt.draft or question.blank
        columns = (_column(question, card, draft, showing) for card in range(count))
        under, move = self.under_the_cards(question, showing)
        in_turn = draft.card_in_turn
        picked = (
            question.choice_labels(card, wording)[side]
            for card, side in enumerate(draft.sides)
            if side is not None
        )
        speech = "" if in_turn is None else question.card_speech(in_turn, wording)
        return Panel(
            main=stack(f"two-way cards-{count}", stack("two-way-cards", *columns), under),
            motions=move.motions,
            focus="choice-1",
            builds=count > 1,
            ready=None if None in draft.sides else draft,
            draft_words=sentences(*picked, speech),
            draft_speech=speech,
        )


def _column(question: TwoWay[Any], card: int, draft: Picks, showing: Showing) -> Stack:
    attempt, wording, figure = showing.attempt, showing.wording, question.cards[card]
    style = showing.clock_style
    if style != "toy" and question.others:
        style = LARGE_FACED[card]
    look = CardLook(
        hears=showing.hears and not (showing.hint or attempt.done),
        shaded=bool(showing.hint) or Support.SECTOR in showing.supports,
        solved=attempt.done,
    )
    picture = Board.still(f"card-{card}", view_of(figure, wording, style).card(look))
    # The glow tells a child who can't read which card the voice is speaking of.
    is_in_turn = card == draft.card_in_turn and bool(question.others) and not attempt.done
    say_again = Button(
        f"card-{card + 1}",
        figure.described(wording),
        Draft(replace(draft, tapped=card)),
        style="two-way-card in-turn" if is_in_turn else "two-way-card",
        content=(picture,),
        enabled=not attempt.done,
        repeats=True,
    )
    buttons = (_choice(question, card, side, draft, showing) for side in (0, 1))
    return stack("two-way-column", say_again, stack("choices", *buttons))


def _choice(question: TwoWay[Any], card: int, side: int, draft: Picks, showing: Showing) -> Button:
    done, wording = showing.attempt.done, showing.wording
    label = question.choice_labels(card, wording)[side]
    content = (Words(question.choices(card, wording)[side], "span"),)
    if not question.others:
        return choice_button(side, Picks((side,)), label, content, showing)
    right, chosen = question.right_answer.sides[card] == side, draft.sides[card] == side
    switch = Button(
        f"choice-{2 * card + side + 1}",
        label,
        Draft(draft.with_side(card, side)),
        style="choice",
        content=content,
        pressed=chosen and not done,
        enabled=not done,
        repeats=True,
    )
    if done and (right or chosen):
        return badged(switch, "right" if right else "missed")
    pairs = zip(draft.sides, question.right_answer.sides, strict=True)
    first_to_do = next((n for n, (given, wanted) in enumerate(pairs) if given != wanted), None)
    is_pointed_at = showing.demonstrates and right and card == first_to_do
    return badged(switch, "pointed") if is_pointed_at else switch
