"""Choosing among four pictures."""

from dataclasses import replace

from clockwidget.drawing import theme
from clockwidget.drawing.scenes.model import Board, Button, stack
from clockwidget.drawing.shapes import Box, Group, Label, Shape
from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.figures.cycles.model import Neighbour
from clockwidget.questions.figures.numbers.model import Numeral
from clockwidget.questions.figures.times.model import DigitsInWords, TimeInWords
from clockwidget.questions.kinds.choose.model import Choose
from clockwidget.questions.views.actions import Draft
from clockwidget.questions.views.arranging import paper_cards
from clockwidget.questions.views.buttons import choice_button
from clockwidget.questions.views.figures import (
    paper_shapes,
    small_card,
    view_on_paper,
    view_on_screen,
)
from clockwidget.questions.views.paper import LARGE_WIDTH, columns_across
from clockwidget.questions.views.view import Exercise, Panel, QuestionView, Showing


class ChooseView(QuestionView[Choose]):
    model = Choose

    def screen(self, question: Choose, showing: Showing) -> Panel:
        view = view_on_screen(question.figure, showing)
        card, move = view.card_board(showing)
        if (aid := showing.aid) and aid.time:  # The dial shows where the right time is.
            card, _, move = view.boards(showing)
        draft = showing.attempt.draft
        buttons = (_choice(question, index, showing) for index in range(len(question.choices)))
        return Panel(
            main=stack("choices pictures", *buttons),
            aside=card,
            motions=move.motions,
            focus="choice-1",
            builds=question.is_confirmed,
            ready=draft,
        )

    def paper(self, question: Choose, wording: Catalogue) -> Exercise:
        """Where a pencil can make the right choice from a numeral, no choices are offered."""
        right = view_on_paper(question.choices[question.right_answer], wording)
        if type(question.figure) is Numeral and (to_make := right.exercise_to_make()):
            return to_make
        figure, answer = question.figure, question.right_answer
        is_named_in_the_prompt = isinstance(figure, Neighbour)
        if is_named_in_the_prompt or isinstance(question.choices[0], TimeInWords | DigitsInWords):
            return _words_to_circle(question, wording, with_the_card=not is_named_in_the_prompt)
        columns = columns_across(LARGE_WIDTH, len(question.choices))
        view = view_on_paper(figure, wording)
        given = Group(view.shapes(), y=-150, scale=min(250 / view.height(), 0.8))
        shapes = (given, *paper_cards(question.choices, columns, 130, 270, wording))
        ring = Box(columns[answer], 130, 192, 290, radius=60, stroke=theme.HOUR, stroke_width=8)
        return Exercise(wording("print.choose"), shapes, (*shapes, ring), large=True)


def _choice(question: Choose, index: int, showing: Showing) -> Button:
    choice, attempt = question.choices[index], showing.attempt
    picture = Board.still(f"offer-{index}", small_card(choice, showing))
    button = choice_button(index, index, choice.described(showing.wording), (picture,), showing)
    if not question.is_confirmed or attempt.done:
        return button
    chosen = attempt.draft == index
    content, style = ((picture,), "choice") if chosen else (button.content, button.style)
    marks = Draft(index)
    return replace(
        button, action=marks, content=content, style=style, pressed=chosen, guarded=False
    )


def _words_to_circle(question: Choose, wording: Catalogue, *, with_the_card: bool) -> Exercise:
    """Choices that are words go in a list, where they can be large enough to read."""
    x, rows = 170 if with_the_card else 0, (-165, -55, 55, 165)
    given = [Group(paper_shapes(question.figure, wording), -240, scale=0.8)] * with_the_card
    words = (
        Label(text, x, y, size=38, fill=theme.INK, fit=410)
        for text, y in zip(question.choice_texts(wording), rows, strict=True)
    )
    ring = Box(
        x, rows[question.right_answer], 440, 90, radius=45, stroke=theme.HOUR, stroke_width=7
    )
    shapes: tuple[Shape, ...] = (*given, *words)
    asked = f"{question.prompt(wording)} {wording('print.circle_it')}"
    return Exercise(asked, shapes, (*shapes, ring), large=True)
